//! Where the pixels' edges fall along one axis of a window.

#[derive(Clone, Copy)]
pub(crate) struct Edges {
    pub pixels: u64,
    /// Lengths are in units, of which a cell has this many.
    pub units_per_cell: u64,
    pub window: u64,
    /// The space before the window, and again after it.
    pub margin: u128,
}

impl Edges {
    fn page(&self) -> u128 {
        u128::from(self.window) + 2 * self.margin
    }

    /// The length of a pixel.
    pub(super) fn pixel(&self) -> f64 {
        self.page() as f64 / self.pixels as f64
    }

    /// The position in the window of the edge before pixel `index`.
    pub(super) fn at(&self, index: u64) -> u64 {
        let (index, pixels) = (u128::from(index), u128::from(self.pixels));
        let on_page = self.page() / pixels * index + self.page() % pixels * index / pixels;
        on_page.saturating_sub(self.margin).min(self.window.into()) as u64
    }

    /// The share of pixel `index` that is inside the window.
    pub(super) fn inside(&self, index: u64) -> f64 {
        (self.at(index + 1) - self.at(index)) as f64 / self.pixel()
    }

    /// The bits needed for the part of a pixel that can be inside the window.
    pub(super) fn bits(&self) -> u32 {
        self.pixel().min(self.window as f64).log2().ceil().max(0.0) as u32
    }
}
