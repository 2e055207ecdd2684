//! What the rows of a raster hold.

use crate::color::Rgba;

#[derive(Clone, Debug)]
pub(crate) enum Pixels {
    /// Each pixel is an index into these colours, of the fewest bits.
    Indexed(Vec<Rgba>),
    /// Each pixel is red, green, blue and perhaps alpha.
    Blended { has_alpha: bool, is_grey: bool },
}

/// The samples of a pixel. The value is their number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Channels {
    Grey = 1,
    Rgb = 3,
    Rgba = 4,
}

impl Pixels {
    /// Pixels that can hold any blend of these colours.
    pub(super) fn blending(colors: &[Rgba]) -> Self {
        Self::Blended { has_alpha: has_alpha(colors), is_grey: are_grey(colors) }
    }

    pub fn bits(&self) -> u8 {
        match self {
            Self::Indexed(palette) => {
                [1, 2, 4].into_iter().find(|bits| palette.len() <= 1 << bits).unwrap_or(8)
            }
            Self::Blended { has_alpha: true, .. } => 32,
            Self::Blended { has_alpha: false, .. } => 24,
        }
    }

    /// The bytes of a pixel, where an index takes a whole one.
    pub fn bytes(&self) -> usize {
        self.bits().div_ceil(8).into()
    }

    pub fn is_indexed(&self) -> bool {
        matches!(self, Self::Indexed(_))
    }

    /// Those that a blended pixel is stored in.
    pub(super) fn stored_channels(&self) -> Channels {
        if self.bits() == 32 { Channels::Rgba } else { Channels::Rgb }
    }

    /// The fewest that hold every colour.
    pub fn channels(&self) -> Channels {
        let (has_alpha, is_grey) = match self {
            Self::Indexed(palette) => (has_alpha(palette), are_grey(palette)),
            &Self::Blended { has_alpha, is_grey } => (has_alpha, is_grey),
        };
        match (has_alpha, is_grey) {
            (true, _) => Channels::Rgba,
            (false, true) => Channels::Grey,
            (false, false) => Channels::Rgb,
        }
    }

    /// The colour of a pixel, given as [`for_each_run`](crate::deflate::for_each_run) gives it.
    pub(super) fn color(&self, pixel: u32) -> Rgba {
        match self {
            Self::Indexed(palette) => palette[usize::from(pixel as u8)],
            Self::Blended { .. } => pixel.to_le_bytes(),
        }
    }

    /// Appends a row, whose indices are a byte each, as colour samples.
    pub fn expand(&self, row: &[u8], channels: Channels, samples: &mut Vec<u8>) {
        match self {
            Self::Indexed(palette) => {
                append(row.iter().map(|&index| palette[usize::from(index)]), channels, samples);
            }
            _ if self.bytes() == channels as usize => samples.extend(row),
            _ => {
                let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
                append(row.as_chunks().0.iter().map(opaque), channels, samples);
            }
        }
    }
}

fn append(colors: impl ExactSizeIterator<Item = Rgba>, channels: Channels, samples: &mut Vec<u8>) {
    let start = samples.len();
    samples.resize(start + colors.len() * channels as usize, 0);
    let added = &mut samples[start..];
    match channels {
        Channels::Grey => copy_channels::<1>(colors, added),
        Channels::Rgb => copy_channels::<3>(colors, added),
        Channels::Rgba => copy_channels::<4>(colors, added),
    }
}

/// Copies the first `N` channels of each colour.
fn copy_channels<const N: usize>(colors: impl Iterator<Item = Rgba>, samples: &mut [u8]) {
    for (pixel, color) in samples.as_chunks_mut::<N>().0.iter_mut().zip(colors) {
        pixel.copy_from_slice(&color[..N]);
    }
}

fn has_alpha(colors: &[Rgba]) -> bool {
    colors.iter().any(|color| color[3] != u8::MAX)
}

fn are_grey(colors: &[Rgba]) -> bool {
    colors.iter().all(|[red, green, blue, _]| red == green && green == blue)
}
