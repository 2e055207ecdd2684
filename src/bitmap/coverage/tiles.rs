//! The recursion restated on regular grids, for measuring areas.
//!
//! Copies may be wider than the step between them, as the triangle's are. Cutting each block into
//! *tiles* one step wide gives a few kinds of tile per level, each a plain grid of the kinds below.
//! Neighbouring levels are then merged into one *tier*, so that a point is located in few steps.

use crate::bitmap::{Level, View};

/// Kind 0 is the empty tile, in every tier. Below the lowest tier, kind 1 is a filled cell.
pub(super) type Kind = u8;

pub(super) struct Tier {
    pub columns: usize,
    pub rows: usize,
    /// For each kind of tile, the kinds of its children in reading order.
    grids: Vec<Vec<Kind>>,
    /// For each kind of tile and each kind of child but the empty one, how many such children lie
    /// above and to the left of each grid point.
    sums: Vec<Vec<Vec<u32>>>,
}

impl Tier {
    /// The tiers of a view from the lowest up. The last has one kind of tile: the whole bitmap.
    pub fn stack(view: View<'_>, longest_side: usize) -> Vec<Self> {
        let mut tiers: Vec<Self> = Vec::new();
        for index in 1..view.levels.len() {
            let tier = Self::of_level(&view.levels[index - 1..]);
            match tiers.last_mut() {
                Some(lower)
                    if (lower.columns * tier.columns).max(lower.rows * tier.rows)
                        <= longest_side =>
                {
                    *lower = tier.merged_with(lower);
                }
                _ => tiers.push(tier),
            }
        }
        let mut child_kinds = 1;
        for tier in &mut tiers {
            let sums_of = |grid: &Vec<Kind>| {
                (1..=child_kinds).map(|child| summed(grid, tier.columns, child)).collect()
            };
            tier.sums = tier.grids.iter().map(sums_of).collect();
            child_kinds = (tier.grids.len() - 1) as Kind;
        }
        tiers
    }

    /// The tier of `levels[1]`, between the level below it and the one above, if any.
    fn of_level(levels: &[Level]) -> Self {
        let (child, level) = (&levels[0], &levels[1]);
        let steps = level.width.div_ceil(level.step);
        let columns = levels.get(2).map_or(steps, |parent| parent.step / level.step);
        let slices = child.width.div_ceil(level.step);
        let grid = |tile: u64| -> Vec<Kind> {
            let kinds = level.layout.rows.iter().flat_map(|copies| {
                (tile * columns..(tile + 1) * columns).map(move |x| {
                    let copy = copies.iter().find(|&&left| (left..left + slices).contains(&x));
                    copy.map_or(0, |left| (x - left + 1) as Kind)
                })
            });
            kinds.collect()
        };
        let (columns, rows) = (columns as usize, level.layout.rows.len());
        let tiles = (0..steps.div_ceil(columns as u64)).map(grid);
        let grids = [vec![0; columns * rows]].into_iter().chain(tiles).collect();
        Self { columns, rows, grids, sums: Vec::new() }
    }

    fn merged_with(&self, lower: &Self) -> Self {
        let (columns, rows) = (self.columns * lower.columns, self.rows * lower.rows);
        let grid = |kind: usize| -> Vec<Kind> {
            let grandchild = |(x, y): (usize, usize)| {
                let child = self.child(kind, x / lower.columns, y / lower.rows);
                lower.child(child.into(), x % lower.columns, y % lower.rows)
            };
            (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))).map(grandchild).collect()
        };
        Self { columns, rows, grids: (0..self.kinds()).map(grid).collect(), sums: Vec::new() }
    }

    /// The number of kinds of tile, the empty one included.
    pub fn kinds(&self) -> usize {
        self.grids.len()
    }

    pub fn child(&self, kind: usize, x: usize, y: usize) -> Kind {
        self.grids[kind][y * self.columns + x]
    }

    /// How many children of the `slot`th non-empty kind lie in the first `x` columns and `y` rows.
    pub fn count(&self, kind: usize, slot: usize, x: usize, y: usize) -> u32 {
        self.sums[kind][slot][y * (self.columns + 1) + x]
    }
}

/// The summed-area table of one kind of child.
fn summed(grid: &[Kind], columns: usize, child: Kind) -> Vec<u32> {
    let mut sums = vec![0; columns + 1];
    for row in grid.chunks(columns) {
        let mut in_row = 0;
        sums.push(0);
        for &kind in row {
            in_row += u32::from(kind == child);
            sums.push(sums[sums.len() - columns - 1] + in_row);
        }
    }
    sums
}
