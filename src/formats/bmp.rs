//! BMP: a palette of 8 bits, or 32 bits a pixel where there is transparency.

use image::codecs::bmp::BmpEncoder;

use super::Output;
use super::samples::{self, Channels};
use super::spec::{self, Cost, Encoder, Input, Spec};
use crate::error::{Error, Result};
use crate::memory::reserved;
use crate::options::Feature::{Colors, Dpi, Shades, Translucency, Transparency};
use crate::page::Raster;

pub(super) const SPEC: Spec = Spec {
    name: "BMP",
    extensions: &["bmp"],
    media_type: "image/bmp",
    is_binary: true,
    features: &[Colors, Shades, Transparency, Translucency, Dpi],
    longest_side: i32::MAX as u64,
    input: Input::Raster(Encoder { check, cost, write }),
};

/// At least the length of the file: headers, palette, and rows padded to four bytes.
fn file_bytes(raster: &Raster) -> u128 {
    let per_pixel = if Channels::of(raster) == Channels::Rgba { 4 } else { 1 };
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
    let encoded = if Channels::of(raster) == Channels::Rgba {
        let samples = samples::samples(raster, Channels::Rgba, output)?;
        encoder.encode(&samples, width, height, Channels::Rgba.into())
    } else {
        let palette: Vec<[u8; 3]> = raster.palette.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
        let indices = samples::indices(raster, raster.still(), |done| output.progress(done))?;
        encoder.encode_with_palette(&indices, width, height, Channels::Grey.into(), Some(&palette))
    };
    encoded.map_err(Error::encoder)?;
    // The encoder leaves the header's two resolution fields at zero.
    if let Some(dpi) = raster.dpi {
        file[38..46]
            .copy_from_slice([samples::pixels_per_metre(dpi).to_le_bytes(); 2].as_flattened());
    }
    output.put(&file)
}
