//! The size of the page, in each unit that a format may count it in.

use crate::geometry::{Axes, Axis, Bounds, Insets, Length, Transform};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Page {
    /// As asked for, or as it follows from the scale or the other side.
    pub size: Axes<Length>,
    /// Saturates, so that a format's limit is the only size check needed.
    pub pixels: Axes<u128>,
    /// The most cells that one picture spans, with any margin of whole cells.
    pub cells: Axes<u128>,
    /// The page in its own *units*: cells if one picture and a margin of cells fill it, and
    /// otherwise pixels.
    pub bounds: Bounds,
    /// Whether the page is whole pixels. Otherwise its pixels are those of CSS.
    pub is_raster: bool,
    /// Whether one picture's box is the whole page.
    pub is_edge_to_edge: bool,
}

impl Page {
    pub fn size_in_pixels(&self) -> Axes<f64> {
        match self.is_raster {
            true => self.pixels.map(|count| count as f64),
            false => self.size.map(Length::css_pixels),
        }
    }

    /// Saturates.
    pub fn whole_pixels(&self) -> Axes<u64> {
        self.pixels.map(|count| u64::try_from(count).unwrap_or(u64::MAX))
    }

    pub fn pixels_per_unit(&self) -> Axes<f64> {
        self.size_in_pixels() / self.bounds.size()
    }

    pub fn pixels_to_units(&self) -> Transform {
        Transform { origin: self.bounds.corner(), unit: self.bounds.size() / self.size_in_pixels() }
    }

    /// The nearest whole pixel, in a raster.
    pub(in crate::scene) fn snap(&self, pixels: f64) -> f64 {
        if self.is_raster { pixels.round() } else { pixels }
    }

    /// Adds pixels to each side, and leaves the pictures their size.
    pub(in crate::scene) fn enlarge(&mut self, by: Insets) {
        let scale = self.pixels_per_unit();
        for axis in Axis::BOTH {
            let pixels = self.size[axis].css_pixels() + by[axis].start + by[axis].end;
            self.size[axis] = self.size[axis].with_pixels(pixels);
            self.pixels[axis] = pixels.round().max(1.0) as u128;
            self.bounds[axis].start -= by[axis].start / scale[axis];
            self.bounds[axis].length += by[axis].sum() / scale[axis];
        }
    }
}
