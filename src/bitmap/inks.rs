//! Which inks a picture has, and which of them touch.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::level::{Id, Level};
use super::view::ViewKey;
use super::{Ink, Inks, View};
use crate::geometry::Rect;
use crate::pattern::Cell;

/// The pairs of one level's symbols that share an edge.
#[derive(Default)]
struct Neighbours {
    /// Left and right.
    across: HashSet<(Id, Id)>,
    /// Upper and lower.
    down: HashSet<(Id, Id)>,
}

impl Neighbours {
    /// Given those of `level`, the neighbours in the level below it.
    fn below(&self, level: &Level) -> Self {
        let Level { columns, rows, .. } = *level;
        let pair = |(&one, &other): (&Id, &Id)| (one, other);
        let mut below = Self::default();

        // Inside a layout.
        for layout in level.symbols.iter().map(|symbol| &symbol.layout) {
            for row in layout.chunks(columns) {
                below.across.extend(row.iter().zip(&row[1..]).map(pair));
            }
            below.down.extend(layout.iter().zip(&layout[columns..]).map(pair));
        }

        // Along the edge between two layouts.
        for &(left, right) in &self.across {
            for y in 0..rows {
                below.across.insert((level.row(left, y)[columns - 1], level.row(right, y)[0]));
            }
        }
        for &(upper, lower) in &self.down {
            below.down.extend(level.row(upper, rows - 1).iter().zip(level.row(lower, 0)).map(pair));
        }
        below
    }
}

impl View<'_> {
    /// The inks in the window, the background's among them.
    pub fn inks(self) -> Inks {
        let mut found = Inks::default();
        self.total(&mut |view| {
            let inks = view.symbol().inks;
            if view.window.area() == view.top().area() || view.symbol().solid.is_some() {
                found = found | inks;
            }
            (found | inks == found).then_some(0)
        });
        found
    }

    /// How many of the window's cells have an ink. A split cell counts half for each of its two.
    pub fn cells_in(self, ink: Ink) -> u128 {
        let count = |half: fn(Cell) -> Ink| {
            self.total(&mut |view| match view.symbol().solid {
                Some(own) => Some(u128::from(own == ink) * view.window.area()),
                None => (view.level() == 0).then(|| (half(view.cell_at(0, 0)) == ink).into()),
            })
        };
        count(|cell| cell.upper).midpoint(count(|cell| cell.lower))
    }

    /// The least part of the window that holds all the cells of an ink, if there are any.
    pub fn extent_of(self, ink: Ink) -> Option<Rect> {
        self.remembered_extent(ink, &mut HashMap::new())
    }

    fn remembered_extent(
        self,
        ink: Ink,
        known: &mut HashMap<ViewKey, Option<Rect>>,
    ) -> Option<Rect> {
        if !self.symbol().inks.has(ink) {
            return None;
        } else if self.level() == 0 || self.symbol().solid.is_some() {
            return Some(self.window.within(self.window));
        } else if let Some(&extent) = known.get(&self.key()) {
            return extent;
        }
        let of_child = |(place, child): (Rect, Self)| {
            let inside = child.remembered_extent(ink, known)?;
            Some(Rect { x: place.x + inside.x, y: place.y + inside.y, ..inside })
        };
        let extent = self.children().filter_map(of_child).reduce(Rect::hull);
        known.insert(self.key(), extent);
        extent
    }

    /// The inks of the whole top block, which takes no search.
    pub fn possible_inks(self) -> Inks {
        self.symbol().inks
    }

    /// The pairs of inks, each in both orders, that share an edge anywhere in the stack.
    pub fn touching_inks(self) -> BTreeSet<(Ink, Ink)> {
        let mut pairs = Neighbours::default();
        for level in self.levels[1..].iter().rev() {
            pairs = pairs.below(level);
        }

        let cells = &self.levels[0].cells;
        let cell = |id: Id| cells[usize::from(id)];
        let across =
            pairs.across.iter().map(|&(left, right)| (cell(left).right(), cell(right).left()));
        let down = pairs.down.iter().map(|&(upper, lower)| (cell(upper).lower, cell(lower).upper));
        let within = cells.iter().map(|cell| (cell.upper, cell.lower));
        let inks = across.chain(down).chain(within);
        inks.flat_map(|(one, other)| [(one, other), (other, one)]).collect()
    }
}

#[cfg(feature = "cli")]
impl View<'_> {
    /// How many cells of the whole top block have each ink up to `last`. A split cell counts for
    /// the higher of its two.
    pub fn ink_counts(self, last: Ink) -> Vec<u128> {
        let of_cell = |cell: &super::Cell| {
            (0..=last).map(|ink| u128::from(ink == cell.upper.max(cell.lower))).collect()
        };
        let mut counts: Vec<Vec<u128>> = self.levels[0].cells.iter().map(of_cell).collect();
        for level in &self.levels[1..] {
            let of_layout = |layout: &[Id]| {
                (0..=usize::from(last))
                    .map(|ink| layout.iter().map(|&id| counts[usize::from(id)][ink]).sum())
                    .collect()
            };
            counts = level.symbols.iter().map(|symbol| of_layout(&symbol.layout)).collect();
        }
        counts.swap_remove(self.id.into())
    }
}
