//! A view as shapes: those of its cells that have the ink [`DRAWN`].

mod blocks;
mod builder;
mod census;
mod centre_lines;
mod chains;
mod contours;
mod library;
mod offset;
mod scan;
mod shapes;
mod stitches;

pub(crate) use blocks::Block;
pub(crate) use contours::{Corner, Tracer, polygon};
pub(crate) use library::{Library, MOST_REFERENCES};
pub(crate) use offset::{Corners, Offset};
pub(crate) use scan::{Scan, Side};
pub(crate) use shapes::{Merger, Trapezoid};

use crate::error::{Error, SUBJECT, key, words};

/// The ink that shapes cover. To draw any other, recolour the stack.
pub(crate) const DRAWN: super::Ink = 1;

/// Cells that a later layer hides. Shapes reach under them, so that no seam shows there.
pub(crate) const COVERED: super::Ink = 2;

/// The refusal of a picture whose shapes would take too much memory or time to find.
pub(super) fn too_intricate() -> Error {
    let hint = words!("use a smaller depth, {}, or PNG", key::CROP);
    Error::limit(words!("{} is too intricate for shapes", SUBJECT), hint)
}
