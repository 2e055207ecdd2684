//! Estimates of the memory and the time that painting a raster takes.
//!
//! One time for every pixel would not do. In the benchmark, a pixel of
//! `carpet 30 --width 2000 --color-by level` takes thousands of times as long as one of
//! `carpet 10`, so a rate that suits the first would warn of minutes for the second, which takes a
//! blink.

use super::panel::Panel;
use super::{Frame, Raster};
use crate::geometry::Axis;

impl Raster {
    /// About how many bytes this holds.
    pub fn footprint(&self) -> usize {
        let graphics: usize = self.still.graphics.iter().map(|graphic| graphic.footprint()).sum();
        self.scene.footprint() + graphics + 3 * size_of_val(&self.encoding.main_colors[..])
    }

    fn typical_frames(&self) -> impl Iterator<Item = (Frame, u128)> {
        let frames = self.scene.typical_frames();
        frames.filter_map(|(index, times)| Some((self.frame(index).ok()?, times as u128)))
    }

    /// About how much memory painting takes.
    pub fn painting_memory(&self) -> u128 {
        // Rows of blends, and the coverage of text, for each thread.
        const BYTES_PER_COLUMN_OF_GRAPHICS: u128 = 512;
        let tables = self.typical_frames().map(|(frame, _)| self.memory_for_tables(&frame));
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

    /// The time that painting and compressing take beyond copying.
    pub fn painting_nanoseconds(&self) -> u128 {
        let of_frame = |(frame, times): (Frame, u128)| {
            let panels = frame.panels.iter().map(|panel| self.nanoseconds_for(panel));
            let graphics = frame.graphics.iter().map(|graphic| graphic.nanoseconds(self.width));
            panels.chain(graphics).fold(0, u128::saturating_add).saturating_mul(times)
        };
        self.typical_frames().map(of_frame).fold(0, u128::saturating_add)
    }

    /// Whether most of that time follows the cells, so that fewer pixels would not help.
    pub fn is_slowed_by_its_cells(&self) -> bool {
        let on_no_pixels = self.still.graphics.iter().map(|graphic| graphic.nanoseconds(0));
        2 * on_no_pixels.sum::<u128>() > self.painting_nanoseconds()
    }

    fn nanoseconds_for(&self, panel: &Panel) -> u128 {
        let shown = panel.place.viewports.map(|viewport| u128::from(viewport.shown));
        let bits = u128::from(self.encoding.painted().bits());
        let has_runs = panel.alignments_for_runs().is_some();
        let rows = match panel.figure.view().has_split_cells() {
            true => shown.y,
            false => distinct_pixels(panel, Axis::Y),
        };
        let columns = match has_runs && self.encoding.has_shaded_cells() {
            true => distinct_pixels(panel, Axis::X),
            false => shown.x,
        };

        // The time for a term allows for a second pass, which counts the colours.
        let (base, per_term) = match (self.encoding.cells.is_indexed(), panel.is_whole_pixels()) {
            (true, true) if panel.is_noisy() => return shown.x * rows * bits,
            (true, true) => return 0,
            (true, false) => (35, 1),
            (false, _) => (70, 4),
        };
        let per_pixel = match (panel.is_noisy(), has_runs) {
            (true, _) => base * 16,
            (false, true) => base,
            (false, false) => base + per_term * panel.figure.view().terms_per_pixel(),
        };
        // A row costs as much again as a few dozen of its pixels, and copying takes time too.
        let worked_out = (columns + 64).saturating_mul(rows).saturating_mul(per_pixel);
        let copied = shown.x.saturating_mul(rows + shown.y / 4).saturating_mul(bits) / 16;
        worked_out.saturating_add(copied)
    }
}

/// A cell has a row and a column of its own, and one on its edge. The others are copies.
fn distinct_pixels(panel: &Panel, axis: Axis) -> u128 {
    let per_cell = if panel.scale(axis).is_some() { 1 } else { 2 };
    let cells = u128::from(panel.figure.window.size()[axis]);
    u128::from(panel.place.viewports[axis].shown).min(per_cell * cells)
}
