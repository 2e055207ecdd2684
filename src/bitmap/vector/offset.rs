//! Moving a contour outward by a true length, with mitred joins.
//!
//! Each edge moves parallel to itself, and each corner to where its two edges then meet. That is
//! the grown outline for as long as no edge vanishes or meets another: up to [`Offset::limit`].

use super::{Corner, Scan, Tracer, polygon};
use crate::bitmap::View;
use crate::error::Result;
use crate::geometry::{Axes, Ends, Insets, Point, Segment};

/// Both are in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offset {
    pub length: f64,
    /// The width and the height of a cell.
    pub cell: Axes<f64>,
}

/// The sharpest corners that a picture can have.
#[derive(Clone, Copy)]
pub(crate) enum Corners {
    Square,
    /// Those of upright triangles two cells wide, with the same upside down as their holes.
    Triangles,
    /// Those of the halves of such triangles, either way up.
    HalfTriangles,
}

impl View<'_> {
    /// Gives `emit` the segments of each contour, in cells, and `reach` each row that is done.
    pub fn outline(
        self,
        growth: Option<Offset>,
        mut reach: impl FnMut(u64) -> Result<()>,
        mut emit: impl FnMut(Segment) -> Result<()>,
    ) -> Result<()> {
        let mut tracer = growth.map_or_else(Tracer::default, |_| Tracer::joining_corners());
        Scan::new(self).for_each(|y, sides| {
            tracer.push_row(y, sides, |corners| match growth {
                Some(offset) => {
                    Segment::polyline(offset.corners(corners), true).try_for_each(&mut emit)
                }
                None => polygon(corners).try_for_each(&mut emit),
            })?;
            reach(y)
        })
    }
}

impl Offset {
    /// The corners of the grown contour, in cells. The ink is on the contour's right.
    pub fn corners(self, contour: &[Corner]) -> impl Iterator<Item = Point> {
        let count = contour.len();
        (0..count).filter_map(move |index| {
            let [before, corner, after] =
                [count - 1, 0, 1].map(|step| contour[(index + step) % count]);
            let arriving = direction(before, corner);
            let leaving = direction(corner, after);
            let place = Point::new(corner.0.into(), corner.1.into());
            (arriving != leaving).then(|| place + self.mitre(arriving, leaving) / self.cell)
        })
    }

    /// How far a corner between two directions moves, in pixels.
    fn mitre(self, arriving: Axes<i8>, leaving: Axes<i8>) -> Point {
        let [from, to] = [arriving, leaving].map(|direction| {
            let step = direction.map(f64::from) * self.cell;
            step / step.x.hypot(step.y)
        });
        let sine = from.x * to.y - from.y * to.x;
        (from - to) / sine * self.length
    }

    /// The length that a growth must stay under, and what would be wrong with that one.
    pub fn limit(self, corners: Corners) -> (f64, &'static str) {
        let Axes { x: width, y: height } = self.cell;
        let half_a_cell = width.min(height) / 2.0;
        let slant = width.hypot(height);
        // A triangle closes at the radius of its inscribed circle: twice its area over its
        // perimeter.
        let closing = match corners {
            Corners::Square => half_a_cell,
            Corners::Triangles => width * height / (width + slant),
            Corners::HalfTriangles => width * height / (width + height + slant),
        };
        if closing < half_a_cell {
            (closing, "would close a hole or a notch")
        } else {
            (half_a_cell, "is not under half a cell")
        }
    }

    /// How far the mitres can reach out of the picture's box, in pixels.
    pub fn reach(self, corners: Corners) -> Insets {
        let Axes { x: width, y: height } = self.cell;
        let slant = width.hypot(height);
        let both = |times: f64| Ends::new(times, times);
        let sideways = both((width + slant) / height);
        let lengths = match corners {
            Corners::Square => Insets::uniform(1.0),
            Corners::Triangles => Axes::new(sideways, Ends::new(slant / width, 1.0)),
            Corners::HalfTriangles => Axes::new(sideways, both((height + slant) / width)),
        };
        lengths.map(|ends| ends.map(|times| times * self.length))
    }
}

/// Edges run along the sides and the diagonals of cells, so the signs are the whole direction.
fn direction(from: Corner, to: Corner) -> Axes<i8> {
    Axes::new(to.0.cmp(&from.0) as i8, to.1.cmp(&from.1) as i8)
}
