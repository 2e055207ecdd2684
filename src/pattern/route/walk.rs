//! Following a line from cell to cell.

use std::collections::{HashMap, HashSet};

use super::Position;
use crate::geometry::Axes;

/// For each filled cell, the index of its block.
pub(super) type Cells = HashMap<Position, usize>;

/// What is wrong with a line, as it follows the name of the picture.
type Fault = &'static str;

pub(super) struct Walk {
    pub cells: Vec<Position>,
    is_closed: bool,
}

/// An open line starts at its leftmost end, the upper at a tie. A closed one starts at its top left
/// cell, and runs clockwise.
pub(super) fn cells_in_order(cells: &Cells) -> Result<Walk, Fault> {
    if cells.keys().any(|&cell| neighbours(cells, cell).count() > 2) {
        return Err("branches");
    }
    let ends = cells.keys().filter(|&&cell| neighbours(cells, cell).count() < 2);
    let first_end = ends.min_by_key(|end| (end.x, end.y));
    let top_left = cells.keys().min_by_key(|cell| in_reading_order(cell));
    let start = first_end.or(top_left).ok_or("has no filled cell")?;

    let line = walk(cells, *start);
    if line.len() < cells.len() {
        return Err("falls apart");
    }
    Ok(Walk { cells: line, is_closed: first_end.is_none() })
}

/// A closed line starts at its top left block.
pub(super) fn blocks_in_order(cells: &Cells, blocks: &[Position]) -> Result<Vec<usize>, Fault> {
    let walk = cells_in_order(cells)?;
    let mut order: Vec<usize> = walk.cells.iter().map(|cell| cells[cell]).collect();
    order.dedup();
    if walk.is_closed {
        if order.len() > 1 && order.first() == order.last() {
            order.pop();
        }
        let first = (0..order.len()).min_by_key(|&visit| in_reading_order(&blocks[order[visit]]));
        order.rotate_left(first.unwrap_or(0));
    }

    let mut seen = HashSet::new();
    if order.iter().all(|block| seen.insert(block)) {
        Ok(order)
    } else {
        Err("enters a block twice")
    }
}

fn in_reading_order(position: &Position) -> (u64, u64) {
    (position.y, position.x)
}

/// The right one comes first, since a closed line runs clockwise that way from its top left cell.
fn neighbours(cells: &Cells, cell: Position) -> impl Iterator<Item = Position> {
    let moved = move |(right, down): (i64, i64)| {
        Some(Axes::new(cell.x.checked_add_signed(right)?, cell.y.checked_add_signed(down)?))
    };
    let steps = [(1, 0), (0, 1), (-1, 0), (0, -1)];
    steps.into_iter().filter_map(moved).filter(|neighbour| cells.contains_key(neighbour))
}

/// To the other end of a line that does not branch, or once around it.
fn walk(cells: &Cells, start: Position) -> Vec<Position> {
    let mut line = vec![start];
    let mut previous = start;
    let mut current = start;
    while let Some(next) =
        neighbours(cells, current).find(|&next| next != previous && next != start)
    {
        line.push(next);
        previous = current;
        current = next;
    }
    line
}
