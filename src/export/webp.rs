//! Lossless WebP.

use image::codecs::webp::WebPEncoder;

use super::format::Spec;
use super::samples::{self, Channels};
use super::{Output, limits};
use crate::canvas::Canvas;
use crate::error::{Error, Result};
use crate::options::Feature::{Colors, Shades, Translucency, Transparency};

pub(super) const SPEC: Spec = Spec {
    name: "WebP",
    extensions: &["webp"],
    is_binary: true,
    features: &[Colors, Shades, Transparency, Translucency],
    longest_side: 16_384,
    // The encoder makes its own copy, at four bytes a pixel.
    cost: |canvas| Ok(limits::in_memory(canvas, Channels::of(canvas) as u128 + 4)),
    write,
};

fn write(canvas: &Canvas<'_>, output: &Output<'_>) -> Result<()> {
    let channels = Channels::of(canvas);
    let samples = samples::samples(canvas, channels, output)?;
    WebPEncoder::new_lossless(output)
        .encode(&samples, canvas.width() as u32, canvas.height() as u32, channels.into())
        .map_err(Error::encoder)
}
