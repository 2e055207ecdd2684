//! Where the corners and the ends of a line through cells lie.

use crate::bitmap::vector::Corner;
use crate::geometry::{Axes, Point};

/// Lengths are in halves of a cell's height.
#[derive(Clone, Copy, Debug)]
pub(super) struct LineEnds {
    pub width: f64,
    /// Half a cell's width.
    pub across: f64,
    /// How far a line reaches into another colour, which hides the seam.
    pub overlap: f64,
    /// The cell of the picture that corners are counted from.
    pub corner: Axes<u64>,
}

impl LineEnds {
    /// The points of a line whose corners are in half cells.
    pub fn points(self, corners: &[Corner]) -> impl Iterator<Item = Point> {
        let start = self.corner.to_f64() * 2.0;
        let place = move |(x, y): Corner| {
            Point::new((start.x + f64::from(x)) * self.across, start.y + f64::from(y))
        };
        let last = corners.len() - 1;
        (0..=last.max(1)).map(move |index| {
            let corner = corners[index.min(last)];
            let mut point = place(corner);
            if last == 0 {
                // A stroke with no length has no ends, in PDF. This one has one even as `f32`.
                point.x += (index as f64 - 0.5) * (self.width / 50.0).max(point.x / 1e6).max(1e-5);
            } else if corner.0.is_multiple_of(2) || corner.1.is_multiple_of(2) {
                // On the edge to another colour, its square end should reach only just over.
                let inward = place(corners[if index == 0 { 1 } else { last - 1 }]);
                let back = Axes::new(self.across, 1.0).map(|half_a_cell| {
                    (self.width / 2.0).min(half_a_cell) - self.overlap.min(half_a_cell / 10.0)
                });
                point = point + (inward - point).zip_with(back, |way, back| way.clamp(-back, back));
            }
            point
        })
    }
}
