//! A scale and a translation, from one system of coordinates to another.

use super::{Axes, Point};

/// Where the origin of some coordinates lies in others, and how long their units are there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Transform {
    pub origin: Point,
    pub unit: Axes<f64>,
}

impl Transform {
    pub const IDENTITY: Self = Self { origin: Axes::splat(0.0), unit: Axes::splat(1.0) };

    pub fn place(self, point: Point) -> Point {
        self.origin + point * self.unit
    }

    /// This transform, followed by `outer`.
    pub fn within(self, outer: Self) -> Self {
        Self { origin: outer.place(self.origin), unit: self.unit * outer.unit }
    }

    /// As SVG, PDF and PostScript all write it.
    pub fn matrix(self) -> [f64; 6] {
        [self.unit.x, 0.0, 0.0, self.unit.y, self.origin.x, self.origin.y]
    }
}
