//! The lines through the centres of neighbouring cells, found in one sweep from top to bottom.
//!
//! A line goes on through a cell that has two neighbours, and stops at any other. Toward a
//! neighbour in another ink it stops on their shared edge, so corners are counted in half cells.

use std::collections::VecDeque;

use super::chains::{Chains, End};
use super::{Corner, DRAWN};
use crate::bitmap::runs::{Orientation, Run, RunFinder};
use crate::bitmap::{Ink, View};
use crate::error::Result;

/// A row's runs, read from left to right.
struct RunCursor<'a>(&'a [Run]);

impl RunCursor<'_> {
    /// The ink at a column that is not left of the last one, and the next column that may have ink.
    fn at(&mut self, x: u64) -> (Ink, u64) {
        while self.0.first().is_some_and(|run| run.end <= x) {
            self.0 = &self.0[1..];
        }
        match self.0.first() {
            Some(run) if run.cell.upper == 0 => (0, run.end),
            Some(run) => (run.cell.upper, x + 1),
            None => (0, u64::MAX),
        }
    }
}

struct LineTracer<F> {
    chains: Chains,
    emit: F,
    /// The ends that come down from the row above, then those that leave this one, left to right.
    descending: VecDeque<End>,
    /// The end that comes from the left.
    along: Option<End>,
}

impl View<'_> {
    /// Gives `emit` the corners of each line in the ink [`DRAWN`], and whether it is closed. A lone
    /// cell has one corner. The window's sides, in half cells, must fit in a [`Corner`].
    pub fn centre_lines(
        self,
        mut progress: impl FnMut(u64) -> Result<()>,
        emit: impl FnMut(&[Corner], bool) -> Result<()>,
    ) -> Result<()> {
        let mut tracer = LineTracer {
            chains: Chains::default(),
            emit,
            descending: VecDeque::new(),
            along: None,
        };
        let mut finder = RunFinder::new(self, Orientation::Row);
        let (mut rows, mut y): ([Vec<Run>; 3], u64) = Default::default();
        finder.find(self, 0, &mut rows[2])?;
        while y < self.window.height {
            rows.rotate_left(1);
            if rows[0] == rows[1] && !has_neighbours(&rows[1]) {
                // Every line goes straight down through equal rows.
                y = self.next_other_row(y) - 1;
            }
            rows[2].clear();
            if y + 1 < self.window.height {
                finder.find(self, y + 1, &mut rows[2])?;
            }
            tracer.row(y, &rows)?;
            progress(y)?;
            y += 1;
        }
        Ok(())
    }

    /// About how many corners those lines have, judged from small blocks.
    pub fn estimate_line_corners(self) -> Result<u128> {
        const SAMPLE_AREA: u128 = 1 << 12;
        let level = self.levels.iter().rposition(|level| level.area() <= SAMPLE_AREA).unwrap_or(0);
        let mut counts = Vec::new();
        for block in self.blocks_of(level) {
            let mut count = 0;
            block.centre_lines(
                |_| Ok(()),
                |corners, _| {
                    count += corners.len() as u128 + 1;
                    Ok(())
                },
            )?;
            counts.push(count);
        }
        Ok(self.total(&mut |view| (view.level() == level).then(|| counts[usize::from(view.id)])))
    }
}

/// Whether two filled cells lie side by side.
fn has_neighbours(runs: &[Run]) -> bool {
    let mut end_of_empty = 0;
    runs.iter().any(|run| {
        end_of_empty = if run.cell.upper == 0 { run.end } else { end_of_empty };
        run.end - end_of_empty > 1
    })
}

impl<F: FnMut(&[Corner], bool) -> Result<()>> LineTracer<F> {
    /// Visits the cells of the middle row at which a line may do more than go straight across.
    fn row(&mut self, y: u64, [above, runs, below]: &[Vec<Run>; 3]) -> Result<()> {
        let mut above = RunCursor(above);
        let mut below = RunCursor(below);
        for (index, run) in runs.iter().enumerate().filter(|(_, run)| run.cell.upper == DRAWN) {
            let (start, before) =
                runs[..index].last().map_or((0, 0), |run| (run.end, run.cell.upper));
            let after = runs.get(index + 1).map_or(0, |run| run.cell.upper);
            let mut x = start;
            while x < run.end {
                let (up, next_above) = above.at(x);
                let (down, next_below) = below.at(x);
                let (left, right) = (
                    if x == start { before } else { DRAWN },
                    if x + 1 == run.end { after } else { DRAWN },
                );
                self.cell(((2 * x + 1) as u32, (2 * y + 1) as u32), [left, up, right, down])?;
                x = next_above.min(next_below).min(run.end - 1).max(x + 1);
            }
        }
        Ok(())
    }

    /// Links a cell to its neighbours, whose inks are given clockwise from the left.
    fn cell(&mut self, centre @ (x, y): Corner, neighbours: [Ink; 4]) -> Result<()> {
        let edges = [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)];
        let arriving = [0, 1, 2, 3].map(|side| match (neighbours[side], side) {
            (DRAWN, 0) => self.along.take(),
            (DRAWN, 1) => self.descending.pop_front(),
            (0 | DRAWN, _) => None,
            _ => Some(self.chains.start_tail(edges[side])),
        });
        let mut arriving = arriving.into_iter().flatten();
        let leaves = [2, 3].map(|side| neighbours[side] == DRAWN);
        let mut leaving = [None; 2];
        match neighbours.iter().filter(|&&ink| ink != 0).count() {
            0 => (self.emit)(&[centre], false)?,
            2 => {
                let is_straight = (neighbours[0] == 0) == (neighbours[2] == 0);
                let first = arriving.next();
                let second = arriving.next();
                if let Some(end) = first.filter(|_| !is_straight) {
                    self.chains.extend(end, centre)?;
                }
                match (first, second) {
                    (Some(one), Some(other)) => self.chains.join(one, other, &mut self.emit)?,
                    (Some(end), None) => leaving = leaves.map(|leaves| leaves.then_some(end)),
                    (None, _) => {
                        let [head, tail] = self.chains.start(centre);
                        leaving = [Some(tail), Some(head)];
                    }
                }
            }
            _ => {
                for end in arriving {
                    self.chains.extend(end, centre)?;
                    self.chains.stop(end, &mut self.emit)?;
                }
                leaving = leaves.map(|leaves| leaves.then(|| self.chains.start_tail(centre)));
            }
        }
        self.along = leaving[0];
        self.descending.extend(leaving[1]);
        Ok(())
    }
}
