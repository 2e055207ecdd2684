//! A frame made ready for painting. Threads share a *plate*, and each has its own painter.

use std::ops::Range;

use super::pixels::{Blends, Kind};
use super::raster::Frame;
use crate::bitmap::View;
use crate::bitmap::raster::{Coverage, Packing, RowPainter, Sweep};
use crate::error::Result;

/// The pixels that the window takes along one axis, and how many a cell has.
type WholePixels = (Range<u64>, u64);

pub(crate) struct Plate<'a> {
    view: View<'a>,
    height: u64,
    /// Where no pixel lies in two rows of cells.
    down: Option<WholePixels>,
    method: Method<'a>,
}

enum Method<'a> {
    Cells { across: WholePixels, packing: Box<Packing> },
    Shades(Box<Coverage<u64, 1>>),
    Blends(Box<Coverage<u32, 4>>, &'a Blends),
}

/// Rows of pixels. Bands with the same `identity` and height have the same pixels.
pub(crate) struct Band {
    pub rows: Range<u64>,
    pub identity: Option<Vec<u64>>,
}

impl<'a> Plate<'a> {
    /// Indices take `bits` bits, which may be more than they need.
    pub(super) fn new(frame: &'a Frame, kind: &'a Kind, bits: u8) -> Result<Self> {
        let (view, [x, y]) = (frame.figure.view(), frame.fittings);
        let down = y.whole_pixels(view.window.height);
        let method = match (kind, x.whole_pixels(view.window.width).filter(|_| down.is_some())) {
            (Kind::Blends(blends), _) => Method::Blends(
                Coverage::of_colors(view, frame.fittings, |ink| blends.weight(ink))?.into(),
                blends,
            ),
            (Kind::Inks(packing), Some(across)) => {
                Method::Cells { across, packing: Packing { bits, ..**packing }.into() }
            }
            (Kind::Shades, Some(across)) => {
                Method::Cells { across, packing: Packing::filled(bits).into() }
            }
            (_, None) => Method::Shades(Coverage::of_shares(view, frame.fittings)?.into()),
        };
        Ok(Self { view, height: y.pixels, down, method })
    }

    pub fn painter(&self) -> Result<Painter<'_>> {
        let brush = match &self.method {
            Method::Cells { across: (inside, scale), packing } => {
                Brush::Cells(inside.clone(), RowPainter::new(self.view, *scale, **packing).into())
            }
            Method::Shades(coverage) => Brush::Shades(coverage.sweep()?.into()),
            Method::Blends(coverage, blends) => Brush::Blends(coverage.sweep()?.into(), blends),
        };
        Ok(Painter { plate: self, brush })
    }

    /// Whether rows are long runs and exact repeats, rather than shades.
    pub fn is_plain(&self) -> bool {
        matches!(self.method, Method::Cells { .. })
    }

    /// Whether row `y` is known to equal the one above it.
    pub fn repeats_above(&self, y: u64) -> bool {
        y > 0 && self.down.is_some() && self.cell_row(y) == self.cell_row(y - 1)
    }

    fn cell_row(&self, y: u64) -> Option<u64> {
        let (inside, scale) = self.down.as_ref()?;
        inside.contains(&y).then(|| (y - inside.start) / scale)
    }

    /// Cuts the picture into bands of at most `tallest` rows, so that equal ones recur.
    pub fn bands(&self, tallest: u64) -> Box<dyn Iterator<Item = Band> + '_> {
        let cut = move |rows: Range<u64>, identity: Option<Vec<u64>>| {
            let band = move |y: u64| Band {
                rows: y..rows.end.min(y + tallest),
                identity: identity.clone(),
            };
            (rows.start..rows.end).step_by(tallest as usize).map(band)
        };
        let Some((inside, scale)) = self.down.clone() else {
            return Box::new(cut(0..self.height, None));
        };
        let cells = self.view.bands(tallest / scale).flat_map(move |cells| {
            let rows = inside.start + cells.start * scale..inside.start + cells.end * scale;
            cut(rows, Some(vec![self.view.band_identity(cells)]))
        });
        let blank = |rows: Range<u64>| cut(rows, Some(Vec::new()));
        Box::new(blank(0..inside.start).chain(cells).chain(blank(inside.end..self.height)))
    }

    /// Distances in pixels, across and down, at which the picture is likely to repeat itself.
    pub fn periods(&self) -> Vec<(u64, u64)> {
        let (Method::Cells { across: (_, width), .. }, Some((_, height))) =
            (&self.method, &self.down)
        else {
            return Vec::new();
        };
        self.view
            .periods()
            .map(|(x, y)| (x.saturating_mul(*width), y.saturating_mul(*height)))
            .collect()
    }
}

pub(crate) struct Painter<'a> {
    plate: &'a Plate<'a>,
    brush: Brush<'a>,
}

enum Brush<'a> {
    /// With the pixels that the window takes.
    Cells(Range<u64>, Box<RowPainter<'a>>),
    Shades(Box<Sweep<'a, u64, 1>>),
    Blends(Box<Sweep<'a, u32, 4>>, &'a Blends),
}

impl Painter<'_> {
    /// Writes the pixels `span` of row `y` at the start of `row`. Their bits must be zero, and
    /// [`SLACK`](crate::bitmap::raster::SLACK) bytes must follow them.
    pub fn paint(&mut self, y: u64, span: Range<u64>, row: &mut [u8]) -> Result<()> {
        match &mut self.brush {
            Brush::Cells(inside, cells) => {
                let (start, end) = (span.start.max(inside.start), span.end.min(inside.end));
                if let Some(cell_row) = self.plate.cell_row(y).filter(|_| start < end) {
                    let at = (start - span.start) as usize;
                    cells.paint(cell_row, start - inside.start..end - inside.start, row, at);
                }
            }
            Brush::Blends(sweep, blends) => {
                blends.write(
                    sweep.row(y, span.start as usize)?.take((span.end - span.start) as usize),
                    row,
                );
            }
            Brush::Shades(sweep) => {
                let pixels = &mut row[..(span.end - span.start) as usize];
                for (pixel, [share]) in pixels.iter_mut().zip(sweep.row(y, span.start as usize)?) {
                    *pixel = (share * 255.0 + 0.5) as u8;
                }
            }
        }
        Ok(())
    }
}
