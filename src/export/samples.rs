//! A whole picture as colour samples, for encoders that take no palette.

use super::Output;
use crate::canvas::Canvas;
use crate::error::Result;
use crate::memory::reserved;

/// The fewest channels that hold a picture's colours. The value is their number.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Channels {
    Grey = 1,
    Rgb = 3,
    Rgba = 4,
}

impl Channels {
    pub fn of(canvas: &Canvas<'_>) -> Self {
        let palette = canvas.palette();
        if palette.iter().any(|color| color[3] != u8::MAX) {
            Self::Rgba
        } else if palette.iter().all(|[red, green, blue, _]| red == green && green == blue) {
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

/// The still picture as palette indices.
pub(super) fn indices(canvas: &Canvas<'_>, output: &Output<'_>) -> Result<Vec<u8>> {
    canvas.pixels(canvas.view, |done| output.progress(done * DRAWING_SHARE))
}

pub(super) fn samples(
    canvas: &Canvas<'_>,
    channels: Channels,
    output: &Output<'_>,
) -> Result<Vec<u8>> {
    let (indices, palette) = (indices(canvas, output)?, canvas.palette());
    let mut samples = reserved(indices.len() as u64 * channels as u64)?;
    for part in indices.chunks(1 << 20) {
        output.progress(DRAWING_SHARE)?;
        let colors = part.iter().map(|&index| palette[usize::from(index)]);
        match channels {
            Channels::Grey => samples.extend(colors.map(|[grey, ..]| grey)),
            Channels::Rgb => samples.extend(colors.flat_map(|[r, g, b, _]| [r, g, b])),
            Channels::Rgba => samples.extend(colors.flatten()),
        }
    }
    Ok(samples)
}

pub(super) fn pixels_per_metre(dpi: u16) -> u32 {
    (f64::from(dpi) / 0.0254).round() as u32
}
