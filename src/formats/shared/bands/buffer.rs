//! The buffer that one thread paints its bands into, before it compresses them.

use std::ops::Range;

use super::{Bands, Framing};
use crate::bitmap::sampling::SLACK;
use crate::error::Result;
use crate::raster::Painter;
use crate::util::memory::zeroed;

const FILTER_UP: u8 = 2;

pub(super) struct BandBuffer<'a> {
    bands: &'a Bands<'a>,
    painter: Painter<'a>,
    buffer: Vec<u8>,
    /// How much of the buffer may be other than zero.
    used: usize,
}

impl<'a> BandBuffer<'a> {
    pub fn new(bands: &'a Bands<'a>) -> Self {
        Self { bands, painter: Painter::new(&bands.renderer), buffer: Vec::new(), used: 0 }
    }

    /// With `use_up`, a PNG's row that repeats the one above is left as zeros for the Up filter,
    /// except the first: a band must not depend on another.
    pub fn paint(&mut self, band: Range<u64>, use_up: bool) -> Result<&[u8]> {
        let &Bands { raster, ref renderer, framing, stride } = self.bands;
        let (stride, length) = (stride as usize, (band.end - band.start) * stride);
        self.clear(&[]);
        if self.buffer.len() < length as usize + SLACK {
            self.buffer = zeroed(length + SLACK as u64)?;
        }
        self.used = length as usize;
        let mut row = Vec::new();
        let mut samples = Vec::new();
        for (at, y) in (0..).step_by(stride).zip(band) {
            match (at > 0 && renderer.repeats_above(y), framing) {
                (true, Framing::Filtered(_)) if use_up => self.buffer[at] = FILTER_UP,
                (true, _) => self.buffer.copy_within(at - stride..at, at),
                (_, Framing::Filtered(_)) => {
                    self.painter.paint(y, 0..raster.width, &mut self.buffer[at + 1..])?
                }
                (_, Framing::Packed | Framing::Unpacked) => {
                    self.painter.paint(y, 0..raster.width, &mut self.buffer[at..])?
                }
                (_, Framing::Negated) => {
                    self.painter.paint(y, 0..raster.width, &mut self.buffer[at..])?;
                    self.buffer[at..at + stride].iter_mut().for_each(|byte| *byte = !*byte);
                }
                (_, Framing::Samples(channels)) => {
                    let painted = raster.unpacked_row_bytes() as usize;
                    row.clear();
                    row.resize(painted + SLACK, 0);
                    self.painter.paint(y, 0..raster.width, &mut row)?;
                    samples.clear();
                    raster.pixels.expand(&row[..painted], channels, &mut samples);
                    self.buffer[at..at + stride].copy_from_slice(&samples);
                }
            }
        }
        Ok(&self.buffer[..self.used])
    }

    /// Zeroes the last band, given its long runs in order. A sparse one is nearly all zeros still.
    pub fn clear(&mut self, runs: &[Range<usize>]) {
        let mut start = 0;
        for run in runs {
            if self.buffer[run.start] == 0 {
                self.buffer[start..run.start].fill(0);
                start = run.end;
            }
        }
        self.buffer[start..std::mem::take(&mut self.used)].fill(0);
    }
}
