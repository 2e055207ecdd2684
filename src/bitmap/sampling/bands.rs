//! Which bands of rows are the same, known without painting them.
//!
//! A row is decided by the row of the layouts that it crosses at each level. So two bands are equal
//! when they lie at the same height in their blocks and cross equal layout rows above that.

use std::ops::Range;

use crate::bitmap::View;
use crate::bitmap::level::Level;

impl View<'_> {
    /// Cuts the window's rows into bands of at most `tallest` rows, along the edges of blocks so
    /// that equal bands recur.
    pub fn bands(self, tallest: u64) -> impl Iterator<Item = Range<u64>> {
        let fitting = self.levels.iter().rposition(|level| level.height <= tallest).unwrap_or(0);
        let block = self.levels[fitting].height;
        let parent = self.levels.get(fitting + 1).map_or(block, |level| level.height);
        let height = (tallest / block).max(1) * block;

        let top = self.window.y;
        let bottom = self.window.bottom();
        let mut y = top;
        std::iter::from_fn(move || {
            let start = y;
            let in_parent = y % parent;
            y += (height - in_parent % height).min(parent - in_parent).min(bottom - y);
            (start < y).then(|| start - top..y - top)
        })
    }

    /// A number that equally tall bands share only if they are equal.
    pub fn band_identity(self, rows: Range<u64>) -> u64 {
        let mut first = self.window.y + rows.start;
        let mut last = self.window.y + rows.end - 1;
        // The row at which the same band first appears.
        let mut earliest = 0;
        for (below, level) in self.levels.iter().zip(&self.levels[1..]) {
            let in_one_child = first == last;
            let mut row;
            (row, first) = level.split_row(first);
            (_, last) = level.split_row(last);
            if in_one_child {
                let traits = level.row_traits[row];
                row = traits.first_equal;
                if traits.is_solid {
                    earliest = 0;
                }
            }
            earliest += row as u64 * below.height;
        }
        earliest
    }

    /// The first row below `y` that is not known to equal it, or else the window's height.
    pub fn next_other_row(self, y: u64) -> u64 {
        if self.symbol().solid.is_some() {
            return self.window.height;
        }
        let identity = self.band_identity(y..y + 1);
        let mut next = y;
        loop {
            // A row of solid blocks is the same down to their bottom.
            let top = self.window.y + next;
            let is_solid = |(below, level): &(&Level, &Level)| {
                level.row_traits[(top % level.height / below.height) as usize].is_solid
            };
            let solid = self.levels.iter().zip(&self.levels[1..]).rfind(is_solid);
            let height = solid.map_or(1, |(below, _)| below.height);
            next = self.window.height.min(next + (height - top % height));
            if next == self.window.height || self.band_identity(next..next + 1) != identity {
                return next;
            }
        }
    }

    /// For each level, the distances in cells between neighbouring blocks, across and down.
    pub fn periods(self) -> impl Iterator<Item = (u64, u64)> {
        self.levels[..self.level()].iter().map(|level| (level.width, level.height))
    }
}
