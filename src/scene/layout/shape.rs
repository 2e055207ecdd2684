//! The size that a picture has by itself, before any page.

use crate::geometry::{Axes, Point};
use crate::pattern::{CellShape, Turn};
use crate::util::math::gcd;
use crate::util::rounding::floor;

/// The width, before any turn, of a picture whose cells cannot be pixels, if it has neither a size
/// nor a scale.
const USUAL_WIDTH: f64 = 1024.0;

#[derive(Clone, Copy, Debug)]
pub(in crate::scene) struct PictureShape {
    /// The columns and rows.
    pub cells: Axes<u64>,
    pub cell_shape: CellShape,
    pub turn: Turn,
    /// The pixels of a square cell, or of a smallest triangle's side, if no scale is given.
    pub usual_scale: f64,
    /// If it is not enlarged to fill its panel, the point that lies at the same place in both, as
    /// shares of their sides.
    pub anchor: Option<Point>,
}

impl PictureShape {
    pub fn new(cells: Axes<u64>, cell_shape: CellShape, turn: Turn) -> Self {
        let usual_scale = match cell_shape {
            CellShape::Square => 1.0,
            shape => USUAL_WIDTH / (turn.size(cells).x as f64 * shape.size()[0]),
        };
        Self { cells, cell_shape, turn, usual_scale, anchor: None }
    }

    /// The pixels of a square cell, or of a smallest triangle's side.
    pub(super) fn scale(self, scale: Option<Axes<u32>>) -> Axes<f64> {
        scale.map_or(Axes::splat(self.usual_scale), |scale| scale.map(f64::from))
    }

    fn cell_size(self, scale: Option<Axes<u32>>) -> Axes<f64> {
        self.scale(scale) * self.turn.size(self.cell_shape.size().into())
    }

    pub(super) fn size(self, scale: Option<Axes<u32>>) -> Axes<f64> {
        self.cells.to_f64() * self.cell_size(scale)
    }

    /// The largest factor up to `factor` that gives whole pixels a cell, in the scale's proportion.
    pub(super) fn whole_factor(self, factor: f64, scale: Option<Axes<u32>>) -> f64 {
        let proportion = scale.unwrap_or(Axes::splat(1));
        let common = gcd(proportion.x.into(), proportion.y.into()) as u32;
        let step = f64::from(proportion.x / common) / self.cell_size(scale).x;
        floor(factor / step) * step
    }
}
