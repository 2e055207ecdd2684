//! The size that a picture has by itself, before any page.

use super::NOISE;
use crate::geometry::Axes;
use crate::options::Options;
use crate::pattern::{CellShape, Turn};
use crate::util::math::gcd;

/// The width, before any turn, of a picture whose cells cannot be pixels, if it has neither a size
/// nor a scale.
const USUAL_WIDTH: f64 = 1024.0;

#[derive(Clone, Copy)]
pub(in crate::scene) struct PictureShape {
    /// The columns and rows.
    pub cells: Axes<u64>,
    pub cell_shape: CellShape,
    pub turn: Turn,
}

impl PictureShape {
    /// The pixels of a square cell, or of a smallest triangle's side.
    pub(super) fn scale(self, options: &Options) -> Axes<f64> {
        let usual = || match self.cell_shape {
            CellShape::Square => 1.0,
            shape => USUAL_WIDTH / (self.turn.size(self.cells).x as f64 * shape.size()[0]),
        };
        options.scale.map_or_else(|| Axes::splat(usual()), |scale| scale.map(f64::from))
    }

    fn cell_size(self, options: &Options) -> Axes<f64> {
        self.scale(options) * self.turn.size(self.cell_shape.size().into())
    }

    pub(super) fn size(self, options: &Options) -> Axes<f64> {
        self.cells.to_f64() * self.cell_size(options)
    }

    /// The largest factor up to `factor` that gives whole pixels a cell, in the scale's proportion.
    pub(super) fn whole_factor(self, factor: f64, options: &Options) -> f64 {
        let scale = options.scale.unwrap_or(Axes::splat(1));
        let common = gcd(scale.x.into(), scale.y.into()) as u32;
        let step = f64::from(scale.x / common) / self.cell_size(options).x;
        (factor / step + NOISE).floor() * step
    }
}
