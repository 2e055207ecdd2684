//! A frame's rows as bands that are compressed on their own, for PNG and TIFF.
//!
//! Threads make bands side by side, and an equal band is made only once. Where the bands are cut
//! depends on the picture alone, so the bytes do not depend on the number of threads.

mod buffer;
mod cache;

use std::{cell::RefCell, ops::Range};

use crate::deflate::{self, Matcher, Piece, RunMatcher};
use crate::error::Result;
use crate::raster::{Band, Channels, Frame, Raster, Renderer};
use crate::util::pool;
use buffer::BandBuffer;
use cache::{BandJob, Cache};

/// Up to here, a thorough search of all the rows at once takes only a millisecond or two.
const SMALL_PICTURE_BYTES: u64 = 1 << 20;
const PLAIN_BAND_BYTES: u64 = 1 << 20;
const SHADED_BAND_BYTES: u64 = 1 << 19;

/// How a format stores a row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Framing {
    Packed,
    /// Packed, with every bit flipped.
    Negated,
    /// Each index takes a whole byte.
    Unpacked,
    /// A byte that names PNG's filter, and then pixels of so many bits.
    Filtered(u8),
    Samples(Channels),
}

impl Framing {
    /// The bits of a pixel.
    pub fn bits(self, raster: &Raster) -> u8 {
        match self {
            Self::Packed | Self::Negated => raster.pixels.bits(),
            Self::Filtered(bits) => bits,
            Self::Unpacked => raster.pixels.bits().max(8),
            Self::Samples(channels) => 8 * channels as u8,
        }
    }

    /// The bytes from one row to the next.
    pub fn stride(self, raster: &Raster) -> u64 {
        (raster.width * u64::from(self.bits(raster))).div_ceil(8) + u64::from(self.has_filter())
    }

    fn has_filter(self) -> bool {
        matches!(self, Self::Filtered(_))
    }
}

/// One thread's compressor.
enum Compressor {
    Plain(Matcher),
    Shaded(RunMatcher),
}

impl Compressor {
    fn compress(&mut self, rows: &mut BandBuffer<'_>, band: Range<u64>) -> Result<Piece> {
        let painted = rows.paint(band, true)?;
        match self {
            Self::Plain(matcher) => {
                let piece = Piece::matched(painted, matcher);
                rows.clear(&matcher.runs);
                Ok(piece)
            }
            Self::Shaded(matcher) => Piece::shaded(painted, matcher),
        }
    }
}

pub(crate) struct Bands<'a> {
    raster: &'a Raster,
    pub renderer: Renderer<'a>,
    framing: Framing,
    stride: u64,
}

impl<'a> Bands<'a> {
    pub fn new(raster: &'a Raster, frame: &'a Frame, framing: Framing) -> Result<Self> {
        // Samples are made from indices of a byte each.
        let least_bits = framing.bits(raster).min(8);
        let renderer = raster.renderer(frame, raster.pixels.bits().max(least_bits))?;
        Ok(Self { raster, renderer, framing, stride: framing.stride(raster) })
    }

    /// All the rows as one zlib stream, if the picture is small and sharp.
    pub fn whole_stream(&self) -> Result<Option<Vec<u8>>> {
        if self.raster.has_shades() || self.stride * self.raster.height > SMALL_PICTURE_BYTES {
            return Ok(None);
        }
        let mut buffer = BandBuffer::new(self);
        let rows = buffer.paint(0..self.raster.height, false)?;
        deflate::whole_stream(rows, || self.matcher(true)).map(Some)
    }

    /// The bands of any height that are most often equal.
    pub fn along_blocks(&self) -> impl Iterator<Item = Band> {
        self.renderer.bands(match self.renderer.is_plain() {
            true => (PLAIN_BAND_BYTES / self.stride).max(1),
            false => {
                // A few bands keep the cores busy, and many would each pay for a fresh start.
                let bytes = (self.stride * self.raster.height / 6)
                    .clamp(SHADED_BAND_BYTES / 4, SHADED_BAND_BYTES);
                // Each band works out one line more than it has rows.
                (bytes / self.stride).clamp(4, 4096)
            }
        })
    }

    /// The best height for a format whose bands must all have the same.
    pub fn usual_height(&self) -> u64 {
        self.along_blocks()
            .take(1000)
            .map(|band| band.rows.end - band.rows.start)
            .max()
            .unwrap_or(1)
    }

    /// Gives `consume` each band, and the share of the rows that is done with it.
    pub fn compress(
        &self,
        mut bands: impl Iterator<Item = Band>,
        mut consume: impl FnMut(&Piece, f64) -> Result<()>,
    ) -> Result<()> {
        let new_worker = || {
            let mut rows = BandBuffer::new(self);
            let pixel = self.framing.bits(self.raster).div_ceil(8);
            let mut compressor = match self.renderer.is_plain() {
                true => Compressor::Plain(self.matcher(!self.framing.has_filter())),
                false => Compressor::Shaded(RunMatcher::new(pixel.into(), self.stride as usize)),
            };
            move |task: Vec<BandJob>| -> Result<Vec<BandJob>> {
                for job in &task {
                    job.fill(|band| compressor.compress(&mut rows, band))?;
                }
                Ok(task)
            }
        };
        let cache = RefCell::new(Cache::default());
        let mut done = 0;
        let tasks = self.task_sizes().map_while(|size| cache.borrow_mut().take(&mut bands, size));
        pool::map_in_order(tasks, new_worker, |task| {
            task.iter().try_for_each(|job| {
                let piece = cache.borrow_mut().collect(job);
                done += piece.length;
                consume(piece, done as f64 / (self.stride * self.raster.height) as f64)
            })
        })
    }

    /// How many bands each task makes. Handing a plain one to a thread takes a good part of the
    /// time to make it, so those go in groups, once there have been enough to share.
    fn task_sizes(&self) -> impl Iterator<Item = usize> {
        // Any other is large when compressed, and must not pile up.
        let most = if self.renderer.is_plain() && !self.renderer.is_noisy() { 8 } else { 1 };
        (0..).map(move |task: usize| most.min(1 + task / 32))
    }

    /// Where no filter takes them out, a copy has to find the *neighbours*: the pixel before and the
    /// row above.
    fn matcher<const PLACES: usize>(&self, seeks_neighbours: bool) -> Matcher<PLACES> {
        let bits = u64::from(self.framing.bits(self.raster));
        let neighbours = seeks_neighbours.then_some((1, 1));
        let periods = self.renderer.periods().into_iter().chain(neighbours);
        Matcher::new(periods.map(|(x, y)| (x.saturating_mul(bits), y)), self.stride)
    }
}
