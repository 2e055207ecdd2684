//! A checked picture in pixels, which is all that a raster or text format gets.

use super::Page;
use super::plate::Plate;
use crate::bitmap::Figure;
use crate::bitmap::raster::{Coverage, Fitting, Packing, SLACK};
use crate::error::Result;
use crate::memory::{reserved, zeroed};

/// The number of colours between no ink and all ink in a shaded picture.
const SHADES: usize = 256;

const DEFAULT_DELAY_MS: u16 = 700;

#[derive(Debug)]
pub(crate) struct Raster {
    pub width: u64,
    pub height: u64,
    /// The bits of a pixel, which is an index into `palette`. Rows are packed.
    pub bits: u8,
    pub palette: Vec<[u8; 4]>,
    /// Whether some pixel is only partly ink.
    pub is_shaded: bool,
    /// The last is the still picture.
    pub frames: Vec<Frame>,
    /// The milliseconds for each frame, if the picture is animated.
    pub delay: Option<u16>,
    pub dpi: Option<u16>,
    pub title: Option<String>,
}

/// A figure, and where its cells fall across and down.
#[derive(Debug)]
pub(crate) struct Frame {
    pub figure: Figure,
    pub fittings: [Fitting; 2],
}

impl Frame {
    fn needs_shades(&self) -> bool {
        let ([across, down], window) = (self.fittings, self.figure.window);
        across.whole_pixels(window.width).and(down.whole_pixels(window.height)).is_none()
    }
}

impl Page<'_> {
    /// The page in pixels, given its sides, which a format's limit has shown to fit in 64 bits.
    pub fn raster(&self, [width, height]: [u64; 2]) -> Raster {
        let fittings = [self.layout.x.fitting(width), self.layout.y.fitting(height)];
        let frames: Vec<Frame> = self.stages().map(|figure| Frame { figure, fittings }).collect();
        // Frames share one palette, so one that needs shades gives them to all.
        let is_shaded = frames.iter().any(Frame::needs_shades);
        Raster {
            width,
            height,
            bits: if is_shaded { 8 } else { 1 },
            palette: self.schemes[0].palette(if is_shaded { SHADES } else { 2 }),
            is_shaded,
            frames,
            delay: self.options.animate.then(|| self.options.delay.unwrap_or(DEFAULT_DELAY_MS)),
            dpi: self.options.dpi,
            title: self.options.title.clone(),
        }
    }
}

impl Raster {
    pub fn still(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    pub fn pixel_count(&self) -> u128 {
        u128::from(self.width) * u128::from(self.height)
    }

    pub fn row_bytes(&self) -> u64 {
        (u128::from(self.width) * u128::from(self.bits)).div_ceil(8) as u64
    }

    /// About how many bytes this holds.
    pub fn footprint(&self) -> usize {
        self.frames.iter().map(|frame| frame.figure.stack.footprint()).sum::<usize>()
            + size_of_val(&self.palette[..])
    }

    /// About how much memory painting takes.
    pub fn painting_memory(&self) -> u128 {
        // What the tables for shading take, at the greatest depths.
        const BYTES_PER_COLUMN_AND_SYMBOL: u128 = 128;
        let shaded = self.frames.iter().filter(|frame| frame.needs_shades());
        let symbols = shaded.map(|frame| frame.figure.view().most_symbols()).max().unwrap_or(0);
        u128::from(self.width) * symbols as u128 * BYTES_PER_COLUMN_AND_SYMBOL
    }

    pub fn plate<'a>(&'a self, frame: &'a Frame) -> Result<Plate<'a>> {
        Plate::new(frame, Packing::filled(self.bits))
    }

    /// The share of each pixel of the still picture that is ink, without rounding.
    pub fn shares(&self) -> Result<Vec<f32>> {
        let (mut shares, frame) = (reserved(self.width.saturating_mul(self.height))?, self.still());
        let coverage = Coverage::<u128, 1>::of_shares(frame.figure.view(), frame.fittings)?;
        let mut sweep = coverage.sweep()?;
        for y in 0..self.height {
            shares.extend(sweep.row(y, 0)?.map(|[share]| share.min(1.0)));
        }
        Ok(shares)
    }

    /// Gives `visit` the number and the pixels of each row of a frame, one byte each.
    pub fn for_each_row(
        &self,
        frame: &Frame,
        mut visit: impl FnMut(u64, &[u8]) -> Result<()>,
    ) -> Result<()> {
        let packing = Packing { bits: 8, ..Packing::filled(self.bits) };
        let plate = Plate::new(frame, packing)?;
        let (mut painter, mut row) = (plate.painter()?, zeroed(self.width + SLACK as u64)?);
        for y in 0..self.height {
            if !plate.repeats_above(y) {
                row.fill(0);
                painter.paint(y, 0..self.width, &mut row)?;
            }
            visit(y, &row[..self.width as usize])?;
        }
        Ok(())
    }
}
