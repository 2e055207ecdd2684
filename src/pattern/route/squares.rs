//! The order in which a pattern's line first enters squares of any size.

use std::collections::HashMap;

use super::{MOST_CELLS, Position, RoutePart, children, walk};
use crate::error::phrase::grouped;
use crate::error::{Error, Result, SUBJECT, key, words};
use crate::geometry::Axes;
use crate::pattern::{Pattern, Turn};

impl Pattern {
    /// The rank, from 0, of each square that the line enters, by its column and row in the turned
    /// picture. A square is `side` cells long.
    pub(crate) fn ranks(
        &self,
        depth: u32,
        turn: Turn,
        side: u64,
    ) -> Result<HashMap<Position, usize>> {
        let (depth, side) = self.coarsest_alike(depth, side);
        let cells = self.filled_cells(depth).map_err(|_| too_long())?;
        let walk = walk::cells_in_order(&cells).map_err(no_curve)?;

        let last = Axes::from(self.size(depth).unwrap_or_default()).map(|cells: u64| cells - 1);
        let mut ranks = HashMap::new();
        for cell in walk.cells {
            let next = ranks.len();
            ranks.entry(turn.point(cell, last).map(|at| at / side)).or_insert(next);
        }
        Ok(ranks)
    }

    /// A smaller depth and side with the same squares. Steps that only refine the line within a
    /// square cannot change the order, but one of them is kept to join the squares.
    fn coarsest_alike(&self, mut depth: u32, mut side: u64) -> (u32, u64) {
        let Axes { x: across, y: down } = self.magnification().map(|factor| factor as u64);
        let (width, height) = self.size(2).unwrap_or((u64::MAX, u64::MAX));
        let is_regular = across == down && across > 1 && self.rules.first_steps.is_empty();
        while is_regular && depth > 1 && side.is_multiple_of(width) && side.is_multiple_of(height) {
            depth -= 1;
            side /= across;
        }
        (depth, side)
    }

    fn filled_cells(&self, depth: u32) -> Result<walk::Cells> {
        let rules = &*self.rules;
        let living = rules.living();
        let is_living = |symbol: u8| living[usize::from(symbol)];
        let mut parts =
            children(&[RoutePart::ROOT], std::slice::from_ref(&rules.start), is_living)?;
        for step in 0..depth as usize {
            parts = children(&parts, rules.step(step), is_living)?;
        }
        let cells = children(&parts, &rules.motifs, |ink| ink != 0)?;
        Ok(cells.iter().map(|cell| (cell.position, cell.parent)).collect())
    }
}

fn too_long() -> Error {
    let most = grouped(MOST_CELLS as u64);
    let cause = words!("{{order}} follows the whole line, and {} has over {most} cells", SUBJECT);
    Error::limit(cause, "use a smaller depth").for_option(key::CELL_LABEL)
}

fn no_curve(fault: &str) -> Error {
    let cause = words!("{{order}} needs one unbranched line, and {} {fault}", SUBJECT);
    let hint = "use {n} for the reading order, or a curve such as hilbert, moore or peano";
    Error::invalid(cause, hint).clashing(key::CELL_LABEL)
}
