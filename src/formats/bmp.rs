//! BMP: a palette of 1, 4 or 8 bits, 24 bits for blends, or 32 where there is transparency.

use super::{Output, pixels_per_metre};
use crate::bitmap::sampling::SLACK;
use crate::error::Result;
use crate::formats::shared::spec::{self, Cost, Encoder, Input, Spec};
use crate::raster::{Channels, Painter, Pixels, Raster};
use crate::util::memory::zeroed;
use crate::values::Feature::{Colors, Dpi, Lines, Marks, Shades, Translucency, Transparency};

pub(super) const SPEC: Spec = Spec {
    name: "BMP",
    extensions: &["bmp"],
    media_type: "image/bmp",
    is_binary: true,
    features: &[Colors, Shades, Transparency, Translucency, Dpi, Marks, Lines],
    longest_side: i32::MAX as u64,
    input: Input::Raster(Encoder { check, cost, write }),
};

/// Rows are stored from the bottom up, but painted fastest downward. So they go in bands.
const BAND_BYTES: u64 = 1 << 20;
const TALLEST_BAND: u64 = 64;

fn bits(raster: &Raster) -> u8 {
    match raster.pixels.bits() {
        _ if raster.pixels.channels() == Channels::Rgba => 32,
        // Only Windows CE reads 2.
        2 => 4,
        bits => bits,
    }
}

fn stride(raster: &Raster) -> u64 {
    (raster.width * u64::from(bits(raster))).div_ceil(32) * 4
}

fn pixel_bytes(raster: &Raster) -> u128 {
    u128::from(stride(raster)) * u128::from(raster.height)
}

fn check(raster: &Raster) -> Result<()> {
    spec::check_offsets(SPEC.name, cost(raster).bytes)
}

fn cost(raster: &Raster) -> Cost {
    let bytes = header(raster).len() as u128 + pixel_bytes(raster);
    Cost { bytes, memory: 2 * u128::from(stride(raster)), ..Cost::default() }
}

fn header(raster: &Raster) -> Vec<u8> {
    const PLAIN: u32 = 0;
    const BIT_FIELDS: u32 = 3;
    let bits = bits(raster);
    let density = raster.settings().dpi.map_or(0, pixels_per_metre);
    let palette = match &raster.pixels {
        Pixels::Indexed(palette) if bits <= 8 => &palette[..],
        _ => &[],
    };
    // Alpha takes the fourth version of the header: four masks, a colour space and 12 unused words.
    let masks = [0xff_0000, 0xff00, 0xff, 0xff00_0000, u32::from_be_bytes(*b"sRGB")];
    let extension = if bits == 32 { [&masks[..], &[0; 12]].concat() } else { Vec::new() };
    let length = 40 + 4 * extension.len() as u32;
    let offset = 14 + length + 4 * palette.len() as u32;
    let pixel_bytes = pixel_bytes(raster) as u32;
    let one_plane_and_bits = 1 | u32::from(bits) << 16;
    let words = [
        offset.saturating_add(pixel_bytes),
        0,
        offset,
        length,
        raster.width as u32,
        raster.height as u32,
    ]
    .into_iter()
    .chain([one_plane_and_bits, if bits == 32 { BIT_FIELDS } else { PLAIN }, pixel_bytes])
    .chain([density, density, palette.len() as u32, 0])
    .chain(extension)
    .chain(palette.iter().map(|&[red, green, blue, _]| u32::from_be_bytes([0, red, green, blue])));
    b"BM".iter().copied().chain(words.flat_map(u32::to_le_bytes)).collect()
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    output.put(&header(raster))?;
    let bits = bits(raster);
    let stride = stride(raster) as usize;
    let renderer = raster.renderer(raster.still(), bits.min(8).max(raster.pixels.bits()))?;
    let tallest = (BAND_BYTES / stride as u64).clamp(1, TALLEST_BAND);
    let mut painter = Painter::new(&renderer);
    let mut samples = Vec::new();
    let mut band: Vec<u8> = zeroed(tallest * stride as u64 + SLACK as u64)?;
    for index in (0..raster.height.div_ceil(tallest)).rev() {
        let rows = index * tallest..raster.height.min((index + 1) * tallest);
        band.fill(0);
        for (at, y) in (0..).step_by(stride).zip(rows.clone()) {
            let row = &mut band[at..];
            painter.paint(y, 0..raster.width, row)?;
            if bits == 32 {
                samples.clear();
                raster.pixels.expand(
                    &row[..raster.unpacked_row_bytes() as usize],
                    Channels::Rgba,
                    &mut samples,
                );
                row[..samples.len()].copy_from_slice(&samples);
            }
            if bits > 8 {
                // Blue comes first.
                row[..stride]
                    .chunks_exact_mut(usize::from(bits / 8))
                    .for_each(|pixel| pixel.swap(0, 2));
            }
        }
        band.chunks(stride).take(rows.clone().count()).rev().try_for_each(|row| output.put(row))?;
        output.progress(1.0 - rows.start as f64 / raster.height as f64)?;
    }
    Ok(())
}
