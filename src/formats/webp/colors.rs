//! A picture that may have too many colours for a palette.

use super::Image;
use crate::error::Result;
use crate::raster::{Channels, Raster};
use crate::util::memory::reserved;

/// The pixels, with green subtracted from red and blue, which mostly rise and fall with it.
pub(super) fn draw(raster: &Raster, report: impl Fn(f64) -> Result<()>) -> Result<Image<4>> {
    let mut pixels = reserved(raster.width * raster.height)?;
    raster.for_each_row_as(raster.still(), Channels::Rgba, |y, row| {
        pixels.extend(row.as_chunks().0.iter().map(|&[red, green, blue, alpha]: &[u8; 4]| {
            [red.wrapping_sub(green), green, blue.wrapping_sub(green), alpha]
        }));
        report(y as f64 / raster.height as f64)
    })?;
    Ok(Image { width: raster.width as usize, pixels })
}
