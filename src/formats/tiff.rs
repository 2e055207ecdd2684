//! TIFF, through the codec that `image` wraps: the wrapper can neither compress nor store a
//! resolution.

use std::io::Cursor;

use tiff::TiffResult;
use tiff::encoder::colortype::{ColorType, Gray8, RGB8};
use tiff::encoder::{Compression, DeflateLevel, Rational, TiffEncoder};
use tiff::tags::{ExtraSamples, ResolutionUnit};

use super::Output;
use super::samples;
use super::spec::{self, Cost, Encoder, Input, Spec};
use crate::error::{Error, Result};
use crate::options::Feature::{Colors, Dpi, Shades, Translucency, Transparency};
use crate::page::{Channels, Raster};

pub(super) const SPEC: Spec = Spec {
    name: "TIFF",
    extensions: &["tif", "tiff"],
    media_type: "image/tiff",
    is_binary: true,
    features: &[Colors, Shades, Transparency, Translucency, Dpi],
    longest_side: u32::MAX as u64,
    input: Input::Raster(Encoder { check, cost, write }),
};

fn check(raster: &Raster) -> Result<()> {
    spec::check_offsets(SPEC.name, raster.pixel_count() * raster.pixels.channels() as u128)
}

fn cost(raster: &Raster) -> Cost {
    Cost::in_memory(raster, raster.pixels.channels() as u128 + 1)
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    let channels = raster.pixels.channels();
    let samples = samples::samples(raster, Some(channels), output)?;
    let file = match channels {
        Channels::Grey => encode::<Gray8>(raster, &samples, &[]),
        Channels::Rgb => encode::<RGB8>(raster, &samples, &[]),
        Channels::Rgba => encode::<RGB8>(raster, &samples, &[ExtraSamples::UnassociatedAlpha]),
    };
    output.put(&file.map_err(Error::encoder)?)
}

/// Encodes into memory, because TIFF is written by seeking and a pipe cannot seek.
fn encode<C: ColorType<Inner = u8>>(
    raster: &Raster,
    samples: &[u8],
    extra: &[ExtraSamples],
) -> TiffResult<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    let compression = Compression::Deflate(DeflateLevel::Balanced);
    let mut encoder = TiffEncoder::new(&mut file)?.with_compression(compression);
    let mut image = encoder.new_image::<C>(raster.width as u32, raster.height as u32)?;
    if !extra.is_empty() {
        image.extra_samples(extra)?;
    }
    if let Some(dpi) = raster.dpi {
        image.resolution(ResolutionUnit::Inch, Rational { n: dpi.into(), d: 1 });
    }
    image.write_data(samples)?;
    Ok(file.into_inner())
}
