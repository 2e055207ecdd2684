//! The ways in which one panel becomes pixels, and which of its rows are equal.

use std::ops::Range;

use super::Pixels;
use super::blends::Blends;
use super::encoding::{CellForm, Encoding};
use super::panel::Panel;
use crate::bitmap::Ink;
use crate::bitmap::sampling::{
    Alignment, Centres, Coverage, Packing, Resampler, RowPainter, TintedBlocks,
};
use crate::color::Rgba;
use crate::error::Result;
use crate::geometry::{Axes, Axis};
use crate::pattern::palette_ink;

/// How a panel's pixels are found, with the tables that this needs. Threads share it.
pub(super) struct Sampler<'a> {
    pub panel: &'a Panel,
    /// Where its rows fall among the cells, if that can be counted exactly.
    pub down: Option<Alignment>,
    method: Method<'a>,
    blends: Option<Blends>,
}

enum Method<'a> {
    /// Cells are so many whole pixels.
    Cells(Axes<u64>, Box<Packing>),
    Centres(Box<Centres<'a>>, Box<Packing>),
    /// The share of one colour, from the runs of large cells or the areas of tiny ones.
    ShadedRuns(Box<Resampler<'a, 1>>),
    ShadedAreas(Box<Coverage<u64, 1>>),
    /// A mix of several colours, from the runs of large cells or the areas of tiny ones.
    BlendedRuns(Box<Resampler<'a, 4>>, Blends),
    BlendedAreas(Box<Coverage<u32, 4>>, Blends),
    /// A mix of very many colours, each of which has large blocks to itself.
    BlendedBlocks(Box<TintedBlocks<'a>>, Blends),
}

/// The pixels of a panel's row that are asked for. Shaded rows are painted whole.
pub(super) struct RowPart {
    pub y: u64,
    pub columns: Range<u64>,
    /// The pixel of the buffer that they start at.
    pub at: usize,
}

/// Paints parts of rows into a buffer. It holds one thread's position and scratch space.
pub(super) type Cursor<'a> = Box<dyn FnMut(RowPart, &mut [u8]) -> Result<()> + 'a>;

impl<'a> Sampler<'a> {
    /// Indices take `bits` bits, which may be more than they need.
    pub fn new(panel: &'a Panel, encoding: &Encoding, bits: u8) -> Result<Self> {
        let method = match (encoding.blends(), encoding.form) {
            (Some(blends), _) => Method::blended(panel, blends)?,
            (None, CellForm::Shades) => Method::shaded(panel, bits)?,
            (None, _) => Method::sharp(panel, Packing { bits, values: indices(panel, encoding) })?,
        };
        Ok(Self { panel, down: panel.alignment(Axis::Y), method, blends: encoding.blends() })
    }

    pub fn copies_cells(&self) -> bool {
        matches!(self.method, Method::Cells(..))
    }

    /// Whether equal cells give equal pixels to the last bit. Areas are rounded by their position.
    fn is_exact(&self) -> bool {
        !matches!(
            self.method,
            Method::ShadedAreas(_) | Method::BlendedAreas(..) | Method::BlendedBlocks(..)
        )
    }

    /// Whether any two of its rows can be known to be equal.
    pub fn knows_equal_rows(&self) -> bool {
        self.is_exact() || self.down.is_some_and(|down| down.has_large_cells())
    }

    /// The first row that lies wholly in the same row of cells as `y`, or else `y`.
    pub fn first_alike(&self, y: u64) -> u64 {
        if let Method::Cells(scale, _) = self.method {
            return y.saturating_sub((y + self.panel.place.viewports.y.skipped) % scale.y);
        }
        let has_square_cells = !self.panel.figure.view().has_split_cells();
        let down = self.down.filter(|down| down.has_large_cells() && has_square_cells);
        down.map_or(y, |down| match down.cells_under(y..y + 1) {
            cells if cells.end - cells.start == 1 => down.first_pixel(cells.start),
            _ => y,
        })
    }

    /// Appends numbers that equally many of the panel's rows share only if they are equal.
    pub fn identify(&self, rows: Range<u64>, identity: &mut Vec<u64>) {
        const BY_POSITION: u64 = u64::MAX;
        let y = rows.start;
        let is_one = rows.end - rows.start == 1;
        match (&self.method, self.down.filter(|_| self.is_exact())) {
            (Method::ShadedRuns(runs), _) if is_one => runs.identify(y, identity),
            (Method::BlendedRuns(runs, _), _) if is_one => runs.identify(y, identity),
            (_, Some(down)) => {
                let view = self.panel.figure.view();
                let cells = down.cells_under(rows);
                // Inside one row of square cells, it makes no difference where the rows begin.
                let is_inside = cells.end - cells.start == 1 && !view.has_split_cells();
                let phase = if is_inside { 0 } else { down.phase(y) + 1 };
                identity.extend([view.band_identity(cells), phase as u64, (phase >> 64) as u64]);
            }
            _ => identity.extend([BY_POSITION, if is_one { self.first_alike(y) } else { y }]),
        }
    }

    pub fn cursor(&self) -> Result<Cursor<'_>> {
        // Each case is compiled alone, so that a picture without a gain does not pay for one.
        match (self.panel.darkening, self.blends) {
            (None, _) => self.adjusted_cursor(|share| share, |mean| mean),
            (Some(darkening), None) => {
                self.adjusted_cursor(move |share| darkening.share(share), |mean| mean)
            }
            (Some(darkening), Some(blends)) => {
                self.adjusted_cursor(|share| share, blends.darkened(darkening))
            }
        }
    }

    /// A cursor that adjusts each pixel's share of one colour, or its mean of several.
    fn adjusted_cursor(
        &self,
        share: impl Fn(f32) -> f32 + Copy + 'static,
        mean: impl Fn([f32; 4]) -> [f32; 4] + Copy + 'static,
    ) -> Result<Cursor<'_>> {
        let shade = move |[ink]: [f32; 1]| (share(ink) * 255.0 + 0.5) as u8;
        Ok(match &self.method {
            Method::Cells(scale, packing) => self.cells_cursor(*scale, **packing),
            Method::Centres(centres, packing) => centres_cursor(centres, packing),
            Method::ShadedRuns(runs) => shaded_runs_cursor(runs, shade)?,
            Method::ShadedAreas(areas) => {
                let mut sweep = areas.sweep()?;
                Box::new(move |part, row| {
                    let shares =
                        sweep.row(self.first_alike(part.y), part.columns.start as usize)?;
                    let pixels = row[part.in_buffer()].iter_mut();
                    pixels.zip(shares).for_each(|(pixel, share)| *pixel = shade(share));
                    Ok(())
                })
            }
            Method::BlendedRuns(runs, blends) => {
                let mut rows = runs.rows()?;
                Box::new(move |part, row| {
                    rows.row(part.y).map(|means| blends.fill(means, mean, part.at, row))
                })
            }
            Method::BlendedAreas(areas, blends) => {
                let mut sweep = areas.sweep()?;
                Box::new(move |part, row| {
                    let means = sweep.row(self.first_alike(part.y), part.columns.start as usize)?;
                    blends.write(means.map(mean), part.in_buffer(), row);
                    Ok(())
                })
            }
            Method::BlendedBlocks(blocks, blends) => {
                let mut find_row = blocks.rows()?;
                let mut means = Vec::new();
                Box::new(move |part, row| {
                    find_row(self.first_alike(part.y), &mut means)?;
                    let means = means[part.columns.start as usize..].iter().copied();
                    blends.write(means.map(mean), part.in_buffer(), row);
                    Ok(())
                })
            }
        })
    }

    fn cells_cursor(&self, scale: Axes<u64>, packing: Packing) -> Cursor<'_> {
        let mut cells = RowPainter::new(self.panel.figure.view(), scale.x, packing);
        let skipped = self.panel.place.viewports.map(|viewport| viewport.skipped);
        Box::new(move |RowPart { y, columns, at }, row| {
            let columns = skipped.x + columns.start..skipped.x + columns.end;
            cells.paint((skipped.y + y) / scale.y, columns, row, at);
            Ok(())
        })
    }
}

