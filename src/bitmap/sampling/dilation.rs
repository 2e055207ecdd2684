//! All that a nib touches as it goes over the ink, a level line at a time.
//!
//! A line crosses every block in one row of blocks at the same height. So what it touches of a
//! symbol there is found once, from the intervals of the symbol's children. Gaps narrower than the
//! nib close on the way up, and the cost follows the intervals that are left, not the cells.

use std::ops::Range;

use crate::bitmap::level::{BLANK, Id};
use crate::bitmap::{Cell, Ink, View};
use crate::error::Result;
use crate::geometry::{Axes, Bounds, Capsule, Interval, Point, Span};
use crate::util::memory::zeroed;

/// How far the nib reaches past the ink, in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Nib {
    Square(Axes<f64>),
    Round(f64),
}

/// The buffers that one thread crosses a view with. Lengths are in pixels, from the window's top left corner.
pub(crate) struct Dilation<'a> {
    view: View<'a>,
    cell: Axes<f64>,
    nib: Nib,
    /// The height of the line in hand, and the rows of the stack that the nib reaches from it.
    y: f64,
    rows: Range<u64>,
    /// The intervals of the blocks that the line has met, each from its own left edge.
    intervals: Vec<(Ink, Interval)>,
    /// Where a block's intervals are, by level, then by row of blocks in reach and by symbol.
    known: Vec<Vec<Known>>,
    /// Counts the lines, which spares clearing `known`.
    line: u64,
    /// The intervals of the blocks that are being gathered, from the highest level down.
    pending: Vec<(Ink, Interval)>,
}

#[derive(Clone, Default)]
struct Known {
    line: u64,
    intervals: Range<usize>,
}

impl Nib {
    pub fn reach(self) -> Axes<f64> {
        match self {
            Self::Square(reach) => reach,
            Self::Round(radius) => Axes::splat(radius),
        }
    }

    /// Where the line at `y` is in reach of a box.
    fn over_box(self, Bounds { x: across, y: down }: Bounds, y: f64) -> Option<Interval> {
        let distance = (down.start - y).max(y - down.end());
        let reach = match self {
            Self::Square(reach) => reach.x,
            Self::Round(radius) => (radius.powi(2) - distance.max(0.0).powi(2)).sqrt(),
        };
        (distance < self.reach().y)
            .then(|| Interval::new(across.start - reach, across.end() + reach))
    }

    /// Where the line at `y` is in reach of a triangle. Only an outline has any, and is round.
    fn over_triangle(self, [a, b, c]: [Point; 3], y: f64) -> Option<Interval> {
        let sides = [(a, b), (b, c), (c, a)].into_iter();
        let crossings =
            sides.filter_map(|(from, to)| Capsule::new(from, to, self.reach().y).crossing(y));
        crossings.reduce(Interval::union)
    }
}

impl<'a> Dilation<'a> {
    pub fn new(view: View<'a>, cell: Axes<f64>, nib: Nib) -> Result<Self> {
        let rows_in_reach = (2.0 * nib.reach().y.max(0.0) / cell.y).min(view.window.height as f64);
        let known = view.levels.iter().map(|level| {
            let rows = rows_in_reach as u64 / level.height + 3;
            zeroed(rows * level.symbols.len() as u64)
        });
        Ok(Self {
            view,
            cell,
            nib,
            y: 0.0,
            rows: 0..0,
            intervals: Vec::new(),
            known: known.collect::<Result<_>>()?,
            line: 0,
            pending: Vec::new(),
        })
    }

    /// Where the line at `y` is touched in each ink, by ink and then from left to right.
    pub fn crossing(&mut self, y: f64) -> &[(Ink, Interval)] {
        let window = self.view.window;
        let reach = self.nib.reach().y.max(0.0);
        let row = |y: f64| window.y + (y / self.cell.y).clamp(0.0, window.height as f64) as u64;
        self.rows = row(y - reach)..row(y + reach).saturating_add(1).min(window.bottom());
        self.y = y;
        self.line += 1;
        self.intervals.clear();
        self.pending.clear();
        if !self.rows.is_empty() {
            self.gather(self.view.level(), self.view.id, 0, window.x..window.right());
        }
        &self.pending
    }

