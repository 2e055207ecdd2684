//! Moving a contour outward by a true length, with mitred joins.
//!
//! Each edge moves parallel to itself, and each corner to where its two edges then meet. That is
//! the grown outline for as long as no edge vanishes or meets another: up to [`Offset::limit`].

use super::Point;
use crate::bitmap::vector::Corner;

/// Both are in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offset {
    pub(super) length: f64,
    /// The width and the height of a cell.
    pub(super) cell: [f64; 2],
}

/// The sharpest corners that a picture can have.
#[derive(Clone, Copy)]
pub(super) enum Corners {
    Square,
    /// Those of upright triangles two cells wide, with the same upside down as their holes.
    Triangles,
    /// Those of the halves of such triangles, either way up.
    HalfTriangles,
}

impl Offset {
    /// The corners of the grown contour, in cells. The ink is on the contour's right.
    pub(super) fn corners(self, contour: &[Corner]) -> impl Iterator<Item = Point> {
        let count = contour.len();
        (0..count).filter_map(move |index| {
            let [before, corner, after] =
                [count - 1, 0, 1].map(|step| contour[(index + step) % count]);
            let arriving = heading(before, corner);
            let leaving = heading(corner, after);
            (arriving != leaving).then(|| {
                let [x, y] = self.mitre(arriving, leaving);
                let [width, height] = self.cell;
                [f64::from(corner.0) + x / width, f64::from(corner.1) + y / height]
            })
        })
    }

    /// How far a corner between two headings moves, in pixels.
    fn mitre(self, arriving: [i8; 2], leaving: [i8; 2]) -> Point {
        let [from, to] = [arriving, leaving].map(|heading| {
            let [x, y] = [0, 1].map(|axis| f64::from(heading[axis]) * self.cell[axis]);
            [x, y].map(|part| part / x.hypot(y))
        });
        let sine = from[0] * to[1] - from[1] * to[0];
        [0, 1].map(|axis| (from[axis] - to[axis]) / sine * self.length)
    }

    /// The length that a growth must stay under, and what would be wrong with that one.
    pub(super) fn limit(self, corners: Corners) -> (f64, &'static str) {
        let [width, height] = self.cell;
        let half_a_cell = width.min(height) / 2.0;
        let slant = width.hypot(height);
        // A triangle closes at the radius of its inscribed circle: twice its area over its perimeter.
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

    /// How far the mitres can reach out of the picture's box, in pixels: to the left and the right,
    /// and then up and down.
    pub(super) fn reach(self, corners: Corners) -> [[f64; 2]; 2] {
        let [width, height] = self.cell;
        let slant = width.hypot(height);
        let sideways = [(width + slant) / height; 2];
        let lengths = match corners {
            Corners::Square => [[1.0; 2]; 2],
            Corners::Triangles => [sideways, [slant / width, 1.0]],
            Corners::HalfTriangles => [sideways, [(height + slant) / width; 2]],
        };
        lengths.map(|ends| ends.map(|times| times * self.length))
    }
}

/// Edges run along the sides and the diagonals of cells, so the signs are the whole direction.
fn heading(from: Corner, to: Corner) -> [i8; 2] {
    [to.0.cmp(&from.0) as i8, to.1.cmp(&from.1) as i8]
}
