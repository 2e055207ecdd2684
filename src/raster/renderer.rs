//! A frame's panels, ready to be painted, and which of its rows and bands are equal.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::blends::Blends;
use super::graphics::Graphic;
use super::sampler::Sampler;
use super::{Frame, Raster};
use crate::error::Result;
use crate::geometry::{Axes, Axis};

/// The tables that a frame is painted from. Each thread has its own [`Painter`](super::Painter).
pub(crate) struct Renderer<'a> {
    pub(super) raster: &'a Raster,
    /// The bits of an index, which may be more than it needs.
    pub(super) bits: u8,
    pub(super) samplers: Vec<Sampler<'a>>,
    pub(super) blends: Option<Blends>,
    pub(super) graphics: &'a [Arc<dyn Graphic>],
    pub(super) cells: Option<&'a Vec<u8>>,
    /// The page from top to bottom.
    strips: Vec<Strip>,
    /// The page again, cut by its graphics. A sheet may have thousands, and a row crosses few.
    graphic_strips: Vec<Strip>,
    is_plain: bool,
}

/// Rows of pixels that all cross the same panels, or the same graphics.
pub(super) struct Strip {
    pub rows: Range<u64>,
    /// Their indices, in rising order.
    pub members: Vec<usize>,
}

/// Rows of pixels. Bands with the same `identity` and height have the same pixels.
pub(crate) struct Band {
    pub rows: Range<u64>,
    pub identity: Option<Vec<u64>>,
}

impl<'a> Renderer<'a> {
    pub(super) fn new(raster: &'a Raster, frame: &'a Frame, bits: u8) -> Result<Self> {
        let encoding = &raster.encoding;
        let cell_bits = if encoding.is_direct() { bits } else { 8 };
        let samplers = frame.panels.iter().map(|panel| Sampler::new(panel, encoding, cell_bits));
        let samplers: Vec<Sampler<'_>> = samplers.collect::<Result<_>>()?;
        let is_plain = encoding.is_direct()
            && raster.pixels.is_indexed()
            && samplers.iter().all(Sampler::copies_cells);
        Ok(Self {
            raster,
            bits,
            samplers,
            blends: encoding.blends(),
            graphics: &frame.graphics,
            cells: frame.cells.as_deref(),
            strips: strips(
                frame.panels.iter().map(|panel| panel.place.pixels(Axis::Y)),
                raster.height,
            ),
            graphic_strips: strips(
                frame.graphics.iter().map(|graphic| graphic.extent().y.clone()),
                raster.height,
            ),
            is_plain,
        })
    }

    /// Whether a row takes more than a copy to paint, and may be needed again.
    pub(super) fn is_worth_keeping(&self, y: u64) -> bool {
        !self.is_plain
            && self.strip(y).members.iter().all(|&index| self.samplers[index].knows_equal_rows())
    }

    /// Whether rows are only cells, copied a word at a time.
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    pub fn is_noisy(&self) -> bool {
        self.samplers.iter().any(|sampler| sampler.panel.is_noisy())
    }

    pub(super) fn strip(&self, y: u64) -> &Strip {
        &self.strips[self.strips.partition_point(|strip| strip.rows.end <= y)]
    }

    /// The indices of the graphics that reach into some rows, from the bottom up.
    pub(super) fn graphics_in(&self, rows: Range<u64>) -> Vec<usize> {
        let first = self.graphic_strips.partition_point(|strip| strip.rows.end <= rows.start);
        let strips =
            self.graphic_strips[first..].iter().take_while(|strip| strip.rows.start < rows.end);
        let mut indices: Vec<usize> = strips.flat_map(|strip| &strip.members).copied().collect();
        indices.sort_unstable();
        indices.dedup();
        indices
    }

