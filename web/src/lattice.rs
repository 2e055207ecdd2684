//! The cells of every depth of a pattern, on one exact ruler.
//!
//! Its unit, a *tick*, is 2⁻³² of a cell at the deepest depth. A side has under 2⁶⁵ such cells, so
//! every position fits an `i128`, and the edge of every cell is a whole number.

use fractal_export::{CellShape, Pattern};

const TICKS_IN_DEEPEST_CELL: i128 = 1 << 32;

/// Each pair is across, then down, and an axis is an index into one.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// The cells at depth 0, with those that are trimmed.
    start: [u64; 2],
    /// How many cells each becomes at a step.
    pub factor: [u64; 2],
    /// The cells at the far edges that are no part of the picture, at any depth.
    trimmed: [u64; 2],
    pub deepest: u32,
    pub cell_shape: CellShape,
}

impl Lattice {
    pub fn of(pattern: &Pattern) -> Self {
        let sizes = [pattern.grid_size(0), pattern.grid_size(1), pattern.size(0)];
        let [start, next, shown] = sizes.map(|size| size.map_or([1; 2], <[u64; 2]>::from));
        Self {
            start,
            factor: [0, 1].map(|axis| next[axis] / start[axis]),
            trimmed: [0, 1].map(|axis| start[axis] - shown[axis]),
            deepest: pattern.deepest(),
            cell_shape: pattern.cell_shape(),
        }
    }

    /// A cell's side in ticks. A depth past the deepest counts as the deepest.
    pub fn cell(self, depth: u32, axis: usize) -> i128 {
        let steps = self.deepest.saturating_sub(depth);
        i128::from(self.factor[axis]).pow(steps) * TICKS_IN_DEEPEST_CELL
    }

    /// The pattern's side in ticks.
    pub fn side(self, axis: usize) -> i128 {
        i128::from(self.start[axis]) * self.cell(0, axis)
    }

    /// The picture's side in cells.
    pub fn cells(self, depth: u32, axis: usize) -> u64 {
        let cells = self.side(axis) / self.cell(depth, axis) - i128::from(self.trimmed[axis]);
        cells.try_into().unwrap_or(u64::MAX)
    }

    /// Whether the picture has the same shape at every depth.
    pub fn keeps_shape(self) -> bool {
        self.factor[0] == self.factor[1]
    }

    /// Width and height in proportion: those of depth 1, to which any other depth is stretched.
    pub fn shape(self) -> [f64; 2] {
        let cell = self.cell_shape.size();
        [0, 1].map(|axis| (self.start[axis] * self.factor[axis]) as f64 * cell[axis])
    }

    /// The power of the zoom by which an axis is magnified, so that the cells of one depth come to
    /// look as those of the last did. It is 1 for both axes of a pattern that keeps its shape.
    pub fn pace(self, axis: usize) -> f64 {
        let [across, down] = self.factor;
        (self.factor[axis] as f64).ln() / (across.max(down) as f64).ln()
    }
}
