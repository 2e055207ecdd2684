//! Estimates of the memory and the time that painting a raster takes.

use super::{Frame, Overlay, Panel, Raster};

impl Raster {
    /// About how many bytes this holds.
    pub fn footprint(&self) -> usize {
        self.scene.footprint()
            + self.still.overlays.iter().map(Overlay::footprint).sum::<usize>()
            + size_of_val(&self.pixels.palette[..])
    }

    fn typical_frames(&self) -> impl Iterator<Item = (Frame, u128)> {
        self.scene
            .typical_frames()
            .filter_map(|(index, times)| Some((self.frame(index).ok()?, times as u128)))
    }

    /// About how much memory painting takes.
    pub fn painting_memory(&self) -> u128 {
        // What the tables for shading take, at the greatest depths.
        const BYTES_PER_COLUMN_AND_SYMBOL: u128 = 128;
        const BYTES_PER_PIXEL: u128 = 16;
        const MOST_FOR_PIXELS: u128 = 32 << 20;
        let for_pixels = |panel: &Panel| {
            let pixels =
                u128::from(panel.viewports[0].shown) * u128::from(panel.viewports[1].shown);
            pixels.saturating_mul(BYTES_PER_PIXEL).min(MOST_FOR_PIXELS)
        };
        let for_symbols = |panel: &Panel| {
            let columns =
                u128::from(panel.viewports[0].shown) * panel.figure.view().most_symbols() as u128;
            columns * BYTES_PER_COLUMN_AND_SYMBOL + panel.memory_for_rules()
        };
        let needs_tables = |panel: &&Panel| {
            self.scene.options.line.is_none()
                && (!panel.is_whole_pixels() || self.pixels.cell_bits() > 8)
        };
        let tables = |frame: &[Panel]| {
            let shaded = frame.iter().filter(needs_tables);
            // One panel's worth is among the tens of megabytes that no estimate counts.
            shaded.clone().map(for_pixels).sum::<u128>().saturating_sub(MOST_FOR_PIXELS)
                + shaded.map(for_symbols).sum::<u128>()
        };
        self.typical_frames().map(|(frame, _)| tables(&frame.panels)).max().unwrap_or(0)
            + self.memory_for_marks()
    }

    /// Rows of blends, and the coverage of text, for each thread.
    fn memory_for_marks(&self) -> u128 {
        const BYTES_PER_COLUMN: u128 = 512;
        u128::from(self.pixels.has_marks()) * u128::from(self.width) * BYTES_PER_COLUMN
    }

    /// The time that painting and compressing take beyond copying.
    pub fn painting_nanoseconds(&self) -> u128 {
        let time = |panel: &Panel| {
            let [columns, rows] = panel.viewports.map(|viewport| u128::from(viewport.shown));
            let bits = u128::from(self.pixels.bits());
            // A cell has a row and a column of its own, and one on its edge. The others are copies.
            let [distinct_columns, distinct_rows] =
                [(0, columns), (1, rows)].map(|(axis, pixels)| {
                    let per_cell = if panel.scale(axis).is_some() { 1 } else { 2 };
                    let is_copied = axis == 1
                        || panel.axes_for_runs().is_some() && self.pixels.has_shaded_cells();
                    let is_slanted = panel.figure.view().has_split_cells();
                    if is_copied && !(is_slanted && axis == 1) {
                        pixels.min(per_cell * u128::from(panel.cells(axis)))
                    } else {
                        pixels
                    }
                });
            // The time for a term allows for a second pass, which counts the colours.
            let (base, per_term) = match (self.pixels.cell_bits() <= 8, panel.is_whole_pixels()) {
                (true, true) if panel.is_noisy() => return columns * distinct_rows * bits,
                (true, true) => return 0,
                (true, false) => (35, 1),
                (false, _) => (70, 4),
            };
            let per_pixel = match (panel.is_noisy(), panel.axes_for_runs()) {
                (true, _) => base * 16,
                (false, Some(_)) => base,
                (false, None) => base + per_term * panel.figure.view().terms_per_pixel(),
            };
            // A row costs as much again as a few dozen of its pixels, and copying takes time too.
            let worked_out =
                (distinct_columns + 64).saturating_mul(distinct_rows).saturating_mul(per_pixel);
            worked_out.saturating_add(
                columns.saturating_mul(distinct_rows + rows / 4).saturating_mul(bits) / 16,
            )
        };
        let of_frame = |frame: Frame| {
            let cells = frame.panels.iter().filter(|_| self.scene.options.line.is_none()).map(time);
            let overlays = frame.overlays.iter().map(|overlay| overlay.nanoseconds(self.width));
            cells.chain(overlays).fold(0, u128::saturating_add)
        };
        self.typical_frames()
            .map(|(frame, times)| of_frame(frame).saturating_mul(times))
            .fold(0, u128::saturating_add)
    }
}
