//! PNG and animated PNG: the chunks around the compressed rows.
//!
//! The `png` crate frames the chunks. The rows go past its compressor, which would have to
//! rediscover repetition that the bitmap already knows.

use png::chunk::{self, ChunkType};
use png::{AnimationControl, BitDepth, ColorType, FrameControl, PixelDimensions, Unit, Writer};
use zlib_rs::adler32::adler32_combine;

use super::{Output, pixels_per_metre};
use crate::deflate::{FINAL_BLOCK, ZLIB_HEADER};
use crate::error::{Error, Result};
use crate::formats::shared::bands::{Bands, Framing};
use crate::formats::shared::spec::{self, Cost, Encoder, Input, Spec};
use crate::raster::{Channels, Frame, Pixels, Raster};
use crate::values::Feature::{
    Animation, Colors, Dpi, Lines, Marks, Shades, Title, Translucency, Transparency,
};

pub(super) const SPEC: Spec = Spec {
    name: "PNG",
    extensions: &["png", "apng"],
    media_type: "image/png",
    is_binary: true,
    features: &[Colors, Shades, Transparency, Translucency, Title, Dpi, Animation, Marks, Lines],
    longest_side: i32::MAX as u64,
    input: Input::Raster(Encoder { check: spec::holds_all, cost, write }),
};

const CHUNK_BYTES: usize = 1 << 18;

/// Past this, a picture is too large for a document, and the fewest bits save much time.
const MOST_EVERYDAY_PIXELS: u128 = 1 << 24;

/// The bits of a pixel. PDFKit reads a palette with transparency only at eight.
fn bits(raster: &Raster) -> u8 {
    let is_everyday = raster.pixel_count() <= MOST_EVERYDAY_PIXELS;
    match raster.pixels.channels() {
        Channels::Rgba if is_everyday => raster.pixels.bits().max(8),
        _ => raster.pixels.bits(),
    }
}

/// The still picture, and the frames of an animation after it.
fn image_count(raster: &Raster) -> usize {
    1 + raster.settings().motion.timing().map_or(0, |_| raster.frames().len())
}

fn cost(raster: &Raster) -> Cost {
    let rows = u128::from(raster.height) * image_count(raster) as u128;
    Cost {
        compressed_input: u128::from(Framing::Filtered(bits(raster)).stride(raster)) * rows,
        ..Cost::default()
    }
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    let raster = &*raster.with_fewest_bits(|| output.progress(0.0))?;
    let mut file =
        File { writer: write_header(raster, output)?, raster, output, images: 0, sequence: 0 };
    if raster.settings().motion.timing().is_none() {
        file.write_image(raster.still(), chunk::IDAT)?;
        return file.writer.finish().map_err(Error::encoder);
    }
    let control = AnimationControl { num_frames: raster.frames().len() as u32, num_plays: 0 };
    control.encode(&mut &*output).map_err(Error::encoder)?;
    // With no frame control before it, this is the still picture and no part of the animation.
    file.write_image(raster.still(), chunk::IDAT)?;
    for (index, frame) in raster.frames().enumerate() {
        let control = FrameControl {
            sequence_number: file.next_in_sequence(),
            width: raster.width as u32,
            height: raster.height as u32,
            delay_num: raster.delay(index),
            delay_den: 1000,
            ..FrameControl::default()
        };
        control.encode(&mut &*output).map_err(Error::encoder)?;
        file.write_image(&frame?, chunk::fdAT)?;
    }
    file.writer.finish().map_err(Error::encoder)
}

fn write_header<'a, 'b>(raster: &Raster, output: &'a Output<'b>) -> Result<Writer<&'a Output<'b>>> {
    let mut encoder = png::Encoder::new(output, raster.width as u32, raster.height as u32);
    match &raster.pixels {
        Pixels::Indexed(palette) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_depth(BitDepth::from_u8(bits(raster)).unwrap_or(BitDepth::Eight));
            encoder.set_palette(palette.iter().flat_map(|&[rgb @ .., _]| rgb).collect::<Vec<_>>());
            if let Some(last) = palette.iter().rposition(|color| color[3] != u8::MAX) {
                encoder.set_trns(palette[..=last].iter().map(|color| color[3]).collect::<Vec<_>>());
            }
        }
        Pixels::Blended { has_alpha: true, .. } => encoder.set_color(ColorType::Rgba),
        Pixels::Blended { has_alpha: false, .. } => encoder.set_color(ColorType::Rgb),
    }
    let density = raster.settings().dpi.map(pixels_per_metre);
    encoder.set_pixel_dims(density.map(|ppu| PixelDimensions {
        xppu: ppu,
        yppu: ppu,
        unit: Unit::Meter,
    }));
    if let Some(title) = raster.title() {
        // `tEXt` would be Latin-1; `iTXt` is UTF-8.
        encoder.add_itxt_chunk("Title".into(), title.into()).map_err(Error::encoder)?;
    }
    encoder.write_header().map_err(Error::encoder)
}

/// Gives `emit` a frame's zlib stream bit by bit, with the share of it that is done.
fn compress(
    raster: &Raster,
    frame: &Frame,
    mut emit: impl FnMut(&[u8], f64) -> Result<()>,
) -> Result<()> {
    let bands = Bands::new(raster, frame, Framing::Filtered(bits(raster)))?;
    if let Some(stream) = bands.whole_stream()? {
        return emit(&stream, 1.0);
    }
    emit(&ZLIB_HEADER, 0.0)?;
    let mut adler = 1;
    bands.compress(bands.along_blocks(), |piece, done| {
        adler = adler32_combine(adler, piece.adler, piece.length);
        emit(&piece.deflated, done)
    })?;
    emit(&FINAL_BLOCK, 1.0)?;
    emit(&adler.to_be_bytes(), 1.0)
}

struct File<'a, 'b> {
    writer: Writer<&'a Output<'b>>,
    raster: &'a Raster,
    output: &'a Output<'b>,
    images: usize,
    /// Numbers the chunks of an animation.
    sequence: u32,
}

impl File<'_, '_> {
    fn write_image(&mut self, frame: &Frame, kind: ChunkType) -> Result<()> {
        let raster = self.raster;
        let output = self.output;
        let before = self.images;
        let count = image_count(raster);
        let mut pending = Vec::new();
        compress(raster, frame, |bytes, done| {
            if pending.len() >= CHUNK_BYTES {
                self.write_chunk(kind, &mut pending)?;
            }
            pending.extend(bytes);
            output.progress_of(before, count, done)
        })?;
        self.images += 1;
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
