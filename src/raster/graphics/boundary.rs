//! The boundary of the ink as a stroke with round joins, as pixels.
//!
//! Such a stroke is the union of a [`Capsule`] around each edge. A row of pixels is cut into thin
//! *slices*, and in each the capsules' intervals are merged and summed exactly. The edges are traced
//! for a few rows at a time, from a strip of cells so much higher that its cut sides do not show.

use std::ops::Range;

use super::{Graphic, RowPaint, pixels_under, sharpened};
use crate::bitmap::Figure;
use crate::bitmap::sampling::EdgeRow;
use crate::bitmap::vector::{Corners, Offset};
use crate::color::Color;
use crate::error::{Result, key, words};
use crate::geometry::{Axes, Capsule, Interval, Point, Segment, Transform};
use crate::raster::limits::{check_memory, check_size};
use crate::raster::panel::Panel;
use crate::scene::Scene;

/// Enough for curves and slants. A level side gets a cut of its own, and so is exact.
const SLICES: usize = 4;
const MOST_CUTS: usize = 16;

/// About how many rows of cells a strip is traced for.
const CELLS_IN_A_STRIP: f64 = 16.0;

/// Lengths are in pixels.
#[derive(Debug)]
pub(in crate::raster) struct Boundary {
    figure: Figure,
    /// From cells to the page.
    transform: Transform,
    growth: Option<Offset>,
    radius: f64,
    /// How far the stroke may lie from the edges of cells.
    reach: Axes<f64>,
    /// What it is cut down to, across.
    limits: Interval,
    extent: Axes<Range<u64>>,
    /// About how many edges the figure has.
    edges: u128,
    color: Color,
    is_sharp: bool,
}

impl Boundary {
    pub fn new(panel: &Panel, growth: Option<Offset>, width: f64, scene: &Scene) -> Result<Self> {
        let figure = panel.figure.clone();
        check_size(figure.window, scene)?;
        let window = panel.place.window();
        let cell = window.size() / figure.window.size().to_f64();
        // A line of an odd number of pixels is crisp only in the middle of them.
        let origin = window.corner() + (width.ceil() / 2.0).fract();

        let is_sharp = scene.settings().is_sharp;
        let radius = if is_sharp { width.max(1.0) } else { width } / 2.0;
        let growth = growth.map(|offset| Offset { cell, ..offset });
        let mitres = growth.map(|offset| offset.reach(Corners::HalfTriangles)).unwrap_or_default();
        let reach = mitres.map(|ends| radius + ends.start);
        let whole = Axes::from_fn(|axis| {
            Interval::new(
                origin[axis] - reach[axis],
                origin[axis] + window[axis].length + reach[axis],
            )
        });
        let shown = panel.shown_part(whole, scene.page());

        let boundary = Self {
            transform: Transform { origin, unit: cell },
            growth,
            radius,
            reach,
            limits: shown.x,
            extent: pixels_under(shown, scene.page()),
            edges: 4 * figure.view().estimate_shapes()?,
            color: panel.colors.foreground.light,
            is_sharp,
            figure,
        };
        let way = words!("use a smaller depth, or a thinner {}", key::LINE);
        check_memory(boundary.strip_memory(), "outline", way, scene)?;
        Ok(boundary)
    }

    /// How many rows of pixels a strip is traced for.
    fn strip_height(&self) -> u64 {
        (CELLS_IN_A_STRIP * self.transform.unit.y).ceil() as u64
    }

    /// The share of the figure's edges that may come into so many rows of pixels.
    fn share_of_edges(&self, pixels: f64) -> f64 {
        let rows = (pixels + 2.0 * self.reach.y) / self.transform.unit.y + 1.0;
        (rows / self.figure.window.height as f64).min(1.0)
    }

    /// A capsule is held for the strip and for the row, with an interval.
    fn strip_memory(&self) -> u128 {
        let edges = self.edges as f64 * self.share_of_edges(self.strip_height() as f64);
        (edges as u128).saturating_mul(size_of::<(Capsule, Capsule, Interval)>() as u128)
    }

    /// The rows of cells whose edges may come into some rows of pixels. Those above the window are
    /// negative.
    fn cell_rows(&self, pixels: Range<u64>) -> Range<i64> {
        let Transform { origin, unit } = self.transform;
        let in_cells = |y: f64| ((y - origin.y) / unit.y).floor() as i64;
        let top = in_cells(pixels.start as f64 - self.reach.y - 1e-6);
        top..in_cells(pixels.end as f64 + self.reach.y + 1e-6) + 1
    }

