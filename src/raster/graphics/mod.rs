//! All that is painted over the cells, a row of samples at a time: shapes, text and lines.

mod bars;
mod boundary;
mod brush;
mod fine_stroke;
mod line;
mod outlines;

use std::fmt::Debug;
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use bars::Bars;
pub(super) use boundary::Boundary;
use brush::{Brush, Samples};
pub(super) use fine_stroke::FineStroke;
pub(super) use line::CentreLine;
use outlines::FilledPaths;

use super::Channels;
use crate::color::Color;
use crate::error::Result;
use crate::geometry::{Axes, Interval};
use crate::scene::{Page, PlacedText, Scene, Shape};
use crate::text::Glyph;

/// Paints a row of a graphic's own columns. It holds one thread's scratch space.
type RowPaint<'a> = Box<dyn FnMut(u64, Samples<'_>) -> Result<()> + 'a>;

pub(super) trait Graphic: Debug + Send + Sync + RefUnwindSafe {
    /// The pixels that it may touch.
    fn extent(&self) -> &Axes<Range<u64>>;

    fn colors(&self) -> Vec<Color>;

    /// Whether it may cover only a part of a pixel, unless the picture is sharp.
    fn has_shades(&self) -> bool;

    /// Appends numbers that two of its rows share only if it paints them alike.
    fn identify_row(&self, y: u64, identity: &mut Vec<u64>);

    fn row_paint(&self) -> Result<RowPaint<'_>>;

    /// About how many bytes it holds.
    fn footprint(&self) -> usize;
}

pub(super) fn of_shape(Shape { path, paint }: Shape, scene: &Scene) -> Arc<dyn Graphic> {
    let brush = Brush::new(paint);
    match Bars::new(&path, brush, scene.page()) {
        Some(bars) => Arc::new(bars),
        None => Arc::new(FilledPaths::new(vec![Glyph::of_path(path)], brush, scene)),
    }
}

pub(super) fn of_text(text: PlacedText, scene: &Scene) -> Arc<dyn Graphic> {
    let glyphs = text.glyphs().collect();
    Arc::new(FilledPaths::new(glyphs, Brush::Color(text.color.light, 1.0), scene))
}

/// The pixels of the page that something touches.
fn pixels_under(reach: Axes<Interval>, page: &Page) -> Axes<Range<u64>> {
    reach.zip_with(page.size_in_pixels(), |ends, side| {
        ends.start.min(side) as u64..ends.end.min(side).ceil() as u64
    })
}

/// A stroke's edge, moved so that it covers just the pixels whose centres it covered.
#[inline]
fn sharpened(x: f64) -> f64 {
    (x - 0.5 - 1e-9).ceil()
}

impl dyn Graphic {
    /// Appends numbers that equally many rows share only if it paints them alike. It appends none
    /// if it leaves them alone.
    pub fn identify(&self, rows: Range<u64>, identity: &mut Vec<u64>) {
        let own = &self.extent().y;
        let (start, end) = (rows.start.max(own.start), rows.end.min(own.end));
        let mut last = 0..0;
        for y in start..end {
            let before = identity.len();
            self.identify_row(y, identity);
            if y > start && identity[last.clone()] == identity[before..] {
                identity.truncate(before);
            } else {
                last = before..identity.len();
                identity.extend([last.len() as u64, y - rows.start]);
            }
        }
        if start < end {
            identity.push(end - rows.start);
        }
    }

    pub fn repeats_above(&self, y: u64) -> bool {
        let [above, this] = [y - 1, y].map(|y| {
            let mut identity = Vec::new();
            self.identify(y..y + 1, &mut identity);
            identity
        });
        above == this
    }
}

/// One thread's painting of a graphic. It has scratch space only while the rows cross the graphic.
pub(super) struct GraphicPainter<'a> {
    graphic: &'a dyn Graphic,
    paint: Option<RowPaint<'a>>,
}

impl<'a> GraphicPainter<'a> {
    pub fn new(graphic: &'a dyn Graphic) -> Self {
        Self { graphic, paint: None }
    }

    /// Paints its part of row `y` of the page.
    pub fn paint(&mut self, y: u64, channels: Channels, row: &mut [u8]) -> Result<()> {
        let Axes { x: columns, y: rows } = self.graphic.extent();
        if !rows.contains(&y) || columns.is_empty() {
            self.paint = None;
            return Ok(());
        }
        let paint = match &mut self.paint {
            Some(paint) => paint,
            empty => empty.insert(self.graphic.row_paint()?),
        };
        let bytes =
            columns.start as usize * channels as usize..columns.end as usize * channels as usize;
        paint(y, Samples { bytes: &mut row[bytes], channels })
    }
}
