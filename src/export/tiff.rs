//! TIFF, through the codec that `image` wraps: the wrapper can neither compress nor store a
//! resolution.

use std::io::Cursor;

use tiff::TiffResult;
use tiff::encoder::colortype::{ColorType, Gray8, RGB8};
use tiff::encoder::{Compression, DeflateLevel, Rational, TiffEncoder};
use tiff::tags::{ExtraSamples, ResolutionUnit};

use super::format::{Cost, Spec};
use super::samples::{self, Channels};
use super::{Output, limits};
use crate::canvas::Canvas;
use crate::error::{Error, Result};
use crate::options::Feature::{Colors, Dpi, Shades, Translucency, Transparency};

pub(super) const SPEC: Spec = Spec {
    name: "TIFF",
    extensions: &["tif", "tiff"],
    is_binary: true,
    features: &[Colors, Shades, Transparency, Translucency, Dpi],
    longest_side: u32::MAX as u64,
    cost,
    write,
};

fn cost(canvas: &Canvas<'_>) -> Result<Cost> {
    let channels = Channels::of(canvas) as u128;
    limits::check_offsets(canvas, SPEC.name, limits::in_memory(canvas, channels).memory)?;
    Ok(limits::in_memory(canvas, channels + 1))
}

fn write(canvas: &Canvas<'_>, output: &Output<'_>) -> Result<()> {
    let channels = Channels::of(canvas);
    let samples = samples::samples(canvas, channels, output)?;
    let file = match channels {
        Channels::Grey => encode::<Gray8>(canvas, &samples, &[]),
        Channels::Rgb => encode::<RGB8>(canvas, &samples, &[]),
        Channels::Rgba => encode::<RGB8>(canvas, &samples, &[ExtraSamples::UnassociatedAlpha]),
    };
    output.put(&file.map_err(Error::encoder)?)
}

/// Encodes into memory, because TIFF is written by seeking and a pipe cannot seek.
fn encode<C: ColorType<Inner = u8>>(
    canvas: &Canvas<'_>,
    samples: &[u8],
    extra: &[ExtraSamples],
) -> TiffResult<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    let compression = Compression::Deflate(DeflateLevel::Balanced);
    let mut encoder = TiffEncoder::new(&mut file)?.with_compression(compression);
    let mut image = encoder.new_image::<C>(canvas.width() as u32, canvas.height() as u32)?;
    if !extra.is_empty() {
        image.extra_samples(extra)?;
    }
    if let Some(dpi) = canvas.options.dpi {
        image.resolution(ResolutionUnit::Inch, Rational { n: dpi.into(), d: 1 });
    }
    image.write_data(samples)?;
    Ok(file.into_inner())
}
