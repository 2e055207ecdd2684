//! A window onto a bitmap, and its division into the copies that it shows.

use std::collections::HashMap;

use super::{Level, Rect};

/// A window of one level's block. Its *ink* is the filled cells or, inverted, the empty ones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View<'a> {
    pub(super) levels: &'a [Level],
    pub window: Rect,
    pub inverted: bool,
}

/// Tells views of one bitmap apart. A level has few distinct ones however many copies it has,
/// since only copies on the window's edge are cut, so results are remembered by this key.
pub(super) type ViewKey = (usize, Rect);

impl<'a> View<'a> {
    pub(super) fn whole(levels: &'a [Level]) -> Self {
        let top = &levels[levels.len() - 1];
        Self { levels, window: Rect::at_origin(top.width, top.height), inverted: false }
    }

    pub fn cropped(self, window: Rect) -> Self {
        Self { window, ..self }
    }

    pub fn with_inversion(self, inverted: bool) -> Self {
        Self { inverted, ..self }
    }

    pub(super) fn level(&self) -> usize {
        self.levels.len() - 1
    }

    pub(super) fn top(&self) -> &'a Level {
        &self.levels[self.level()]
    }

    pub(super) fn key(&self) -> ViewKey {
        (self.level(), self.window)
    }

    /// One whole block of a lower level.
    pub(super) fn block(&self, level: usize) -> Self {
        Self::whole(&self.levels[..=level]).with_inversion(self.inverted)
    }

    /// The highest level whose block has at most this many cells.
    pub(super) fn highest_level_within(&self, area: u128) -> usize {
        self.levels.iter().rposition(|level| level.area() <= area).unwrap_or(0)
    }

    /// The copies that the window shows, in reading order: where each lies in the window, and the
    /// part of it that shows. The view must be above the level of a cell.
    pub(super) fn children(self) -> impl Iterator<Item = (Rect, Self)> {
        let (level, window) = (self.top(), self.window);
        let child = self.block(self.level() - 1);
        let height = child.window.height;
        (window.y / height..window.bottom().div_ceil(height)).flat_map(move |row| {
            level.layout.rows[row as usize].iter().filter_map(move |column| {
                let copy = Rect { x: column * level.step, y: row * height, ..child.window };
                let shown = copy.intersection(window)?;
                Some((shown.within(window), child.cropped(shown.within(copy))))
            })
        })
    }

    /// The number of filled cells in the window.
    pub fn filled_cells(self) -> u128 {
        fn count(view: View<'_>, known: &mut HashMap<ViewKey, u128>) -> u128 {
            if view.window.area() == view.top().area() {
                return view.top().filled;
            }
            if let Some(&filled) = known.get(&view.key()) {
                return filled;
            }
            let filled = view.children().map(|(_, child)| count(child, known)).sum();
            known.insert(view.key(), filled);
            filled
        }
        count(self, &mut HashMap::new())
    }
}