impl<'a> Method<'a> {
    fn sharp(panel: &'a Panel, packing: Packing) -> Result<Self> {
        Ok(match Axes::from_fn(|axis| panel.scale(axis)).both() {
            Some(scale) => Self::Cells(scale, packing.into()),
            None => {
                let centres = Centres::new(panel.figure.view(), panel.place.viewports)?;
                Self::Centres(centres.into(), packing.into())
            }
        })
    }

    fn shaded(panel: &'a Panel, bits: u8) -> Result<Self> {
        if panel.is_whole_pixels() {
            return Self::sharp(panel, Packing::filled(bits));
        }
        let view = panel.figure.view();
        let share = |ink: Ink| [f32::from(ink != 0)];
        if let Some(both) = panel.alignments_for_runs() {
            return Ok(Self::ShadedRuns(Resampler::new(view, both, share)?.into()));
        }
        let areas = match panel.darkening {
            Some(_) => Coverage::of_means(view, panel.place.viewports, true, share)?,
            None => Coverage::of_shares(view, panel.place.viewports)?,
        };
        Ok(Self::ShadedAreas(areas.into()))
    }

    fn blended(panel: &'a Panel, blends: Blends) -> Result<Self> {
        let view = panel.figure.view();
        let weights = blends.weights(panel);
        if let Some(both) = panel.alignments_for_runs() {
            return Ok(Self::BlendedRuns(Resampler::new(view, both, weights)?.into(), blends));
        }
        let viewports = panel.place.viewports;
        let is_faint = panel.darkening.is_some();
        Ok(match TintedBlocks::new(&panel.figure, viewports, is_faint, &weights)? {
            Some(blocks) => Self::BlendedBlocks(blocks.into(), blends),
            None => {
                let areas = Coverage::of_means(view, viewports, is_faint, weights)?;
                Self::BlendedAreas(areas.into(), blends)
            }
        })
    }
}

