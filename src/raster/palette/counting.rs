//! A palette for a shaded picture that turns out to have few colours.
//!
//! A file names its colours before its first row, so they are counted in a pass of their own. That
//! visits only the distinct rows, and ends at the first colour too many.

use std::borrow::Cow;
use std::collections::HashSet;

use super::{ColorTable, MOST_COLORS};
use crate::bitmap::sampling::SLACK;
use crate::error::Result;
use crate::raster::panel::Panel;
use crate::raster::{Frame, Painter, Raster};
use crate::util::memory::zeroed;

/// Shades have a palette of 8 bits already. Past this many pixels, a shorter one is worth a pass
/// only if it saves bits, and no row that long is worth painting twice.
const FEW_PIXELS: u64 = 1 << 18;
const MOST_COLORS_IN_4_BITS: usize = 16;

impl Raster {
    /// The same picture with a palette of the colours that it really has, if they are few enough.
    pub fn with_fewest_bits(
        &self,
        mut progress: impl FnMut() -> Result<()>,
    ) -> Result<Cow<'_, Self>> {
        // A prime, so that the rows do not all fall on the edges of blocks.
        const SAMPLED_ROWS: u64 = 23;
        let mut raster = Cow::Borrowed(self);
        if self.pixels.is_indexed() && (!self.has_shades() || self.width > FEW_PIXELS) {
            return Ok(raster);
        }
        if self.is_worth_painting_ahead() {
            let sample = (0..self.height).step_by(self.height.div_ceil(SAMPLED_ROWS) as usize);
            if self.few_colors(sample, &mut progress)?.is_none() {
                return Ok(raster);
            }
            raster.to_mut().paint_ahead(&mut progress)?;
        }
        if let Some(table) = raster.few_colors(0..self.height, &mut progress)? {
            raster.to_mut().set_table(table);
        }
        Ok(raster)
    }

    pub(super) fn set_table(&mut self, table: ColorTable) {
        self.encoding.table = Some(table.into());
        self.pixels = self.encoding.pixels();
    }

    /// The colours in some rows of every frame, unless they are too many for a shorter index.
    fn few_colors(
        &self,
        rows: impl Iterator<Item = u64> + Clone,
        mut progress: impl FnMut() -> Result<()>,
    ) -> Result<Option<ColorTable>> {
        let mut table = ColorTable::new(self.pixels.clone(), Vec::new());
        // Among tiny cells every row has to be painted, and each takes many times as long.
        let mut painted = match self.still.panels.iter().any(Panel::has_tiny_cells) {
            true => self.width.saturating_mul(self.height).saturating_mul(16),
            false => 0,
        };
        for frame in self.frames() {
            let is_few = self.visit_distinct_rows(&frame?, rows.clone(), |row| {
                painted = painted.saturating_add(self.width);
                let must_save_bits = self.pixels.is_indexed() && painted > FEW_PIXELS;
                let most = if must_save_bits { MOST_COLORS_IN_4_BITS } else { MOST_COLORS };
                table.add_colors(row, most);
                progress().map(|()| table.palette().len() <= most)
            })?;
            if !is_few {
                return Ok(None);
            }
        }
        Ok(Some(table))
    }

    /// Gives `visit` each of some rows of a frame that is not known to equal an earlier one, for as
    /// long as it returns true. Returns whether it always did.
    pub(super) fn visit_distinct_rows(
        &self,
        frame: &Frame,
        rows: impl Iterator<Item = u64>,
        mut visit: impl FnMut(&[u8]) -> Result<bool>,
    ) -> Result<bool> {
        const MOST_REMEMBERED: usize = 1 << 16;
        let renderer = self.renderer(frame, self.pixels.bits().max(8))?;
        let length = self.unpacked_row_bytes();
        let mut painter = Painter::new(&renderer);
        let mut row = zeroed(length + SLACK as u64)?;
        let mut seen = HashSet::new();
        let mut identity = Vec::new();
        for y in rows {
            if renderer.is_worth_keeping(y) {
                renderer.identify(y..y + 1, &mut identity);
                if seen.contains(&identity) {
                    continue;
                }
                if seen.len() < MOST_REMEMBERED {
                    seen.insert(identity.clone());
                }
            }
            row.fill(0);
            painter.paint_anew(y, 0..self.width, &mut row)?;
            if !visit(&row[..length as usize])? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
