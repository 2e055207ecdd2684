//! The ways in which one panel becomes pixels.

use std::ops::Range;

use super::panel::Panel;
use super::pixels::{Blends, Kind};
use crate::bitmap::raster::{Centres, Coverage, Packing, RowPainter, Sweep};
use crate::error::Result;

/// What the threads share.
pub(super) enum Method<'a> {
    /// Cells are whole pixels: this many across and down.
    Cells {
        scales: [u64; 2],
        packing: Box<Packing>,
    },
    Centres(Box<Centres<'a>>, Box<Packing>),
    Shades(Box<Coverage<u64, 1>>),
    Blends(Box<Coverage<u32, 4>>, &'a Blends),
}

/// What each thread has for itself.
pub(super) enum Brush<'a> {
    Cells { cells: Box<RowPainter<'a>>, height: u64, skipped: [u64; 2] },
    Centres(&'a Centres<'a>, &'a Packing, Vec<u16>),
    Shades(Box<Sweep<'a, u64, 1>>),
    Blends(Box<Sweep<'a, u32, 4>>, &'a Blends),
}

impl<'a> Method<'a> {
    pub fn new(panel: &'a Panel, kind: &'a Kind, bits: u8) -> Result<Self> {
        let (view, fittings) = (panel.figure.view(), panel.fittings);
        let scales = panel.scale(0).zip(panel.scale(1)).map(<[u64; 2]>::from);
        let widened = |packing: &Packing| Box::new(Packing { bits, ..*packing });
        Ok(match (kind, scales) {
            (Kind::Inks(packing), Some(scales)) => {
                Self::Cells { scales, packing: widened(packing) }
            }
            (Kind::Inks(packing), None) => {
                Self::Centres(Centres::new(view, fittings)?.into(), widened(packing))
            }
            (Kind::Shades, Some(scales)) => {
                Self::Cells { scales, packing: Packing::filled(bits).into() }
            }
            (Kind::Shades, None) => Self::Shades(Coverage::of_shares(view, fittings)?.into()),
            (Kind::Blends(blends), _) => Self::Blends(
                Coverage::of_colors(view, fittings, |ink| blends.weight(ink))?.into(),
                blends,
            ),
        })
    }

    pub fn brush(&'a self, panel: &'a Panel) -> Result<Brush<'a>> {
        Ok(match self {
            Self::Cells { scales: [width, height], packing } => Brush::Cells {
                cells: RowPainter::new(panel.figure.view(), *width, **packing).into(),
                height: *height,
                skipped: panel.fittings.map(|fitting| fitting.skipped),
            },
            Self::Centres(centres, packing) => Brush::Centres(centres, packing, Vec::new()),
            Self::Shades(coverage) => Brush::Shades(coverage.sweep()?.into()),
            Self::Blends(coverage, blends) => Brush::Blends(coverage.sweep()?.into(), blends),
        })
    }
}

impl Brush<'_> {
    /// Writes the pixels `span` of the panel's row `y` into `row`, from pixel `at` on.
    pub fn paint(&mut self, y: u64, span: Range<u64>, row: &mut [u8], at: usize) -> Result<()> {
        let (first, count) = (span.start as usize, (span.end - span.start) as usize);
        match self {
            Self::Cells { cells, height, skipped: [left, top] } => {
                cells.paint((*top + y) / *height, *left + span.start..*left + span.end, row, at);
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
