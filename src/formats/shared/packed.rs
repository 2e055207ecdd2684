//! Streaming for formats that write out each packed row: text and PBM.

use super::Output;
use crate::bitmap::sampling::SLACK;
use crate::error::Result;
use crate::raster::{Painter, Raster};
use crate::util::memory::zeroed;

/// Longer rows come in pieces, so that memory is flat at any width. A multiple of 8.
const LONGEST_PIECE: u64 = 1 << 17;

/// Few system calls, and still within the processor's cache.
const WRITE_BYTES: usize = 1 << 18;

/// Writes what `encode` makes of each stretch of pixels of so many bits, and `row_end` after each
/// row.
pub(crate) fn write_rows(
    raster: &Raster,
    output: &Output<'_>,
    bits_per_pixel: u8,
    row_end: &[u8],
    encode: impl Fn(&[u8], usize, &mut Vec<u8>),
) -> Result<()> {
    let &Raster { width, height, .. } = raster;
    let depth = u64::from(bits_per_pixel);
    let renderer = raster.renderer(raster.still(), bits_per_pixel)?;
    let piece = if raster.has_graphics() { width } else { width.min(LONGEST_PIECE) };
    let mut painter = Painter::new(&renderer);
    let mut pending = Vec::new();
    let mut bits = zeroed((piece * depth).div_ceil(8) + SLACK as u64)?;
    for y in 0..height {
        for start in (0..width).step_by(piece as usize) {
            let length = piece.min(width - start);
            bits.fill(0);
            painter.paint(y, start..start + length, &mut bits)?;
            encode(&bits[..(length * depth).div_ceil(8) as usize], length as usize, &mut pending);
            if pending.len() >= WRITE_BYTES {
                output.put(&pending)?;
                pending.clear();
                output.progress((y as f64 + start as f64 / width as f64) / height as f64)?;
            }
        }
        pending.extend(row_end);
    }
    output.put(&pending)
}
