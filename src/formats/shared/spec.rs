//! What a format tells the rest of the library of itself.

use super::Output;
use crate::drawing::Drawing;
use crate::error::phrase::{byte_size, listed};
use crate::error::{Error, Result, SUBJECT, Words, words};
use crate::formats::Format;
use crate::raster::Raster;
use crate::values::Feature;

pub(crate) struct Spec {
    pub name: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    pub media_type: &'static str,
    pub is_binary: bool,
    pub features: &'static [Feature],
    /// In pixels, or in cells for a vector format.
    pub longest_side: u64,
    pub input: Input,
}

/// The kind of picture that a format takes, and its encoder.
pub(crate) enum Input {
    Raster(Encoder<Raster>),
    Drawing(Encoder<Drawing>),
}

pub(crate) struct Encoder<T> {
    /// Refuses what only this format knows that it cannot hold.
    pub check: fn(&T) -> Result<()>,
    pub cost: fn(&T) -> Cost,
    pub write: fn(&T, &Output<'_>) -> Result<()>,
}

/// The amounts that the guards watch. Each is zero where it does not apply.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cost {
    /// Bytes of a format that is not compressed.
    pub bytes: u128,
    /// Bytes that go through a streaming compressor.
    pub compressed_input: u128,
    pub memory: u128,
    /// Memory that the checked picture holds until it is written.
    pub kept: usize,
    /// References that an SVG renderer has to follow.
    pub references: u64,
    /// The side of a JPEG, which libjpeg limits more than the format does.
    pub jpeg_side: u64,
}

impl Cost {
    /// For a format that holds the picture in memory, at so many bytes a pixel.
    pub fn in_memory(raster: &Raster, bytes_per_pixel: u128) -> Self {
        Self { memory: raster.pixel_count() * bytes_per_pixel, ..Self::default() }
    }
}

impl Spec {
    pub fn has(&self, feature: Feature) -> bool {
        feature.is_among(self.features)
    }

    /// The refusal of a picture that has `what`. The hint gives a `way` to do without that, and
    /// the formats to write `instead`.
    pub fn cannot_hold(&self, what: &str, way: impl Into<Words>, instead: &[Format]) -> Error {
        let hint = words!("{}, or write {}", way, listed(instead, "or"));
        Error::invalid(format!("{} cannot hold {what}", self.name), hint)
    }
}

/// The check of a format that holds every picture within its features and its longest side.
pub(crate) fn holds_all<T>(_: &T) -> Result<()> {
    Ok(())
}

/// Refuses a file too long for the 32-bit offsets of a format.
pub(crate) fn check_offsets(format: &'static str, bytes: u128) -> Result<()> {
    if bytes <= u32::MAX.into() {
        return Ok(());
    }
    Err(Error::limit(
        words!("{} has {} of pixels; {format} holds at most 4 GiB", SUBJECT, byte_size(bytes)),
        "write PNG, or make the picture smaller",
    ))
}
