//! The cells of every depth of a pattern, on one exact ruler.
//!
//! Its unit, a *tick*, is 2⁻³² of a cell at the deepest depth. A side has under 2⁶⁵ such cells, so
//! every position fits an `i128`, and the edge of every cell is a whole number.

use fractal_export::cli::embedded::Growth;

const TICKS_IN_DEEPEST_CELL: i128 = 1 << 32;

/// An axis is 0 for across and 1 for down.
#[derive(Clone, Copy, Debug)]
pub struct Lattice(pub Growth);

impl Lattice {
    /// A cell's side in ticks. A depth past the deepest counts as the deepest.
    pub fn cell(self, depth: u32, axis: usize) -> i128 {
        let steps = self.0.deepest.saturating_sub(depth);
        i128::from(self.0.factor[axis]).pow(steps) * TICKS_IN_DEEPEST_CELL
    }

    /// The pattern's side in ticks.
    pub fn side(self, axis: usize) -> i128 {
        i128::from(self.0.start[axis]) * self.cell(0, axis)
    }

    /// The picture's side in cells.
    pub fn cells(self, depth: u32, axis: usize) -> u64 {
        let cells = self.side(axis) / self.cell(depth, axis) - i128::from(self.0.trimmed[axis]);
        cells.try_into().unwrap_or(u64::MAX)
    }

    /// Whether the picture has the same shape at every depth.
    pub fn keeps_shape(self) -> bool {
        self.0.factor[0] == self.0.factor[1]
    }

    /// Width and height in proportion: those of depth 1, to which any other depth is stretched.
    pub fn shape(self) -> [f64; 2] {
        let cell = if self.0.is_equilateral { [1.0, 3_f64.sqrt()] } else { [1.0; 2] };
        [0, 1].map(|axis| (self.0.start[axis] * self.0.factor[axis]) as f64 * cell[axis])
    }

    /// The power of the zoom by which an axis is magnified, so that the cells of one depth come to
    /// look as those of the last did. It is 1 for both axes of a pattern that keeps its shape.
    pub fn pace(self, axis: usize) -> f64 {
        let [across, down] = self.0.factor;
        (self.0.factor[axis] as f64).ln() / (across.max(down) as f64).ln()
    }
}
