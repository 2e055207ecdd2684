//! The size of the whole picture, in cells and in pixels.

use crate::bitmap::Rect;
use crate::bitmap::raster::Fitting;
use crate::error::{Limit, Result};
use crate::options::{CSS_DPI, Length, Options};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub x: Axis,
    pub y: Axis,
}

/// One direction of the page.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    /// The cells of the window.
    pub window: u64,
    /// The cells before the window, and again after it.
    pub margin: u64,
    /// The length as asked for, or as it follows from the scale or the other side.
    pub length: Length,
    /// Saturates, so that a format's limit is the only size check needed.
    pub pixels: u128,
}

impl Axis {
    /// The horizontal and the vertical axis.
    pub fn pair(window: Rect, options: &Options) -> Result<[Self; 2]> {
        let margin = u64::try_from(options.margin.unwrap_or_default().around(window.width))
            .map_err(|_| Limit::Margin.error())?;
        let (scale_x, scale_y) = options.scale.unwrap_or((1, 1));
        let scaled = |window: u64, scale: u32| {
            let pixels = (u128::from(window) + 2 * u128::from(margin)) * u128::from(scale);
            Self { window, margin, length: Length::from_pixels(pixels as f64), pixels }
        };
        let (x, y) = (scaled(window.width, scale_x), scaled(window.height, scale_y));
        let dpi = options.dpi.map_or(CSS_DPI, f64::from);
        Ok(match (options.width, options.height) {
            (None, None) => [x, y],
            (Some(width), Some(height)) => [x.sized(width, dpi), y.sized(height, dpi)],
            (Some(width), None) => x.leading(y, width, dpi).into(),
            (None, Some(height)) => {
                let (y, x) = y.leading(x, height, dpi);
                [x, y]
            }
        })
    }

    fn sized(self, length: Length, dpi: f64) -> Self {
        Self { length, pixels: length.to_pixels(dpi).round() as u128, ..self }
    }

    /// This axis at a given length, and the other in proportion.
    fn leading(self, other: Self, length: Length, dpi: f64) -> (Self, Self) {
        let sized = self.sized(length, dpi);
        let ratio = other.pixels as f64 / self.pixels as f64;
        let pixels =
            (sized.pixels as f64 * other.pixels as f64 / self.pixels as f64).round().max(1.0);
        // A cutter needs the true proportion; a screen needs whole pixels.
        let is_whole_pixels = !length.is_physical() && length.to_pixels(dpi).fract() == 0.0;
        let length =
            if is_whole_pixels { Length::from_pixels(pixels) } else { length.times(ratio) };
        (sized, Self { length, pixels: pixels as u128, ..other })
    }

    /// The cells of the window and both margins.
    pub fn cells(&self) -> u128 {
        u128::from(self.window) + 2 * u128::from(self.margin)
    }

    pub(super) fn fitting(&self, pixels: u64) -> Fitting {
        Fitting { pixels, margin: self.margin, inside: self.window }
    }
}
