//! The order in which a pattern's line visits its blocks, for colours that run along it.
//!
//! The blocks are those of the deepest step that has few enough for a palette. The order is read
//! from the cells one step further down, so the cost does not grow with the depth.

mod squares;
mod walk;

use std::collections::BTreeMap;

use super::grid::Grid;
use super::{FOREGROUND, Ink, Pattern, palette_ink};
use crate::error::phrase::grouped;
use crate::error::{Error, Result, SUBJECT, Words, key, words};
use crate::geometry::Axes;

/// As many as a palette has colours.
const MOST_BLOCKS: usize = 250;

const MOST_CELLS: usize = 1_000_000;

/// A column and a row, of blocks or of cells.
type Position = Axes<u64>;

/// A block, or at last a cell, that holds ink or may come to.
#[derive(Clone, Copy)]
struct RoutePart {
    position: Position,
    symbol: u8,
    /// Its parent's index in the stage before, and its own in that parent's grid.
    parent: usize,
    slot: usize,
}

impl RoutePart {
    /// What the start of the rules lies in.
    const ROOT: Self = Self { position: Axes::splat(0), symbol: 0, parent: 0, slot: 0 };
}

pub(crate) struct Route {
    /// The parts of each stage of a [`Recursion`](super::Recursion), down to the blocks.
    stages: Vec<Vec<RoutePart>>,
    /// The indices of the blocks, as the line visits them.
    order: Vec<usize>,
}

/// How the inks along a route come down to its blocks.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Handovers {
    /// How many inks the blocks have.
    pub(super) inks: usize,
    /// For each stage down to the blocks: what a child carries, by what its parent does and its
    /// slot.
    pub(super) stages: Vec<BTreeMap<(Ink, usize), Ink>>,
}

impl Handovers {
    /// The depth of the blocks. A shallower picture cannot take these inks.
    pub fn depth(&self) -> u32 {
        self.stages.len() as u32 - 1
    }
}

impl Pattern {
    pub(crate) fn route(&self, depth: u32) -> Result<Route> {
        let rules = &*self.rules;
        if !rules.slopes.is_empty() {
            return Err(no_path("is made of triangles, and has no line"));
        }
        let living = rules.living();
        let is_living = |symbol: u8| living[usize::from(symbol)];

        let mut stages =
            vec![children(&[RoutePart::ROOT], std::slice::from_ref(&rules.start), is_living)?];
        let mut finer = None;
        for step in 0..depth as usize {
            let next = children(&stages[step], rules.step(step), is_living)?;
            if next.len() > MOST_BLOCKS {
                finer = Some(next);
                break;
            }
            stages.push(next);
        }

        let blocks = &stages[stages.len() - 1];
        let cells = children(finer.as_ref().unwrap_or(blocks), &rules.motifs, |ink| ink != 0)?;
        let block_of = |cell: &RoutePart| {
            finer.as_ref().map_or(cell.parent, |parts| parts[cell.parent].parent)
        };
        let cells = cells.iter().map(|cell| (cell.position, block_of(cell))).collect();
        let positions: Vec<Position> = blocks.iter().map(|block| block.position).collect();
        let order = walk::blocks_in_order(&cells, &positions).map_err(no_path)?;
        Ok(Route { stages, order })
    }
}

impl Route {
    pub fn block_count(&self) -> usize {
        self.order.len()
    }

    /// Above the blocks, a part carries its index from 1. A block carries one of so many inks.
    pub fn handovers(&self, inks: usize) -> Handovers {
        let last = self.stages.len() - 1;
        // A block that is still empty where the order is read gets no colour.
        let mut block_inks = vec![FOREGROUND; self.stages[last].len()];
        for (visit, &block) in self.order.iter().enumerate() {
            block_inks[block] = palette_ink(visit * inks / self.order.len());
        }

        let of_stage = |(stage, parts): (usize, &Vec<RoutePart>)| {
            let handover = |(index, part): (usize, &RoutePart)| {
                let from_parent = if stage == 0 { 0 } else { part.parent as Ink + 1 };
                let carried = if stage == last { block_inks[index] } else { index as Ink + 1 };
                ((from_parent, part.slot), carried)
            };
            parts.iter().enumerate().map(handover).collect()
        };
        let stages = self.stages.iter().enumerate().map(of_stage).collect();
        Handovers { inks: inks.min(self.order.len()), stages }
    }
}

/// The entries of the parents' grids that `counts` accepts.
fn children(
    parents: &[RoutePart],
    grids: &[Grid],
    counts: impl Fn(u8) -> bool,
) -> Result<Vec<RoutePart>> {
    let mut children = Vec::new();
    for (parent, RoutePart { position, symbol, .. }) in parents.iter().enumerate() {
        let Grid { columns, rows, entries } = &grids[usize::from(*symbol)];
        let size = Axes::new(*columns as u64, *rows as u64);
        for (slot, &symbol) in entries.iter().enumerate().filter(|(_, entry)| counts(**entry)) {
            let inside = Axes::new(slot as u64 % size.x, slot as u64 / size.x);
            children.push(RoutePart { position: *position * size + inside, symbol, parent, slot });
        }
        if children.len() > MOST_CELLS {
            let most = grouped(MOST_CELLS as u64);
            let cause = words!("the path of {} has over {most} cells to follow", SUBJECT);
            return Err(Error::limit(cause, other_way()).for_option(key::COLOR_BY));
        }
    }
    Ok(children)
}

fn no_path(fault: &str) -> Error {
    let cause =
        words!("{} needs one unbranched line, and {} {fault}", key::COLOR_BY.with("path"), SUBJECT);
    let hint = words!("{}, or a curve such as hilbert, moore or peano", other_way());
    Error::invalid(cause, hint).clashing(key::COLOR_BY)
}

fn other_way() -> Words {
    words!("use {}", key::COLOR_BY.with("copy"))
}
