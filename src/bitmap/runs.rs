//! Runs of one ink along a row or a column, at a cost that follows the runs and not the cells.
//!
//! A line crosses every block of a level at the same place, so each symbol's runs are found once.

use std::ops::Range;

use crate::bitmap::level::{Id, Level};
use crate::bitmap::{Cell, View};
use crate::error::Result;
use crate::geometry::Rect;

/// As many runs as the longest side of a vector file has cells.
pub(super) const MOST_RUNS: usize = 1 << 24;

/// A run starts where the one before it ends. A split cell is a run of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Run {
    pub end: u64,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Orientation {
    Row,
    Column,
}

impl Orientation {
    /// The cells that lie `along` some lines.
    pub fn rect(self, along: Range<u64>, lines: Range<u64>) -> Rect {
        if self == Self::Row { Rect::spanning(along, lines) } else { Rect::spanning(lines, along) }
    }
}

/// A line of a block, once it has been found.
#[derive(Clone, Default)]
struct KnownLine {
    index: Option<u64>,
    runs: Vec<Run>,
}

/// Finds the rows, or the columns, of views of one stack.
pub(super) struct RunFinder<'a> {
    levels: &'a [Level],
    line: Orientation,
    /// By level and symbol, three lines of its block with their runs: the one that was last found,
    /// and the first and the last, which every seam lies along.
    known: Vec<Vec<KnownLine>>,
}

impl<'a> RunFinder<'a> {
    pub fn new(view: View<'a>, line: Orientation) -> Self {
        let unknown = |level: &Level| vec![KnownLine::default(); 3 * level.symbols.len()];
        Self { levels: view.levels, line, known: view.levels.iter().map(unknown).collect() }
    }

    /// Replaces `runs` with those of one line of the view's window.
    pub fn find(&mut self, view: View<'_>, index: u64, runs: &mut Vec<Run>) -> Result<()> {
        let window = view.window;
        let (index, span) = match self.line {
            Orientation::Row => (window.y + index, window.x..window.right()),
            Orientation::Column => (window.x + index, window.y..window.bottom()),
        };
        runs.clear();
        self.append(view.level(), view.id, index, span, runs)
    }

    /// The length of a level's blocks along the line, and across it.
    fn sides(&self, level: usize) -> (u64, u64) {
        let Level { width, height, .. } = self.levels[level];
        if self.line == Orientation::Row { (width, height) } else { (height, width) }
    }

    fn append(
        &mut self,
        level: usize,
        id: Id,
        index: u64,
        span: Range<u64>,
        runs: &mut Vec<Run>,
    ) -> Result<()> {
        let start = runs.last().map_or(0, |run| run.end);
        let solid = self.levels[level].symbol(id).solid.map(Cell::solid);
        if let Some(cell) = solid.or(self.levels[level].cells.get(usize::from(id)).copied()) {
            extend(runs, Run { end: start + (span.end - span.start), cell });
        } else if span == (0..self.sides(level).0) {
            let found = self.whole_line(level, id, index)?;
            if runs.len() + found.len() > MOST_RUNS {
                return Err(super::vector::too_intricate());
            }
            let mut moved = found.iter().map(|run| Run { end: start + run.end, ..*run });
            if let Some(first) = moved.next() {
                extend(runs, first);
            }
            runs.extend(moved);
        } else {
            self.append_children(level, id, index, span, runs)?;
        }
        Ok(())
    }

    /// The runs of a line across a whole block, which are kept for the next such block.
    #[inline]
    fn whole_line(&mut self, level: usize, id: Id, index: u64) -> Result<&[Run]> {
        let (length, breadth) = self.sides(level);
        let kind = match index {
            0 => 1,
            _ if index + 1 == breadth => 2,
            _ => 0,
        };
        let slot = 3 * usize::from(id) + kind;

        if self.known[level][slot].index != Some(index) {
            let mut runs = std::mem::take(&mut self.known[level][slot]).runs;
            runs.clear();
            self.append_children(level, id, index, 0..length, &mut runs)?;
            self.known[level][slot] = KnownLine { index: Some(index), runs };
        }
        Ok(&self.known[level][slot].runs)
    }

    fn append_children(
        &mut self,
        level: usize,
        id: Id,
        index: u64,
        span: Range<u64>,
        runs: &mut Vec<Run>,
    ) -> Result<()> {
        let layouts = &self.levels[level];
        let (length, breadth) = self.sides(level - 1);
        let strip = (index / breadth) as usize;
        let index = index % breadth;
        for position in span.start / length..span.end.div_ceil(length) {
            let child = match self.line {
                Orientation::Row => layouts.row(id, strip)[position as usize],
                Orientation::Column => layouts.row(id, position as usize)[strip],
            };
            let start = position * length;
            let shown = span.start.saturating_sub(start)..length.min(span.end - start);
            self.append(level - 1, child, index, shown, runs)?;
        }
        Ok(())
    }
}

fn extend(runs: &mut Vec<Run>, run: Run) {
    match runs.last_mut() {
        Some(last) if last.cell == run.cell && !run.cell.is_split() => last.end = run.end,
        _ => runs.push(run),
    }
}
