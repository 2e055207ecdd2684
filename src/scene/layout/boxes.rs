//! Where the pictures lie: as an item says it, and as marks need to know it.

use std::ops::Range;

use super::{Layout, Place};
use crate::geometry::{Axes, Bounds, Interval, Point, Span, Transform, hull};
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

    /// From the highest edge of any picture to the lowest.
    pub fn height_of_pictures(&self) -> Interval {
        self.hull_of(0..self.places.len()).y
    }

    /// For each picture, the point that its label hangs from: in the middle of its panel, and at the
    /// lowest edge of any picture in its row, so that labels line up.
    pub fn feet(&self) -> Vec<Point> {
        let count = self.places.len();
        let middle = |hull: Axes<Interval>| Span::from(hull.x).middle();
        if self.counts == Axes::splat(1) {
            let all = self.hull_of(0..count);
            return vec![Point::new(middle(all), all.y.end); count];
        }

        let mut feet = Vec::new();
        for first in (0..count).step_by(self.counts.x) {
            let row = first..count.min(first + self.counts.x);
            let bottom = self.hull_of(row.clone()).y.end;
            feet.extend(row.map(|own| Point::new(middle(self.hull_of(own..own + 1)), bottom)));
        }
        feet
    }

    /// The least box around what shows of some pictures.
    fn hull_of(&self, pictures: Range<usize>) -> Axes<Interval> {
        let boxes = pictures.filter_map(|picture| self.picture_box(picture));
        hull(boxes.map(|place| place.visible.map(Span::ends))).unwrap_or_default()
    }
}
