//! A frame's rows as one zlib stream, joined from bands that are compressed on their own.
//!
//! Threads make bands side by side, and an equal band is made only once. Where the bands are cut
//! depends on the picture alone, so the bytes do not depend on the number of threads.

use std::{iter, ops::Range, sync::Arc};

use zlib_rs::adler32::adler32_combine;

use super::cache::Cache;
use super::matcher::Matcher;
use super::piece::{self, Piece};
use super::pool;
use crate::bitmap::SLACK;
use crate::canvas::{Band, Canvas, Frame, Shaded, Sharp};
use crate::error::Result;
use crate::memory::{reserved, zeroed};

const ZLIB_HEADER: [u8; 2] = [0x78, 0x9c];
/// A last deflate block with nothing in it.
const FINAL_BLOCK: [u8; 2] = [0x03, 0x00];

const FILTER_NONE: u8 = 0;
const FILTER_UP: u8 = 2;

/// Up to here, zlib's most thorough search takes only milliseconds and gives the smallest file.
const SMALL_PICTURE_BYTES: u64 = 1 << 20;
const SHARP_BAND_BYTES: u64 = 1 << 20;
const SHADED_BAND_BYTES: u64 = 1 << 18;
/// Most bands come from the cache, in less time than handing one to a thread takes.
const SHARP_BANDS_PER_TASK: usize = 8;

type Pieces = Vec<Arc<Piece>>;

/// Gives `emit` the stream bit by bit, with the share of it that is done.
pub(super) fn compress(
    canvas: &Canvas<'_>,
    frame: &Frame<'_>,
    mut emit: impl FnMut(&[u8], f64) -> Result<()>,
) -> Result<()> {
    let (width, height) = (canvas.width(), canvas.height());
    let stride = 1 + if matches!(frame, Frame::Sharp(_)) { width.div_ceil(8) } else { width };
    if let Frame::Sharp(sharp) = frame
        && stride * height <= SMALL_PICTURE_BYTES
    {
        let mut rows = Vec::new();
        return emit(
            &piece::whole_stream(paint(*sharp, 0..height, stride, false, &mut rows)?)?,
            1.0,
        );
    }
    emit(&ZLIB_HEADER, 0.0)?;
    let (mut adler, mut done) = (1, 0);
    let append = |pieces: Pieces| {
        pieces.iter().try_for_each(|piece| {
            adler = adler32_combine(adler, piece.adler, piece.length);
            done += piece.length;
            emit(&piece.deflated, done as f64 / (stride * height) as f64)
        })
    };
    match frame {
        Frame::Sharp(sharp) => compress_sharp(*sharp, stride, append)?,
        Frame::Shaded(shaded) => compress_shaded(shaded, stride, height, append)?,
    }
    emit(&FINAL_BLOCK, 1.0)?;
    emit(&adler.to_be_bytes(), 1.0)
}

fn compress_sharp(
    sharp: Sharp<'_>,
    stride: u64,
    append: impl FnMut(Pieces) -> Result<()>,
) -> Result<()> {
    let mut bands = sharp.bands((SHARP_BAND_BYTES / stride).max(1));
    let tasks =
        iter::repeat_with(|| bands.by_ref().take(SHARP_BANDS_PER_TASK).collect::<Vec<Band>>());
    let cache = &Cache::default();
    let new_worker = || {
        let (mut matcher, mut buffer) = (Matcher::new(sharp.periods(), stride), Vec::new());
        let mut make = move |band: &Band| {
            let rows = paint(sharp, band.rows.clone(), stride, true, &mut buffer)?;
            Ok(Piece::matched(rows, &mut matcher))
        };
        move |task: Vec<Band>| {
            task.iter().map(|band| cache.get_or_make(band, || make(band))).collect()
        }
    };
    pool::map_in_order(tasks.take_while(|task| !task.is_empty()), new_worker, append)
}

fn compress_shaded(
    shaded: &Shaded<'_>,
    stride: u64,
    height: u64,
    append: impl FnMut(Pieces) -> Result<()>,
) -> Result<()> {
    // Each band works out one line more than it has rows.
    let tallest = (SHADED_BAND_BYTES / stride).clamp(4, 4096);
    let tasks = (0..height).step_by(tallest as usize).map(|top| top..height.min(top + tallest));
    let make = |band: Range<u64>| {
        let mut rows = reserved((band.end - band.start) * stride)?;
        shaded.append_rows(band, &[FILTER_NONE], &mut rows)?;
        Ok(vec![Arc::new(Piece::deflated(&rows)?)])
    };
    pool::map_in_order(tasks, || make, append)
}

/// A band's rows, each after its filter byte. With `use_up`, a row that repeats the one above is
/// left as zeros for the Up filter, except the first: a band must not depend on what precedes it.
fn paint<'a>(
    sharp: Sharp<'_>,
    band: Range<u64>,
    stride: u64,
    use_up: bool,
    buffer: &'a mut Vec<u8>,
) -> Result<&'a [u8]> {
    let length = ((band.end - band.start) * stride) as usize;
    match buffer.get_mut(..length + SLACK) {
        Some(rows) => rows.fill(0),
        None => *buffer = zeroed((length + SLACK) as u64)?,
    }
    let mut painter = sharp.painter();
    for (at, y) in (0..).step_by(stride as usize).zip(band) {
        if use_up && at > 0 && sharp.repeats_above(y) {
            buffer[at] = FILTER_UP;
        } else {
            buffer[at] = FILTER_NONE;
            painter.paint(y, 0..sharp.width(), &mut buffer[at + 1..]);
        }
    }
    Ok(&buffer[..length])
}
