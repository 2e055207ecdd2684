//! Where pixels fall among cells along one axis, exactly.
//!
//! Both are whole numbers of *marks* long. Two rows of pixels that start equally far into equal
//! rows of cells are then known to be equal, which no rounded position could tell.

use std::ops::Range;

use super::Viewport;

/// Leaves room to multiply by a number of pixels.
const MOST_MARKS: i128 = 1 << 92;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Alignment {
    /// The marks of a cell, and of a pixel.
    cell: i128,
    pixel: i128,
    /// From the start of the window to that of the first pixel.
    start: i128,
    pub cells: u64,
    pub pixels: u64,
}

/// The part of one cell that a pixel covers.
#[derive(Clone, Copy)]
pub(super) struct Overlap {
    pub cell: u64,
    /// Where the part begins and ends, as shares of the cell.
    pub within: [f64; 2],
    /// Its share of the pixel.
    pub weight: f64,
}

impl Alignment {
    /// For a window of so many cells. None if the marks would be too many to count.
    pub fn new(viewport: Viewport, cells: u64) -> Option<Self> {
        let Viewport { pixels, skipped, shown, parts } = viewport;
        let product = |factors: &[u64]| {
            let mut factors = factors.iter().map(|&factor| i128::from(factor));
            factors.try_fold(1, i128::checked_mul).filter(|&marks| marks < MOST_MARKS)
        };
        Some(Self {
            cell: pixels.into(),
            pixel: product(&[parts, cells])?,
            start: product(&[skipped, cells])?,
            cells,
            pixels: u32::try_from(shown).ok()?.into(),
        })
    }

    pub fn cells_per_pixel(&self) -> f64 {
        self.pixel as f64 / self.cell as f64
    }

    /// Whether a pixel can lie wholly inside a cell.
    pub fn has_large_cells(&self) -> bool {
        self.cell >= self.pixel
    }

    fn marks(&self, pixels: Range<u64>) -> Range<i128> {
        let [start, end] =
            [pixels.start, pixels.end].map(|at| self.start + i128::from(at) * self.pixel);
        start..end
    }

    /// The cells that some pixels touch.
    pub fn cells_under(&self, pixels: Range<u64>) -> Range<u64> {
        let Range { start, end } = self.marks(pixels);
        let cell = |mark: i128| (mark / self.cell).clamp(0, self.cells.into()) as u64;
        cell(start)..cell(end + self.cell - 1)
    }

    /// How many marks into its cell a pixel begins.
    pub fn phase(&self, pixel: u64) -> u128 {
        (self.marks(pixel..pixel + 1).start % self.cell) as u128
    }

    /// The first pixel that begins at or after the start of a cell, or else the number of pixels.
    pub fn first_pixel(&self, cell: u64) -> u64 {
        let marks = i128::from(cell) * self.cell - self.start;
        ((marks + self.pixel - 1) / self.pixel).clamp(0, self.pixels.into()) as u64
    }

    /// Where a cell starts, in pixels.
    pub fn edge(&self, cell: u64) -> f64 {
        (i128::from(cell) * self.cell - self.start) as f64 / self.pixel as f64
    }

    pub(super) fn overlaps(&self, pixel: u64) -> impl Iterator<Item = Overlap> {
        let marks = self.marks(pixel..pixel + 1);
        self.cells_under(pixel..pixel + 1).map(move |cell| {
            let first = i128::from(cell) * self.cell;
            let [start, end] =
                [marks.start, marks.end].map(|mark| (mark - first).clamp(0, self.cell));
            let within = [start, end].map(|marks| marks as f64 / self.cell as f64);
            Overlap { cell, within, weight: (end - start) as f64 / self.pixel as f64 }
        })
    }
}
