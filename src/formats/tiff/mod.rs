//! TIFF, in deflated strips.
//!
//! The directory comes first and has the length of every strip, since a pipe cannot seek. So the
//! strips are all compressed before any is written: kept if they are few, and otherwise made again.

mod directory;

use std::collections::BTreeMap;

use super::Output;
use crate::deflate::{FINAL_BLOCK, ZLIB_HEADER};
use crate::error::Result;
use crate::formats::shared::bands::{Bands, Framing};
use crate::formats::shared::spec::{self, Cost, Encoder, Input, Spec};
use crate::raster::{Channels, Pixels, Raster};
use crate::values::Feature::{Colors, Dpi, Lines, Marks, Shades, Translucency, Transparency};
use directory::Values::{self, Longs, Ratio, Shorts};

pub(super) const SPEC: Spec = Spec {
    name: "TIFF",
    extensions: &["tif", "tiff"],
    media_type: "image/tiff",
    is_binary: true,
    features: &[Colors, Shades, Transparency, Translucency, Dpi, Marks, Lines],
    longest_side: u32::MAX as u64,
    input: Input::Raster(Encoder { check, cost, write }),
};

const MOST_KEPT_BYTES: usize = 8 << 20;

/// The share of the progress that the first pass gets.
const FIRST_PASS: f64 = 0.7;

mod tag {
    pub const WIDTH: u16 = 256;
    pub const HEIGHT: u16 = 257;
    pub const BITS_PER_SAMPLE: u16 = 258;
    pub const COMPRESSION: u16 = 259;
    pub const PHOTOMETRIC: u16 = 262;
    pub const STRIP_OFFSETS: u16 = 273;
    pub const SAMPLES_PER_PIXEL: u16 = 277;
    pub const ROWS_PER_STRIP: u16 = 278;
    pub const STRIP_LENGTHS: u16 = 279;
    pub const X_RESOLUTION: u16 = 282;
    pub const Y_RESOLUTION: u16 = 283;
    pub const RESOLUTION_UNIT: u16 = 296;
    pub const COLOR_MAP: u16 = 320;
    pub const EXTRA_SAMPLES: u16 = 338;
}

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// OpenCV opens no larger picture, so past this the fewest bits serve better.
const MOST_WIDENED_PIXELS: u128 = 1 << 30;

/// Some readers take a palette or a grey only at 8 bits, ignore the palette of a grey picture, and
/// take 0 for black whatever the file says. And a TIFF's palette has no alpha.
fn framing(raster: &Raster) -> Framing {
    let is_large = raster.pixel_count() > MOST_WIDENED_PIXELS;
    match (&raster.pixels, raster.pixels.channels()) {
        (_, Channels::Rgba) => Framing::Samples(Channels::Rgba),
        (Pixels::Indexed(palette), _) if *palette == [WHITE, BLACK] => Framing::Negated,
        (Pixels::Indexed(palette), _) if *palette == [BLACK, WHITE] => Framing::Packed,
        (_, Channels::Grey) if !is_large || raster.pixels.bits() >= 8 => {
            Framing::Samples(Channels::Grey)
        }
        _ if is_large => Framing::Packed,
        _ => Framing::Unpacked,
    }
}

fn bytes(raster: &Raster) -> u128 {
    u128::from(framing(raster).stride(raster)) * u128::from(raster.height)
}

fn check(raster: &Raster) -> Result<()> {
    spec::check_offsets(SPEC.name, bytes(raster))
}

