//! JPEG, at a quality that keeps single cells apart.

use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::{GenericImageView, Luma, Pixel, Rgb};

use super::Output;
use crate::error::{Error, Result};
use crate::formats::shared::spec::{self, Cost, Encoder, Input, Spec};
use crate::raster::{Channels, Pixels, Raster};
use crate::util::memory::reserved;
use crate::values::Feature::{Colors, Dpi, Lines, Marks, Shades};

pub(super) const SPEC: Spec = Spec {
    name: "JPEG",
    extensions: &["jpg", "jpeg"],
    media_type: "image/jpeg",
    is_binary: true,
    features: &[Colors, Shades, Dpi, Marks, Lines],
    longest_side: 65_535,
    input: Input::Raster(Encoder { check: spec::holds_all, cost, write }),
};

const QUALITY: u8 = 95;

/// The share of the progress that drawing gets; the encoder takes the rest.
const DRAWING_SHARE: f64 = 0.3;

fn cost(raster: &Raster) -> Cost {
    Cost {
        jpeg_side: raster.width.max(raster.height),
        ..Cost::in_memory(raster, raster.pixels.bits().div_ceil(8).into())
    }
}

/// Colours pixels as the encoder asks for them, which also tells how far it has come.
struct PixelSource<'a, 'b, F> {
    size: (u32, u32),
    /// Takes a pixel's place in reading order.
    pixel: F,
    output: &'a Output<'b>,
}

impl<P: Pixel, F: Fn(usize) -> P> GenericImageView for PixelSource<'_, '_, F> {
    type Pixel = P;

    fn dimensions(&self) -> (u32, u32) {
        self.size
    }

    fn get_pixel(&self, x: u32, y: u32) -> P {
        let (width, height) = self.size;
        if x == 0 && y.is_multiple_of(8) {
            let done = DRAWING_SHARE + (1.0 - DRAWING_SHARE) * f64::from(y) / f64::from(height);
            // A cancellation also fails the encoder's next write, which ends it.
            let _ = self.output.progress(done);
        }
        (self.pixel)(y as usize * width as usize + x as usize)
    }
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    let mut encoder = JpegEncoder::new_with_quality(output, QUALITY);
    if let Some(dpi) = raster.settings().dpi {
        encoder.set_pixel_density(PixelDensity::dpi(dpi));
    }
    let size = (raster.width as u32, raster.height as u32);
    let mut samples = reserved(raster.unpacked_row_bytes() * raster.height)?;
    let pixels = &raster.pixels;
    raster.for_each_row(raster.still(), |y, row| {
        samples.extend_from_slice(row);
        output.progress(y as f64 / raster.height as f64 * DRAWING_SHARE)
    })?;
    let color = |at: usize| match pixels {
        Pixels::Indexed(palette) => {
            let [rgb @ .., _] = palette[usize::from(samples[at])];
            Rgb(rgb)
        }
        Pixels::Blended { .. } => Rgb(samples.as_chunks().0[at]),
    };
    let encoded = match pixels.channels() {
        Channels::Grey => {
            encoder.encode_image(&PixelSource { size, pixel: |at| Luma([color(at)[0]]), output })
        }
        _ => encoder.encode_image(&PixelSource { size, pixel: color, output }),
    };
    encoded.map_err(Error::encoder)
}
