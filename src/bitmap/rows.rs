//! Bit-packed rows.
//!
//! A row crosses every copy of a level at the same height, so it is one short *stamp* repeated.
//! The stamp is built from the lowest level up, and then placed from the highest level down, at
//! those positions only that fall in the window.

use std::ops::Range;

use super::View;
use super::bits::{SLACK, find_edges, flip_from, flip_range};
use crate::error::Result;

/// Long enough to be copied by the word, short enough that sparse rows skip their empty parts.
const LONGEST_STAMP: u128 = 4096;

/// Paints the rows of a view, with each cell `scale` bits wide.
pub(crate) struct RowPainter<'a> {
    view: View<'a>,
    scale: u64,
    /// For each level, the columns of the copies that the current row crosses.
    crossed: Vec<&'a [u64]>,
    stamp_level: usize,
    stamp: Vec<u8>,
    /// Where the stamp lies in its block, in bits. Empty ends are left off.
    stamp_extent: Range<u64>,
    spare: Vec<u8>,
}

/// The part of a row that is wanted, and where it goes.
struct Target<'a> {
    /// In bits from the left of the whole bitmap.
    span: Range<u128>,
    row: &'a mut [u8],
    at: usize,
}

impl<'a> RowPainter<'a> {
    pub fn new(view: View<'a>, scale: u64) -> Self {
        let bits = |cells: u64| u128::from(cells) * u128::from(scale);
        let longest = LONGEST_STAMP.min(bits(view.window.width));
        let stamp_level = view.levels.iter().rposition(|level| bits(level.width) <= longest);
        let buffer = vec![0; longest as usize / 8 + 1 + SLACK];
        Self {
            view,
            scale,
            crossed: vec![&[]; view.levels.len()],
            stamp_level: stamp_level.unwrap_or(0),
            stamp: buffer.clone(),
            stamp_extent: 0..0,
            spare: buffer,
        }
    }

    /// Sets the ink of the window's row `y`, between the bits `span`, in `row` from bit `at` on.
    /// Those bits must be zero, and [`SLACK`] bytes must follow them.
    pub fn paint(&mut self, y: u64, span: Range<u64>, row: &mut [u8], at: usize) {
        if self.view.inverted {
            flip_range(row, at..at + (span.end - span.start) as usize);
        }
        let mut rest = self.view.window.y + y;
        for (level, crossed) in self.view.levels.iter().zip(&mut self.crossed).skip(1) {
            let index;
            (index, rest) = level.split_row(rest);
            *crossed = &level.layout.rows[index];
            if crossed.is_empty() {
                return;
            }
        }
        self.build_stamp();
        let left = self.bits(self.view.window.x);
        let span = left + u128::from(span.start)..left + u128::from(span.end);
        self.place(self.view.level(), 0, &mut Target { span, row, at });
    }

    fn bits(&self, cells: u64) -> u128 {
        u128::from(cells) * u128::from(self.scale)
    }

    fn build_stamp(&mut self) {
        self.stamp_extent = 0..self.scale;
        if self.stamp_level == 0 {
            return;
        }
        let (mut start, mut length) = (0, self.scale as usize);
        self.stamp[..length.div_ceil(8)].fill(u8::MAX);
        for level in 1..=self.stamp_level {
            let columns = self.crossed[level];
            let step = self.view.levels[level].step * self.scale;
            start += columns[0] * step;
            if let [first, .., last] = *columns {
                let offset = |column: u64| ((column - first) * step) as usize;
                self.spare[..(offset(last) + length).div_ceil(8)].fill(0);
                for &column in columns {
                    flip_from(&mut self.spare, offset(column), &self.stamp, 0..length);
                }
                std::mem::swap(&mut self.stamp, &mut self.spare);
                length += offset(last);
            }
        }
        self.stamp_extent = start..start + length as u64;
    }

    /// Paints the block of `level` whose left edge is at cell `x`.
    fn place(&self, level: usize, x: u64, target: &mut Target<'_>) {
        if level == self.stamp_level {
            return self.stamp_at(self.bits(x), target);
        }
        let (step, width) = (self.view.levels[level].step, self.view.levels[level - 1].width);
        for column in self.crossed[level] {
            let left = x + column * step;
            if self.bits(left) < target.span.end && self.bits(left + width) > target.span.start {
                self.place(level - 1, left, target);
            }
        }
    }

    fn stamp_at(&self, block_left: u128, target: &mut Target<'_>) {
        let left = block_left + u128::from(self.stamp_extent.start);
        let start = left.max(target.span.start);
        let end = (block_left + u128::from(self.stamp_extent.end)).min(target.span.end);
        if start >= end {
            return;
        }
        let (at, length) =
            (target.at + (start - target.span.start) as usize, (end - start) as usize);
        if self.stamp_level == 0 {
            flip_range(target.row, at..at + length);
        } else {
            let skipped = (start - left) as usize;
            flip_from(target.row, at, &self.stamp, skipped..skipped + length);
        }
    }
}

impl View<'_> {
    /// Visits the rows with the start and end of each run of ink, then one blank row below them.
    /// A row that is known to repeat the one above is skipped.
    pub(super) fn scan(self, mut visit: impl FnMut(u64, &[u64]) -> Result<()>) -> Result<()> {
        let width = self.window.width as usize;
        let mut painter = RowPainter::new(self, 1);
        let mut row = vec![0; width.div_ceil(8) + SLACK];
        let mut edges = Vec::new();
        let mut above = None;
        for y in 0..self.window.height {
            let identity = Some(self.band_identity(y..y + 1));
            if std::mem::replace(&mut above, identity) == identity {
                continue;
            }
            row.fill(0);
            painter.paint(y, 0..self.window.width, &mut row, 0);
            find_edges(&row, width, &mut edges);
            visit(y, &edges)?;
        }
        visit(self.window.height, &[])
    }
}
