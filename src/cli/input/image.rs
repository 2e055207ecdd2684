//! A mask that is drawn as a PNG or a PBM, with a pixel for each cell.

use std::{fmt::Display, io::Cursor};

use image::{DynamicImage, ImageDecoder, LumaA, codecs::pnm::PnmDecoder};

use crate::Pattern;
use crate::error::{Error, Result};
use crate::pattern::LONGEST_SIDE;
use crate::phrase::{grouped, printable};

/// A pixel darker than this is filled.
const HALF: u8 = 128;

/// With transparency, what is opaque is filled. Without, what is dark.
pub fn parse(bytes: &[u8]) -> Result<Pattern> {
    let image = match bytes {
        [0x89, b'P', b'N', b'G', ..] => decode_png(bytes)?,
        [b'P', b'1' | b'4', ..] => decode_pbm(bytes)?,
        _ => return Err(undecodable("it is neither a PNG nor a PBM")),
    };
    let image = image.into_luma_alpha8();
    let alphas = || image.pixels().map(|&LumaA([_, alpha])| alpha);
    // Opacity is measured against the fullest pixel, so that a translucent ink counts.
    let half_opaque = alphas().max().unwrap_or(0) / 2;
    let has_transparency = alphas().any(|alpha| alpha <= half_opaque);
    let is_filled = |&LumaA([lightness, alpha]): &LumaA<u8>| {
        if has_transparency { alpha > half_opaque } else { lightness < HALF }
    };
    if !image.pixels().any(is_filled) {
        return Err(Error::invalid(
            "the mask is empty: no pixel is dark, or opaque among transparent ones",
            "draw the filled cells in black",
        ));
    }
    Pattern::from_cells(image.rows().map(|row| row.map(is_filled).collect::<Vec<_>>()))
}

fn decode_png(bytes: &[u8]) -> Result<DynamicImage> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    check_size(decoder.read_header_info().map_err(undecodable)?.size())?;
    // These are compressed too, and may be of any size.
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().map_err(undecodable)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let png::OutputInfo { width, height, color_type, .. } =
        reader.next_frame(&mut samples).map_err(undecodable)?;
    let image = match color_type {
        png::ColorType::GrayscaleAlpha => {
            image::GrayAlphaImage::from_raw(width, height, samples).map(DynamicImage::from)
        }
        _ => image::RgbaImage::from_raw(width, height, samples).map(DynamicImage::from),
    };
    image.ok_or_else(|| undecodable("its pixels are incomplete"))
}

fn decode_pbm(bytes: &[u8]) -> Result<DynamicImage> {
    let decoder = PnmDecoder::new(bytes).map_err(undecodable)?;
    check_size(decoder.dimensions())?;
    DynamicImage::from_decoder(decoder).map_err(undecodable)
}

fn check_size((width, height): (u32, u32)) -> Result<()> {
    if [width, height].iter().all(|&side| (1..=LONGEST_SIDE).contains(&(side as usize))) {
        return Ok(());
    }
    let [width, height] = [width, height].map(grouped);
    Err(Error::invalid(
        format!("the image is {width} by {height} pixels; a mask has 1 to {LONGEST_SIDE} a side"),
        "resize it to one pixel for each cell",
    ))
}

fn undecodable(cause: impl Display) -> Error {
    let message = format!("the image cannot be decoded: {}", printable(&cause.to_string()));
    Error::invalid(message, "save it again as a PNG or a PBM")
}
