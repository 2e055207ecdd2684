//! JPEG, at a quality that keeps single cells apart.

use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::{GenericImageView, Luma, Pixel, Rgb};

use super::format::{Cost, Spec};
use super::samples::{self, Channels, DRAWING_SHARE};
use super::{Output, limits};
use crate::canvas::Canvas;
use crate::error::{Error, Result};
use crate::options::Feature::{Colors, Dpi, Shades};

pub(super) const SPEC: Spec = Spec {
    name: "JPEG",
    extensions: &["jpg", "jpeg"],
    is_binary: true,
    features: &[Colors, Shades, Dpi],
    longest_side: 65_535,
    cost,
    write,
};

const QUALITY: u8 = 95;

fn cost(canvas: &Canvas<'_>) -> Result<Cost> {
    if canvas.width().max(canvas.height()) > 65_500 && !canvas.options.allow_huge {
        let message = format!(
            "{} has a side over 65,500 pixels, which libjpeg does not open",
            canvas.subject()
        );
        return Err(Error::too_large(message).with_hint("write PNG; --allow-huge writes it anyway"));
    }
    Ok(limits::in_memory(canvas, 1))
}

/// Colours pixels as the encoder asks for them, which also tells how far it has come.
struct Picture<'a, 'b, P> {
    size: (u32, u32),
    indices: Vec<u8>,
    palette: Vec<P>,
    output: &'a Output<'b>,
}

impl<P: Pixel> GenericImageView for Picture<'_, '_, P> {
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
        self.palette[usize::from(self.indices[y as usize * width as usize + x as usize])]
    }
}

fn write(canvas: &Canvas<'_>, output: &Output<'_>) -> Result<()> {
    let mut encoder = JpegEncoder::new_with_quality(output, QUALITY);
    if let Some(dpi) = canvas.options.dpi {
        encoder.set_pixel_density(PixelDensity::dpi(dpi));
    }
    let size = (canvas.width() as u32, canvas.height() as u32);
    let (indices, colors) = (samples::indices(canvas, output)?, canvas.palette().into_iter());
    let encoded = if Channels::of(canvas) == Channels::Grey {
        let palette = colors.map(|[grey, ..]| Luma([grey])).collect();
        encoder.encode_image(&Picture { size, indices, palette, output })
    } else {
        let palette = colors.map(|[r, g, b, _]| Rgb([r, g, b])).collect();
        encoder.encode_image(&Picture { size, indices, palette, output })
    };
    encoded.map_err(Error::encoder)
}
