//! Lossless WebP.

use image::codecs::webp::WebPEncoder;

use super::Output;
use super::samples;
use super::spec::{self, Cost, Encoder, Input, Spec};
use crate::error::{Error, Result};
use crate::options::Feature::{Colors, Shades, Translucency, Transparency};
use crate::page::Raster;

pub(super) const SPEC: Spec = Spec {
    name: "WebP",
    extensions: &["webp"],
    media_type: "image/webp",
    is_binary: true,
    features: &[Colors, Shades, Transparency, Translucency],
    longest_side: 16_384,
    input: Input::Raster(Encoder { check: spec::holds_all, cost, write }),
};

fn cost(raster: &Raster) -> Cost {
    // The encoder makes its own copy, at four bytes a pixel.
    Cost::in_memory(raster, raster.pixels.channels() as u128 + 4)
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    let channels = raster.pixels.channels();
    let samples = samples::samples(raster, Some(channels), output)?;
    WebPEncoder::new_lossless(output)
        .encode(&samples, raster.width as u32, raster.height as u32, channels.into())
        .map_err(Error::encoder)
}
