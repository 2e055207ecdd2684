//! A frame's rows as one zlib stream, joined from bands that are compressed on their own.
//!
//! Threads make bands side by side, and an equal band is made only once. Where the bands are cut
//! depends on the picture alone, so the bytes do not depend on the number of threads.

use std::{collections::HashSet, iter, ops::Range, sync::Arc};

use zlib_rs::adler32::adler32_combine;

use super::cache::Cache;
use crate::bitmap::raster::SLACK;
use crate::deflate::{self, FINAL_BLOCK, Matcher, Piece, ZLIB_HEADER};
use crate::error::Result;
use crate::memory::zeroed;
use crate::page::{Band, Frame, Painter, Plate, Raster};
use crate::pool;

const FILTER_NONE: u8 = 0;
const FILTER_UP: u8 = 2;

/// Up to here, zlib's most thorough search takes only milliseconds and gives the smallest file.
const SMALL_PICTURE_BYTES: u64 = 1 << 20;
const PLAIN_BAND_BYTES: u64 = 1 << 20;
const SHADED_BAND_BYTES: u64 = 1 << 18;

/// Gives `emit` the stream bit by bit, with the share of it that is done.
pub(super) fn compress(
    raster: &Raster,
    frame: &Frame,
    mut emit: impl FnMut(&[u8], f64) -> Result<()>,
) -> Result<()> {
    let (plate, stride) = (&raster.plate(frame)?, 1 + raster.row_bytes());
    let new_rows = || Rows {
        plate,
        width: raster.width,
        stride,
        painter: plate.painter(),
        buffer: Vec::new(),
    };
    let length = stride * raster.height;
    if !raster.pixels.is_shaded() && length <= SMALL_PICTURE_BYTES {
        return emit(&deflate::whole_stream(new_rows().paint(0..raster.height, false)?)?, 1.0);
    }
    let tallest = match plate.is_plain() {
        true => (PLAIN_BAND_BYTES / stride).max(1),
        // Each band works out one line more than it has rows.
        false => (SHADED_BAND_BYTES / stride).clamp(4, 4096),
    };
    let cache = &Cache::default();
    let new_worker = || {
        let periods = plate
            .periods()
            .into_iter()
            .map(|(x, y)| (x.saturating_mul(raster.pixels.bits().into()), y));
        let (mut matcher, mut rows) = (Matcher::new(periods, stride), new_rows());
        let mut make = move |band: &Band| {
            let rows = rows.paint(band.rows.clone(), true)?;
            if plate.is_plain() {
                Ok(Piece::matched(rows, &mut matcher))
            } else {
                Piece::deflated(rows)
            }
        };
        move |task: Vec<Band>| -> Result<Vec<Arc<Piece>>> {
            task.iter().map(|band| cache.get_or_make(band, || make(band))).collect()
        }
    };
    emit(&ZLIB_HEADER, 0.0)?;
    let (mut adler, mut done) = (1, 0);
    pool::map_in_order(tasks(plate.bands(tallest)), new_worker, |pieces| {
        pieces.iter().try_for_each(|piece| {
            adler = adler32_combine(adler, piece.adler, piece.length);
            done += piece.length;
            emit(&piece.deflated, done as f64 / length as f64)
        })
    })?;
    emit(&FINAL_BLOCK, 1.0)?;
    emit(&adler.to_be_bytes(), 1.0)
}

/// A band that recurs comes from the cache, in less time than handing it to a thread takes. So a
/// task runs on until it has one new band, which also bounds the bytes that wait to be written.
fn tasks(mut bands: impl Iterator<Item = Band>) -> impl Iterator<Item = Vec<Band>> {
    const MOST_BANDS: usize = 16;
    const MOST_REMEMBERED: usize = 1 << 12;
    let mut seen = HashSet::new();
    iter::from_fn(move || {
        if seen.len() > MOST_REMEMBERED {
            seen.clear();
        }
        let mut task = Vec::new();
        for band in bands.by_ref().take(MOST_BANDS) {
            let is_new = band.identity.clone().is_none_or(|identity| seen.insert(identity));
            task.push(band);
            if is_new {
                break;
            }
        }
        (!task.is_empty()).then_some(task)
    })
}

/// One thread's means to paint bands.
struct Rows<'a> {
    plate: &'a Plate<'a>,
    width: u64,
    stride: u64,
    painter: Painter<'a>,
    buffer: Vec<u8>,
}

impl Rows<'_> {
    /// A band's rows, each after its filter byte. With `use_up`, a row that repeats the one above
    /// is left as zeros for the Up filter, except the first: a band must not depend on another.
    fn paint(&mut self, band: Range<u64>, use_up: bool) -> Result<&[u8]> {
        let length = ((band.end - band.start) * self.stride) as usize;
        match self.buffer.get_mut(..length + SLACK) {
            Some(rows) => rows.fill(0),
            None => self.buffer = zeroed((length + SLACK) as u64)?,
        }
        for (at, y) in (0..).step_by(self.stride as usize).zip(band) {
            if use_up && at > 0 && self.plate.repeats_above(y) {
                self.buffer[at] = FILTER_UP;
            } else {
                self.buffer[at] = FILTER_NONE;
                self.painter.paint(y, 0..self.width, &mut self.buffer[at + 1..])?;
            }
        }
        Ok(&self.buffer[..length])
    }
}
