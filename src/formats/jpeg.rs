//! JPEG, at a quality that keeps single cells apart.

use jpeg_encoder::{ImageBuffer, JpegColorType, PixelDensity, rgb_to_ycbcr};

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

/// Colours rows as the encoder asks for them, which also tells how far it has come.
struct Rows<'a, 'b> {
    raster: &'a Raster,
    /// The unpacked rows of the whole picture.
    samples: Vec<u8>,
    output: &'a Output<'b>,
}

impl ImageBuffer for Rows<'_, '_> {
    fn get_jpeg_color_type(&self) -> JpegColorType {
        match self.raster.pixels.channels() {
            Channels::Grey => JpegColorType::Luma,
            _ => JpegColorType::Ycbcr,
        }
    }

    fn width(&self) -> u16 {
        self.raster.width as u16
    }

    fn height(&self) -> u16 {
        self.raster.height as u16
    }

    fn fill_buffers(&self, y: u16, [lumas, blues, reds, _]: &mut [Vec<u8>; 4]) {
        let encoded = f64::from(y) / f64::from(self.height());
        // A cancellation also fails the encoder's next write, which ends it.
        let _ = self.output.progress(DRAWING_SHARE + (1.0 - DRAWING_SHARE) * encoded);

        let row_bytes = self.raster.unpacked_row_bytes() as usize;
        let row = &self.samples[usize::from(y) * row_bytes..][..row_bytes];
        let is_grey = self.get_jpeg_color_type() == JpegColorType::Luma;
        for x in 0..usize::from(self.width()) {
            let [red, green, blue] = color_at(&self.raster.pixels, row, x);
            if is_grey {
                lumas.push(red);
            } else {
                let (luma, blueness, redness) = rgb_to_ycbcr(red, green, blue);
                lumas.push(luma);
                blues.push(blueness);
                reds.push(redness);
            }
        }
    }
}

fn color_at(pixels: &Pixels, row: &[u8], x: usize) -> [u8; 3] {
    match pixels {
        Pixels::Indexed(palette) => {
            let [rgb @ .., _] = palette[usize::from(row[x])];
            rgb
        }
        Pixels::Blended { .. } => row.as_chunks().0[x],
    }
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    let mut samples = reserved(raster.unpacked_row_bytes() * raster.height)?;
    raster.for_each_row(raster.still(), |y, row| {
        samples.extend_from_slice(row);
        output.progress(y as f64 / raster.height as f64 * DRAWING_SHARE)
    })?;

    let mut encoder = jpeg_encoder::Encoder::new(output, QUALITY);
    if let Some(dpi) = raster.settings().dpi {
        encoder.set_density(PixelDensity::dpi(dpi));
    }
    encoder.encode_image(Rows { raster, samples, output }).map_err(Error::encoder)
}
