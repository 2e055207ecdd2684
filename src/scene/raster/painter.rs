//! One thread's painting of rows. A row that it has painted before is only copied.

use std::collections::HashMap;
use std::ops::Range;

use super::blends::fade;
use super::overlay::OverlayCursor;
use super::pixels::{Encoding, expand};
use super::renderer::Renderer;
use super::sampler::{Cursor, Sampler};
use crate::bitmap::sampling::SLACK;
use crate::error::Result;
use crate::memory::zeroed;

const MOST_KEPT_BYTES: usize = 4 << 20;

/// What an entry takes beside its pixels.
const ENTRY_BYTES: usize = 128;

pub(crate) struct Painter<'a> {
    renderer: &'a Renderer<'a>,
    /// The rows that `cursors` are for.
    strip: Range<u64>,
    cursors: Vec<(&'a Sampler<'a>, Cursor<'a>)>,
    /// Where each finished row starts in `kept_rows`, by its identity.
    kept: HashMap<Vec<u64>, usize>,
    kept_rows: Vec<u8>,
    identity: Vec<u64>,
    /// A row with its marks, before it becomes indices.
    painted: Vec<u8>,
    /// A row of cells before any mark.
    cells: Vec<u8>,
    /// A row of a panel that fades in.
    fading: Vec<u8>,
    /// One for each overlay, while the rows cross it.
    overlays: Vec<Option<OverlayCursor<'a>>>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(renderer: &'a Renderer<'a>) -> Self {
        let (cursors, kept, kept_rows, identity, painted, cells, fading) = Default::default();
        Self {
            renderer,
            strip: 0..0,
            cursors,
            kept,
            kept_rows,
            identity,
            painted,
            cells,
            fading,
            overlays: renderer.overlays.iter().map(|_| None).collect(),
        }
    }

    /// Writes the pixels `span` of row `y` at the start of `row`. Their bits must be zero, and
    /// [`SLACK`] bytes must follow them. Only a row without shades or marks can be painted in parts.
    pub fn paint(&mut self, y: u64, span: Range<u64>, row: &mut [u8]) -> Result<()> {
        let renderer = self.renderer;
        let length = (renderer.raster.width * u64::from(renderer.bits)).div_ceil(8) as usize;
        if !renderer.is_worth_keeping(y)
            || span != (0..renderer.raster.width)
            || length > MOST_KEPT_BYTES
        {
            return self.paint_anew(y, span, row);
        }
        renderer.identify(y..y + 1, &mut self.identity);
        if let Some(&start) = self.kept.get(&self.identity) {
            row[..length].copy_from_slice(&self.kept_rows[start..][..length]);
            return Ok(());
        }
        self.paint_anew(y, span, row)?;
        // Equal rows cluster, so starting afresh loses little.
        if (self.kept.len() + 1) * (length + ENTRY_BYTES + size_of_val(&self.identity[..]))
            > MOST_KEPT_BYTES
        {
            self.kept.clear();
            self.kept_rows.clear();
        }
        self.kept.insert(self.identity.clone(), self.kept_rows.len());
        self.kept_rows.reserve_exact(MOST_KEPT_BYTES.saturating_sub(self.kept_rows.len()));
        self.kept_rows.extend_from_slice(&row[..length]);
        Ok(())
    }

    pub(super) fn paint_anew(&mut self, y: u64, span: Range<u64>, row: &mut [u8]) -> Result<()> {
        let pixels = &self.renderer.raster.pixels;
        let count = (span.end - span.start) as usize;
        if pixels.table.is_none() && !pixels.has_marks() {
            return self.paint_panels(y, span, row);
        }
        let mut cells = std::mem::take(&mut self.cells);
        let length = count * usize::from(pixels.cell_bits().div_ceil(8));
        if cells.len() < length + SLACK {
            cells = zeroed((length + SLACK) as u64)?;
        }
        cells.fill(0);
        self.paint_panels(y, span, &mut cells)?;
        self.cells = cells;
        let mut painted = &self.cells[..length];
        if let Some(marked) = &pixels.marked {
            self.painted.clear();
            expand(
                painted,
                pixels.cell_bits(),
                &marked.cell_colors,
                marked.channels,
                &mut self.painted,
            );
            for (overlay, cursor) in self.renderer.overlays.iter().zip(&mut self.overlays) {
                overlay.paint(cursor, y, marked.channels, &mut self.painted)?;
            }
            painted = &self.painted;
        }
        match &pixels.table {
            Some(table) => table.index(painted, painted.len() / count, self.renderer.bits, row),
            None => row[..painted.len()].copy_from_slice(painted),
        }
        Ok(())
    }

    pub(super) fn paint_panels(&mut self, y: u64, span: Range<u64>, row: &mut [u8]) -> Result<()> {
        if let Some(cells) = self.renderer.cells {
            let length = cells.len() / self.renderer.raster.height as usize;
            row[..length].copy_from_slice(&cells[y as usize * length..][..length]);
            return Ok(());
        }
        if !self.strip.contains(&y) {
            let strip = self.renderer.strip(y);
            let samplers = strip.panels.iter().map(|&index| &self.renderer.samplers[index]);
            self.cursors =
                samplers.map(|sampler| Ok((sampler, sampler.cursor()?))).collect::<Result<_>>()?;
            self.strip = strip.rows.clone();
        }
        if let Encoding::Blends(blends) = &self.renderer.raster.pixels.encoding {
            blends.clear((span.end - span.start) as usize, row);
        }
        for (sampler, cursor) in &mut self.cursors {
            let [left, top] = sampler.panel.origin;
            let pixels = sampler.panel.pixels(0);
            let (start, end) = (span.start.max(pixels.start), span.end.min(pixels.end));
            let columns = start - left..end.max(start) - left;
            let at = (start - span.start) as usize;
            match sampler.panel.fade {
                _ if columns.is_empty() => {}
                None => sampler.paint(cursor, y - top, columns, row, at)?,
                Some(share) => {
                    let bytes = usize::from(self.renderer.raster.pixels.cell_bits() / 8);
                    self.fading.resize((end - start) as usize * bytes, 0);
                    sampler.paint(cursor, y - top, columns, &mut self.fading, 0)?;
                    fade(&mut row[at * bytes..], &self.fading, share, bytes == 4);
                }
            }
        }
        Ok(())
    }
}
