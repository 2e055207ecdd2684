//! A whole picture in memory, for encoders that cannot stream.

use super::Output;
use crate::error::Result;
use crate::memory::reserved;
use crate::page::{Channels, Raster};

impl From<Channels> for image::ExtendedColorType {
    fn from(channels: Channels) -> Self {
        match channels {
            Channels::Grey => Self::L8,
            Channels::Rgb => Self::Rgb8,
            Channels::Rgba => Self::Rgba8,
        }
    }
}

/// The share of the progress that drawing gets; the encoder takes the rest.
pub(super) const DRAWING_SHARE: f64 = 0.3;

/// The still picture as colour samples or, without channels, as it is: indices or blends.
pub(super) fn samples(
    raster: &Raster,
    channels: Option<Channels>,
    output: &Output<'_>,
) -> Result<Vec<u8>> {
    let bytes =
        channels.map_or(raster.pixels.bits().div_ceil(8).into(), |channels| channels as u64);
    let mut samples = reserved((raster.width * bytes).saturating_mul(raster.height))?;
    let keep = |y: u64, row: &[u8]| {
        samples.extend(row);
        output.progress(y as f64 / raster.height as f64 * DRAWING_SHARE)
    };
    match channels {
        Some(channels) => raster.for_each_row_as(raster.still(), channels, keep)?,
        None => raster.for_each_row(raster.still(), keep)?,
    }
    Ok(samples)
}
