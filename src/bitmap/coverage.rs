//! The share of each pixel that is ink, taken from the recursion rather than from the cells.
//!
//! A pixel's filled area is a difference of four values of F(x, y), the filled area above and to
//! the left of a point. In each tier that area is some whole children, some cut only by x, some cut
//! only by y, and the one child that holds the point, where the descent goes on. The cut areas
//! depend on one coordinate each, so they are worked out once per column and once per row.
//!
//! F can be far larger than any integer type, but only differences matter, and those are at most a
//! pixel. So sums wrap, and are kept in units that make a pixel about 60 bits.

use std::ops::Range;

use super::View;
use super::tiles::{Kind, Tier};
use crate::error::Result;
use crate::memory::{reserved, zeroed};

/// Where the pixels' edges fall along one axis of a window.
#[derive(Clone, Copy)]
pub(crate) struct Edges {
    pub pixels: u64,
    /// Lengths are in units, of which a cell has this many.
    pub units_per_cell: u64,
    pub window: u64,
    /// The space before the window, and again after it.
    pub margin: u128,
}

impl Edges {
    fn page(&self) -> u128 {
        u128::from(self.window) + 2 * self.margin
    }

    fn pixel(&self) -> f64 {
        self.page() as f64 / self.pixels as f64
    }

    /// The position in the window of the edge before pixel `index`.
    fn at(&self, index: u64) -> u64 {
        let (index, pixels) = (u128::from(index), u128::from(self.pixels));
        let on_page = self.page() / pixels * index + self.page() % pixels * index / pixels;
        on_page.saturating_sub(self.margin).min(self.window.into()) as u64
    }

    /// The share of pixel `index` that is inside the window.
    fn inside(&self, index: u64) -> f64 {
        (self.at(index + 1) - self.at(index)) as f64 / self.pixel()
    }

    /// The bits needed for the part of a pixel that can be inside the window.
    fn bits(&self) -> u32 {
        self.pixel().min(self.window as f64).log2().ceil().max(0.0) as u32
    }
}

/// Points along one axis, located in one tier.
struct Cuts {
    /// The column or row of the child that holds each point.
    digits: Vec<u8>,
    /// For each non-empty kind of child, its filled area before each point.
    before: Vec<Vec<u64>>,
}

pub(crate) struct Coverage<'a> {
    view: View<'a>,
    tiers: Vec<Tier>,
    /// For each tier, the filled area of each non-empty kind of child. One more entry ends it.
    areas: Vec<Vec<u128>>,
    across: Edges,
    down: Edges,
    /// Areas are kept divided by two to this power.
    shift: u32,
    columns: Vec<Cuts>,
    /// How far into its cell each column's edge is.
    column_remainders: Vec<u64>,
    column_shares: Vec<f64>,
}

impl<'a> Coverage<'a> {
    pub fn new(view: View<'a>, across: Edges, down: Edges) -> Result<Self> {
        // Each row makes a table per tier, which should not outweigh the row itself.
        let tiers = Tier::stack(view, across.pixels.min(128) as usize);
        let mut areas =
            vec![vec![u128::from(across.units_per_cell) * u128::from(down.units_per_cell)]];
        for tier in &tiers {
            let below = &areas[areas.len() - 1];
            let area =
                |kind: usize| weigh(below, |slot| tier.count(kind, slot, tier.columns, tier.rows));
            areas.push((1..tier.kinds()).map(area).collect());
        }
        let mut column_shares = reserved(across.pixels)?;
        column_shares.extend((0..across.pixels).map(|x| across.inside(x)));
        let mut coverage = Self {
            view,
            tiers,
            areas,
            across,
            down,
            shift: (across.bits() + down.bits()).saturating_sub(62),
            columns: Vec::new(),
            column_remainders: Vec::new(),
            column_shares,
        };
        (coverage.columns, coverage.column_remainders) =
            coverage.locate(true, 0..across.pixels + 1)?;
        Ok(coverage)
    }

    /// Visits the shares, from 0 to 1, of each row of pixels.
    pub fn rows(
        &self,
        rows: Range<u64>,
        mut visit: impl FnMut(&[f32]) -> Result<()>,
    ) -> Result<()> {
        let (cuts, remainders) = self.locate(false, rows.start..rows.end + 1)?;
        let points = self.across.pixels + 1;
        let (mut upper, mut lower) = (zeroed(points)?, zeroed(points)?);
        let mut kinds = zeroed(points)?;
        let mut shares = zeroed(self.across.pixels)?;
        let unit = 2_f64.powi(self.shift as i32) / (self.across.pixel() * self.down.pixel());
        self.accumulate(&cuts, 0, remainders[0], &mut upper, &mut kinds);
        for (index, y) in (1..).zip(rows) {
            self.accumulate(&cuts, index, remainders[index], &mut lower, &mut kinds);
            let row_share = self.down.inside(y);
            let corners = upper.windows(2).zip(lower.windows(2)).zip(&self.column_shares);
            for (share, ((above, below), column_share)) in shares.iter_mut().zip(corners) {
                let area =
                    below[1].wrapping_sub(below[0]).wrapping_sub(above[1]).wrapping_add(above[0]);
                let filled = area as i64 as f64 * unit;
                let ink =
                    if self.view.inverted { column_share * row_share - filled } else { filled };
                *share = (ink as f32).clamp(0.0, 1.0);
            }
            visit(&shares)?;
            std::mem::swap(&mut upper, &mut lower);
        }
        Ok(())
    }

