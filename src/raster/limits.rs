//! The limits of painting: on memory, and on the cells of strokes.

use crate::error::phrase::{byte_size, grouped};
use crate::error::{Error, Result, SUBJECT, Words, key, words};
use crate::geometry::Rect;
use crate::scene::Scene;
use crate::util::memory::GUARDED_MEMORY;

const LONGEST_SIDE: u64 = 1 << 24;

/// Every cell is visited, so this many take minutes.
const GUARDED_CELLS: u128 = 1 << 35;

fn ways_to_fewer_cells() -> Words {
    words!("use a smaller depth, {} or {}", key::DEPTH, key::CROP)
}

pub(super) fn check_side(window: Rect) -> Result<()> {
    if window.size().larger() <= LONGEST_SIDE {
        return Ok(());
    }
    let most = grouped(LONGEST_SIDE);
    let cause = words!("{} has over {most} cells a side, too many for a line", SUBJECT);
    Err(Error::limit(cause, ways_to_fewer_cells()))
}

/// The limits of a stroke that visits every cell.
pub(super) fn check_size(window: Rect, scene: &Scene) -> Result<()> {
    check_side(window)?;
    if window.area() > GUARDED_CELLS && !scene.settings().lifts_guards {
        let [cells, guard] = [window.area(), GUARDED_CELLS].map(grouped);
        let cause =
            words!("the line of {} has {cells} cells to visit; the guard is {guard}", SUBJECT);
        Err(Error::guard(cause, ways_to_fewer_cells()))
    } else {
        Ok(())
    }
}

/// `what` is the part of the picture that takes the bytes, and `way` leads to fewer.
pub(super) fn check_memory(
    bytes: u128,
    what: &str,
    way: impl Into<Words>,
    scene: &Scene,
) -> Result<()> {
    if bytes <= GUARDED_MEMORY || scene.settings().lifts_guards {
        return Ok(());
    }
    let guard = byte_size(GUARDED_MEMORY);
    let cause = words!("the {what} of {} would take over {guard} of memory", SUBJECT);
    Err(Error::guard(cause, way))
}
