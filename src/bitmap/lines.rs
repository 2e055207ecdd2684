//! Runs of ink along a single row or column, at a cost that follows the runs and not the cells.

use std::{collections::HashMap, ops::Range, rc::Rc};

use super::view::ViewKey;
use super::{Rect, View};

type Runs = Rc<[Range<u64>]>;

/// Remembers the lines of one bitmap, with one inversion.
#[derive(Default)]
pub(super) struct Lines(HashMap<ViewKey, Runs>);

impl Lines {
    /// The runs in column `x` of the view's window.
    pub fn column(&mut self, view: View<'_>, x: u64) -> Runs {
        self.runs(view.cropped(Rect { x: view.window.x + x, width: 1, ..view.window }))
    }

    /// The runs in row `y` of the view's window.
    pub fn row(&mut self, view: View<'_>, y: u64) -> Runs {
        self.runs(view.cropped(Rect { y: view.window.y + y, height: 1, ..view.window }))
    }

    /// The window is one cell thick, so `x + y` is a position along it and the area its length.
    fn runs(&mut self, line: View<'_>) -> Runs {
        if let Some(runs) = self.0.get(&line.key()) {
            return Rc::clone(runs);
        }
        let mut runs = Vec::new();
        let mut reached = 0;
        if line.level() == 0 {
            reached = 1;
            extend(&mut runs, 0..u64::from(!line.inverted));
        } else {
            for (place, child) in line.children() {
                let start = place.x + place.y;
                if line.inverted {
                    extend(&mut runs, reached..start);
                }
                for run in self.runs(child).iter() {
                    extend(&mut runs, start + run.start..start + run.end);
                }
                reached = start + place.area() as u64;
            }
        }
        if line.inverted {
            extend(&mut runs, reached..line.window.area() as u64);
        }
        Rc::clone(self.0.entry(line.key()).or_insert(runs.into()))
    }
}

fn extend(runs: &mut Vec<Range<u64>>, run: Range<u64>) {
    match runs.last_mut() {
        _ if run.is_empty() => {}
        Some(last) if last.end == run.start => last.end = run.end,
        _ => runs.push(run),
    }
}

/// The stretches that two lines both ink.
pub(super) fn overlaps(one: &[Range<u64>], other: &[Range<u64>]) -> Vec<Range<u64>> {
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