    fn reduce(&self, area: u128) -> u64 {
        (area >> self.shift) as u64
    }

    /// Locates pixel edges of one axis in every tier, and in their cells.
    fn locate(&self, horizontal: bool, points: Range<u64>) -> Result<(Vec<Cuts>, Vec<u64>)> {
        let (edges, other, origin) = match horizontal {
            true => (self.across, self.down, self.view.window.x),
            false => (self.down, self.across, self.view.window.y),
        };
        let count = points.end - points.start;
        let mut remainders = reserved(count)?;
        let mut all_cuts = Vec::new();
        for areas in &self.areas[..self.tiers.len()] {
            let before = areas.iter().map(|_| reserved(count)).collect::<Result<_>>()?;
            all_cuts.push(Cuts { digits: reserved(count)?, before });
        }
        let (mut before, mut next) = (Vec::new(), Vec::new());
        for position in points.map(|index| edges.at(index)) {
            // An edge counts as the end of the cell before it, so the last one is still in a cell.
            let in_window = position.saturating_sub(1) / edges.units_per_cell;
            let remainder = position - in_window * edges.units_per_cell;
            remainders.push(remainder);
            let mut cell = origin + in_window;
            before.clear();
            before.push(u128::from(remainder) * u128::from(other.units_per_cell));
            for ((tier, areas), cuts) in self.tiers.iter().zip(&self.areas).zip(&mut all_cuts) {
                let base = if horizontal { tier.columns } else { tier.rows } as u64;
                let digit = (cell % base) as usize;
                cell /= base;
                cuts.digits.push(digit as u8);
                for (list, &area) in cuts.before.iter_mut().zip(&before) {
                    list.push(self.reduce(area));
                }
                next.clear();
                next.extend((1..tier.kinds()).map(|kind| {
                    let count = |slot: usize, line: usize| match horizontal {
                        true => tier.count(kind, slot, line, tier.rows),
                        false => tier.count(kind, slot, tier.columns, line),
                    };
                    let cut = weigh(&before, |slot| count(slot, digit + 1) - count(slot, digit));
                    weigh(areas, |slot| count(slot, digit)).wrapping_add(cut)
                }));
                std::mem::swap(&mut before, &mut next);
            }
        }
        Ok((all_cuts, remainders))
    }

    /// Works out F at every column's edge, on the `index`th line of `rows`.
    fn accumulate(
        &self,
        rows: &[Cuts],
        index: usize,
        remainder: u64,
        sums: &mut [u64],
        kinds: &mut [Kind],
    ) {
        /// What one kind of child adds at one column of a tile, and the child found there.
        #[derive(Clone, Copy, Default)]
        struct Term {
            fixed: u64,
            cut_by_x: u32,
            child: Kind,
        }
        sums.fill(0);
        kinds.fill(1);
        let mut terms = Vec::new();
        for (level, tier) in self.tiers.iter().enumerate().rev() {
            let (row, columns) = (&rows[level], &self.columns[level]);
            let y = usize::from(row.digits[index]);
            let slots = columns.before.len();
            for slot in 0..slots {
                let (whole, cut_by_y) =
                    (self.reduce(self.areas[level][slot]), row.before[slot][index]);
                terms.clear();
                for (kind, x) in
                    (0..tier.kinds()).flat_map(|kind| (0..tier.columns).map(move |x| (kind, x)))
                {
                    let before = tier.count(kind, slot, x, y);
                    let in_row = tier.count(kind, slot, x, y + 1) - before;
                    terms.push(Term {
                        fixed: whole
                            .wrapping_mul(before.into())
                            .wrapping_add(cut_by_y.wrapping_mul(in_row.into())),
                        cut_by_x: tier.count(kind, slot, x + 1, y) - before,
                        // The descent waits for the last slot.
                        child: if slot + 1 == slots {
                            tier.child(kind, x, y)
                        } else {
                            kind as Kind
                        },
                    });
                }
                let points = columns.digits.iter().zip(&columns.before[slot]);
                for ((sum, kind), (&x, before)) in sums.iter_mut().zip(&mut *kinds).zip(points) {
                    let term = terms[usize::from(*kind) * tier.columns + usize::from(x)];
                    *sum = sum
                        .wrapping_add(term.fixed)
                        .wrapping_add(before.wrapping_mul(term.cut_by_x.into()));
                    *kind = term.child;
                }
            }
        }
        for ((sum, &filled), &width) in sums.iter_mut().zip(&*kinds).zip(&self.column_remainders) {
            let corner = u128::from(width * u64::from(filled)) * u128::from(remainder);
            *sum = sum.wrapping_add(self.reduce(corner));
        }
    }
}

/// The wrapping sum of each area times its count.
fn weigh(areas: &[u128], count: impl Fn(usize) -> u32) -> u128 {
    let products =
        areas.iter().enumerate().map(|(slot, area)| area.wrapping_mul(count(slot).into()));
    products.fold(0, u128::wrapping_add)
}
