//! Reading a PNG of any kind as lightness and alpha.

use std::io::Cursor;

use png::{ColorType, Decoder, Transformations};

use super::{Image, Pixel, check_size, undecodable};
use crate::error::Result;

pub(super) fn decode(bytes: &[u8]) -> Result<Image> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    check_size(decoder.read_header_info().map_err(undecodable)?.size().into())?;
    // These are compressed too, and may be of any size.
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);

    let mut reader = decoder.read_info().map_err(undecodable)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(undecodable)?;
    let samples = &samples[..frame.buffer_size()];

    let pixels = match frame.color_type {
        ColorType::GrayscaleAlpha => samples.as_chunks().0.iter().map(of_grey).collect(),
        _ => samples.as_chunks().0.iter().map(of_color).collect(),
    };
    Ok(Image { width: frame.width as usize, pixels })
}

fn of_grey(&[lightness, alpha]: &[u8; 2]) -> Pixel {
    Pixel { lightness, alpha }
}

/// The lightness is luma, with the weights of Rec. 709.
fn of_color(&[red, green, blue, alpha]: &[u8; 4]) -> Pixel {
    let luma = 0.2126 * f32::from(red) + 0.7152 * f32::from(green) + 0.0722 * f32::from(blue);
    Pixel { lightness: luma.round() as u8, alpha }
}
