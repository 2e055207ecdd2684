//! The one model of the recursion.
//!
//! A level has some *symbols*, each of which draws a *block* of cells. A symbol's *layout* is a
//! grid of the symbols of the level below, and the symbols of the lowest level are single cells.
//! The carpet at depth 2, where `0` is the blank symbol that every level has:
//!
//! ```text
//! level 0, 1 by 1 cells    0: empty    1: filled
//! level 1, 3 by 3 cells    0: blank    1: 111/101/111
//! level 2, 9 by 9 cells    0: blank    1: 111/101/111
//! ```

use std::collections::HashMap;

use super::{Cell, Ink, Inks};
use crate::geometry::Axes;

/// A symbol's index in its level.
pub(super) type Id = u16;

/// The symbol that draws nothing.
pub(super) const BLANK: Id = 0;

#[derive(Debug)]
pub(super) struct Symbol {
    /// The symbols of the level below, in reading order.
    pub layout: Box<[Id]>,
    /// The ink of the whole block, if it has only one.
    pub solid: Option<Ink>,
    /// The number of cells that have ink.
    pub filled: u128,
    pub inks: Inks,
}

/// No two symbols of a level draw the same block.
#[derive(Debug)]
pub(super) struct Level {
    /// The size of every layout.
    pub columns: usize,
    pub rows: usize,
    /// The size of every block, in cells.
    pub width: u64,
    pub height: u64,
    pub symbols: Vec<Symbol>,
    /// For each row of the layouts, what it has in common with the others.
    pub row_traits: Vec<RowTraits>,
    /// In the lowest level only, what each symbol holds.
    pub cells: Vec<Cell>,
}

/// Facts about one row of the layouts, which are true of every symbol of the level.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowTraits {
    /// The first row that equals this one.
    pub first_equal: usize,
    /// Whether it has only solid blocks, so that all its rows of cells are the same.
    pub is_solid: bool,
}

impl Level {
    /// The lowest level, and the symbol that it has for each of `cells`.
    pub fn of_cells(cells: impl Iterator<Item = Cell>) -> (Self, Vec<Id>) {
        let (cells, ids) = number(Cell::solid(0), cells);
        let symbol = |cell: &Cell| Symbol {
            layout: Box::default(),
            solid: (!cell.is_split()).then_some(cell.upper),
            filled: (*cell != Cell::solid(0)).into(),
            inks: Inks::of(cell.upper) | Inks::of(cell.lower),
        };
        let symbols = cells.iter().map(symbol).collect();
        let level = Self {
            columns: 1,
            rows: 1,
            width: 1,
            height: 1,
            symbols,
            row_traits: Vec::new(),
            cells,
        };
        (level, ids)
    }

    /// The level above this one, and the symbol that it has for each of `layouts`. Its sides must
    /// fit in 64 bits.
    pub fn above(
        &self,
        (columns, rows): (usize, usize),
        layouts: impl Iterator<Item = Box<[Id]>>,
    ) -> (Self, Vec<Id>) {
        let (distinct, ids) = number(vec![BLANK; columns * rows].into(), layouts);
        let width = self.width * columns as u64;
        let height = self.height * rows as u64;
        let symbols = distinct.into_iter().map(|layout| self.symbol_above(layout)).collect();
        let mut level = Self {
            columns,
            rows,
            width,
            height,
            symbols,
            row_traits: Vec::new(),
            cells: Vec::new(),
        };
        level.row_traits = (0..rows).map(|row| level.traits_of_row(row, self)).collect();
        (level, ids)
    }

    /// The symbol of the next level up that has this layout.
    fn symbol_above(&self, layout: Box<[Id]>) -> Symbol {
        let is_uniform = layout.iter().all(|&id| id == layout[0]);
        Symbol {
            solid: if is_uniform { self.symbol(layout[0]).solid } else { None },
            filled: layout.iter().map(|&id| self.symbol(id).filled).sum(),
            inks: layout.iter().map(|&id| self.symbol(id).inks).collect(),
            layout,
        }
    }

    fn traits_of_row(&self, row: usize, below: &Self) -> RowTraits {
        let in_every_layout = |row: usize| self.ids().map(move |id| self.row(id, row));
        let first_equal = (0..row).find(|&other| in_every_layout(other).eq(in_every_layout(row)));
        RowTraits {
            first_equal: first_equal.unwrap_or(row),
            is_solid: in_every_layout(row).flatten().all(|&id| below.symbol(id).solid.is_some()),
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        0..self.symbols.len() as Id
    }

    pub fn symbol(&self, id: Id) -> &Symbol {
        &self.symbols[usize::from(id)]
    }

    /// One row of a symbol's layout.
    pub fn row(&self, id: Id, row: usize) -> &[Id] {
        &self.symbol(id).layout[row * self.columns..][..self.columns]
    }

    /// The size of every block, in cells.
    pub fn size(&self) -> Axes<u64> {
        Axes::new(self.width, self.height)
    }

    pub fn area(&self) -> u128 {
        u128::from(self.width) * u128::from(self.height)
    }

    /// The layouts' row that holds the `y`th row of children, and the number of its block.
    pub fn split_row(&self, y: u64) -> (usize, u64) {
        ((y % self.rows as u64) as usize, y / self.rows as u64)
    }
}

/// The distinct items, `blank` first, and the place among them of each of `items`.
fn number<T: Eq + std::hash::Hash>(blank: T, items: impl Iterator<Item = T>) -> (Vec<T>, Vec<Id>) {
    let mut known = HashMap::with_capacity(1 + items.size_hint().0);
    known.insert(blank, BLANK);
    let id = |item: T| {
        let next = known.len() as Id;
        *known.entry(item).or_insert(next)
    };
    let ids = items.map(id).collect();
    let mut distinct: Vec<(T, Id)> = known.into_iter().collect();
    distinct.sort_unstable_by_key(|&(_, id)| id);
    (distinct.into_iter().map(|(item, _)| item).collect(), ids)
}
