//! Which bands of rows are the same, known without painting them.
//!
//! A row is decided by the layout row that it crosses at each level. Two bands are therefore equal
//! when they lie at the same height in their blocks and cross equal layout rows above that.

use std::ops::Range;

use super::View;

impl View<'_> {
    /// Cuts the window's rows into bands of at most `tallest` rows, along the edges of blocks so
    /// that equal bands recur.
    pub fn bands(self, tallest: u64) -> impl Iterator<Item = Range<u64>> {
        let fitting = self.levels.iter().rposition(|level| level.height <= tallest).unwrap_or(0);
        let block = self.levels[fitting].height;
        let parent = self.levels.get(fitting + 1).map_or(block, |level| level.height);
        let height = (tallest / block).max(1) * block;
        let (top, bottom) = (self.window.y, self.window.bottom());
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
        const BLANK: u64 = u64::MAX;
        let (mut first, mut last) = (self.window.y + rows.start, self.window.y + rows.end - 1);
        // The row at which the same band first appears.
        let mut earliest = 0;
        for (below, level) in self.levels.iter().zip(&self.levels[1..]) {
            let layout = &level.layout.rows;
            let in_one_copy = first == last;
            let mut index;
            (index, first) = level.split_row(first);
            (_, last) = level.split_row(last);
            if in_one_copy {
                if layout[index].is_empty() {
                    return BLANK;
                }
                index = layout.iter().position(|row| *row == layout[index]).unwrap_or(index);
            }
            earliest += index as u64 * below.height;
        }
        earliest
    }

    /// For each level, the distances in cells between neighbouring copies, across and down.
    pub fn periods(self) -> impl Iterator<Item = (u64, u64)> {
        self.levels.iter().zip(&self.levels[1..]).map(|(below, level)| (level.step, below.height))
    }
}