    /// Replaces `capsules` with those that may come into some rows of pixels, from left to right.
    fn trace(&self, pixels: Range<u64>, capsules: &mut Vec<Capsule>) -> Result<()> {
        capsules.clear();
        let rows = self.cell_rows(pixels);
        let height = self.figure.window.height as i64;
        let [top, bottom] = [rows.start, rows.end].map(|row| row.clamp(0, height) as u64);
        if top == bottom {
            return Ok(());
        }

        let strip = Transform { origin: Point::new(0.0, top as f64), ..Transform::IDENTITY };
        let on_page = strip.within(self.transform);
        let mut start = Point::default();
        let mut at = start;
        let add = |segment: Segment| {
            let to = match segment.transformed(on_page) {
                Segment::Move { to, .. } => {
                    (start, at) = (to, to);
                    return Ok(());
                }
                Segment::Line(to) => to,
                _ => start,
            };
            capsules.push(Capsule::new(at, to, self.radius));
            at = to;
            Ok(())
        };
        self.figure.view().rows(top..bottom).outline(self.growth, |_| Ok(()), add)?;
        capsules.sort_unstable_by(|one, other| one.left().total_cmp(&other.left()));
        Ok(())
    }
}

impl Graphic for Boundary {
    fn extent(&self) -> &Axes<Range<u64>> {
        &self.extent
    }

    fn colors(&self) -> Vec<Color> {
        vec![self.color]
    }

    fn has_shades(&self) -> bool {
        true
    }

    /// Far inside one row of square cells, a row of pixels crosses only upright edges.
    fn identify_row(&self, y: u64, identity: &mut Vec<u64>) {
        let rows = self.cell_rows(y..y + 1);
        match rows.end - rows.start == 1 && !self.figure.view().has_split_cells() {
            true => identity.extend([0, rows.start.cast_unsigned()]),
            false => identity.extend([1, y]),
        }
    }

    fn row_paint(&self) -> Result<RowPaint<'_>> {
        let mut cursor = BoundaryCursor::new(self)?;
        let color = self.color.premultiplied();
        Ok(Box::new(move |y, mut row| {
            cursor
                .row(y)?
                .drain(|pixels, [share]| row.paint(pixels, color.map(|part| part * share)));
            Ok(())
        }))
    }

    fn footprint(&self) -> usize {
        size_of::<Self>()
    }
}

/// The buffers that one thread paints a boundary with.
struct BoundaryCursor<'a> {
    boundary: &'a Boundary,
    /// The first row of the strip that `in_strip` is for.
    strip: Option<u64>,
    in_strip: Vec<Capsule>,
    in_row: Vec<Capsule>,
    intervals: Vec<Interval>,
    sums: EdgeRow<1>,
}

impl<'a> BoundaryCursor<'a> {
    fn new(boundary: &'a Boundary) -> Result<Self> {
        Ok(Self {
            boundary,
            strip: None,
            in_strip: Vec::new(),
            in_row: Vec::new(),
            intervals: Vec::new(),
            sums: EdgeRow::new(boundary.extent.x.end - boundary.extent.x.start)?,
        })
    }

    /// The share of each pixel of row `y` that is covered. It must be drained.
    fn row(&mut self, y: u64) -> Result<&mut EdgeRow<1>> {
        let height = self.boundary.strip_height();
        let strip = y - y % height;
        if self.strip.replace(strip) != Some(strip) {
            self.boundary.trace(strip..strip + height, &mut self.in_strip)?;
        }
        let row = Interval::new(y as f64, y as f64 + 1.0);
        let comes_in = |capsule: &&Capsule| capsule.heights().clamped(row).length() > 0.0;
        self.in_row.clear();
        self.in_row.extend(self.in_strip.iter().filter(comes_in));

        for &[top, bottom] in self.cuts(row).array_windows() {
            self.add_slice(top.midpoint(bottom) + 1e-9, bottom - top);
        }
        Ok(&mut self.sums)
    }

    /// The heights between a row's slices, from its top to its bottom.
    fn cuts(&self, row: Interval) -> Vec<f64> {
        if self.boundary.is_sharp {
            return vec![row.start, row.end];
        }
        let mut cuts: Vec<f64> =
            (0..=SLICES).map(|slice| row.start + slice as f64 / SLICES as f64).collect();
        let level = self.in_row.iter().filter(|capsule| capsule.is_level());
        for side in level.flat_map(|capsule| capsule.heights().clamped(row)) {
            if cuts.len() < MOST_CUTS && !cuts.contains(&side) {
                cuts.push(side);
            }
        }
        cuts.sort_by(f64::total_cmp);
        cuts
    }

    fn add_slice(&mut self, y: f64, height: f64) {
        self.intervals.extend(self.in_row.iter().filter_map(|capsule| capsule.crossing(y)));
        self.intervals.sort_by(|one, other| one.start.total_cmp(&other.start));
        self.intervals.dedup_by(|next, last| last.absorbs(*next));

        let Boundary { limits, extent, is_sharp, .. } = self.boundary;
        for ends in self.intervals.drain(..) {
            for (x, weight) in ends.clamped(*limits).into_iter().zip([height, -height]) {
                let x = x - extent.x.start as f64;
                let x = if *is_sharp { sharpened(x) } else { x };
                self.sums.add_upright(x, [weight]);
            }
        }
    }
}
