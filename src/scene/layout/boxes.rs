//! Where the pictures lie: as an item says it, and as marks need to know it.

use super::{Layout, Place};
use crate::geometry::{Axes, Bounds, Transform};
use crate::scene::Placement;

/// In the pixels of the page.
#[derive(Clone, Copy, Debug)]
pub(in crate::scene) struct PictureBox {
    /// The whole window of cells.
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
        let bounds = self.places[picture].bounds;
        Transform { origin: bounds.corner(), unit: bounds.size() / cells.to_f64() }
    }

    /// None if the picture is cut off altogether.
    pub fn picture_box(&self, picture: usize) -> Option<PictureBox> {
        let Place { bounds: window, cells, .. } = self.places[picture];
        let limits = self.clip.unwrap_or(self.page.bounds());
        let visible: Bounds = window.zip_with(limits, |span, limits| {
            span.ends().clamped(limits.ends().map(|end| self.page.snap(end))).into()
        });
        let is_shown = visible.all(|span| span.length > 0.0);
        is_shown.then_some(PictureBox { window, visible, cells })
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