impl RowPart {
    fn in_buffer(&self) -> Range<usize> {
        self.at..self.at + (self.columns.end - self.columns.start) as usize
    }
}

/// The index that stands for each of a panel's inks. The background's is 0.
fn indices(panel: &Panel, encoding: &Encoding) -> [u8; 256] {
    let mut indices = [0; 256];
    let Pixels::Indexed(palette) = &encoding.cells else { return indices };
    for ink in panel.figure.view().possible_inks().iter().filter(|&ink| ink != 0) {
        indices[usize::from(ink)] = match encoding.form {
            CellForm::Characters => character_index(ink, palette.len()),
            _ => color_index(panel.color(ink).over(encoding.background, 1.0), palette),
        };
    }
    indices
}

/// The inks take the characters after the first in turn.
fn character_index(ink: Ink, characters: usize) -> u8 {
    1 + ink.saturating_sub(palette_ink(0)) % (characters - 1) as u8
}

/// An ink that does not show may have no colour in the palette.
fn color_index(color: Rgba, palette: &[Rgba]) -> u8 {
    palette.iter().position(|&known| super::palette::looks_same(known, color)).unwrap_or(0) as u8
}

fn centres_cursor<'a>(centres: &'a Centres<'_>, packing: &'a Packing) -> Cursor<'a> {
    let mut ids = Vec::new();
    let bits = usize::from(packing.bits);
    Box::new(move |part, row| {
        let inks = centres.row(part.y, &mut ids).skip(part.columns.start as usize);
        for (pixel, ink) in part.in_buffer().zip(inks) {
            let bit = pixel * bits;
            row[bit / 8] |= packing.values[usize::from(ink)] << (8 - bits - bit % 8);
        }
        Ok(())
    })
}

fn shaded_runs_cursor<'a>(
    runs: &'a Resampler<'_, 1>,
    shade: impl Fn([f32; 1]) -> u8 + 'a,
) -> Result<Cursor<'a>> {
    let mut rows = runs.rows()?;
    Ok(Box::new(move |part, row| {
        let row = &mut row[part.at..];
        rows.row(part.y)?.drain(|pixels, share| match &mut row[pixels] {
            [pixel] => *pixel = shade(share),
            pixels => pixels.fill(shade(share)),
        });
        Ok(())
    }))
}
