//! A band of rows, compressed so that it is valid anywhere in a zlib stream.
//!
//! It refers to nothing before it, ends on a byte boundary, and carries its own Adler sum.

use flate2::{Compress, Compression, FlushCompress};
use zlib_rs::adler32::adler32;

use super::{Matcher, RunMatcher};
use crate::error::{Error, Result};
use crate::util::memory::reserved;

pub const ZLIB_HEADER: [u8; 2] = [0x78, 0x9c];
/// A last deflate block with nothing in it.
pub const FINAL_BLOCK: [u8; 2] = [0x03, 0x00];

pub struct Piece {
    pub deflated: Vec<u8>,
    pub adler: u32,
    /// The length before compression.
    pub length: u64,
}

impl Piece {
    /// Compresses packed rows, with what the bitmap knows of them.
    pub fn matched(rows: &[u8], matcher: &mut Matcher) -> Self {
        let deflated = matcher.scan(rows);
        let mut adler = 1;
        let mut summed = 0;
        for run in &matcher.runs {
            adler = adler32(adler, &rows[summed..run.start]);
            adler = adler_after_run(adler, rows[run.start], run.len());
            summed = run.end;
        }
        let adler = adler32(adler, &rows[summed..]);
        Self { deflated, adler, length: rows.len() as u64 }
    }

    /// Compresses shaded rows: by their runs, or with zlib-rs if they are too noisy to have any.
    pub fn shaded(rows: &[u8], matcher: &mut RunMatcher) -> Result<Self> {
        // In noisy colours, a more thorough search takes twice the time to save 3%.
        let level = Compression::new(if matcher.pixel == 1 { 5 } else { 3 });
        let deflated = match matcher.suits(rows) {
            true => matcher.scan(rows),
            false => deflate(rows, Compress::new(level, false), FlushCompress::Sync)?,
        };
        Ok(Self { deflated, adler: adler32(1, rows), length: rows.len() as u64 })
    }
}

/// A whole zlib stream, as small as zlib-rs makes it.
pub(super) fn smallest_stream(rows: &[u8]) -> Result<Vec<u8>> {
    /// As `ZLIB_HEADER`, but it tells of the most thorough search.
    const HEADER: [u8; 2] = [0x78, 0xda];
    /// How much of its window zlib keeps for what lies ahead.
    const LOOKAHEAD: usize = 262;

    // Clearing the largest window takes longer than compressing a tiny picture.
    let window_bits = (rows.len() + LOOKAHEAD).next_power_of_two().ilog2().min(15) as u8;
    let compress = Compress::new_with_window_bits(Compression::best(), false, window_bits);
    let blocks = deflate(rows, compress, FlushCompress::Finish)?;
    Ok([&HEADER[..], &blocks, &adler32(1, rows).to_be_bytes()].concat())
}

fn deflate(rows: &[u8], mut compress: Compress, flush: FlushCompress) -> Result<Vec<u8>> {
    // With room for the worst case and the flush, one call does it all.
    let mut deflated = reserved(zlib_rs::compress_bound(rows.len()) as u64 + 64)?;
    compress.compress_vec(rows, &mut deflated, flush).map_err(Error::encoder)?;
    if compress.total_in() != rows.len() as u64 {
        return Err(Error::limit("the rows are too long to compress", "make the picture narrower"));
    }
    deflated.shrink_to_fit();
    Ok(deflated)
}

/// Adler-32 is a running sum and the sum of its values, which for one byte repeated are series.
fn adler_after_run(adler: u32, byte: u8, length: usize) -> u32 {
    const MODULUS: u64 = 65_521;
    let byte = u64::from(byte);
    let n = length as u64 % MODULUS;
    let before = u64::from(adler & 0xffff);
    let sums_before = u64::from(adler >> 16);
    let sum = before + n * byte;
    let sum_of_sums = sums_before + n * before + byte * (n * (n + 1) / 2);
    (((sum_of_sums % MODULUS) << 16) | (sum % MODULUS)) as u32
}
