//! The picture as frames of pixels, for raster and text formats.

use std::ops::Range;

use super::{Axis, Canvas, Sharp};
use crate::bitmap::{Coverage, Edges, SLACK, View};
use crate::error::Result;
use crate::memory::{reserved, zeroed};

/// The number of colours between no ink and all ink in a shaded picture.
const SHADES: usize = 256;

const DEFAULT_DELAY_MS: u16 = 700;

/// A frame's pixels. Each is an index into [`Canvas::palette`].
pub(crate) enum Frame<'a> {
    Sharp(Sharp<'a>),
    Shaded(Box<Shaded<'a>>),
}

pub(crate) struct Shaded<'a>(Coverage<'a>);

impl Shaded<'_> {
    /// Appends the pixels of some rows, each after the bytes of `prefix`.
    pub fn append_rows(&self, rows: Range<u64>, prefix: &[u8], pixels: &mut Vec<u8>) -> Result<()> {
        self.0.rows(rows, |shares| {
            pixels.extend(prefix);
            pixels.extend(shares.iter().map(|share| (share * (SHADES - 1) as f32 + 0.5) as u8));
            Ok(())
        })
    }
}

/// These may be used only once the format's limit has shown that the sides fit in 64 bits.
impl<'a> Canvas<'a> {
    pub fn width(&self) -> u64 {
        self.x.pixels as u64
    }

    pub fn height(&self) -> u64 {
        self.y.pixels as u64
    }

    /// The views that an animation shows in turn, or the one of a still picture.
    pub fn frame_views(&self) -> Vec<View<'a>> {
        if !self.options.animate {
            return vec![self.view];
        }
        self.bitmap.every_depth().map(|view| view.with_inversion(self.view.inverted)).collect()
    }

    pub fn delay_ms(&self) -> u16 {
        self.options.delay.unwrap_or(DEFAULT_DELAY_MS)
    }

    /// The still picture as bits, unless some pixel is only partly ink.
    pub fn sharp(&self) -> Option<Sharp<'a>> {
        Sharp::new(self.view, &self.x, &self.y)
    }

    /// Frames share one palette, so one that needs shades gives them to all.
    pub fn is_shaded(&self) -> bool {
        self.frame_views().into_iter().any(|view| Sharp::new(view, &self.x, &self.y).is_none())
    }

    pub fn palette(&self) -> Vec<[u8; 4]> {
        self.schemes[0].palette(if self.is_shaded() { SHADES } else { 2 })
    }

    /// One of [`frame_views`](Self::frame_views), fitted into the window.
    pub fn frame(&self, view: View<'a>) -> Result<Frame<'a>> {
        Ok(match Sharp::new(view, &self.x, &self.y) {
            Some(sharp) if !self.is_shaded() => Frame::Sharp(sharp),
            _ => Frame::Shaded(Box::new(Shaded(self.coverage(view)?))),
        })
    }

    pub fn coverage(&self, view: View<'a>) -> Result<Coverage<'a>> {
        Coverage::new(view, edges(&self.x, view.window.width), edges(&self.y, view.window.height))
    }

    /// A whole frame, one byte a pixel, for formats that cannot stream.
    pub fn pixels(&self, view: View<'a>, progress: impl Fn(f64) -> Result<()>) -> Result<Vec<u8>> {
        const ROWS_AT_ONCE: u64 = 64;
        let (width, height) = (self.width(), self.height());
        let mut pixels = reserved(width.saturating_mul(height))?;
        let frame = self.frame(view)?;
        for top in (0..height).step_by(ROWS_AT_ONCE as usize) {
            progress(top as f64 / height as f64)?;
            let rows = top..height.min(top + ROWS_AT_ONCE);
            match &frame {
                Frame::Shaded(shaded) => shaded.append_rows(rows, &[], &mut pixels)?,
                Frame::Sharp(sharp) => {
                    let mut painter = sharp.painter();
                    let mut bits: Vec<u8> = zeroed(width.div_ceil(8) + SLACK as u64)?;
                    for y in rows {
                        bits.fill(0);
                        painter.paint(y, 0..width, &mut bits);
                        pixels.extend((0..width as usize).map(|x| bits[x / 8] >> (7 - x % 8) & 1));
                    }
                }
            }
        }
        Ok(pixels)
    }
}

/// Where pixels fall when `cells` cells are fitted into the axis's window.
fn edges(axis: &Axis, cells: u64) -> Edges {
    // So fine that rounding an edge to a unit moves it by under a ten-millionth of a pixel.
    const UNITS_PER_WINDOW: u64 = 1 << 56;
    let units_per_cell = (UNITS_PER_WINDOW / cells).max(1);
    let window = cells * units_per_cell;
    let margin = u128::from(axis.margin) * u128::from(window) / u128::from(axis.window);
    Edges { pixels: axis.pixels as u64, units_per_cell, window, margin }
}
