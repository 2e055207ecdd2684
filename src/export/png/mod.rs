//! PNG and animated PNG: the chunks around the compressed rows.
//!
//! The `png` crate frames the chunks. The rows go past its compressor, which would have to
//! rediscover repetition that the bitmap already knows.

mod bands;
mod cache;
mod huffman;
mod matcher;
mod piece;
mod pool;
mod tokens;

use png::chunk::{self, ChunkType};
use png::{
    AnimationControl, BitDepth, ColorType, Encoder, FrameControl, PixelDimensions, Unit, Writer,
};

use super::format::{Cost, Spec};
use super::{Output, samples};
use crate::bitmap::View;
use crate::canvas::Canvas;
use crate::error::{Error, Result};
use crate::options::Feature::{Animation, Colors, Dpi, Shades, Title, Translucency, Transparency};

pub(super) const SPEC: Spec = Spec {
    name: "PNG",
    extensions: &["png"],
    is_binary: true,
    features: &[Colors, Shades, Transparency, Translucency, Title, Dpi, Animation],
    longest_side: i32::MAX as u64,
    cost,
    write,
};

const CHUNK_BYTES: usize = 1 << 18;

/// The still picture, and the frames of an animation after it.
fn picture_count(canvas: &Canvas<'_>) -> usize {
    1 + if canvas.options.animate { canvas.frame_views().len() } else { 0 }
}

fn cost(canvas: &Canvas<'_>) -> Result<Cost> {
    let row = if canvas.is_shaded() { canvas.x.pixels } else { canvas.x.pixels.div_ceil(8) };
    let compressed_input = (1 + row) * canvas.y.pixels * picture_count(canvas) as u128;
    Ok(Cost { compressed_input, ..Cost::default() })
}

fn write(canvas: &Canvas<'_>, output: &Output<'_>) -> Result<()> {
    let mut file =
        File { writer: write_header(canvas, output)?, canvas, output, pictures: 0, sequence: 0 };
    if !canvas.options.animate {
        file.write_picture(canvas.view, chunk::IDAT)?;
        return file.writer.finish().map_err(Error::encoder);
    }
    let views = canvas.frame_views();
    let control = AnimationControl { num_frames: views.len() as u32, num_plays: 0 };
    control.encode(&mut &*output).map_err(Error::encoder)?;
    // With no frame control before it, this is the still picture and no part of the animation.
    file.write_picture(canvas.view, chunk::IDAT)?;
    for view in views {
        let control = FrameControl {
            sequence_number: file.next_in_sequence(),
            width: canvas.width() as u32,
            height: canvas.height() as u32,
            delay_num: canvas.delay_ms(),
            delay_den: 1000,
            ..FrameControl::default()
        };
        control.encode(&mut &*output).map_err(Error::encoder)?;
        file.write_picture(view, chunk::fdAT)?;
    }
    file.writer.finish().map_err(Error::encoder)
}

fn write_header<'a, 'b>(
    canvas: &Canvas<'_>,
    output: &'a Output<'b>,
) -> Result<Writer<&'a Output<'b>>> {
    let mut encoder = Encoder::new(output, canvas.width() as u32, canvas.height() as u32);
    let palette = canvas.palette();
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(if canvas.is_shaded() { BitDepth::Eight } else { BitDepth::One });
    encoder.set_palette(palette.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect::<Vec<_>>());
    if let Some(last) = palette.iter().rposition(|color| color[3] != u8::MAX) {
        encoder.set_trns(palette[..=last].iter().map(|color| color[3]).collect::<Vec<_>>());
    }
    let density = canvas.options.dpi.map(samples::pixels_per_metre);
    encoder.set_pixel_dims(density.map(|ppu| PixelDimensions {
        xppu: ppu,
        yppu: ppu,
        unit: Unit::Meter,
    }));
    if let Some(title) = &canvas.options.title {
        // `tEXt` would be Latin-1; `iTXt` is UTF-8.
        encoder.add_itxt_chunk("Title".into(), title.clone()).map_err(Error::encoder)?;
    }
    encoder.write_header().map_err(Error::encoder)
}

struct File<'a, 'b> {
    writer: Writer<&'a Output<'b>>,
    canvas: &'a Canvas<'a>,
    output: &'a Output<'b>,
    pictures: usize,
    /// Numbers the chunks of an animation.
    sequence: u32,
}

impl<'a> File<'a, '_> {
    fn write_picture(&mut self, view: View<'a>, kind: ChunkType) -> Result<()> {
        let (canvas, output) = (self.canvas, self.output);
        let (before, count) = (self.pictures as f64, picture_count(canvas) as f64);
        let mut pending = Vec::new();
        bands::compress(canvas, &canvas.frame(view)?, |bytes, done| {
            if pending.len() >= CHUNK_BYTES {
                self.write_chunk(kind, &mut pending)?;
            }
            pending.extend(bytes);
            output.progress((before + done) / count)
        })?;
        self.pictures += 1;
        self.write_chunk(kind, &mut pending)
    }

    fn write_chunk(&mut self, kind: ChunkType, data: &mut Vec<u8>) -> Result<()> {
        if kind == chunk::fdAT {
            data.splice(..0, self.next_in_sequence().to_be_bytes());
        }
        self.writer.write_chunk(kind, data).map_err(Error::encoder)?;
        data.clear();
        Ok(())
    }

    fn next_in_sequence(&mut self) -> u32 {
        self.sequence += 1;
        self.sequence - 1
    }
}
