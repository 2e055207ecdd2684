//! A mask that is drawn as a PNG or a PBM, with a pixel or a square of pixels for each cell.

mod pbm;
mod png;

use std::fmt::Display;

use crate::Pattern;
use crate::error::phrase::grouped;
use crate::error::{Error, Message, Result};
use crate::pattern::LONGEST_SIDE;
use crate::util::math::gcd;

/// A pixel darker than this is filled.
const MID_GREY: u8 = 128;

/// A pixel as light as this is white paper. The lightest colour, yellow, is just darker.
const PAPER: u8 = 240;

/// A mask may well have smaller blocks of its own, as `1100/1100/1111/1111` does.
const SMALLEST_SURE_BLOCK: usize = 4;

/// The limit for an image that is a mask enlarged.
const LONGEST_IMAGE_SIDE: u32 = 4096;

/// Whether each pixel or cell is filled, row by row.
type Cells = Vec<Vec<bool>>;

#[derive(Clone, Copy)]
struct Pixel {
    lightness: u8,
    alpha: u8,
}

struct Image {
    width: usize,
    /// In reading order.
    pixels: Vec<Pixel>,
}

impl Image {
    fn cells(&self, is_filled: &dyn Fn(&Pixel) -> bool) -> Cells {
        self.pixels.chunks(self.width).map(|row| row.iter().map(is_filled).collect()).collect()
    }
}

/// What is dark is filled. So is any opaque colour on a transparent background.
pub fn parse(bytes: &[u8]) -> Result<Pattern> {
    let image = match bytes {
        [0x89, b'P', b'N', b'G', ..] => png::decode(bytes)?,
        [b'P', b'1' | b'4', ..] => pbm::decode(bytes)?,
        _ => return Err(undecodable("it is neither a PNG nor a PBM")),
    };

    // Opacity is measured against the fullest pixel, so that a translucent ink counts.
    let half_opaque = image.pixels.iter().map(|pixel| pixel.alpha).max().unwrap_or(0) / 2;
    let is_opaque = |pixel: &Pixel| pixel.alpha > half_opaque;
    let is_dark = |pixel: &Pixel| is_opaque(pixel) && pixel.lightness < MID_GREY;
    let opaque = image.pixels.iter().filter(|pixel| is_opaque(pixel)).map(|pixel| pixel.lightness);
    let darkest = opaque.clone().min().unwrap_or(0);
    let lightest = opaque.max().unwrap_or(0);
    let has_dark = darkest < MID_GREY;

    if !image.pixels.iter().all(is_opaque) {
        let read_opaque = || read(image.cells(&is_opaque));
        match has_dark && lightest >= PAPER {
            true => read(image.cells(&is_dark)).or_else(|_| read_opaque()),
            false => read_opaque(),
        }
    } else if (has_dark && lightest >= MID_GREY) || darkest == lightest {
        read(image.cells(&is_dark))
    } else {
        read(image.cells(&|pixel| pixel.lightness <= darkest.midpoint(lightest)))
    }
}

/// A pixel is a cell, unless they come in equal square blocks.
fn read(pixels: Cells) -> Result<Pattern> {
    if !pixels.iter().flatten().any(|&is_filled| is_filled) {
        return Err(Error::invalid(
            "the mask is empty: no pixel is dark, or opaque among transparent ones",
            "draw the filled cells in black",
        ));
    }

    let size = [pixels[0].len(), pixels.len()];
    let side = block_side(&pixels);
    let row = |row: &Vec<bool>| row.iter().copied().step_by(side).collect::<Vec<_>>();
    let blocks = Pattern::from_cells(pixels.iter().step_by(side).map(row)).ok();
    if size.iter().any(|&length| length > LONGEST_SIDE) {
        return blocks.ok_or_else(|| wrong_size(size.map(|length| length as u32)));
    }

    match blocks.filter(|blocks| side > 1 && blocks.text().contains('0')) {
        Some(blocks) if side >= SMALLEST_SURE_BLOCK => Ok(blocks),
        Some(blocks) => Ok(Pattern::from_cells(&pixels)?.with_warning(Message::new(
            format!("each pixel is read as a cell, though they come in blocks of {side} by {side}"),
            format!("for a cell in place of each block, write {blocks}"),
        ))),
        None => Pattern::from_cells(&pixels),
    }
}

/// The side of the largest squares that tile the image and are each wholly filled or empty.
fn block_side(pixels: &Cells) -> usize {
    let rows = pixels.chunk_by(|above, below| above == below);
    let runs =
        rows.clone().flat_map(|rows| rows[0].chunk_by(|left, right| left == right).map(<[_]>::len));
    rows.map(<[_]>::len).chain(runs).fold(0, |side, run| gcd(side, run as u64)) as usize
}

fn check_size(size: [u32; 2]) -> Result<()> {
    let fits = size.iter().all(|side| (1..=LONGEST_IMAGE_SIDE).contains(side));
    if fits { Ok(()) } else { Err(wrong_size(size)) }
}

fn wrong_size(size: [u32; 2]) -> Error {
    let [width, height] = size.map(grouped);
    Error::invalid(
        format!(
            "the image is {width} by {height} pixels; a mask has 1 to {LONGEST_SIDE} cells a side"
        ),
        "resize it to one pixel for each cell",
    )
}

fn undecodable(cause: impl Display) -> Error {
    let message = format!("the image cannot be decoded: {cause}");
    Error::invalid(message, "save it again as a PNG or a PBM")
}
