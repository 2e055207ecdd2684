//! A picture as indices into a palette. Where it has few colours, 2, 4 or 8 share a byte: a *bundle*.

use super::Image;
use crate::deflate::byte_distances;
use crate::error::Result;
use crate::memory::reserved;
use crate::scene::{Channels, Raster};

const MOST_BUNDLED_COLORS: usize = 16;

pub(super) struct Indices {
    pub palette: Vec<[u8; 4]>,
    pub image: Image<1>,
}

impl Indices {
    /// All the colours that the picture may have, if a palette holds them.
    pub fn palette_of(raster: &Raster) -> Option<Vec<[u8; 4]>> {
        if raster.pixels.is_indexed() {
            return Some(raster.pixels.palette.clone());
        }
        let greys = (0..=u8::MAX).map(|grey| [grey, grey, grey, u8::MAX]);
        (raster.pixels.channels() == Channels::Grey).then(|| greys.collect())
    }

    pub fn bundled_width(width: u64, colors: usize) -> u64 {
        width.div_ceil(per_bundle(colors))
    }

    pub fn draw(
        raster: &Raster,
        palette: Vec<[u8; 4]>,
        report: impl Fn(f64) -> Result<()>,
    ) -> Result<Self> {
        let mut indices = Self::new(raster, palette)?;
        let keep = |y: u64, row: &[u8]| {
            indices.push(row);
            report(y as f64 / raster.height as f64)
        };
        match raster.pixels.is_indexed() {
            true => raster.for_each_row(raster.still(), keep)?,
            false => raster.for_each_row_as(raster.still(), Channels::Grey, keep)?,
        }
        match indices.few_used() {
            Some(used) => indices.narrowed(raster, &used, || report(1.0)),
            None => Ok(indices),
        }
    }

    /// Distances in bundles at which the image is likely to repeat itself.
    pub fn periods(&self, raster: &Raster) -> Result<Vec<usize>> {
        if raster.pixels.is_shaded() {
            return Ok(Vec::new());
        }
        let bits = 8 / per_bundle(self.palette.len());
        let periods = raster.renderer(raster.still(), raster.pixels.bits())?.periods();
        let periods = periods.into_iter().map(|(x, y)| (x.saturating_mul(bits), y));
        let distances = byte_distances(periods, self.image.width as u64);
        Ok(distances.filter_map(|distance| distance.try_into().ok()).collect())
    }

    fn new(raster: &Raster, palette: Vec<[u8; 4]>) -> Result<Self> {
        let width = Self::bundled_width(raster.width, palette.len());
        let image = Image { width: width as usize, pixels: reserved(width * raster.height)? };
        Ok(Self { palette, image })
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

    /// The indices that occur, if they are few enough to bundle though the palette is not.
    fn few_used(&self) -> Option<Vec<u8>> {
        if self.palette.len() <= MOST_BUNDLED_COLORS {
            return None;
        }
        let (mut is_used, mut used) = ([false; 256], Vec::new());
        for &[index] in &self.image.pixels {
            if !is_used[usize::from(index)] {
                is_used[usize::from(index)] = true;
                used.push(index);
                if used.len() > MOST_BUNDLED_COLORS {
                    return None;
                }
            }
        }
        Some(used)
    }

    /// The same picture with only these entries of its palette.
    fn narrowed(
        &self,
        raster: &Raster,
        used: &[u8],
        report: impl Fn() -> Result<()>,
    ) -> Result<Self> {
        let palette = used.iter().map(|&index| self.palette[usize::from(index)]).collect();
        let (mut narrowed, mut renumbered) = (Self::new(raster, palette)?, [0; 256]);
        used.iter().zip(0..).for_each(|(&old, new)| renumbered[usize::from(old)] = new);
        for row in self.image.pixels.chunks(self.image.width) {
            let row: Vec<u8> = row.iter().map(|&[old]| renumbered[usize::from(old)]).collect();
            narrowed.push(&row);
            report()?;
        }
        Ok(narrowed)
    }
}

/// The format derives this from the size of the palette.
fn per_bundle(colors: usize) -> u64 {
    match colors {
        ..=2 => 8,
        3..=4 => 4,
        5..=MOST_BUNDLED_COLORS => 2,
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
