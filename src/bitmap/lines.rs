//! Runs of ink along a single row or column, at a cost that follows the runs and not the cells.

use std::{collections::HashMap, ops::Range};

use super::view::ViewKey;
use super::{Rect, View};

type Runs = Vec<Range<u64>>;

/// Remembers the lines of one bitmap, with one inversion.
#[derive(Default)]
pub(super) struct Lines {
    known: HashMap<ViewKey, Runs>,
    /// How many runs have been found: a measure of the time and memory spent.
    pub work: usize,
}

impl Lines {
    /// The runs in column `x` of the view's window.
    pub fn column(&mut self, view: View<'_>, x: u64) -> Runs {
        self.runs(view.cropped(Rect { x: view.window.x + x, width: 1, ..view.window }))
    }

    /// The runs in row `y` of the view's window.
    pub fn row(&mut self, view: View<'_>, y: u64) -> Runs {
        self.runs(view.cropped(Rect { y: view.window.y + y, height: 1, ..view.window }))
    }

    /// The stitches for the seam before line `seam` of `count`: the lines that each covers, and its
    /// stretch along them. A stitch hides the seam only in pixels that it fills, so stitches are
    /// widened over the further lines that are ink all along them.
    pub fn stitches<F: Fn(&mut Self, u64) -> Runs>(
        &mut self,
        seam: u64,
        count: u64,
        line: F,
    ) -> impl Iterator<Item = (Range<u64>, Range<u64>)> + use<F> {
        const FARTHEST: usize = 63;
        // Widening is a nicety, which an intricate picture can do without.
        const MOST_WORK: usize = 2_000_000;
        let runs = overlaps(&line(self, seam - 1), &line(self, seam));
        let mut is_solid = |&index: &u64| {
            !runs.is_empty() && self.work < MOST_WORK && overlaps(&runs, &line(self, index)) == runs
        };
        let first =
            (0..seam - 1).rev().take(FARTHEST).take_while(&mut is_solid).last().unwrap_or(seam - 1);
        let last =
            (seam + 1..count).take(FARTHEST).take_while(&mut is_solid).last().unwrap_or(seam);
        runs.into_iter().map(move |run| (first..last + 1, run))
    }

    /// The window is one cell thick, so `x + y` is a position along it and the area its length.
    fn runs(&mut self, line: View<'_>) -> Runs {
        let mut runs = Runs::new();
        if line.level() == 0 {
            extend(&mut runs, 0..u64::from(!line.inverted));
            return runs;
        }
        let mut reached = 0;
        for (place, child) in line.children() {
            let start = place.x + place.y;
            if line.inverted {
                extend(&mut runs, reached..start);
            }
            if !self.known.contains_key(&child.key()) {
                let found = self.runs(child);
                self.known.insert(child.key(), found);
            }
            for run in &self.known[&child.key()] {
                extend(&mut runs, start + run.start..start + run.end);
            }
            reached = start + place.area() as u64;
        }
        if line.inverted {
            extend(&mut runs, reached..line.window.area() as u64);
        }
        self.work += runs.len();
        runs
    }
}

fn extend(runs: &mut Runs, run: Range<u64>) {
    match runs.last_mut() {
        _ if run.is_empty() => {}
        Some(last) if last.end == run.start => last.end = run.end,
        _ => runs.push(run),
    }
}

/// The stretches that two lines both ink.
fn overlaps(one: &[Range<u64>], other: &[Range<u64>]) -> Runs {
    let mut shared = Vec::new();
    let (mut i, mut j) = (0, 0);
    while let (Some(a), Some(b)) = (one.get(i), other.get(j)) {
        extend(&mut shared, a.start.max(b.start)..a.end.min(b.end));
        if a.end < b.end {
            i += 1;
        } else {
            j += 1;
        }
    }
    shared
}

impl View<'_> {
    /// The window's area, less each outermost row or column that has no ink.
    pub fn without_blank_edges(self) -> Rect {
        let Rect { width, height, .. } = self.window;
        let mut lines = Lines::default();
        let [left, right] = [0, width - 1].map(|x| u64::from(lines.column(self, x).is_empty()));
        let [top, bottom] = [0, height - 1].map(|y| u64::from(lines.row(self, y).is_empty()));
        Rect {
            x: left,
            y: top,
            width: width.saturating_sub(left + right),
            height: height.saturating_sub(top + bottom),
        }
    }
}
