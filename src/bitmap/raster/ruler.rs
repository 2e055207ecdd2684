//! Where pixels fall among cells, along one axis.

use std::ops::Range;

/// A stretch of pixels that a window and its margins are fitted into. `margin` and `inside` give
/// only the proportions, so one fitting serves every depth of an animation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fitting {
    pub pixels: u64,
    /// The space before the window, and again after it.
    pub margin: u64,
    /// The space of the window.
    pub inside: u64,
}

impl Fitting {
    /// If a window of `cells` cells has its cells' boundaries between pixels: the pixels that it
    /// takes, and how many a cell has.
    pub fn whole_pixels(self, cells: u64) -> Option<(Range<u64>, u64)> {
        let parts = self.margin.checked_mul(2)?.checked_add(self.inside)?;
        let scale = self.pixels.is_multiple_of(parts).then(|| self.pixels / parts)?;
        let (margin, inside) = (self.margin * scale, self.inside * scale);
        inside.is_multiple_of(cells).then(|| (margin..margin + inside, inside / cells))
    }
}

/// A [`Fitting`] measured in whole *units*, which are fractions of a cell.
#[derive(Clone, Copy)]
pub(super) struct Ruler {
    pub pixels: u64,
    pub units_per_cell: u64,
    first_cell: u64,
    window: u64,
    margin: u128,
}

impl Ruler {
    pub fn new(fitting: Fitting, cells: Range<u64>) -> Self {
        // So fine that rounding to a unit moves a boundary by under a ten-millionth of a pixel.
        const UNITS_PER_WINDOW: u64 = 1 << 56;
        let count = cells.end - cells.start;
        let units_per_cell = (UNITS_PER_WINDOW / count).max(1);
        let window = count * units_per_cell;
        let margin = u128::from(fitting.margin) * u128::from(window) / u128::from(fitting.inside);
        Self { pixels: fitting.pixels, units_per_cell, first_cell: cells.start, window, margin }
    }

    fn length(&self) -> u128 {
        u128::from(self.window) + 2 * self.margin
    }

    /// The length of a pixel.
    pub fn pixel(&self) -> f64 {
        self.length() as f64 / self.pixels as f64
    }

    /// The bits needed for the part of a pixel that can be inside the window.
    pub fn bits(&self) -> u32 {
        self.pixel().min(self.window as f64).log2().ceil().max(0.0) as u32
    }

    /// The cell that holds the boundary before a pixel, and how far into it that is. A boundary in
    /// a margin moves to the window's edge.
    pub fn locate(&self, pixel: u64) -> (u64, u64) {
        let (pixel, pixels) = (u128::from(pixel), u128::from(self.pixels));
        let along = self.length() / pixels * pixel + self.length() % pixels * pixel / pixels;
        let position = along.saturating_sub(self.margin).min(self.window.into()) as u64;
        // A boundary counts as the end of the cell before it, so the last one is still in a cell.
        let cell = position.saturating_sub(1) / self.units_per_cell;
        (self.first_cell + cell, position - cell * self.units_per_cell)
    }
}
