//! The ways in which one panel becomes pixels, and which of its rows are equal.

use std::ops::Range;

use super::blends::Blends;
use super::panel::Panel;
use super::pixels::Encoding;
use crate::bitmap::sampling::{
    Alignment, Centres, Coverage, Packing, Resampler, RowPainter, RowResampler, Sweep,
};
use crate::error::Result;

/// How a panel's pixels are found, with the tables that this needs. Threads share it.
pub(super) struct Sampler<'a> {
    pub panel: &'a Panel,
    /// Where its rows fall among the cells, if that can be counted exactly.
    pub down: Option<Alignment>,
    way: Way<'a>,
}

enum Way<'a> {
    /// Cells are whole pixels: this many across and down.
    Cells([u64; 2], Box<Packing>),
    Centres(Box<Centres<'a>>, Box<Packing>),
    Shades(Shader<'a, u64, 1>),
    Blends(Shader<'a, u32, 4>, &'a Blends),
}

/// Finds the mean weight of each pixel.
enum Shader<'a, L, const N: usize> {
    Runs(Box<Resampler<'a, N>>),
    Areas(Box<Coverage<L, N>>),
}

/// One thread's position in a [`Sampler`], and its scratch space.
pub(super) enum Cursor<'a> {
    Cells(Box<RowPainter<'a>>, u64),
    Centres(&'a Centres<'a>, &'a Packing, Vec<u16>),
    ShadedRuns(Box<RowResampler<'a, 1>>),
    ShadedAreas(Box<Sweep<'a, u64, 1>>),
    BlendedRuns(Box<RowResampler<'a, 4>>, &'a Blends),
    BlendedAreas(Box<Sweep<'a, u32, 4>>, &'a Blends),
}

impl<'a> Sampler<'a> {
    /// Indices take `bits` bits, which may be more than they need.
    pub fn new(panel: &'a Panel, encoding: &'a Encoding, bits: u8) -> Result<Self> {
        let view = panel.figure.view();
        let viewports = panel.viewports;
        let widened = |packing: &Packing| Box::new(Packing { bits, ..*packing });
        let scale = panel.scale(0).zip(panel.scale(1)).map(<[u64; 2]>::from);
        let way = match (encoding, scale, panel.axes_for_runs()) {
            (Encoding::Inks(packing), Some(scale), _) => Way::Cells(scale, widened(packing)),
            (Encoding::Inks(packing), ..) => {
                Way::Centres(Centres::new(view, viewports)?.into(), widened(packing))
            }
            (Encoding::Shades, Some(scale), _) => Way::Cells(scale, Packing::filled(bits).into()),
            (Encoding::Shades, _, Some(axes)) => Way::Shades(Shader::Runs(
                Resampler::new(view, axes, |ink| [f32::from(ink != 0)])?.into(),
            )),
            (Encoding::Shades, ..) => {
                Way::Shades(Shader::Areas(Coverage::of_shares(view, viewports)?.into()))
            }
            (Encoding::Blends(blends), _, axes) => {
                let weight = |ink| blends.weight(ink);
                let shader = match axes {
                    Some(axes) => Shader::Runs(Resampler::new(view, axes, weight)?.into()),
                    None => Shader::Areas(Coverage::of_colors(view, viewports, weight)?.into()),
                };
                Way::Blends(shader, blends)
            }
        };
        Ok(Self { panel, down: panel.axis(1), way })
    }

    pub fn copies_cells(&self) -> bool {
        matches!(self.way, Way::Cells(..))
    }

    /// Whether equal cells give equal pixels to the last bit. Areas are rounded by their position.
    fn is_exact(&self) -> bool {
        !matches!(self.way, Way::Shades(Shader::Areas(_)) | Way::Blends(Shader::Areas(_), _))
    }

    /// Whether any two of its rows can be known to be equal.
    pub fn knows_equal_rows(&self) -> bool {
        self.is_exact() || self.down.is_some_and(|down| down.has_large_cells())
    }

    /// The first row that lies wholly in the same row of cells as `y`, or else `y`.
    pub fn first_alike(&self, y: u64) -> u64 {
        if let Way::Cells([_, scale], _) = self.way {
            return y.saturating_sub((y + self.panel.viewports[1].skipped) % scale);
        }
        let down = self.down.filter(Alignment::has_large_cells).filter(|down| {
            down.phase(y..y + 1).is_some() && !self.panel.figure.view().has_split_cells()
        });
        down.map_or(y, |down| match down.cells_under(y..y + 1) {
            cells if cells.end - cells.start == 1 => down.first_pixel(cells.start),
            _ => y,
        })
    }

    /// Appends numbers that equally many of the panel's rows share only if they are equal.
    pub fn identify(&self, rows: Range<u64>, identity: &mut Vec<u64>) {
        const BY_POSITION: u64 = u64::MAX;
        let view = self.panel.figure.view();
        let y = rows.start;
        let is_one = rows.end - rows.start == 1;
        let phase = self.down.filter(|_| self.is_exact()).and_then(|down| down.phase(rows.clone()));
        match (&self.way, self.down.zip(phase)) {
            (Way::Shades(Shader::Runs(runs)), _) if is_one => runs.identify(y, identity),
            (Way::Blends(Shader::Runs(runs), _), _) if is_one => runs.identify(y, identity),
            (_, Some((down, phase))) => {
                let cells = down.cells_under(rows);
                // Inside one row of square cells, it makes no difference where the rows begin.
                let is_inside = cells.end - cells.start == 1 && !view.has_split_cells();
                let phase = if is_inside { 0 } else { phase + 1 };
                identity.extend([view.band_identity(cells), phase as u64, (phase >> 64) as u64]);
            }
            _ => identity.extend([BY_POSITION, if is_one { self.first_alike(y) } else { y }]),
        }
    }

    pub fn cursor(&'a self) -> Result<Cursor<'a>> {
        Ok(match &self.way {
            &Way::Cells([width, height], ref packing) => Cursor::Cells(
                RowPainter::new(self.panel.figure.view(), width, **packing).into(),
                height,
            ),
            Way::Centres(centres, packing) => Cursor::Centres(centres, packing, Vec::new()),
            Way::Shades(Shader::Runs(runs)) => Cursor::ShadedRuns(runs.rows()?.into()),
            Way::Shades(Shader::Areas(areas)) => Cursor::ShadedAreas(areas.sweep()?.into()),
            Way::Blends(Shader::Runs(runs), blends) => {
                Cursor::BlendedRuns(runs.rows()?.into(), blends)
            }
            Way::Blends(Shader::Areas(areas), blends) => {
                Cursor::BlendedAreas(areas.sweep()?.into(), blends)
            }
        })
    }

    /// Writes the pixels `span` of the panel's row `y` into `row`, from pixel `at` on. Shaded rows
    /// are painted whole.
    pub fn paint(
        &self,
        cursor: &mut Cursor<'_>,
        y: u64,
        span: Range<u64>,
        row: &mut [u8],
        at: usize,
    ) -> Result<()> {
        let first = span.start as usize;
        let count = (span.end - span.start) as usize;
        let shade = |[share]: [f32; 1]| (share * 255.0 + 0.5) as u8;
        match cursor {
            Cursor::Cells(cells, height) => {
                let [left, top] = self.panel.viewports.map(|viewport| viewport.skipped);
                cells.paint((top + y) / *height, left + span.start..left + span.end, row, at);
            }
            Cursor::Centres(centres, Packing { bits, values }, ids) => {
                let bits = usize::from(*bits);
                for (bit, ink) in
                    (at * bits..).step_by(bits).zip(centres.row(y, ids).skip(first).take(count))
                {
                    row[bit / 8] |= values[usize::from(ink)] << (8 - bits - bit % 8);
                }
            }
            Cursor::ShadedRuns(runs) => {
                let row = &mut row[at..];
                runs.row(y)?.drain(|pixels, share| match &mut row[pixels] {
                    [pixel] => *pixel = shade(share),
                    pixels => pixels.fill(shade(share)),
                });
            }
            Cursor::ShadedAreas(sweep) => {
                let shares = sweep.row(self.first_alike(y), first)?;
                row[at..at + count]
                    .iter_mut()
                    .zip(shares)
                    .for_each(|(pixel, share)| *pixel = shade(share));
            }
            Cursor::BlendedRuns(runs, blends) => blends.fill(runs.row(y)?, at, row),
            Cursor::BlendedAreas(sweep, blends) => {
                blends.write(sweep.row(self.first_alike(y), first)?, at..at + count, row);
            }
        }
        Ok(())
    }
}
