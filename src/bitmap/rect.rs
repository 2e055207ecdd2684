//! A rectangle of cells.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rect {
    pub x: u64,
    pub y: u64,
    pub width: u64,
    pub height: u64,
}

impl Rect {
    pub fn at_origin(width: u64, height: u64) -> Self {
        Self { x: 0, y: 0, width, height }
    }

    pub fn spanning(columns: Range<u64>, rows: Range<u64>) -> Self {
        Self {
            x: columns.start,
            y: rows.start,
            width: columns.end - columns.start,
            height: rows.end - rows.start,
        }
    }

    pub fn right(self) -> u64 {
        self.x + self.width
    }

    pub fn bottom(self) -> u64 {
        self.y + self.height
    }

    pub fn area(self) -> u128 {
        u128::from(self.width) * u128::from(self.height)
    }

    /// The cells that two rectangles share. They must share some.
    pub fn overlap(self, other: Self) -> Self {
        Self::spanning(
            self.x.max(other.x)..self.right().min(other.right()),
            self.y.max(other.y)..self.bottom().min(other.bottom()),
        )
    }

    /// The same cells, counted from the top left of `outer`, which contains them.
    pub fn within(self, outer: Self) -> Self {
        Self { x: self.x - outer.x, y: self.y - outer.y, ..self }
    }
}
