//! The cells of every depth of a pattern, on one exact ruler.
//!
//! Its unit, a *tick*, is 2⁻³² of a cell at the deepest depth. A side has under 2⁶⁵ such cells, so
//! every position fits an `i128`, and the edge of every cell is a whole number.

use fractal_export::{CellShape, Flip, Pattern, Rotation};

use crate::shot::Shot;

const TICKS_IN_DEEPEST_CELL: i128 = 1 << 32;

/// A pattern's grids, from the coarsest to the finest.
///
/// Each pair is across, then down, in the turned picture. An axis is an index into a pair.
#[derive(Clone, Debug)]
pub struct Pyramid {
    /// The cells at each depth, with those that are trimmed.
    grids: Vec<[u64; 2]>,
    /// The cells at each edge that are no part of the picture, at any depth: before it, and after.
    trimmed: [[u64; 2]; 2],
    cell_size: [f64; 2],
    /// The fewest pixels in which a cell shows.
    pub least_pixels: [u64; 2],
}

impl Pyramid {
    pub fn new(pattern: &Pattern, flip: Option<Flip>, rotation: Option<Rotation>) -> Self {
        let grids = (0..).map_while(|depth| pattern.grid_size(depth)).map(<[u64; 2]>::from);
        let columns = |size: Option<(u64, u64)>| size.map_or(0, |(columns, _)| columns);
        let shape: CellShape = pattern.cell_shape();
        let mut pyramid = Self {
            grids: grids.collect(),
            trimmed: [[0, columns(pattern.grid_size(0)) - columns(pattern.size(0))], [0; 2]],
            cell_size: shape.size(),
            least_pixels: shape.least_pixels(),
        };
        if flip == Some(Flip::Horizontal) {
            pyramid.trimmed[0].reverse();
        }
        let quarters = rotation.map_or(0, |rotation| rotation as u8);
        (0..quarters).for_each(|_| pyramid.turn_clockwise());
        pyramid
    }

    fn turn_clockwise(&mut self) {
        self.grids.iter_mut().for_each(|grid| grid.reverse());
        self.cell_size.reverse();
        self.least_pixels.reverse();
        self.trimmed.reverse();
        self.trimmed[0].reverse();
    }

    pub fn deepest(&self) -> u32 {
        self.grids.len() as u32 - 1
    }

    /// The cells across and down. A depth past the deepest counts as the deepest.
    fn grid(&self, depth: u32) -> [u64; 2] {
        self.grids[depth.min(self.deepest()) as usize]
    }

    /// The pattern's side in ticks.
    pub fn side(&self, axis: usize) -> i128 {
        i128::from(self.grid(u32::MAX)[axis]) * TICKS_IN_DEEPEST_CELL
    }

    /// A cell's side in ticks.
    pub fn cell(&self, depth: u32, axis: usize) -> i128 {
        self.side(axis) / i128::from(self.grid(depth)[axis])
    }

    /// Where the picture's first cell starts, in ticks.
    pub fn origin(&self, depth: u32, axis: usize) -> i128 {
        i128::from(self.trimmed[axis][0]) * self.cell(depth, axis)
    }

    /// The picture's side in cells.
    pub fn cells(&self, depth: u32, axis: usize) -> u64 {
        self.grid(depth)[axis] - self.trimmed[axis].iter().sum::<u64>()
    }

    pub fn whole(&self, depth: u32) -> Shot {
        Shot { depth, corner: [0; 2], size: [0, 1].map(|axis| self.cells(depth, axis)) }
    }

    /// Whether a shot has cells, and all of them lie in the picture.
    pub fn holds(&self, shot: Shot) -> bool {
        let fits = |axis: usize| {
            shot.size[axis] > 0 && shot.end(axis) <= self.cells(shot.depth, axis).into()
        };
        shot.depth <= self.deepest() && (0..2).all(fits)
    }

    /// Whether the picture has the same shape at every depth.
    pub fn keeps_shape(&self) -> bool {
        self.grids.windows(2).all(|pair| pair[1][0] / pair[0][0] == pair[1][1] / pair[0][1])
    }

    /// Width and height in proportion: those of depth 1, to which any other depth is stretched.
    pub fn shape(&self) -> [f64; 2] {
        [0, 1].map(|axis| self.grid(1)[axis] as f64 * self.cell_size[axis])
    }

    /// How many times a cell's shorter side goes into the longer side of that shape.
    pub fn cells_across(&self, depth: u32) -> f64 {
        let [[width, height], [columns, rows]] = [self.shape(), self.grid(depth).map(|n| n as f64)];
        width.max(height) / (width / columns).min(height / rows)
    }

    /// The power of the zoom by which an axis is magnified, so that the cells of one depth come to
    /// look as those of the last did. It is 1 for both axes of a pattern that keeps its shape.
    pub fn pace(&self, axis: usize) -> f64 {
        let growth =
            [0, 1].map(|axis| ((self.grid(u32::MAX)[axis] / self.grid(0)[axis]) as f64).ln());
        growth[axis] / growth[0].max(growth[1])
    }
}
