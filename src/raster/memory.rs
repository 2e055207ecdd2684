//! Estimates of the memory that a raster holds, and that painting it takes.

use super::{Frame, Raster};

impl Raster {
    /// About how many bytes this holds.
    pub fn footprint(&self) -> usize {
        let graphics: usize = self.still.graphics.iter().map(|graphic| graphic.footprint()).sum();
        self.scene.footprint() + graphics + 3 * size_of_val(&self.encoding.main_colors[..])
    }

    /// About how much memory painting takes.
    pub fn painting_memory(&self) -> u128 {
        // Rows of blends, and the coverage of text, for each thread.
        const BYTES_PER_COLUMN_OF_GRAPHICS: u128 = 512;
        let frames = self.scene.typical_frames().filter_map(|(index, _)| self.frame(index).ok());
        let tables = frames.map(|frame| self.memory_for_tables(&frame));
        let columns = if self.has_graphics() { self.width.into() } else { 0 };
        tables.max().unwrap_or(0) + columns * BYTES_PER_COLUMN_OF_GRAPHICS
    }

    /// What the tables for shading take, at the greatest depths.
    fn memory_for_tables(&self, frame: &Frame) -> u128 {
        const BYTES_PER_COLUMN_AND_SYMBOL: u128 = 128;
        const BYTES_PER_PIXEL: u128 = 16;
        const MOST_FOR_PIXELS: u128 = 32 << 20;
        let is_blended = !self.encoding.cells.is_indexed();
        let mut for_pixels = 0;
        let mut for_symbols = 0;
        for panel in frame.panels.iter().filter(|panel| is_blended || !panel.is_whole_pixels()) {
            let shown = panel.place.viewports.map(|viewport| u128::from(viewport.shown));
            let symbols = panel.figure.view().most_symbols() as u128;
            for_pixels += (shown.x * shown.y).saturating_mul(BYTES_PER_PIXEL).min(MOST_FOR_PIXELS);
            for_symbols +=
                shown.x * symbols * BYTES_PER_COLUMN_AND_SYMBOL + panel.memory_for_rules();
        }
        // One panel's worth is among the tens of megabytes that no estimate counts.
        for_pixels.saturating_sub(MOST_FOR_PIXELS) + for_symbols
    }
}
