//! A view's rows from top to bottom, as the sides of their ink.

use super::DRAWN;
use crate::bitmap::runs::{Orientation, Run, RunFinder};
use crate::bitmap::{Cell, View};
use crate::error::Result;

/// Where the ink begins or ends in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Side {
    /// At the top of the row.
    pub x: u64,
    /// How far it moves right on its way down a row.
    pub slope: i8,
}

impl Side {
    pub fn upright(x: u64) -> Self {
        Self { x, slope: 0 }
    }

    /// The same line, so many rows lower.
    pub fn after(self, rows: u64) -> Self {
        let shift = rows.wrapping_mul(i64::from(self.slope).cast_unsigned());
        Self { x: self.x.wrapping_add(shift), ..self }
    }

    /// The diagonal of a split cell in column `x`.
    pub(super) fn through(cell: Cell, x: u64) -> Self {
        Self { x: x + u64::from(cell.slope < 0), slope: cell.slope }
    }
}

pub(crate) struct Scan<'a> {
    view: View<'a>,
    lines: RunFinder<'a>,
    /// None once the blank row below the window has been given.
    next: Option<u64>,
    runs: Vec<Run>,
    sides: Vec<Side>,
}

impl<'a> Scan<'a> {
    pub fn new(view: View<'a>) -> Self {
        let lines = RunFinder::new(view, Orientation::Row);
        let first = if view.symbol().inks.has(DRAWN) { 0 } else { view.window.height };
        Self { view, lines, next: Some(first), runs: Vec::new(), sides: Vec::new() }
    }

    /// The next row that may differ from the one above, with the left and the right side of each
    /// stretch of ink in it. The last is a blank row below the window.
    pub fn next_row(&mut self) -> Result<Option<(u64, &[Side])>> {
        let Some(y) = self.next.take() else { return Ok(None) };
        self.sides.clear();
        if y < self.view.window.height {
            self.lines.find(self.view, y, &mut self.runs)?;
            self.find_sides();
            let is_slanted =
                self.view.has_split_cells() && self.sides.iter().any(|side| side.slope != 0);
            self.next = Some(if is_slanted { y + 1 } else { self.view.next_other_row(y) });
        }
        Ok(Some((y, &self.sides)))
    }

    /// Adds a side wherever the ink begins or ends in the runs.
    fn find_sides(&mut self) {
        let mut start = 0;
        let mut is_inked = false;
        for &Run { end, cell } in &self.runs {
            let [left, right] = [cell.left(), cell.right()].map(|ink| ink == DRAWN);
            if left != is_inked {
                self.sides.push(Side::upright(start));
            }
            if left != right {
                self.sides.push(Side::through(cell, start));
            }
            start = end;
            is_inked = right;
        }
        if is_inked {
            self.sides.push(Side::upright(start));
        }
    }

    /// Gives `visit` every row that is left.
    pub fn for_each(mut self, mut visit: impl FnMut(u64, &[Side]) -> Result<()>) -> Result<()> {
        while let Some((y, sides)) = self.next_row()? {
            visit(y, sides)?;
        }
        Ok(())
    }
}
