//! The eight ways to turn and mirror a square.

use std::ops::Sub;

use crate::geometry::{Axes, Ends, Sides};

/// Left and right are swapped first, if at all, and then it is turned clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    is_mirrored: bool,
    quarters: u8,
}

impl Turn {
    pub const NONE: Self = Self::by(0);
    pub const MIRROR: Self = Self { is_mirrored: true, quarters: 0 };

    pub const fn by(quarters: u8) -> Self {
        Self { is_mirrored: false, quarters: quarters % 4 }
    }

    /// This one, and then the next.
    pub fn then(self, next: Self) -> Self {
        let quarters = if next.is_mirrored { 4 - self.quarters } else { self.quarters };
        Self {
            is_mirrored: self.is_mirrored != next.is_mirrored,
            quarters: (quarters + next.quarters) % 4,
        }
    }

    /// Whether rows become columns.
    pub fn is_sideways(self) -> bool {
        self.quarters % 2 == 1
    }

    /// What belongs to the width and to the height, afterward.
    pub fn size<T>(self, size: Axes<T>) -> Axes<T> {
        if self.is_sideways() { Axes::new(size.y, size.x) } else { size }
    }

    /// What belongs to each side, afterward.
    pub fn sides<T>(self, Axes { x, y }: Sides<T>) -> Sides<T> {
        let mirrored = Axes::new(if self.is_mirrored { x.reversed() } else { x }, y);
        (0..self.quarters).fold(mirrored, |sides, _| Axes::new(sides.y.reversed(), sides.x))
    }

    /// Where a point comes to lie, among those from the origin to the `last`.
    pub fn point<T: Copy + Sub<Output = T>>(self, point: Axes<T>, last: Axes<T>) -> Axes<T> {
        let to_the_sides = point.zip_with(last, |at, last| Ends::new(at, last - at));
        self.sides(to_the_sides).map(|ends| ends.start)
    }

    /// For each position of the turned grid in reading order, the position that it comes from.
    pub(super) fn sources(self, (columns, rows): (usize, usize)) -> impl Iterator<Item = usize> {
        // Moving toward a side adds so much to a position. Its corner has the rest.
        let steps = Axes::new(1, columns as isize).map(|step| Ends::new(-step, step));
        let step = self.sides(steps).map(|ends| ends.end);
        let offsets = Axes::new(columns - 1, columns * (rows - 1)).map(|last| Ends::new(0, last));
        let corner = self.sides(offsets).map(|ends| ends.start);
        let size = self.size(Axes::new(columns, rows)).map(|side| side as isize);
        (0..size.y).flat_map(move |y| {
            (0..size.x)
                .map(move |x| (corner.x + corner.y).wrapping_add_signed(x * step.x + y * step.y))
        })
    }

    /// Whether a diagonal that falls to the right comes to rise.
    pub(super) fn swaps_diagonals(self) -> bool {
        self.is_mirrored != self.is_sideways()
    }
}
