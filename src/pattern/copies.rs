//! The copies of itself that a pattern has, which an endless zoom moves toward.

use std::sync::Arc;

use super::Pattern;
use super::grid::{Grid, Rules};
use crate::geometry::{Axes, Point};

/// How far down a block that holds itself is sought.
pub(crate) const DEEPEST_SEARCH: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct OwnCopy {
    /// From 0, as colouring by copy counts.
    pub number: usize,
    /// The point that lies at the same place in the copy and in the whole, as shares of the sides.
    pub fixed_point: Point,
    /// Whether a hole of the first step reaches into its box, as with a triangle's lower copies.
    pub meets_a_hole: bool,
}

impl Rules {
    /// The column and row of each place in its own step at which a block of symbols recurs.
    fn recurrences(&self, block: &[u8]) -> Vec<[usize; 2]> {
        let Grid { columns, rows, .. } = self.steps[0];
        let at = |x: usize, y: usize| {
            self.steps[usize::from(block[x / columns])].entries[y * columns + x % columns]
        };
        let places = (0..rows).flat_map(|y| (0..=(columns - 1) * block.len()).map(move |x| [x, y]));
        places.filter(|&[x, y]| (x..).zip(block).all(|(x, &symbol)| at(x, y) == symbol)).collect()
    }
}

impl Pattern {
    /// The first block that is among its own first copies, unturned: the whole, if that is.
    pub(crate) fn first_block_that_holds_itself(&self) -> Option<Self> {
        let rules = &*self.rules;
        let skipped = rules.first_steps.len();
        if skipped == 0 && !rules.recurrences(&rules.start.entries).is_empty() {
            return Some(self.clone());
        }
        let living = rules.living();
        let mut symbols = rules.start.entries.clone();
        let mut found = Vec::new();
        for step in 0..DEEPEST_SEARCH {
            let mut is_seen = [false; 256];
            let children = symbols
                .iter()
                .flat_map(|&symbol| rules.step(step)[usize::from(symbol)].entries.iter().copied());
            symbols = children
                .filter(|&child| {
                    living[usize::from(child)]
                        && !std::mem::replace(&mut is_seen[usize::from(child)], true)
                })
                .collect();
            found.extend(symbols.iter().filter(|&&symbol| {
                step + 1 >= skipped && !rules.recurrences(&[symbol]).is_empty()
            }));
        }
        // A block that is nothing but itself shows no motion.
        let is_solid = |&symbol: &u8| {
            rules.steps[usize::from(symbol)].entries.iter().all(|&child| child == symbol)
        };
        let start = Grid::uniform(1, 1, found.into_iter().min_by_key(is_solid)?);
        Some(Self {
            rules: Arc::new(Rules { start, first_steps: Vec::new(), ..rules.clone() }),
            ..self.clone()
        })
    }

    /// The copies of the first step that are the whole again, in reading order.
    pub(crate) fn own_copies(&self) -> Vec<OwnCopy> {
        let rules = &*self.rules;
        let block = &rules.start.entries;
        let copies = rules.copies();
        let Grid { columns, rows, .. } = &rules.steps[0];
        let copy = |[x, y]: [usize; 2]| {
            let number = copies[usize::from(block[x / columns])][y * columns + x % columns]?;
            let is_marked = |x: usize| {
                let holes = rules
                    .marked_holes
                    .as_ref()
                    .map(|holes| &holes.steps[usize::from(block[x / columns])]);
                holes.is_some_and(|holes| holes.entries[y * columns + x % columns] == 1)
            };
            Some(OwnCopy {
                number,
                meets_a_hole: (x..x + block.len()).any(is_marked),
                fixed_point: Point::new(share(x, (columns - 1) * block.len()), share(y, rows - 1)),
            })
        };
        rules.recurrences(block).into_iter().filter_map(copy).collect()
    }

    /// The point that lies at the same place in the first copy and in the whole, as shares of the
    /// sides. A depth that shares this point with the next lies on that copy.
    pub(crate) fn first_fixed_point(&self) -> Point {
        let rules = &*self.rules;
        let block = &rules.start.entries[..rules.start.columns];
        let copies = rules.copies();
        let Grid { columns, rows, .. } = rules.step(0)[0];
        let is_copy = |&[x, y]: &[usize; 2]| {
            copies[usize::from(block[x / columns])][y * columns + x % columns].is_some()
        };
        let mut places = (0..rows).flat_map(|y| (0..columns * block.len()).map(move |x| [x, y]));
        let [x, y] = places.find(is_copy).unwrap_or_default();
        Point::new(share(x, (columns - 1) * block.len()).min(1.0), share(y, rows - 1))
    }

    /// How many times as wide and as high as a copy the whole is.
    pub(crate) fn magnification(&self) -> Axes<usize> {
        self.rules.steps[0].size().into()
    }
}

/// How far a place is on the way to the last.
fn share(place: usize, last: usize) -> f64 {
    if last == 0 { 0.5 } else { place as f64 / last as f64 }
}
