//! One thread's painting of rows. A row that it has painted before is only copied.

use std::collections::HashMap;
use std::ops::Range;

use super::blends::fade;
use super::graphics::GraphicPainter;
use super::panel::Panel;
use super::renderer::Renderer;
use super::sampler::{Cursor, RowPart};
use crate::bitmap::sampling::SLACK;
use crate::error::Result;
use crate::geometry::Axis;
use crate::util::memory::zeroed;

const MOST_KEPT_BYTES: usize = 4 << 20;

/// What an entry takes beside its pixels.
const ENTRY_BYTES: usize = 128;

pub(crate) struct Painter<'a> {
    renderer: &'a Renderer<'a>,
    /// The rows that `cursors` are for.
    strip: Range<u64>,
    cursors: Vec<(&'a Panel, Cursor<'a>)>,
    graphics: Vec<GraphicPainter<'a>>,
    kept: KeptRows,
    stages: RowBuffers,
}

#[derive(Default)]
struct KeptRows {
    /// Where each finished row starts in `pixels`, by its identity.
    starts: HashMap<Vec<u64>, usize>,
    pixels: Vec<u8>,
    /// The identity of the row in hand.
    identity: Vec<u64>,
}

/// A row on its way through the stages of the [encoding](super::encoding).
#[derive(Default)]
struct RowBuffers {
    /// The pixels of a panel that fades in.
    fading: Vec<u8>,
    cells: Vec<u8>,
    composed: Vec<u8>,
    indices: Vec<u8>,
}

impl KeptRows {
    fn keep(&mut self, row: &[u8]) {
        let entry = row.len() + ENTRY_BYTES + size_of_val(&self.identity[..]);
        // Equal rows cluster, so starting afresh loses little.
        if (self.starts.len() + 1) * entry > MOST_KEPT_BYTES {
            self.starts.clear();
            self.pixels.clear();
        }
        self.starts.insert(self.identity.clone(), self.pixels.len());
        self.pixels.reserve_exact(MOST_KEPT_BYTES.saturating_sub(self.pixels.len()));
        self.pixels.extend_from_slice(row);
    }
}

impl<'a> Painter<'a> {
    pub fn new(renderer: &'a Renderer<'a>) -> Self {
        Self {
            renderer,
            strip: 0..0,
            cursors: Vec::new(),
            graphics: renderer
                .graphics
                .iter()
                .map(|graphic| GraphicPainter::new(&**graphic))
                .collect(),
            kept: KeptRows::default(),
            stages: RowBuffers::default(),
        }
    }

    /// Writes the pixels `span` of row `y` at the start of `row`. Their bits must be zero, and
    /// [`SLACK`] bytes must follow them. Only a row without shades or graphics can be painted in
    /// parts.
    pub fn paint(&mut self, y: u64, span: Range<u64>, row: &mut [u8]) -> Result<()> {
        let renderer = self.renderer;
        let width = renderer.raster.width;
        let length = (width * u64::from(renderer.bits)).div_ceil(8) as usize;
        if !renderer.is_worth_keeping(y) || span != (0..width) || length > MOST_KEPT_BYTES {
            return self.paint_anew(y, span, row);
        }
        renderer.identify(y..y + 1, &mut self.kept.identity);
        if let Some(&start) = self.kept.starts.get(&self.kept.identity) {
            row[..length].copy_from_slice(&self.kept.pixels[start..][..length]);
            return Ok(());
        }
        self.paint_anew(y, span, row)?;
        self.kept.keep(&row[..length]);
        Ok(())
    }

    pub(super) fn paint_anew(&mut self, y: u64, span: Range<u64>, row: &mut [u8]) -> Result<()> {
        let encoding = &self.renderer.raster.encoding;
        if encoding.is_direct() {
            return self.paint_panels(y, span, row);
        }
        let length = (span.end - span.start) as usize * encoding.cells.bytes();
        let mut cells = std::mem::take(&mut self.stages.cells);
        if cells.len() < length + SLACK {
            cells = zeroed((length + SLACK) as u64)?;
        }
        cells.fill(0);
        self.paint_panels(y, span, &mut cells)?;
        self.stages.cells = cells;

        let mut painted = &self.stages.cells[..length];
        if let Some(composed) = &encoding.composed {
            let channels = composed.stored_channels();
            self.stages.composed.clear();
            encoding.cells.expand(painted, channels, &mut self.stages.composed);
            for index in self.renderer.graphics_in(y..y + 1) {
                self.graphics[index].paint(y, channels, &mut self.stages.composed)?;
            }
            painted = &self.stages.composed;
        }

        match &encoding.table {
            Some(table) => table.index(painted, self.renderer.bits, &mut self.stages.indices, row),
            None => row[..painted.len()].copy_from_slice(painted),
        }
        Ok(())
    }

    pub(super) fn paint_panels(&mut self, y: u64, span: Range<u64>, row: &mut [u8]) -> Result<()> {
        let raster = self.renderer.raster;
        if let Some(cells) = self.renderer.cells {
            let length = cells.len() / raster.height as usize;
            row[..length].copy_from_slice(&cells[y as usize * length..][..length]);
            return Ok(());
        }
        if !self.strip.contains(&y) {
            self.enter_strip(y)?;
        }
        if let Some(blends) = &self.renderer.blends {
            blends.clear((span.end - span.start) as usize, row);
        }

        for (panel, cursor) in &mut self.cursors {
            let origin = panel.place.origin;
            let pixels = panel.place.pixels(Axis::X);
            let (start, end) = (span.start.max(pixels.start), span.end.min(pixels.end));
            if start >= end {
                continue;
            }
            let at = (start - span.start) as usize;
            let part = RowPart { y: y - origin.y, columns: start - origin.x..end - origin.x, at };
            // Without shades, all is one colour.
            let Some(share) = panel.fade.filter(|_| raster.encoding.has_shaded_cells()) else {
                cursor(part, row)?;
                continue;
            };
            let bytes = raster.encoding.cells.bytes();
            let fading = &mut self.stages.fading;
            fading.clear();
            fading.resize((end - start) as usize * bytes + SLACK, 0);
            cursor(RowPart { at: 0, ..part }, fading)?;
            fade(&mut row[at * bytes..], &fading[..fading.len() - SLACK], share, bytes == 4);
        }
        Ok(())
    }

    fn enter_strip(&mut self, y: u64) -> Result<()> {
        let strip = self.renderer.strip(y);
        let samplers = strip.members.iter().map(|&index| &self.renderer.samplers[index]);
        self.cursors = samplers
            .map(|sampler| Ok((sampler.panel, sampler.cursor()?)))
            .collect::<Result<_>>()?;
        self.strip = strip.rows.clone();
        Ok(())
    }
}
