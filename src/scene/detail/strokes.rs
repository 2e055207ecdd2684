//! The levels that a line or an outline in a raster does not visit.

use crate::scene::{Detail, PlacedFigure, Style};

/// In pixels. With larger cells, visiting each takes only a few times as long as a pixel does.
const FINE_CELL: f64 = 2.0 / 3.0;

pub(super) fn in_pixels(item: &PlacedFigure) -> Detail {
    let cell = item.place.transform.unit;
    // Where a line is as wide as a cell, it has no gaps between cells for bars to cross.
    let hides_bars = |width: f64| {
        cell.zip_with(item.figure.window.size(), |side, cells| side <= width || cells == 1)
    };
    let width = match item.style {
        _ if cell.smaller() >= FINE_CELL => return Detail::Full,
        Style::Line { width } if hides_bars(width).all(|hides| hides) => width,
        Style::Outline { width: Some(width), growth: None } => width,
        _ => return Detail::Full,
    };

    // A block that stands for its ink moves the stroke's edge by at most its own size.
    let largest = (width.sqrt() / 8.0).min(0.5);
    let view = item.figure.view();
    let is_fine_enough = |&level: &usize| {
        let block = view.block_size(level);
        block
            .zip_with(cell, |cells, side| cells == 1 || cells as f64 * side <= largest)
            .all(|fits| fits)
    };
    Detail::Coarse((0..=view.level()).rfind(is_fine_enough).unwrap_or(0))
}
