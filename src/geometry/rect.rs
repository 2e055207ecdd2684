//! A rectangle of cells.

use std::ops::Range;

use super::{Axes, Bounds};

/// A rectangle of cells, counted from 0, 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The first column.
    pub x: u64,
    /// The first row.
    pub y: u64,
    /// The number of columns.
    pub width: u64,
    /// The number of rows.
    pub height: u64,
}

impl Rect {
    pub(crate) fn at_origin(width: u64, height: u64) -> Self {
        Self { x: 0, y: 0, width, height }
    }

    pub(crate) fn spanning(columns: Range<u64>, rows: Range<u64>) -> Self {
        Self {
            x: columns.start,
            y: rows.start,
            width: columns.end - columns.start,
            height: rows.end - rows.start,
        }
    }

    /// The top left cell.
    pub(crate) fn corner(self) -> Axes<u64> {
        Axes::new(self.x, self.y)
    }

    pub(crate) fn size(self) -> Axes<u64> {
        Axes::new(self.width, self.height)
    }

    pub(crate) fn to_bounds(self) -> Bounds {
        Bounds::at(self.corner().to_f64(), self.size().to_f64())
    }

    pub(crate) fn right(self) -> u64 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> u64 {
        self.y + self.height
    }

    pub(crate) fn area(self) -> u128 {
        u128::from(self.width) * u128::from(self.height)
    }

    /// The blocks of this size that it touches.
    pub(crate) fn in_blocks_of(self, block: Axes<u64>) -> Self {
        Self::spanning(
            self.x / block.x..self.right().div_ceil(block.x),
            self.y / block.y..self.bottom().div_ceil(block.y),
        )
    }

    /// The least rectangle that holds both.
    pub(crate) fn hull(self, other: Self) -> Self {
        Self::spanning(
            self.x.min(other.x)..self.right().max(other.right()),
            self.y.min(other.y)..self.bottom().max(other.bottom()),
        )
    }

    /// The cells that two rectangles share. They must share some.
    pub(crate) fn overlap(self, other: Self) -> Self {
        Self::spanning(
            self.x.max(other.x)..self.right().min(other.right()),
            self.y.max(other.y)..self.bottom().min(other.bottom()),
        )
    }

    /// The same cells, counted from the top left of `outer`, which contains them.
    pub(crate) fn within(self, outer: Self) -> Self {
        Self { x: self.x - outer.x, y: self.y - outer.y, ..self }
    }
}