fn cost(raster: &Raster) -> Cost {
    Cost { compressed_input: bytes(raster), ..Cost::default() }
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    let bands = Bands::new(raster, raster.still(), framing(raster))?;
    if let Some(strip) = bands.whole_stream()? {
        output.put(&start(raster, raster.height, &[strip.len() as u32])?)?;
        return output.put(&strip);
    }
    let height = bands.usual_height();
    let for_each_strip = |visit: &mut dyn FnMut(&[u8], f64) -> Result<()>| {
        let strips =
            (0..raster.height).step_by(height as usize).map(|y| y..raster.height.min(y + height));
        bands.compress(strips.map(|rows| bands.renderer.band(rows)), |piece, done| {
            visit(
                &[&ZLIB_HEADER[..], &piece.deflated, &FINAL_BLOCK, &piece.adler.to_be_bytes()]
                    .concat(),
                done,
            )
        })
    };
    let mut lengths = Vec::new();
    let mut kept = Some(Vec::new());
    for_each_strip(&mut |strip, done| {
        lengths.push(strip.len() as u32);
        kept.take_if(|kept| kept.len() + strip.len() > MOST_KEPT_BYTES);
        kept.iter_mut().for_each(|kept| kept.extend(strip));
        output.progress(done * FIRST_PASS)
    })?;
    output.put(&start(raster, height, &lengths)?)?;
    match kept {
        Some(strips) => output.put(&strips),
        None => for_each_strip(&mut |strip, done| {
            output.put(strip)?;
            output.progress(FIRST_PASS + done * (1.0 - FIRST_PASS))
        }),
    }
}

/// All that comes before the strips.
fn start(raster: &Raster, strip_height: u64, lengths: &[u32]) -> Result<Vec<u8>> {
    const DEFLATE: u16 = 8;
    const NO_UNIT: u16 = 1;
    const INCH: u16 = 2;
    let dpi = raster.settings().dpi.map_or(1, u32::from);
    let mut fields = BTreeMap::from([
        (tag::WIDTH, Longs(vec![raster.width as u32])),
        (tag::HEIGHT, Longs(vec![raster.height as u32])),
        (tag::COMPRESSION, Shorts(vec![DEFLATE])),
        (tag::ROWS_PER_STRIP, Longs(vec![strip_height as u32])),
        (tag::STRIP_OFFSETS, Longs(lengths.into())),
        (tag::STRIP_LENGTHS, Longs(lengths.into())),
        (tag::X_RESOLUTION, Ratio(dpi)),
        (tag::Y_RESOLUTION, Ratio(dpi)),
        (tag::RESOLUTION_UNIT, Shorts(vec![raster.settings().dpi.map_or(NO_UNIT, |_| INCH)])),
    ]);
    fields.extend(color_fields(raster));
    // The offsets follow from the directory's length, which does not depend on them.
    let mut end = directory::encode(&fields).len() as u128;
    let offset = |&length: &u32| {
        end += u128::from(length);
        (end - u128::from(length)) as u32
    };
    fields.insert(tag::STRIP_OFFSETS, Longs(lengths.iter().map(offset).collect()));
    spec::check_offsets(SPEC.name, end)?;
    Ok(directory::encode(&fields))
}

fn color_fields(raster: &Raster) -> Vec<(u16, Values)> {
    const BLACK_IS_ZERO: u16 = 1;
    const RGB: u16 = 2;
    const PALETTE: u16 = 3;
    const UNASSOCIATED_ALPHA: u16 = 2;
    let framing = framing(raster);
    let bits = framing.bits(raster);
    let (samples, photometric) = match (framing, &raster.pixels) {
        (Framing::Samples(Channels::Rgba), _) => (4, RGB),
        (Framing::Samples(Channels::Grey) | Framing::Negated, _) => (1, BLACK_IS_ZERO),
        (_, Pixels::Indexed(palette)) if *palette == [BLACK, WHITE] => (1, BLACK_IS_ZERO),
        (_, Pixels::Indexed(_)) => (1, PALETTE),
        (_, Pixels::Blended { .. }) => (3, RGB),
    };
    let mut fields = vec![
        (tag::BITS_PER_SAMPLE, Shorts(vec![if samples == 1 { bits.into() } else { 8 }; samples])),
        (tag::SAMPLES_PER_PIXEL, Shorts(vec![samples as u16])),
        (tag::PHOTOMETRIC, Shorts(vec![photometric])),
    ];
    if let (PALETTE, Pixels::Indexed(palette)) = (photometric, &raster.pixels) {
        let level = |index: usize, channel: usize| {
            palette.get(index).map_or(0, |color| 257 * u16::from(color[channel]))
        };
        let map = (0..3).flat_map(|channel| (0..1 << bits).map(move |index| level(index, channel)));
        fields.push((tag::COLOR_MAP, Shorts(map.collect())));
    }
    if samples == 4 {
        fields.push((tag::EXTRA_SAMPLES, Shorts(vec![UNASSOCIATED_ALPHA])));
    }
    fields
}
