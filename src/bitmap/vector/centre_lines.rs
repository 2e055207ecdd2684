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

/// The sides of a cell, as indices.
const LEFT: usize = 0;
const UP: usize = 1;
const RIGHT: usize = 2;
const DOWN: usize = 3;

/// The ends that leave a cell.
#[derive(Default)]
struct Leaving {
    right: Option<End>,
    down: Option<End>,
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
        // The row above, the row in hand and the row below.
        let mut rows: [Vec<Run>; 3] = Default::default();
        finder.find(self, 0, &mut rows[2])?;

        let mut y = 0;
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
        const LARGEST_SAMPLE: u128 = 1 << 12;
        // A rule set has many symbols, and a sample of each must not outweigh the window.
        let sample = (self.window.area() / self.most_symbols() as u128).min(LARGEST_SAMPLE);
        let level = self.levels.iter().rposition(|level| level.area() <= sample).unwrap_or(0);
        let mut counts = Vec::new();
        for block in self.blocks_of(level) {
            let mut count = 0;
            if !block.symbol().inks.has(DRAWN) {
                counts.push(0);
                continue;
            }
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
        if run.cell.upper == 0 {
            end_of_empty = run.end;
        }
        run.end - end_of_empty > 1
    })
}

impl<F: FnMut(&[Corner], bool) -> Result<()>> LineTracer<F> {
    /// Visits the cells of the middle row at which a line may do more than go straight across.
    fn row(&mut self, y: u64, [above, runs, below]: &[Vec<Run>; 3]) -> Result<()> {
        let mut above = RunCursor(above);
        let mut below = RunCursor(below);
        for (index, run) in runs.iter().enumerate().filter(|(_, run)| run.cell.upper == DRAWN) {
            let previous = runs[..index].last();
            let start = previous.map_or(0, |run| run.end);
            let before = previous.map_or(0, |run| run.cell.upper);
            let after = runs.get(index + 1).map_or(0, |run| run.cell.upper);

            let mut x = start;
            while x < run.end {
                let (up, next_above) = above.at(x);
                let (down, next_below) = below.at(x);
                let left = if x == start { before } else { DRAWN };
                let right = if x + 1 == run.end { after } else { DRAWN };
                let centre = ((2 * x + 1) as u32, (2 * y + 1) as u32);
                self.cell(centre, [left, up, right, down])?;
                x = next_above.min(next_below).min(run.end - 1).max(x + 1);
            }
        }
        Ok(())
    }

    /// Links a cell to its neighbours, whose inks are given clockwise from the left.
    fn cell(&mut self, centre: Corner, neighbours: [Ink; 4]) -> Result<()> {
        let mut from = |side: usize| self.arriving(centre, side, neighbours[side]);
        // `array::map` would not be inlined, and this runs for every corner.
        let arriving = [from(LEFT), from(UP), from(RIGHT), from(DOWN)];
        let arriving = arriving.into_iter().flatten();

        let leaving = match neighbours.iter().filter(|&&ink| ink != 0).count() {
            0 => {
                (self.emit)(&[centre], false)?;
                Leaving::default()
            }
            2 => self.pass_through(centre, neighbours, arriving)?,
            _ => self.stop_at(centre, neighbours, arriving)?,
        };

        self.along = leaving.right;
        if let Some(end) = leaving.down {
            self.descending.push_back(end);
        }
        Ok(())
    }

    /// The end that comes into a cell from one side, where the neighbour has `ink`.
    #[inline]
    fn arriving(&mut self, (x, y): Corner, side: usize, ink: Ink) -> Option<End> {
        match (ink, side) {
            (DRAWN, LEFT) => self.along.take(),
            (DRAWN, UP) => self.descending.pop_front(),
            (0 | DRAWN, _) => None,
            _ => {
                let edges = [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)];
                Some(self.chains.start_tail(edges[side]))
            }
        }
    }

    /// Takes one line through a cell that has two neighbours.
    fn pass_through(
        &mut self,
        centre: Corner,
        neighbours: [Ink; 4],
        mut arriving: impl Iterator<Item = End>,
    ) -> Result<Leaving> {
        let Some(end) = arriving.next() else {
            let [head, tail] = self.chains.start(centre);
            return Ok(Leaving { right: Some(tail), down: Some(head) });
        };

        let is_straight = (neighbours[LEFT] == 0) == (neighbours[RIGHT] == 0);
        if !is_straight {
            self.chains.extend(end, centre)?;
        }

        if let Some(other) = arriving.next() {
            self.chains.join(end, other, &mut self.emit)?;
            return Ok(Leaving::default());
        }
        let toward = |side: usize| (neighbours[side] == DRAWN).then_some(end);
        Ok(Leaving { right: toward(RIGHT), down: toward(DOWN) })
    }

    /// Stops the lines that arrive at a dead end or a junction, and starts those that leave it.
    fn stop_at(
        &mut self,
        centre: Corner,
        neighbours: [Ink; 4],
        arriving: impl Iterator<Item = End>,
    ) -> Result<Leaving> {
        for end in arriving {
            self.chains.extend(end, centre)?;
            self.chains.stop(end, &mut self.emit)?;
        }

        let mut toward =
            |side: usize| (neighbours[side] == DRAWN).then(|| self.chains.start_tail(centre));
        Ok(Leaving { right: toward(RIGHT), down: toward(DOWN) })
    }
}
