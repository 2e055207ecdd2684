//! Reading a PBM, whose pixels are digits (`P1`) or bits (`P4`). In both, 1 is black.

use super::{Image, Pixel, check_size, undecodable};
use crate::error::Result;

pub(super) fn decode(bytes: &[u8]) -> Result<Image> {
    let mut rest = bytes;
    let magic = take_field(&mut rest);
    let width = take_side(&mut rest)?;
    let height = take_side(&mut rest)?;
    check_size([width, height])?;

    let [width, height] = [width, height].map(|side| side as usize);
    let are_black = match &magic[..] {
        b"P1" => digits(rest, width * height)?,
        b"P4" => bits(rest, width, height),
        _ => return Err(undecodable("it does not start with P1 or P4 alone")),
    };
    if are_black.len() < width * height {
        return Err(undecodable("its pixels are incomplete"));
    }

    let pixel = |is_black| Pixel { lightness: if is_black { 0 } else { u8::MAX }, alpha: u8::MAX };
    Ok(Image { width, pixels: are_black.into_iter().map(pixel).collect() })
}

/// Takes the header's next field and the one blank that ends it. A comment may be anywhere.
fn take_field(rest: &mut &[u8]) -> Vec<u8> {
    let mut field = Vec::new();
    let mut is_in_comment = false;
    while let Some(&byte) = rest.split_off_first() {
        is_in_comment = byte == b'#' || (is_in_comment && !matches!(byte, b'\r' | b'\n'));
        if is_in_comment {
            continue;
        }
        if !byte.is_ascii_whitespace() {
            field.push(byte);
        } else if !field.is_empty() {
            break;
        }
    }
    field
}

fn take_side(rest: &mut &[u8]) -> Result<u32> {
    let side = String::from_utf8_lossy(&take_field(rest)).parse();
    side.map_err(|_| undecodable("it does not give its width and height"))
}

fn digits(text: &[u8], count: usize) -> Result<Vec<bool>> {
    let is_black = |digit: &u8| match digit {
        b'0' => Ok(false),
        b'1' => Ok(true),
        _ => Err(undecodable("a pixel is neither 0 nor 1")),
    };
    text.iter().filter(|byte| !byte.is_ascii_whitespace()).take(count).map(is_black).collect()
}

/// Each row starts at a whole byte, with its first pixel in the highest bit.
fn bits(bytes: &[u8], width: usize, height: usize) -> Vec<bool> {
    let mut are_black = Vec::new();
    for row in bytes.chunks_exact(width.div_ceil(8)).take(height) {
        are_black.extend((0..width).map(|x| row[x / 8] & (0x80 >> (x % 8)) != 0));
    }
    are_black
}
