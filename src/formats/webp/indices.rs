//! A picture as indices into a palette. Where it has few colours, 2, 4 or 8 share a byte: a *bundle*.

use super::Image;
use crate::deflate::byte_distances;
use crate::error::Result;
use crate::memory::reserved;
use crate::scene::Raster;

pub(super) struct Indices {
    pub palette: Vec<[u8; 4]>,
    pub image: Image<1>,
}

impl Indices {
    pub fn bundled_width(width: u64, colors: usize) -> u64 {
        width.div_ceil(per_bundle(colors))
    }

    /// The raster must be indexed.
    pub fn draw(raster: &Raster, report: impl Fn(f64) -> Result<()>) -> Result<Self> {
        let palette = raster.pixels.palette.clone();
        let width = Self::bundled_width(raster.width, palette.len());
        let image = Image { width: width as usize, pixels: reserved(width * raster.height)? };
        let mut indices = Self { palette, image };
        raster.for_each_row(raster.still(), |y, row| {
            indices.push(row);
            report(y as f64 / raster.height as f64)
        })?;
        Ok(indices)
    }

    /// Distances in bundles at which the image is likely to repeat itself.
    pub fn periods(&self, raster: &Raster) -> Result<Vec<usize>> {
        if raster.pixels.has_shades() {
            return Ok(Vec::new());
        }
        let bits = 8 / per_bundle(self.palette.len());
        let periods = raster.renderer(raster.still(), raster.pixels.bits())?.periods();
        let periods = periods.into_iter().map(|(x, y)| (x.saturating_mul(bits), y));
        let distances = byte_distances(periods, self.image.width as u64);
        Ok(distances.filter_map(|distance| distance.try_into().ok()).collect())
    }

    /// Adds a row whose indices are a byte each.
    fn push(&mut self, row: &[u8]) {
        let bundles = &mut self.image.pixels;
        match per_bundle(self.palette.len()) {
            8 => bundle::<8>(row, bundles),
            4 => bundle::<4>(row, bundles),
            2 => bundle::<2>(row, bundles),
            _ => bundles.extend(row.as_chunks().0),
        }
    }
}

/// The format derives this from the size of the palette.
fn per_bundle(colors: usize) -> u64 {
    match colors {
        ..=2 => 8,
        3..=4 => 4,
        5..=16 => 2,
        _ => 1,
    }
}

/// The first index of a bundle takes its lowest bits.
fn bundle<const COUNT: usize>(row: &[u8], bundles: &mut Vec<[u8; 1]>) {
    let pack =
        |indices: &[u8]| [indices.iter().rfold(0, |rest, index| rest << (8 / COUNT) | index)];
    let (whole, rest) = row.as_chunks::<COUNT>();
    bundles.extend(whole.iter().map(|indices| pack(indices)));
    bundles.extend((!rest.is_empty()).then(|| pack(rest)));
}
