//! The ways in which one panel becomes pixels.
//!
//! Where cells are a whole number of pixels high, these work on the rows of cells, which are fewer.

use std::ops::Range;

use super::panel::Panel;
use super::pixels::{Blends, Encoding};
use crate::bitmap::raster::{Centres, Coverage, Packing, RowPainter, Sweep, Viewport};
use crate::error::Result;

/// How a panel's pixels are found, with the tables that this needs. Threads share it.
pub(super) enum Sampler<'a> {
    /// Cells are whole pixels: this many across.
    Cells(u64, Box<Packing>),
    Centres(Box<Centres<'a>>, Box<Packing>),
    Shades(Box<Coverage<u64, 1>>),
    Blends(Box<Coverage<u32, 4>>, &'a Blends),
}

/// One thread's position in a [`Sampler`], and its scratch space.
pub(super) enum Cursor<'a> {
    /// With the pixels that are cut off at the left.
    Cells(Box<RowPainter<'a>>, u64),
    Centres(&'a Centres<'a>, &'a Packing, Vec<u16>),
    Shades(Box<Sweep<'a, u64, 1>>),
    Blends(Box<Sweep<'a, u32, 4>>, &'a Blends),
}

impl<'a> Sampler<'a> {
    pub fn new(panel: &'a Panel, encoding: &'a Encoding, bits: u8) -> Result<Self> {
        let (view, [across, down]) = (panel.figure.view(), panel.viewports);
        let viewports = [across, panel.scale(1).map_or(down, |_| Viewport::whole(panel.cells(1)))];
        let widened = |packing: &Packing| Box::new(Packing { bits, ..*packing });
        Ok(match (encoding, panel.scale(1).and(panel.scale(0))) {
            (Encoding::Inks(packing), Some(width)) => Self::Cells(width, widened(packing)),
            (Encoding::Inks(packing), None) => {
                Self::Centres(Centres::new(view, viewports)?.into(), widened(packing))
            }
            (Encoding::Shades, Some(width)) => Self::Cells(width, Packing::filled(bits).into()),
            (Encoding::Shades, None) => Self::Shades(Coverage::of_shares(view, viewports)?.into()),
            (Encoding::Blends(blends), _) => Self::Blends(
                Coverage::of_colors(view, viewports, |ink| blends.weight(ink))?.into(),
                blends,
            ),
        })
    }

    pub fn cursor(&'a self, panel: &'a Panel) -> Result<Cursor<'a>> {
        Ok(match self {
            Self::Cells(width, packing) => Cursor::Cells(
                RowPainter::new(panel.figure.view(), *width, **packing).into(),
                panel.viewports[0].skipped,
            ),
            Self::Centres(centres, packing) => Cursor::Centres(centres, packing, Vec::new()),
            Self::Shades(coverage) => Cursor::Shades(coverage.sweep()?.into()),
            Self::Blends(coverage, blends) => Cursor::Blends(coverage.sweep()?.into(), blends),
        })
    }
}

impl Cursor<'_> {
    /// Writes the pixels `span` of the panel's row `y` into `row`, from pixel `at` on. That is a
    /// row of cells, if the panel has a scale downward.
    pub fn paint(&mut self, y: u64, span: Range<u64>, row: &mut [u8], at: usize) -> Result<()> {
        let (first, count) = (span.start as usize, (span.end - span.start) as usize);
        match self {
            Self::Cells(cells, left) => {
                cells.paint(y, *left + span.start..*left + span.end, row, at)
            }
            Self::Centres(centres, Packing { bits, values }, ids) => {
                let bits = usize::from(*bits);
                for (bit, ink) in
                    (at * bits..).step_by(bits).zip(centres.row(y, ids).skip(first).take(count))
                {
                    row[bit / 8] |= values[usize::from(ink)] << (8 - bits - bit % 8);
                }
            }
            Self::Shades(sweep) => {
                for (pixel, [share]) in row[at..at + count].iter_mut().zip(sweep.row(y, first)?) {
                    *pixel = (share * 255.0 + 0.5) as u8;
                }
            }
            Self::Blends(sweep, blends) => blends.write(sweep.row(y, first)?, at..at + count, row),
        }
        Ok(())
    }
}
