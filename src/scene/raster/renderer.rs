//! Painting a frame row by row. Threads share one [`Renderer`], and each has its own [`Painter`].

use std::collections::BTreeSet;
use std::ops::Range;

use super::panel::Panel;
use super::pixels::Encoding;
use super::sampler::{Cursor, Sampler};
use crate::error::Result;

pub(crate) struct Renderer<'a> {
    encoding: &'a Encoding,
    panels: Vec<(&'a Panel, Sampler<'a>)>,
    /// The page from top to bottom.
    strips: Vec<Strip>,
}

/// Rows of pixels that all cross the same panels.
struct Strip {
    rows: Range<u64>,
    panels: Vec<usize>,
}

/// Rows of pixels. Bands with the same `identity` and height have the same pixels.
pub(crate) struct Band {
    pub rows: Range<u64>,
    pub identity: Option<Vec<u64>>,
}

impl<'a> Renderer<'a> {
    /// Indices take `bits` bits, which may be more than they need.
    pub(super) fn new(
        frame: &'a [Panel],
        encoding: &'a Encoding,
        height: u64,
        bits: u8,
    ) -> Result<Self> {
        let panels = frame.iter().map(|panel| Ok((panel, Sampler::new(panel, encoding, bits)?)));
        let ends = frame.iter().flat_map(|panel| [panel.pixels(1).start, panel.pixels(1).end]);
        let ends: BTreeSet<u64> = ends.chain([0, height]).collect();
        let strip = |(&top, &bottom): (&u64, &u64)| Strip {
            rows: top..bottom,
            panels: (0..frame.len())
                .filter(|&index| frame[index].pixels(1).contains(&top))
                .collect(),
        };
        let strips = ends.iter().zip(ends.iter().skip(1)).map(strip).collect();
        Ok(Self { encoding, panels: panels.collect::<Result<_>>()?, strips })
    }

