//! The ways in which one panel becomes pixels.
//!
//! Where cells are a whole number of pixels high, these work on the rows of cells, which are fewer.

use std::ops::Range;

use super::panel::Panel;
use super::pixels::{Blends, Kind};
use crate::bitmap::raster::{Centres, Coverage, Fitting, Packing, RowPainter, Sweep};
use crate::error::Result;

/// What the threads share.
pub(super) enum Method<'a> {
    /// Cells are whole pixels: this many across.
    Cells(u64, Box<Packing>),
    Centres(Box<Centres<'a>>, Box<Packing>),
    Shades(Box<Coverage<u64, 1>>),
    Blends(Box<Coverage<u32, 4>>, &'a Blends),
}

/// What each thread has for itself.
pub(super) enum Brush<'a> {
    /// With the pixels that are cut off at the left.
    Cells(Box<RowPainter<'a>>, u64),
    Centres(&'a Centres<'a>, &'a Packing, Vec<u16>),
    Shades(Box<Sweep<'a, u64, 1>>),
    Blends(Box<Sweep<'a, u32, 4>>, &'a Blends),
}

impl<'a> Method<'a> {
    pub fn new(panel: &'a Panel, kind: &'a Kind, bits: u8) -> Result<Self> {
        let (view, [across, down]) = (panel.figure.view(), panel.fittings);
        let fittings = [across, panel.scale(1).map_or(down, |_| Fitting::whole(panel.cells(1)))];
        let widened = |packing: &Packing| Box::new(Packing { bits, ..*packing });
        Ok(match (kind, panel.scale(1).and(panel.scale(0))) {
            (Kind::Inks(packing), Some(width)) => Self::Cells(width, widened(packing)),
            (Kind::Inks(packing), None) => {
                Self::Centres(Centres::new(view, fittings)?.into(), widened(packing))
            }
            (Kind::Shades, Some(width)) => Self::Cells(width, Packing::filled(bits).into()),
            (Kind::Shades, None) => Self::Shades(Coverage::of_shares(view, fittings)?.into()),
            (Kind::Blends(blends), _) => Self::Blends(
                Coverage::of_colors(view, fittings, |ink| blends.weight(ink))?.into(),
                blends,
            ),
        })
    }

    pub fn brush(&'a self, panel: &'a Panel) -> Result<Brush<'a>> {
        Ok(match self {
            Self::Cells(width, packing) => Brush::Cells(
                RowPainter::new(panel.figure.view(), *width, **packing).into(),
                panel.fittings[0].skipped,
            ),
            Self::Centres(centres, packing) => Brush::Centres(centres, packing, Vec::new()),
            Self::Shades(coverage) => Brush::Shades(coverage.sweep()?.into()),
            Self::Blends(coverage, blends) => Brush::Blends(coverage.sweep()?.into(), blends),
        })
    }
}

impl Brush<'_> {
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
