//! Ink as merged shapes: each stretch of a row, grown downward while its sides go straight on.

use super::{Corner, Scan, Side};
use crate::bitmap::View;
use crate::error::Result;
use crate::geometry::Rect;

/// A shape with a level top and bottom. Most are rectangles, and some are triangles.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) struct Trapezoid {
    pub y: u64,
    pub height: u64,
    /// The left and the right one.
    pub sides: [Side; 2],
}

impl Trapezoid {
    pub fn is_rectangle(self) -> bool {
        self.sides.iter().all(|side| side.slope == 0)
    }

    pub(super) fn moved(self, x: u64, y: u64) -> Self {
        Self { y: self.y + y, sides: self.sides.map(|side| Side { x: side.x + x, ..side }), ..self }
    }

    pub fn bounds(self) -> Rect {
        let [left, right] = self.sides.map(|side| [side.x, side.after(self.height).x]);
        Rect::spanning(left[0].min(left[1])..right[0].max(right[1]), self.y..self.y + self.height)
    }

    /// Clockwise from the top left. They must fit in a [`Corner`].
    pub fn corners(self) -> Vec<Corner> {
        let [left, right] = self.sides;
        let height = self.height;
        let corner =
            |(side, rows): (Side, u64)| (side.after(rows).x as u32, (self.y + rows) as u32);
        let mut corners =
            Vec::from([(left, 0), (right, 0), (right, height), (left, height)].map(corner));
        corners.dedup();
        corners
    }
}

impl From<Rect> for Trapezoid {
    fn from(rect: Rect) -> Self {
        Self { y: rect.y, height: rect.height, sides: [rect.x, rect.right()].map(Side::upright) }
    }
}

#[derive(Default)]
pub(crate) struct Merger {
    /// The shapes that reach the last row, from left to right. Their heights are not set yet.
    open: Vec<Trapezoid>,
    next: Vec<Trapezoid>,
}

impl Merger {
    /// Takes the sides that hold from row `y` on, and emits the shapes that end above it.
    pub fn push_row(&mut self, y: u64, sides: &[Side], ended: &mut Vec<Trapezoid>) {
        let close = |shape: Trapezoid| Trapezoid { height: y - shape.y, ..shape };
        let reached = |shape: &Trapezoid| shape.sides.map(|side| side.after(y - shape.y));

        let mut above = self.open.iter().copied().peekable();
        self.next.clear();
        for &sides in sides.as_chunks::<2>().0 {
            let mut stretch = Trapezoid { y, height: 0, sides };
            while let Some(shape) = above.next_if(|shape| reached(shape)[0] <= sides[0]) {
                if reached(&shape) == sides {
                    stretch = shape;
                } else {
                    ended.push(close(shape));
                }
            }
            self.next.push(stretch);
        }
        ended.extend(above.map(close));
        std::mem::swap(&mut self.open, &mut self.next);
    }
}

impl View<'_> {
    /// Shapes that cover the ink without overlap. It stops early once there are more than `most`.
    pub(super) fn shapes(self, most: usize) -> Result<Vec<Trapezoid>> {
        let mut scan = Scan::new(self);
        let mut merger = Merger::default();
        let mut shapes = Vec::new();
        while shapes.len() <= most
            && let Some((y, sides)) = scan.next_row()?
        {
            merger.push_row(y, sides, &mut shapes);
        }
        Ok(shapes)
    }
}