    pub fn painter(&self) -> Painter<'_> {
        Painter { renderer: self, strip: 0..0, cursors: Vec::new() }
    }

    /// Whether rows are long runs and exact repeats, rather than shades or samples.
    pub fn is_plain(&self) -> bool {
        // Large cells, as in an animation's early frames, have shades only where two cells meet.
        let is_stretched = |panel: &Panel| {
            matches!(self.encoding, Encoding::Shades)
                && panel.scale(1) > Some(1)
                && panel.viewports[0].pixels / 2 >= panel.cells(0)
        };
        self.panels
            .iter()
            .all(|(panel, sampler)| matches!(sampler, Sampler::Cells(..)) || is_stretched(panel))
    }

    pub fn is_noisy(&self) -> bool {
        self.panels.iter().any(|(panel, _)| panel.is_noisy())
    }

    fn strip(&self, y: u64) -> &Strip {
        &self.strips[self.strips.partition_point(|strip| strip.rows.end <= y)]
    }

    /// Whether row `y` is known to equal the one above it.
    pub fn repeats_above(&self, y: u64) -> bool {
        let strip = self.strip(y);
        let repeats = |&index: &usize| {
            let panel = self.panels[index].0;
            panel.scale(1).is_some_and(|scale| !in_box(panel, y).is_multiple_of(scale))
        };
        y > strip.rows.start && strip.panels.iter().all(repeats)
    }

    /// Cuts the page into bands of at most `tallest` rows, so that equal ones recur.
    pub fn bands(&self, tallest: u64) -> impl Iterator<Item = Band> {
        self.strips.iter().flat_map(move |strip| {
            let cut = move |rows: Range<u64>| {
                (rows.start..rows.end)
                    .step_by(tallest as usize)
                    .map(move |y| y..rows.end.min(y + tallest))
            };
            self.along_blocks(strip, tallest).flat_map(cut).map(|rows| self.band(rows))
        })
    }

    pub fn band(&self, rows: Range<u64>) -> Band {
        let strip = Some(self.strip(rows.start)).filter(|strip| rows.end <= strip.rows.end);
        Band { identity: strip.and_then(|strip| self.identity(strip, &rows)), rows }
    }

    /// A strip's rows, cut along the blocks of the panel that has the smallest cells.
    fn along_blocks(
        &self,
        strip: &Strip,
        tallest: u64,
    ) -> Box<dyn Iterator<Item = Range<u64>> + '_> {
        let scaled =
            strip.panels.iter().map(|&index| Some((self.panels[index].0.scale(1)?, index)));
        let Range { start: top, end: bottom } = strip.rows;
        let Some((scale, index)) = scaled.min().flatten() else {
            return Box::new(std::iter::once(top..bottom));
        };
        let panel = self.panels[index].0;
        let (first, end) = (in_box(panel, top), in_box(panel, bottom));
        let view = panel.figure.view().rows(first / scale..end.div_ceil(scale));
        let on_page =
            move |row: u64| top + (((first / scale + row) * scale).clamp(first, end) - first);
        Box::new(
            view.bands(tallest / scale).map(move |rows| on_page(rows.start)..on_page(rows.end)),
        )
    }

    fn identity(&self, strip: &Strip, rows: &Range<u64>) -> Option<Vec<u64>> {
        let mut identity = Vec::new();
        for &index in &strip.panels {
            let panel = self.panels[index].0;
            let (scale, first) = (panel.scale(1)?, in_box(panel, rows.start));
            let cells = first / scale..in_box(panel, rows.end).div_ceil(scale);
            // Inside one row of cells, it makes no difference where a band begins.
            let offset = if cells.end - cells.start > 1 { first % scale } else { scale };
            identity.extend([index as u64, offset, panel.figure.view().band_identity(cells)]);
        }
        Some(identity)
    }

    /// Distances in pixels, across and down, at which the page is likely to repeat itself.
    pub fn periods(&self) -> BTreeSet<(u64, u64)> {
        let of_panel = |panel: &'a Panel| {
            let [width, height] = [0, 1].map(|axis| panel.scale(axis).unwrap_or(0));
            panel
                .figure
                .view()
                .periods()
                .map(move |(x, y)| (x.saturating_mul(width), y.saturating_mul(height)))
        };
        self.panels.iter().flat_map(|(panel, _)| of_panel(panel)).collect()
    }
}

/// A row of the page, counted from the top of a panel's box.
fn in_box(panel: &Panel, y: u64) -> u64 {
    y - panel.origin[1] + panel.viewports[1].skipped
}

pub(crate) struct Painter<'a> {
    renderer: &'a Renderer<'a>,
    /// The rows that `cursors` are for.
    strip: Range<u64>,
    cursors: Vec<(&'a Panel, Cursor<'a>)>,
}

impl Painter<'_> {
    /// Writes the pixels `span` of row `y` at the start of `row`. Their bits must be zero, and
    /// [`SLACK`](crate::bitmap::raster::SLACK) bytes must follow them.
    pub fn paint(&mut self, y: u64, span: Range<u64>, row: &mut [u8]) -> Result<()> {
        if !self.strip.contains(&y) {
            let strip = self.renderer.strip(y);
            let panels = strip.panels.iter().map(|&index| &self.renderer.panels[index]);
            self.cursors = panels
                .map(|(panel, sampler)| Ok((*panel, sampler.cursor(panel)?)))
                .collect::<Result<_>>()?;
            self.strip = strip.rows.clone();
        }
        if let Encoding::Blends(blends) = self.renderer.encoding {
            blends.clear((span.end - span.start) as usize, row);
        }
        for (panel, cursor) in &mut self.cursors {
            let (left, pixels) = (panel.origin[0], panel.pixels(0));
            let (start, end) = (span.start.max(pixels.start), span.end.min(pixels.end));
            if start < end {
                cursor.paint(
                    panel.scale(1).map_or(y - panel.origin[1], |scale| in_box(panel, y) / scale),
                    start - left..end - left,
                    row,
                    (start - span.start) as usize,
                )?;
            }
        }
        Ok(())
    }
}
