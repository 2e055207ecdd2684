//! The size of the page, in each unit that a format may count it in.

use crate::geometry::{Axes, Axis, Bounds, Length};
use crate::util::rounding::round;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Page {
    /// As asked for, or as it follows from the scale or the other side.
    pub size: Axes<Length>,
    /// Saturates, so that a format's limit is the only size check needed.
    pub pixels: Axes<u128>,
    /// The most cells that one picture spans.
    pub cells: Axes<u64>,
    /// Whether the page is whole pixels. Otherwise its pixels are those of CSS.
    pub is_raster: bool,
}

impl Page {
    pub fn size_in_pixels(&self) -> Axes<f64> {
        match self.is_raster {
            true => self.pixels.map(|count| count as f64),
            false => self.size.map(Length::css_pixels),
        }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::at(Axes::default(), self.size_in_pixels())
    }

    /// Saturates.
    pub fn whole_pixels(&self) -> Axes<u64> {
        self.pixels.map(|count| u64::try_from(count).unwrap_or(u64::MAX))
    }

    /// The nearest whole pixel, in a raster.
    pub(in crate::scene) fn snap(&self, pixels: f64) -> f64 {
        if self.is_raster { round(pixels) } else { pixels }
    }

    /// A length for a message, in the unit of the page. `round` makes a whole number of pixels, or
    /// of a physical unit's hundredths.
    pub(in crate::scene) fn stated(&self, pixels: f64, round: fn(f64) -> f64) -> String {
        let steps = if self.size.x.is_physical() { 100.0 } else { 1.0 };
        let length = self.size.x.times(pixels / self.size_in_pixels().x);
        length.map(|amount| round(amount * steps) / steps).with_unit()
    }

    pub(super) fn lengthen(&mut self, axis: Axis, pixels: f64) {
        let length = self.size_in_pixels()[axis] + pixels;
        self.size[axis] = self.size[axis].with_pixels(length);
        self.pixels[axis] = length.round().max(1.0) as u128;
    }
}