    /// Adds to `pending` the intervals of some columns of a block whose first row is `top`. They are
    /// measured from the first of those columns.
    fn gather(&mut self, level: usize, id: Id, top: u64, columns: Range<u64>) {
        let levels = self.view.levels;
        let rows = self.rows.start.max(top)..self.rows.end.min(top + levels[level].height);
        let solid = levels[level].symbol(id).solid.map(Cell::solid);
        if let Some(cell) = solid.or(levels[level].cells.get(usize::from(id)).copied()) {
            return self.add_cell(cell, columns.end - columns.start, rows);
        }

        let first = self.pending.len();
        let child = levels[level - 1].size();
        for row in (rows.start - top) / child.y..(rows.end - top).div_ceil(child.y) {
            let ids = levels[level].row(id, row as usize);
            for column in columns.start / child.x..columns.end.div_ceil(child.x) {
                let left = column * child.x;
                let shown = columns.start.saturating_sub(left)..child.x.min(columns.end - left);
                let shift = left.saturating_sub(columns.start) as f64 * self.cell.x;
                self.add_child(level - 1, ids[column as usize], top + row * child.y, shown, shift);
            }
        }
        self.merge_from(first);
    }

    fn add_child(&mut self, level: usize, id: Id, top: u64, columns: Range<u64>, shift: f64) {
        if id == BLANK {
            return;
        }
        let first = self.pending.len();
        let blocks = &self.view.levels[level];
        let row = top / blocks.height - self.rows.start / blocks.height;
        let slot = row as usize * blocks.symbols.len() + usize::from(id);

        if columns != (0..blocks.width) {
            self.gather(level, id, top, columns);
        } else if self.known[level][slot].line == self.line {
            self.pending
                .extend_from_slice(&self.intervals[self.known[level][slot].intervals.clone()]);
        } else {
            self.gather(level, id, top, columns);
            let start = self.intervals.len();
            self.intervals.extend_from_slice(&self.pending[first..]);
            self.known[level][slot] =
                Known { line: self.line, intervals: start..self.intervals.len() };
        }
        for (_, interval) in &mut self.pending[first..] {
            *interval = interval.map(|x| x + shift);
        }
    }

    /// Adds a box of one ink, or a single cell that is split.
    fn add_cell(&mut self, cell: Cell, columns: u64, rows: Range<u64>) {
        let down = |row: u64| (row - self.view.window.y) as f64 * self.cell.y;
        let across = Span { start: 0.0, length: columns as f64 * self.cell.x };
        let bounds = Bounds::new(across, Interval::new(down(rows.start), down(rows.end)).into());

        let [top_left, top_right, bottom_right, bottom_left] = bounds.corners();
        let (upper, lower) = match cell.slope {
            0 => (self.nib.over_box(bounds, self.y), None),
            slope => {
                let (upper_tip, lower_tip) =
                    if slope > 0 { (bottom_right, top_left) } else { (bottom_left, top_right) };
                (
                    self.nib.over_triangle([top_left, top_right, upper_tip], self.y),
                    self.nib.over_triangle([bottom_left, bottom_right, lower_tip], self.y),
                )
            }
        };
        for (ink, interval) in [(cell.upper, upper), (cell.lower, lower)] {
            self.pending.extend(interval.filter(|_| ink != 0).map(|interval| (ink, interval)));
        }
    }

    /// Sorts the pending intervals from `first` on, and joins those of one ink that touch.
    fn merge_from(&mut self, first: usize) {
        let own = &mut self.pending[first..];
        own.sort_by(|one, other| one.0.cmp(&other.0).then(one.1.start.total_cmp(&other.1.start)));
        let mut kept = 0;
        for index in 0..own.len() {
            let (ink, interval) = own[index];
            let joins = own[..kept]
                .last_mut()
                .is_some_and(|last| last.0 == ink && last.1.absorbs(interval));
            if !joins {
                own[kept] = (ink, interval);
                kept += 1;
            }
        }
        self.pending.truncate(first + kept);
    }
}
