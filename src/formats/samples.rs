//! A whole picture in memory, for encoders that cannot stream.

use super::Output;
use crate::error::Result;
use crate::memory::reserved;
use crate::page::{Frame, Raster};

/// The fewest channels that hold a picture's colours. The value is their number.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Channels {
    Grey = 1,
    Rgb = 3,
    Rgba = 4,
}

impl Channels {
    pub fn of(raster: &Raster) -> Self {
        if raster.palette.iter().any(|color| color[3] != u8::MAX) {
            Self::Rgba
        } else if raster.palette.iter().all(|[red, green, blue, _]| red == green && green == blue) {
            Self::Grey
        } else {
            Self::Rgb
        }
    }
}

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

/// A frame as palette indices.
pub(super) fn indices(
    raster: &Raster,
    frame: &Frame,
    progress: impl Fn(f64) -> Result<()>,
) -> Result<Vec<u8>> {
    let mut indices = reserved(raster.width.saturating_mul(raster.height))?;
    raster.for_each_row(frame, |y, row| {
        indices.extend(row);
        progress(y as f64 / raster.height as f64 * DRAWING_SHARE)
    })?;
    Ok(indices)
}

/// The still picture as colour samples.
pub(crate) fn samples(raster: &Raster, channels: Channels, output: &Output<'_>) -> Result<Vec<u8>> {
    let mut samples = reserved((raster.width * channels as u64).saturating_mul(raster.height))?;
    raster.for_each_row(raster.still(), |y, row| {
        let colors = row.iter().map(|&index| raster.palette[usize::from(index)]);
        match channels {
            Channels::Grey => samples.extend(colors.map(|[grey, ..]| grey)),
            Channels::Rgb => samples.extend(colors.flat_map(|[r, g, b, _]| [r, g, b])),
            Channels::Rgba => samples.extend(colors.flatten()),
        }
        output.progress(y as f64 / raster.height as f64 * DRAWING_SHARE)
    })?;
    Ok(samples)
}

pub(super) fn pixels_per_metre(dpi: u16) -> u32 {
    (f64::from(dpi) / 0.0254).round() as u32
}
