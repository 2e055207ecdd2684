//! Lossless WebP (RFC 9649): pixels become literals and copies, and those become prefix codes.

mod chains;
mod codes;
mod colors;
mod distances;
mod indices;
mod matcher;
mod symbols;

use std::ops::Range;

use self::codes::{Codes, Counts};
use self::matcher::Step;
use self::symbols::SymbolStream;
use super::Output;
use crate::deflate::bit_writer::BitWriter;
use crate::error::Result;
use crate::formats::shared::spec::{self, Cost, Encoder, Input, Spec};
use crate::raster::{Channels, Pixels, Raster};
use crate::values::Feature::{Colors, Lines, Marks, Shades, Translucency, Transparency};

pub(super) const SPEC: Spec = Spec {
    name: "WebP",
    extensions: &["webp"],
    media_type: "image/webp",
    is_binary: true,
    features: &[Colors, Shades, Transparency, Translucency, Marks, Lines],
    longest_side: 16_384,
    input: Input::Raster(Encoder { check: spec::holds_all, cost, write }),
};

const SIGNATURE: u64 = 0x2f;
const SUBTRACT_GREEN: u64 = 2;
const COLOR_INDEXING: u64 = 3;

/// The share of the progress that each stage takes.
const DRAWING: Range<f64> = 0.0..0.3;
const MATCHING: Range<f64> = 0.3..0.9;
const COUNTING: Range<f64> = 0.9..0.95;
const WRITING: Range<f64> = 0.95..1.0;

/// The pixels between two reports of progress.
const REPORT_INTERVAL: usize = 1 << 14;

/// What is coded: `N` is 1 for a bundle of indices, and 4 for red, green, blue and alpha.
struct Image<const N: usize> {
    width: usize,
    pixels: Vec<[u8; N]>,
}

fn cost(raster: &Raster) -> Cost {
    let (pixels, bytes_per_pixel) = match raster.pixels.channels() {
        _ if raster.pixels.is_indexed() => (raster.row_bytes() * raster.height, 1),
        // Greys always turn out to fit a palette.
        Channels::Grey => (raster.width * raster.height, 1),
        _ => (raster.width * raster.height, 4),
    };
    let memory = pixels * bytes_per_pixel + matcher::memory(pixels);
    Cost { memory: memory.into(), ..Cost::default() }
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    let raster = &*raster.with_fewest_bits(|| output.progress(0.0))?;
    let mut header = BitWriter::default();
    header.put((SIGNATURE, 8));
    header.put((raster.width - 1, 14));
    header.put((raster.height - 1, 14));
    // Whether there is alpha, and version 0.
    header.put(((raster.pixels.channels() == Channels::Rgba).into(), 4));
    // One transform follows.
    header.put((1, 1));
    if let Pixels::Indexed(palette) = &raster.pixels {
        let image = indices::draw(raster, stage(output, DRAWING))?;
        header.put((COLOR_INDEXING, 2));
        write_palette(palette, &mut header)?;
        write_image(&image, indices::periods(raster)?, header, output)
    } else {
        header.put((SUBTRACT_GREEN, 2));
        write_image(&colors::draw(raster, stage(output, DRAWING))?, Vec::new(), header, output)
    }
}

/// Reports the share of one stage that is done.
fn stage(output: &Output<'_>, span: Range<f64>) -> impl Fn(f64) -> Result<()> {
    move |done| output.progress(span.start + done * (span.end - span.start))
}

/// A palette is coded as an image of the differences between its neighbours.
fn write_palette(palette: &[[u8; 4]], writer: &mut BitWriter) -> Result<()> {
    let difference = |(color, before): (&[u8; 4], &[u8; 4])| {
        [0, 1, 2, 3].map(|channel| color[channel].wrapping_sub(before[channel]))
    };
    let pixels: Vec<_> =
        palette.iter().zip([[0; 4]].iter().chain(palette)).map(difference).collect();
    let steps = [Step::literals(pixels.len())];
    let stream = SymbolStream { pixels: &pixels, steps: &steps, cache_bits: 0 };
    let codes = Codes::new(&Counts::of(&stream, |_| Ok(()))?);
    writer.put((palette.len() as u64 - 1, 8));
    stream.describe_cache(writer);
    codes.describe(writer);
    codes.write(&stream, writer, |_, _| Ok(()))
}

/// Writes the whole file, given its bits up to the end of the transform.
fn write_image<const N: usize>(
    image: &Image<N>,
    periods: Vec<usize>,
    mut writer: BitWriter,
    output: &Output<'_>,
) -> Result<()> {
    let steps = matcher::steps(image, periods, stage(output, MATCHING))?;
    let stream = SymbolStream::new(&image.pixels, &steps);
    let counts = Counts::of(&stream, stage(output, COUNTING))?;
    let codes = Codes::new(&counts);
    // No more transforms.
    writer.put((0, 1));
    stream.describe_cache(&mut writer);
    // The same codes serve the whole image.
    writer.put((0, 1));
    codes.describe(&mut writer);

    // At most 60 bits for each of 2²⁸ pixels, so this fits.
    let length = (writer.bit_count() + codes.bit_count(&counts)).div_ceil(8) as u32;
    let padding = length % 2;
    let riff_length = 12 + length + padding;
    output.put(&[*b"RIFF", riff_length.to_le_bytes(), *b"WEBP"].concat())?;
    output.put(&[*b"VP8L", length.to_le_bytes()].concat())?;
    let report = stage(output, WRITING);
    codes.write(&stream, &mut writer, |writer, done| {
        output.put(&writer.take_bytes())?;
        report(done)
    })?;
    output.put(&writer.finish())?;
    output.put(&[0][..padding as usize])
}
