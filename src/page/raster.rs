//! A checked picture in pixels, which is all that a raster or text format gets.

use super::Page;
use super::pixels::{Channels, Pixels};
use super::plate::Plate;
use crate::bitmap::raster::{Coverage, Fitting, SLACK};
use crate::bitmap::{FOREGROUND, Figure, Ink, Inks};
use crate::error::Result;
use crate::memory::{reserved, zeroed};

const DEFAULT_DELAY_MS: u16 = 700;

#[derive(Debug)]
pub(crate) struct Raster {
    pub width: u64,
    pub height: u64,
    pub pixels: Pixels,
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
    /// The inks that show, the background's among them.
    fn inks(&self) -> Inks {
        let has_margin = self.fittings[0].margin > 0;
        self.figure.view().inks() | if has_margin { Inks::of(0) } else { Inks::default() }
    }

    fn needs_shades(&self) -> bool {
        let ([across, down], window) = (self.fittings, self.figure.window);
        across.whole_pixels(window.width).and(down.whole_pixels(window.height)).is_none()
    }
}

impl Page<'_> {
    /// The page in pixels, given its sides, which a format's limit has shown to fit in 64 bits.
    pub fn raster(&self, [width, height]: [u64; 2]) -> Result<Raster> {
        let fittings = [self.layout.x.fitting(width), self.layout.y.fitting(height)];
        let frames = self.stages().map(|figure| Ok(Frame { figure: figure?, fittings }));
        let frames: Vec<Frame> = frames.collect::<Result<_>>()?;
        // Frames share one palette, so one that needs shades gives them to all.
        let is_shaded = frames.iter().any(Frame::needs_shades);
        let inks = match self.colors.has_palette() {
            true => frames.iter().map(Frame::inks).collect(),
            false => Inks::of(FOREGROUND),
        };
        Ok(Raster {
            width,
            height,
            pixels: Pixels::new(&self.colors, inks, is_shaded),
            frames,
            delay: self.options.animate.then(|| self.options.delay.unwrap_or(DEFAULT_DELAY_MS)),
            dpi: self.options.dpi,
            title: self.options.title.clone(),
        })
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
        (u128::from(self.width) * u128::from(self.pixels.bits())).div_ceil(8) as u64
    }

    /// About how many bytes this holds.
    pub fn footprint(&self) -> usize {
        self.frames.iter().map(|frame| frame.figure.stack.footprint()).sum::<usize>()
            + size_of_val(&self.pixels.palette[..])
    }

    /// About how much memory painting takes.
    pub fn painting_memory(&self) -> u128 {
        // What the tables for shading take, at the greatest depths.
        const BYTES_PER_COLUMN_AND_SYMBOL: u128 = 128;
        let shaded =
            self.frames.iter().filter(|frame| frame.needs_shades() || !self.pixels.is_indexed());
        let symbols = shaded.map(|frame| frame.figure.view().most_symbols()).max().unwrap_or(0);
        u128::from(self.width) * symbols as u128 * BYTES_PER_COLUMN_AND_SYMBOL
    }

    pub fn plate<'a>(&'a self, frame: &'a Frame) -> Result<Plate<'a>> {
        Plate::new(frame, &self.pixels.kind, self.pixels.bits())
    }

    /// The share of each pixel of the still picture that is ink, without rounding.
    pub fn shares(&self) -> Result<Vec<f32>> {
        self.means(0, |ink| f32::from(ink != 0))
    }

    /// The mean over each pixel of the still picture of a weight that has so many bits.
    pub fn means(&self, bits: u32, weight: impl Fn(Ink) -> f32) -> Result<Vec<f32>> {
        let (mut means, frame) = (reserved(self.width.saturating_mul(self.height))?, self.still());
        let coverage =
            Coverage::<u128, 1>::of_every_cell(frame.figure.view(), frame.fittings, bits, weight)?;
        let mut sweep = coverage.sweep()?;
        for y in 0..self.height {
            means.extend(sweep.row(y, 0)?.map(|[mean]| mean.min(1.0)));
        }
        Ok(means)
    }

    /// Gives `visit` the number and the pixels of each row of a frame. Indices are a byte each.
    pub fn for_each_row(
        &self,
        frame: &Frame,
        mut visit: impl FnMut(u64, &[u8]) -> Result<()>,
    ) -> Result<()> {
        let bits = self.pixels.bits().max(8);
        let (plate, length) =
            (Plate::new(frame, &self.pixels.kind, bits)?, self.width * u64::from(bits / 8));
        let (mut painter, mut row) = (plate.painter()?, zeroed(length + SLACK as u64)?);
        for y in 0..self.height {
            if !plate.repeats_above(y) {
                row.fill(0);
                painter.paint(y, 0..self.width, &mut row)?;
            }
            visit(y, &row[..length as usize])?;
        }
        Ok(())
    }

    /// The same, with the pixels as colour samples.
    pub fn for_each_row_as(
        &self,
        frame: &Frame,
        channels: Channels,
        mut visit: impl FnMut(u64, &[u8]) -> Result<()>,
    ) -> Result<()> {
        let mut samples = reserved(self.width * channels as u64)?;
        self.for_each_row(frame, |y, row| {
            samples.clear();
            self.pixels.expand(row, channels, &mut samples);
            visit(y, &samples)
        })
    }
}
