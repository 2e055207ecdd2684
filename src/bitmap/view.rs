//! A window onto a block, and its division into the smaller blocks that it shows.

use std::collections::HashMap;

use super::Cell;
use super::level::{Id, Level, Symbol};
use crate::geometry::{Axes, Rect};

/// A window of the block that one symbol of the last of `levels` draws.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View<'a> {
    pub(super) levels: &'a [Level],
    pub(super) id: Id,
    pub window: Rect,
}

/// Tells views of one stack apart. A level has few distinct ones however many blocks it has,
/// since only those on the window's edge are cut, so results are remembered by this key.
pub(super) type ViewKey = (usize, Id, Rect);

impl<'a> View<'a> {
    pub(super) fn whole(levels: &'a [Level], id: Id) -> Self {
        let top = &levels[levels.len() - 1];
        Self { levels, id, window: Rect::at_origin(top.width, top.height) }
    }

    pub fn cropped(self, window: Rect) -> Self {
        Self { window, ..self }
    }

    /// A part of the window, counted from its own top left.
    pub fn part(self, part: Rect) -> Self {
        self.cropped(Rect { x: self.window.x + part.x, y: self.window.y + part.y, ..part })
    }

    /// Some of the window's rows.
    pub fn rows(self, rows: std::ops::Range<u64>) -> Self {
        self.cropped(Rect {
            y: self.window.y + rows.start,
            height: rows.end - rows.start,
            ..self.window
        })
    }

    pub fn has_split_cells(&self) -> bool {
        self.levels[0].cells.iter().any(|cell| cell.is_split())
    }

    /// The level of the top block. Single cells are level 0.
    pub fn level(&self) -> usize {
        self.levels.len() - 1
    }

    pub(super) fn top(&self) -> &'a Level {
        &self.levels[self.level()]
    }

    pub(super) fn symbol(&self) -> &'a Symbol {
        self.top().symbol(self.id)
    }

    pub(super) fn key(&self) -> ViewKey {
        (self.level(), self.id, self.window)
    }

    /// The whole block of each symbol of a level.
    pub(super) fn blocks_of(self, level: usize) -> impl Iterator<Item = Self> {
        self.levels[level].ids().map(move |id| Self::whole(&self.levels[..=level], id))
    }

    /// The most symbols that any level has.
    pub fn most_symbols(&self) -> usize {
        self.levels.iter().map(|level| level.symbols.len()).max().unwrap_or(1)
    }

    /// The blocks that the window shows, in reading order: where each lies in the window, and the
    /// part of it that shows. The view must be above the level of a cell.
    pub(super) fn children(self) -> impl Iterator<Item = (Rect, Self)> {
        let window = self.window;
        let below = &self.levels[..self.level()];
        let Level { width, height, .. } = below[below.len() - 1];
        (window.y / height..window.bottom().div_ceil(height)).flat_map(move |row| {
            let ids = self.top().row(self.id, row as usize);
            (window.x / width..window.right().div_ceil(width)).map(move |column| {
                let block = Rect { x: column * width, y: row * height, width, height };
                let shown = block.overlap(window);
                let child = Self::whole(below, ids[column as usize]);
                (shown.within(window), child.cropped(shown.within(block)))
            })
        })
    }

    /// The cell at `x`, `y` in the window.
    pub fn cell_at(self, x: u64, y: u64) -> Cell {
        self.levels[0].cells[usize::from(self.id_at(0, self.window.x + x, self.window.y + y))]
    }

    /// The symbol of a level whose block holds the cell at `x`, `y` in the top block.
    pub(super) fn id_at(self, level: usize, x: u64, y: u64) -> Id {
        let descend = |id: Id, (below, level): (&Level, &Level)| {
            let (column, row) = (x % level.width / below.width, y % level.height / below.height);
            level.row(id, row as usize)[column as usize]
        };
        self.levels[level..].iter().zip(&self.levels[level + 1..]).rev().fold(self.id, descend)
    }

    /// About the most ink that a pixel of so many cells can have, as a share of it.
    pub fn peak_density(&self, pixel: Axes<u64>) -> f64 {
        let fits = |level: &&Level| level.width <= pixel.x.max(1) && level.height <= pixel.y.max(1);
        let level = self.levels.iter().rfind(fits).unwrap_or(&self.levels[0]);
        level.symbols.iter().map(|symbol| symbol.filled).max().unwrap_or(0) as f64
            / level.area() as f64
    }

    /// The number of the window's cells that have ink.
    pub fn filled(self) -> u128 {
        self.total(&mut |view| match view.symbol().solid {
            Some(ink) => Some(u128::from(ink != 0) * view.window.area()),
            None => (view.window.area() == view.top().area()).then_some(view.symbol().filled),
        })
    }

    /// The sum of `count` over the largest blocks for which it gives one.
    pub(super) fn total(self, count: &mut impl FnMut(Self) -> Option<u128>) -> u128 {
        fn sum<'a>(
            view: View<'a>,
            count: &mut impl FnMut(View<'a>) -> Option<u128>,
            known: &mut HashMap<ViewKey, u128>,
        ) -> u128 {
            if let Some(&total) = known.get(&view.key()) {
                return total;
            }
            let total = count(view).unwrap_or_else(|| {
                let totals = view.children().map(|(_, child)| sum(child, count, known));
                totals.fold(0, u128::saturating_add)
            });
            known.insert(view.key(), total);
            total
        }
        sum(self, count, &mut HashMap::new())
    }
}
