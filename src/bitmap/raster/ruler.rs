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
    /// The cell that the window starts in, and how far into it.
    first_cell: u64,
    offset: u64,
    window: u64,
    margin: u128,
}

impl Ruler {
    /// So fine that rounding to a unit moves a boundary by under a ten-millionth of a pixel.
    pub fn fine(fitting: Fitting, cells: Range<u64>) -> Self {
        Self::new(fitting, cells, 1, 56)
    }

    /// Takes each `block` cells as one, and leaves room in an area for the bits of a weight.
    pub fn coarse(fitting: Fitting, cells: Range<u64>, block: u64) -> Self {
        Self::new(fitting, cells, block, 44)
    }

    /// The window gets at least about two to the power `bits` units.
    fn new(fitting: Fitting, cells: Range<u64>, block: u64, bits: u32) -> Self {
        let (count, block) = (u128::from(cells.end - cells.start), u128::from(block));
        let units_per_cell = ((block << bits) / count).max(1);
        let window = count * units_per_cell / block;
        Self {
            pixels: fitting.pixels,
            units_per_cell: units_per_cell as u64,
            first_cell: cells.start / block as u64,
            offset: (u128::from(cells.start) % block * units_per_cell / block) as u64,
            window: window as u64,
            margin: u128::from(fitting.margin) * window / u128::from(fitting.inside),
        }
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
        let position =
            self.offset + along.saturating_sub(self.margin).min(self.window.into()) as u64;
        // A boundary counts as the end of the cell before it, so the last one is still in a cell.
        let cell = position.saturating_sub(1) / self.units_per_cell;
        (self.first_cell + cell, position - cell * self.units_per_cell)
    }
}
