//! Where pixels fall among cells, along one axis.

use std::ops::Range;

/// The pixels along one axis that a window is scaled to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewport {
    pub pixels: u64,
    /// The pixels that are cut off before those that show, and the number of those. Pixels are
    /// counted from the first that shows.
    pub skipped: u64,
    pub shown: u64,
    /// A view that moves smoothly starts and ends between pixels. Then `pixels` and `skipped` count
    /// parts of a pixel, of which each has this many.
    pub parts: u64,
}

impl Viewport {
    /// All of the pixels show.
    pub fn whole(pixels: u64) -> Self {
        Self { pixels, skipped: 0, shown: pixels, parts: 1 }
    }

    /// The same pixels, filled by only a part of the window. Its start and its length are shares of
    /// the window.
    pub fn magnified(self, start: f64, length: f64) -> Self {
        const PARTS: u64 = 1 << 16;
        let pixels = ((self.pixels * PARTS) as f64 / length).round() as u64;
        let skipped = (start * pixels as f64).round() as u64 + self.skipped * PARTS;
        Self {
            pixels,
            skipped: skipped.min(pixels.saturating_sub(self.shown * PARTS)),
            parts: PARTS,
            ..self
        }
    }

    /// The pixels that the whole window would take.
    pub fn whole_pixels(self) -> u64 {
        self.pixels / self.parts
    }

    /// The pixels of a cell, if a window of `cells` cells has all its boundaries between pixels.
    pub fn scale(self, cells: u64) -> Option<u64> {
        (self.parts == 1 && self.pixels.is_multiple_of(cells)).then(|| self.pixels / cells)
    }

    /// Which of `cells` cells holds a pixel's centre, and how far into it that is, where the cell
    /// is twice `pixels` long.
    pub fn centre(self, pixel: u64, cells: u64) -> (u64, u64) {
        let halves = 2 * u128::from(self.pixels);
        let centre = 2 * u128::from(self.skipped + pixel * self.parts) + u128::from(self.parts);
        let along = centre.saturating_mul(cells.into());
        ((along / halves) as u64, (along % halves) as u64)
    }
}

/// The part of a pixel that lies in one large block, along one axis.
#[derive(Clone, Copy)]
pub(super) struct Sliver {
    pub pixel: u64,
    /// The number of the block, from the stack's own edge.
    pub block: u64,
}

/// A [`Viewport`] measured in whole *units*, which are fractions of a cell.
pub(super) struct Ruler {
    pixels: u64,
    skipped: u64,
    parts: u64,
    pub shown: u64,
    /// A power of two.
    pub units_per_cell: u64,
    /// How many true cells it takes as one.
    block: u64,
    /// The cell that the window starts in, and how far into it.
    first_cell: u64,
    offset: u64,
    window: u64,
    /// The position of each boundary, if there are more than those between pixels.
    boundaries: Vec<u64>,
}

impl Ruler {
    /// So fine that rounding to a unit moves a boundary by under a ten-millionth of a pixel.
    pub fn fine(viewport: Viewport, cells: Range<u64>) -> Self {
        Self::new(viewport, cells, 1, 56)
    }

    /// Takes each `block` cells as one, and leaves room in an area for the bits of a weight.
    pub fn coarse(viewport: Viewport, cells: Range<u64>, block: u64) -> Self {
        Self::new(viewport, cells, block, (viewport.whole_pixels().ilog2() + 30).min(56))
    }

    /// The window gets about two to the power `bits` units.
    fn new(viewport: Viewport, cells: Range<u64>, block: u64, bits: u32) -> Self {
        let count = u128::from(cells.end - cells.start);
        let block = u128::from(block);
        let units_per_cell: u128 = 1 << ((block << bits) / count).max(1).ilog2();
        let window = count * units_per_cell / block;
        Self {
            pixels: viewport.pixels,
            skipped: viewport.skipped,
            parts: viewport.parts,
            shown: viewport.shown,
            units_per_cell: units_per_cell as u64,
            first_cell: cells.start / block as u64,
            offset: (u128::from(cells.start) % block * units_per_cell / block) as u64,
            window: window as u64,
            block: block as u64,
            boundaries: Vec::new(),
        }
    }

    /// The length of a pixel.
    pub fn pixel(&self) -> f64 {
        self.window as f64 / self.pixels as f64 * self.parts as f64
    }

    /// The bits needed for the part of a pixel that can be inside the window.
    pub fn bits(&self) -> u32 {
        self.pixel().min(self.window as f64).log2().ceil().max(0.0) as u32
    }

    /// The same ruler with a boundary between blocks of so many cells too, so that its "pixels" are
    /// the slivers that it also returns. The window starts at the stack's cell `first`.
    pub fn split(self, first: u64, cells: u64) -> (Self, Vec<Sliver>) {
        let in_units =
            |cells: u64| u128::from(cells / self.block) * u128::from(self.units_per_cell);
        let length = in_units(cells);
        let phase = in_units(first % cells);

        let mut boundaries = Vec::new();
        let mut slivers = Vec::new();
        for pixel in 0..self.shown {
            let end = u128::from(self.position(pixel + 1));
            let mut start = u128::from(self.position(pixel));
            loop {
                let block = (start + phase) / length;
                boundaries.push(start as u64);
                slivers.push(Sliver { pixel, block: first / cells + block as u64 });
                start = (block + 1) * length - phase;
                if start >= end {
                    break;
                }
            }
        }
        boundaries.push(self.position(self.shown));
        (Self { shown: slivers.len() as u64, boundaries, ..self }, slivers)
    }

    /// The units from the start of the window's first cell to the boundary before a pixel.
    fn position(&self, pixel: u64) -> u64 {
        if let Some(&position) = self.boundaries.get(pixel as usize) {
            return position;
        }
        let pixel = u128::from(self.skipped + pixel * self.parts);
        let window = u128::from(self.window);
        self.offset + (window * pixel / u128::from(self.pixels)).min(window) as u64
    }

    /// The cell that holds the boundary before a pixel, and how far into it that is.
    pub fn locate(&self, pixel: u64) -> (u64, u64) {
        let position = self.position(pixel);
        // A boundary counts as the end of the cell before it, so the last one is still in a cell.
        let cell = position.saturating_sub(1) / self.units_per_cell;
        (self.first_cell + cell, position - cell * self.units_per_cell)
    }
}
