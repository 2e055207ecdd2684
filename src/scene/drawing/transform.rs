//! A scale and a translation, from one system of coordinates to another.

use crate::scene::layout::Place;

/// Across, then along the other axis.
pub(crate) type Point = [f64; 2];

/// Where the origin of some coordinates lies in others, and how long their units are there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Transform {
    pub origin: Point,
    pub unit: [f64; 2],
}

impl Transform {
    pub const IDENTITY: Self = Self { origin: [0.0; 2], unit: [1.0; 2] };

    /// The transform that puts a window of so many columns and rows into its box.
    pub(super) fn of_cells(cells: [u64; 2], Place { area, margin, .. }: Place) -> Self {
        let margin = margin as f64;
        let unit = [0, 1].map(|axis| area[axis].length / (cells[axis] as f64 + 2.0 * margin));
        Self { origin: [0, 1].map(|axis| area[axis].start + margin * unit[axis]), unit }
    }

    pub fn place(self, point: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + point[axis] * self.unit[axis])
    }

    /// This transform, followed by `outer`.
    pub fn within(self, outer: Self) -> Self {
        Self {
            origin: outer.place(self.origin),
            unit: [0, 1].map(|axis| self.unit[axis] * outer.unit[axis]),
        }
    }

    /// As SVG, PDF and PostScript all write it.
    pub fn matrix(self) -> [f64; 6] {
        [self.unit[0], 0.0, 0.0, self.unit[1], self.origin[0], self.origin[1]]
    }
}
