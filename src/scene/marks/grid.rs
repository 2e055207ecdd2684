//! The lines between cells, and the heavier ones between blocks.

use super::bars::{Bars, line_at};
use super::{Mark, Marked, Shapes, check_segments};
use crate::error::Result;

/// In pixels. The lines of smaller blocks would hide them.
const SMALLEST_BLOCK: f64 = 4.0;

impl Marked<'_> {
    pub(super) fn grid(&self) -> Result<Mark> {
        let levels = [0, 1].map(|axis| self.ruled_sizes(axis));
        let pitch = |axis: usize| Some(*levels[axis].first()? as f64 * self.cell_pixels(axis));
        let finest = (0..2).filter_map(pitch).fold(self.place.longer_side(), f64::min);
        let thinnest = (finest / 60.0).min(self.place.longer_side() / 500.0).max(1.0);
        let growth = if finest < 30.0 { 1.0 } else { 1.5 };
        let width = |rank: usize| {
            (thinnest * (1.0 + growth * rank as f64))
                .min((0.6 * finest).min(2.0 + 0.2 * finest))
                .max(1.0)
        };
        let visible = self.place.visible;
        let is_raster = self.scene.layout.is_raster;
        let mut bars = Vec::new();
        for (axis, sizes) in levels.iter().enumerate() {
            check_segments(pitch(axis).map_or(0, |pitch| (visible[axis].length / pitch) as usize))?;
            let lines = sizes.iter().enumerate().flat_map(|(rank, &size)| {
                self.edges(axis, size)
                    .map(move |(_, at)| line_at(at, width(rank), visible[axis], is_raster))
            });
            let length = visible[1 - axis].ends().map(|end| self.scene.layout.whole(end));
            bars.push(Bars::lines(axis, lines.collect(), length));
        }
        Ok(Mark::new(self.scene.colors.grid, Shapes::Bars(bars)))
    }

    /// The sizes of the blocks that get lines along an axis, from the smallest up.
    fn ruled_sizes(&self, axis: usize) -> Vec<u64> {
        let mut sizes = self.block_sizes(axis);
        sizes.truncate(if self.bitmap.pattern().has_blocks_in_a_grid() { usize::MAX } else { 1 });
        sizes.retain(|&size| size as f64 * self.cell_pixels(axis) >= SMALLEST_BLOCK - 1e-9);
        sizes
    }
}
