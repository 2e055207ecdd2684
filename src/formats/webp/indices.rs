//! A picture as indices into a palette. Where it has few colours, 2, 4 or 8 share a byte: a
//! *bundle*.
//!
//! The format derives their number from the size of the palette, just as a raster does its bits.

use super::Image;
use crate::deflate::byte_distances;
use crate::error::Result;
use crate::raster::{BitOrder, Raster, pack};
use crate::util::memory::zeroed;

/// The raster must be indexed.
pub(super) fn draw(raster: &Raster, report: impl Fn(f64) -> Result<()>) -> Result<Image<1>> {
    let width = raster.row_bytes() as usize;
    let mut pixels: Vec<[u8; 1]> = zeroed(raster.row_bytes() * raster.height)?;
    raster.for_each_row(raster.still(), |y, row| {
        let bundles = pixels[y as usize * width..].as_flattened_mut();
        pack(row, raster.pixels.bits(), BitOrder::LowFirst, bundles);
        report(y as f64 / raster.height as f64)
    })?;
    Ok(Image { width, pixels })
}

/// Distances in bundles at which the image is likely to repeat itself.
pub(super) fn periods(raster: &Raster) -> Result<Vec<usize>> {
    if raster.has_shades() {
        return Ok(Vec::new());
    }
    let bits = raster.pixels.bits();
    let periods = raster.renderer(raster.still(), bits)?.periods();
    let periods = periods.into_iter().map(|(x, y)| (x.saturating_mul(bits.into()), y));
    let distances = byte_distances(periods, raster.row_bytes());
    Ok(distances.filter_map(|distance| distance.try_into().ok()).collect())
}
