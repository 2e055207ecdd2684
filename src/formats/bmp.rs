//! BMP: a palette of 8 bits, or 32 bits a pixel where there is transparency.

use image::codecs::bmp::BmpEncoder;

use super::Output;
use super::samples;
use super::spec::{self, Cost, Encoder, Input, Spec};
use crate::error::{Error, Result};
use crate::memory::reserved;
use crate::options::Feature::{Colors, Dpi, Shades, Translucency, Transparency};
use crate::page::{Channels, Raster};

pub(super) const SPEC: Spec = Spec {
    name: "BMP",
    extensions: &["bmp"],
    media_type: "image/bmp",
    is_binary: true,
    features: &[Colors, Shades, Transparency, Translucency, Dpi],
    longest_side: i32::MAX as u64,
    input: Input::Raster(Encoder { check, cost, write }),
};

/// None where pixels are indices.
fn channels(raster: &Raster) -> Option<Channels> {
    match raster.pixels.channels() {
        Channels::Rgba => Some(Channels::Rgba),
        _ => (!raster.pixels.is_indexed()).then_some(Channels::Rgb),
    }
}

/// At least the length of the file: headers, palette, and rows padded to four bytes.
fn file_bytes(raster: &Raster) -> u128 {
    let per_pixel = channels(raster).map_or(1, |channels| channels as u128);
    2048 + (u128::from(raster.width) * per_pixel).next_multiple_of(4) * u128::from(raster.height)
}

fn check(raster: &Raster) -> Result<()> {
    spec::check_offsets(SPEC.name, file_bytes(raster))
}

fn cost(raster: &Raster) -> Cost {
    let bytes = file_bytes(raster);
    Cost { bytes, memory: 2 * bytes, ..Cost::default() }
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    let (width, height) = (raster.width as u32, raster.height as u32);
    let mut file = reserved(file_bytes(raster) as u64)?;
    let mut encoder = BmpEncoder::new(&mut file);
    let samples = samples::samples(raster, channels(raster), output)?;
    let encoded = if let Some(channels) = channels(raster) {
        encoder.encode(&samples, width, height, channels.into())
    } else {
        let palette: Vec<[u8; 3]> =
            raster.pixels.palette.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
        encoder.encode_with_palette(&samples, width, height, Channels::Grey.into(), Some(&palette))
    };
    encoded.map_err(Error::encoder)?;
    // The encoder leaves the header's two resolution fields at zero.
    if let Some(dpi) = raster.dpi {
        file[38..46]
            .copy_from_slice([samples::pixels_per_metre(dpi).to_le_bytes(); 2].as_flattened());
    }
    output.put(&file)
}