    /// Replaces `identity` with numbers that equally many rows share only if they are equal. The
    /// rows must lie in one strip.
    pub(super) fn identify(&self, rows: Range<u64>, identity: &mut Vec<u64>) {
        identity.clear();
        for &index in &self.strip(rows.start).members {
            let sampler = &self.samplers[index];
            let before = identity.len();
            let top = sampler.panel.place.origin.y;
            sampler.identify(rows.start - top..rows.end - top, identity);
            identity.extend([(identity.len() - before) as u64, index as u64]);
        }
        for index in self.graphics_in(rows.clone()) {
            let before = identity.len();
            self.graphics[index].identify(rows.clone(), identity);
            if identity.len() > before {
                identity.extend([
                    (identity.len() - before) as u64,
                    (self.samplers.len() + index) as u64,
                ]);
            }
        }
    }

    /// Whether row `y` is known to equal the one above it.
    pub fn repeats_above(&self, y: u64) -> bool {
        let strip = self.strip(y);
        let repeats = |&index: &usize| {
            let y = y - self.samplers[index].panel.place.origin.y;
            self.samplers[index].first_alike(y) < y
        };
        y > strip.rows.start
            && strip.members.iter().all(repeats)
            && self
                .graphics_in(y - 1..y + 1)
                .iter()
                .all(|&index| self.graphics[index].repeats_above(y))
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
        let mut identity = (rows.end <= self.strip(rows.start).rows.end).then(Vec::new);
        identity.iter_mut().for_each(|identity| self.identify(rows.clone(), identity));
        Band { identity, rows }
    }

    /// A strip's rows, cut along the blocks of the panel that has the smallest cells, if those are
    /// at least a pixel high.
    fn along_blocks(
        &self,
        strip: &Strip,
        tallest: u64,
    ) -> Box<dyn Iterator<Item = Range<u64>> + '_> {
        let samplers = strip.members.iter().map(|&index| &self.samplers[index]);
        let finest = samplers.filter_map(|sampler| Some((sampler.panel, sampler.down?)));
        let finest = finest
            .max_by(|one, other| one.1.cells_per_pixel().total_cmp(&other.1.cells_per_pixel()));
        let Range { start: top, end: bottom } = strip.rows;
        let Some((panel, down)) = finest.filter(|(_, down)| down.cells_per_pixel() <= 1.0) else {
            return Box::new(std::iter::once(top..bottom));
        };
        let origin = panel.place.origin.y;
        let cells = down.cells_under(top - origin..bottom - origin);
        let most_cells = ((tallest as f64 + 1e-6) * down.cells_per_pixel()) as u64;
        let cuts = panel.figure.view().rows(cells.clone()).bands(most_cells).skip(1);
        let cuts =
            cuts.map(move |rows| (origin + down.first_pixel(cells.start + rows.start)).min(bottom));
        Box::new(
            cuts.chain([bottom]).scan(top, |start, end| Some(std::mem::replace(start, end)..end)),
        )
    }

    /// Distances in pixels, across and down, at which the page is likely to repeat itself.
    pub fn periods(&self) -> BTreeSet<(u64, u64)> {
        let of_panel = |&Sampler { panel, .. }: &Sampler<'a>| {
            let scale = Axes::from_fn(|axis| panel.scale(axis).unwrap_or(0));
            panel
                .figure
                .view()
                .periods()
                .map(move |(x, y)| (x.saturating_mul(scale.x), y.saturating_mul(scale.y)))
        };
        self.samplers.iter().flat_map(of_panel).collect()
    }
}

/// Cuts the page wherever one of these spans of rows starts or ends.
fn strips(spans: impl Iterator<Item = Range<u64>>, height: u64) -> Vec<Strip> {
    let spans: Vec<Range<u64>> = spans.collect();
    let ends = spans.iter().flat_map(|rows| [rows.start, rows.end]);
    let ends: BTreeSet<u64> = ends.chain([0, height]).collect();
    let empty = |(&top, &bottom): (&u64, &u64)| Strip { rows: top..bottom, members: Vec::new() };
    let mut strips: Vec<Strip> = ends.iter().zip(ends.iter().skip(1)).map(empty).collect();

    for (index, rows) in spans.iter().enumerate() {
        let first = strips.partition_point(|strip| strip.rows.start < rows.start);
        let crossed = strips[first..].iter_mut().take_while(|strip| strip.rows.end <= rows.end);
        crossed.for_each(|strip| strip.members.push(index));
    }
    strips
}
