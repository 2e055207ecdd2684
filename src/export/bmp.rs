//! BMP: a palette of 8 bits, or 32 bits a pixel where there is transparency.

use image::codecs::bmp::BmpEncoder;

use super::format::{Cost, Spec};
use super::samples::{self, Channels};
use super::{Output, limits};
use crate::canvas::Canvas;
use crate::error::{Error, Result};
use crate::memory::reserved;
use crate::options::Feature::{Colors, Dpi, Shades, Translucency, Transparency};

pub(super) const SPEC: Spec = Spec {
    name: "BMP",
    extensions: &["bmp"],
    is_binary: true,
    features: &[Colors, Shades, Transparency, Translucency, Dpi],
    longest_side: i32::MAX as u64,
    cost,
    write,
};

/// At least the length of the file: headers, palette, and rows padded to four bytes.
fn file_bytes(canvas: &Canvas<'_>) -> u128 {
    let per_pixel = if Channels::of(canvas) == Channels::Rgba { 4 } else { 1 };
    2048 + (canvas.x.pixels * per_pixel).next_multiple_of(4) * canvas.y.pixels
}

fn cost(canvas: &Canvas<'_>) -> Result<Cost> {
    let bytes = file_bytes(canvas);
    limits::check_offsets(canvas, SPEC.name, bytes)?;
    Ok(Cost { bytes, memory: 2 * bytes, ..Cost::default() })
}

fn write(canvas: &Canvas<'_>, output: &Output<'_>) -> Result<()> {
    let (width, height) = (canvas.width() as u32, canvas.height() as u32);
    let mut file = reserved(file_bytes(canvas) as u64)?;
    let mut encoder = BmpEncoder::new(&mut file);
    let encoded = if Channels::of(canvas) == Channels::Rgba {
        let samples = samples::samples(canvas, Channels::Rgba, output)?;
        encoder.encode(&samples, width, height, Channels::Rgba.into())
    } else {
        let palette: Vec<[u8; 3]> =
            canvas.palette().iter().map(|&[r, g, b, _]| [r, g, b]).collect();
        let indices = samples::indices(canvas, output)?;
        encoder.encode_with_palette(&indices, width, height, Channels::Grey.into(), Some(&palette))
    };
    encoded.map_err(Error::encoder)?;
    // The encoder leaves the header's two resolution fields at zero.
    if let Some(dpi) = canvas.options.dpi {
        file[38..46]
            .copy_from_slice([samples::pixels_per_metre(dpi).to_le_bytes(); 2].as_flattened());
    }
    output.put(&file)
}
