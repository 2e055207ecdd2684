//! Where the pictures lie: as an item says it, and as marks need to know it.

use super::{Layout, Place};
use crate::geometry::{Axes, Bounds, Span, Transform};
use crate::scene::Placement;

/// In the pixels of the page.
#[derive(Clone, Copy, Debug)]
pub(in crate::scene) struct PictureBox {
    /// The window of cells, without any margin.
    pub window: Bounds,
    /// The part of that which is not cut off.
    pub visible: Bounds,
    /// The columns and rows of the picture at its deepest.
    pub cells: Axes<u64>,
}

impl PictureBox {
    pub fn longer_side(&self) -> f64 {
        self.visible.size().larger()
    }
}

impl Layout {
    /// For a picture at a depth that has so many cells.
    pub fn placement(&self, picture: usize, cells: Axes<u64>) -> Placement {
        let transform = self.transform(picture, cells);
        Placement { transform, clip: self.clip, pixels: self.pixel_box(picture) }
    }

    /// From so many cells to the picture's box.
    pub fn transform(&self, picture: usize, cells: Axes<u64>) -> Transform {
        let Place { bounds, margin, .. } = self.places[picture];
        let margin = margin as f64;
        let unit = bounds.size() / (cells.to_f64() + 2.0 * margin);
        Transform { origin: bounds.corner() + unit * margin, unit }
    }

    /// None if the picture is cut off altogether.
    pub fn picture_box(&self, picture: usize) -> Option<PictureBox> {
        let place = self.places[picture];
        let window = match self.page.is_raster {
            true => self.pixel_box(picture)?.window(),
            false => (self.in_pixels(place.bounds))
                .zip_with(place.cells, |span, cells| without_margin(span, place.margin, cells)),
        };
        let limits = self.in_pixels(self.clip.unwrap_or(self.page.bounds));
        let visible: Bounds = window.zip_with(limits, |span, limits| {
            span.ends().clamped(limits.ends().map(|end| self.page.snap(end))).into()
        });
        let is_shown = visible.all(|span| span.length > 0.0);
        is_shown.then_some(PictureBox { window, visible, cells: place.cells })
    }

    fn in_pixels(&self, bounds: Bounds) -> Bounds {
        let unit = self.page.pixels_per_unit();
        Bounds::at((bounds.corner() - self.page.bounds.corner()) * unit, bounds.size() * unit)
    }

    /// The highest edge of any picture.
    pub fn top_of_pictures(&self) -> f64 {
        let boxes = (0..self.places.len()).filter_map(|picture| self.picture_box(picture));
        boxes.map(|place| place.visible.y.start).reduce(f64::min).unwrap_or(0.0)
    }

    /// The lowest edge of any picture in the same row of a sheet, so that their labels line up.
    pub fn bottom_of_row(&self, picture: usize) -> f64 {
        let first = picture - picture % self.columns;
        let row = first..self.places.len().min(first + self.columns);
        let boxes = row.filter_map(|picture| self.picture_box(picture));
        boxes.map(|place| place.visible.y.end()).fold(0.0, f64::max)
    }
}

/// The part of a span that so many cells take, with a margin of cells on both sides.
pub(super) fn without_margin(span: Span, margin: u64, cells: u64) -> Span {
    let margin = span.length * margin as f64 / (cells as f64 + 2.0 * margin as f64);
    Span { start: span.start + margin, length: span.length - 2.0 * margin }
}
