//! How much of a vector file a viewer draws at once.

use crate::bitmap::Figure;
use crate::bitmap::vector::DRAWN;
use crate::error::Result;
use crate::scene::{PlacedFigure, Style};

/// A little more than `carpet 7` has.
const MOST_SHAPES: u128 = 500_000;

/// A figure with a longer side meets a guard, however few its shapes.
const LONGEST_SIDE: u64 = 1_000_000;

/// About how many shapes an item is. Three corners of a line count as one.
pub(super) fn shapes(item: &PlacedFigure) -> Result<u128> {
    match item.style {
        Style::Line { .. } => {
            Ok(item.figure.recolored(|ink| ink.min(DRAWN)).view().estimate_line_corners()? / 3)
        }
        _ => item.figure.view().estimate_shapes_of_all_inks(),
    }
}

/// The most shapes that one picture may have, where the pictures of a file have these `counts`.
/// What the simple ones leave over is shared among the others.
pub(super) fn shapes_for_each(counts: &[u128]) -> u128 {
    let mut counts = counts.to_vec();
    counts.sort_unstable();
    let mut room = MOST_SHAPES;
    for (index, &count) in counts.iter().enumerate() {
        let share = room / (counts.len() - index) as u128;
        if count > share {
            return share;
        }
        room -= count;
    }
    MOST_SHAPES
}

/// Whether a figure of so many `shapes` will do, where it may have `most`.
pub(super) fn allows(figure: &Figure, shapes: u128, most: u128) -> bool {
    shapes <= most && figure.window.size().larger() <= LONGEST_SIDE
}
