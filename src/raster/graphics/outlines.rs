//! Glyphs, and any other filled path with curves or slants.

use std::collections::HashMap;
use std::ops::Range;

use ab_glyph_rasterizer::{Rasterizer, point};

use super::{Brush, Graphic, RowPaint, pixels_under};
use crate::color::Color;
use crate::error::Result;
use crate::geometry::{Axes, Point, Segment, hull};
use crate::scene::Scene;
use crate::text::Glyph;
use crate::util::memory::zeroed;

/// They are filled so many rows at a time, counted from their top.
const BAND_HEIGHT: u64 = 32;

/// More shades than this do not show on the edges of text, and would cost a picture its palette.
const SHADES: f32 = 31.0;

/// Places that are nearer than one of these differ only by the rounding of their arithmetic.
const STEPS_IN_A_PIXEL: f64 = 65_536.0;

#[derive(Debug)]
pub(super) struct FilledPaths {
    extent: Axes<Range<u64>>,
    brush: Brush,
    glyphs: Vec<Glyph>,
    /// The glyphs' indices, in the order of their tops.
    from_the_top: Vec<usize>,
    /// The height of the tallest glyph.
    tallest: f64,
    shades: f32,
}

impl FilledPaths {
    pub fn new(glyphs: Vec<Glyph>, brush: Brush, scene: &Scene) -> Self {
        let reach = hull(glyphs.iter().map(Glyph::reach)).unwrap_or_default();
        let shades = if scene.settings().is_sharp { 1.0 } else { SHADES };
        let rows = |index: usize| glyphs[index].reach().y;
        let mut from_the_top: Vec<usize> = (0..glyphs.len()).collect();
        from_the_top.sort_by(|&one, &other| rows(one).start.total_cmp(&rows(other).start));
        let tallest = (0..glyphs.len()).map(|at| rows(at).end - rows(at).start).fold(0.0, f64::max);
        let extent = pixels_under(reach, scene.page());
        Self { extent, brush, glyphs, from_the_top, tallest, shades }
    }

    /// The indices of the glyphs that reach into some rows.
    fn crossing(&self, rows: Range<u64>) -> impl Iterator<Item = usize> {
        let reach = |index: usize| self.glyphs[index].reach().y;
        let first_below =
            |y: f64| self.from_the_top.partition_point(|&index| reach(index).start < y);
        let near = first_below(rows.start as f64 - self.tallest)..first_below(rows.end as f64);
        self.from_the_top[near].iter().copied().filter(move |&at| reach(at).end > rows.start as f64)
    }

    /// The glyphs of the band that starts at the row `top`. A row of cells has few different ones.
    fn copies(&self, top: u64) -> Vec<Copies<'_>> {
        // Where glyphs overlap, their order rounds a shade.
        let mut crossing: Vec<usize> = self.crossing(top..top + BAND_HEIGHT).collect();
        crossing.sort_unstable();

        let mut all: Vec<Copies<'_>> = Vec::new();
        let mut indices = HashMap::new();
        for glyph in crossing.into_iter().map(|index| &self.glyphs[index]) {
            let column = first_column(glyph);
            let within_pixel = ((glyph.origin.x - column) * STEPS_IN_A_PIXEL).round() as i64;
            let likeness = (glyph.shape(), within_pixel, glyph.origin.y.to_bits());
            let index = *indices.entry(likeness).or_insert(all.len());
            if index == all.len() {
                all.push(Copies { glyph, offsets: Vec::new() });
            }
            all[index].offsets.push((column - self.extent.x.start as f64) as isize);
        }
        all
    }

    /// Adds a glyph's copies to the coverage of the band that starts at the row `top`.
    fn fill(&self, Copies { glyph, offsets }: Copies<'_>, top: u64, coverage: &mut [u8]) {
        // The rasterizer does not clip sideways, so it gets the whole width of the glyph.
        let corner = Point::new(first_column(glyph), top as f64);
        let columns = (glyph.reach().x.end - corner.x) as usize + 3;
        let mut rasterizer = Rasterizer::new(columns, BAND_HEIGHT as usize);
        draw(glyph.clone().segments(), corner, &mut rasterizer);

        let width = coverage.len() / BAND_HEIGHT as usize;
        rasterizer.for_each_pixel_2d(|x, y, share| {
            if share <= 0.01 {
                return;
            }
            let alone = self.shade(share);
            let row = &mut coverage[y as usize * width..][..width];
            for &offset in &offsets {
                match (x as usize).checked_add_signed(offset).and_then(|x| row.get_mut(x)) {
                    Some(pixel @ 0) => *pixel = alone,
                    Some(pixel) => *pixel = self.shade(share + f32::from(*pixel) / 255.0),
                    None => {}
                }
            }
        });
    }

    /// The nearest shade to a share of a pixel, out of 255.
    fn shade(&self, share: f32) -> u8 {
        let step = (share.min(1.0) * self.shades + 0.5) as u8;
        (f32::from(step) / self.shades * 255.0 + 0.5) as u8
    }
}

/// Glyphs that lie whole pixels apart in a row, and so are rasterized once.
struct Copies<'a> {
    glyph: &'a Glyph,
    /// The first column of each, from the left of the extent.
    offsets: Vec<isize>,
}

/// Where a glyph's rasterizer starts on the page.
fn first_column(glyph: &Glyph) -> f64 {
    glyph.reach().x.start.floor() - 1.0
}

/// The rasterizer's first pixel lies at `corner`.
fn draw(path: impl Iterator<Item = Segment>, corner: Point, rasterizer: &mut Rasterizer) {
    let local =
        |on_page: Point| point((on_page.x - corner.x) as f32, (on_page.y - corner.y) as f32);
    let mut start = corner;
    let mut at = corner;
    for segment in path {
        let from = local(at);
        match segment {
            Segment::Move { to, .. } => {
                start = to;
                at = to;
            }
            Segment::Line(to) => {
                rasterizer.draw_line(from, local(to));
                at = to;
            }
            Segment::Curve([one, other, to]) => {
                rasterizer.draw_cubic(from, local(one), local(other), local(to));
                at = to;
            }
            Segment::Close => rasterizer.draw_line(from, local(start)),
            Segment::Rectangle(bounds) => {
                let corners = bounds.corners().map(local);
                for side in 0..4 {
                    rasterizer.draw_line(corners[side], corners[(side + 1) % 4]);
                }
            }
        }
    }
}

impl Graphic for FilledPaths {
    fn extent(&self) -> &Axes<Range<u64>> {
        &self.extent
    }

    fn colors(&self) -> Vec<Color> {
        self.brush.colors()
    }

    fn has_shades(&self) -> bool {
        true
    }

    fn identify_row(&self, y: u64, identity: &mut Vec<u64>) {
        if self.crossing(y..y + 1).next().is_some() {
            identity.push(y);
        }
    }

    fn row_paint(&self) -> Result<RowPaint<'_>> {
        let width = self.extent.x.end - self.extent.x.start;
        let mut coverage: Vec<u8> = zeroed(width * BAND_HEIGHT)?;
        let mut filled = None;
        Ok(Box::new(move |y, mut row| {
            let top = y - (y - self.extent.y.start) % BAND_HEIGHT;
            if filled.replace(top) != Some(top) {
                coverage.fill(0);
                for copies in self.copies(top) {
                    self.fill(copies, top, &mut coverage);
                }
            }
            self.brush.paint(&coverage[((y - top) * width) as usize..][..width as usize], &mut row);
            Ok(())
        }))
    }

    fn footprint(&self) -> usize {
        size_of_val(&self.glyphs[..]) + size_of_val(&self.from_the_top[..])
    }
}
