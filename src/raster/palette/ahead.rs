//! Tiny cells, painted once for a format that passes over its pixels twice.
//!
//! No two of their rows are known to be equal, so counting the colours would double the time.

use std::ops::Range;

use crate::bitmap::sampling::SLACK;
use crate::error::Result;
use crate::raster::panel::Panel;
use crate::raster::{Painter, Raster};
use crate::util::memory::{reserved, zeroed};
use crate::util::pool;

/// A larger picture is painted twice instead, so that memory stays flat.
const MOST_BYTES: u128 = 16 << 20;

impl Raster {
    pub(super) fn is_worth_painting_ahead(&self) -> bool {
        self.settings().motion.timing().is_none()
            && self.encoding.has_shaded_cells()
            && self.still.panels.iter().any(Panel::has_tiny_cells)
            && (self.pixel_count() * self.encoding.cells.bytes() as u128) <= MOST_BYTES
    }

    /// Paints the cells of the still picture on every core, and keeps them.
    pub(super) fn paint_ahead(&mut self, mut progress: impl FnMut() -> Result<()>) -> Result<()> {
        const TASK_BYTES: u64 = 1 << 17;
        let (width, height) = (self.width, self.height);
        let length = width * self.encoding.cells.bytes() as u64;
        let step = (TASK_BYTES / length).clamp(32, 4096);
        let tasks = (0..height).step_by(step as usize).map(|top| top..height.min(top + step));
        let renderer = self.renderer(&self.still, self.encoding.cells.bits())?;
        let new_worker = || {
            let mut painter = Painter::new(&renderer);
            move |rows: Range<u64>| {
                let mut band: Vec<u8> = zeroed((rows.end - rows.start) * length + SLACK as u64)?;
                for (at, y) in (0..).step_by(length as usize).zip(rows) {
                    painter.paint_panels(y, 0..width, &mut band[at..])?;
                }
                Ok(band)
            }
        };
        let mut cells = reserved(height * length)?;
        pool::map_in_order(tasks, new_worker, |band| {
            cells.extend(&band[..band.len() - SLACK]);
            progress()
        })?;
        self.still.cells = Some(cells.into());
        Ok(())
    }
}
