//! Streaming for formats that write out each packed row: text and PBM.

use super::Output;
use crate::bitmap::raster::SLACK;
use crate::error::Result;
use crate::scene::Raster;

/// Longer rows come in pieces, so that memory is flat at any width. A multiple of 8.
const LONGEST_PIECE: u64 = 1 << 17;

/// Few system calls, and still within the processor's cache.
const WRITE_BYTES: usize = 1 << 18;

/// Writes what `encode` makes of each stretch of packed pixels, and `row_end` after each row.
pub(crate) fn write_rows(
    raster: &Raster,
    output: &Output<'_>,
    row_end: &[u8],
    encode: impl Fn(&[u8], usize, &mut Vec<u8>),
) -> Result<()> {
    let (&Raster { width, height, .. }, renderer) = (raster, raster.renderer(raster.still(), 1)?);
    let mut painter = renderer.painter();
    let mut bits = vec![0; width.min(LONGEST_PIECE).div_ceil(8) as usize + SLACK];
    let mut pending = Vec::new();
    for y in 0..height {
        for start in (0..width).step_by(LONGEST_PIECE as usize) {
            let length = LONGEST_PIECE.min(width - start);
            bits.fill(0);
            painter.paint(y, start..start + length, &mut bits)?;
            encode(&bits[..length.div_ceil(8) as usize], length as usize, &mut pending);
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
