//! The share of each pixel that is ink, taken from the recursion rather than from the cells.
//!
//! A pixel's filled area is a difference of four values of F(x, y), the filled area above and to
//! the left of a point. In each tier that area is some whole children, some cut only by x, some cut
//! only by y, and the one child that holds the point, where the descent goes on. The cut areas
//! depend on one coordinate each, so they are worked out once per column and once per row.
//!
//! F can be far larger than any integer type, but only differences matter, and those are at most a
//! pixel. So sums wrap, and are kept in units that make a pixel about 60 bits.

mod cuts;
mod edges;
mod tiles;

use std::{num::Wrapping, ops::Range};

use super::View;
use crate::error::Result;
use crate::memory::{reserved, zeroed};
use cuts::{Cuts, Direction, Ruler};
pub(crate) use edges::Edges;
use tiles::Kind;

/// An area in the reduced units.
type Area = Wrapping<u64>;

pub(crate) struct Coverage<'a> {
    ruler: Ruler<'a>,
    columns: Cuts,
    /// The share of each column of pixels that is inside the window.
    column_shares: Vec<f64>,
}

/// What one kind of child adds to F at one column of a tile, on one line.
#[derive(Clone, Copy)]
struct Term {
    /// The area of the whole children, and of those cut only by y.
    fixed: Area,
    /// The number of children cut only by x.
    cut_by_x: u32,
    /// The kind of tile to go on in.
    next: Kind,
}

impl<'a> Coverage<'a> {
    pub fn new(view: View<'a>, across: Edges, down: Edges) -> Result<Self> {
        let ruler = Ruler::new(view, across, down);
        let columns = ruler.cut(Direction::Across, 0..across.pixels + 1)?;
        let mut column_shares = reserved(across.pixels)?;
        column_shares.extend((0..across.pixels).map(|x| across.inside(x)));
        Ok(Self { ruler, columns, column_shares })
    }

    /// Visits the shares, from 0 to 1, of each row of pixels.
    pub fn rows(
        &self,
        rows: Range<u64>,
        mut visit: impl FnMut(&[f32]) -> Result<()>,
    ) -> Result<()> {
        let Ruler { view, across, down, .. } = self.ruler;
        let lines = self.ruler.cut(Direction::Down, rows.start..rows.end + 1)?;
        let points = across.pixels + 1;
        let (mut upper, mut lower, mut kinds) = (zeroed(points)?, zeroed(points)?, zeroed(points)?);
        let mut shares = zeroed(across.pixels)?;
        let unit = self.ruler.pixels_per_unit();
        self.sum_line(&lines, 0, &mut upper, &mut kinds);
        for (line, y) in (1..).zip(rows) {
            self.sum_line(&lines, line, &mut lower, &mut kinds);
            let row_share = down.inside(y);
            let corners = upper.windows(2).zip(lower.windows(2)).zip(&self.column_shares);
            for (share, ((above, below), column_share)) in shares.iter_mut().zip(corners) {
                // Signed, because rounding can take an empty pixel just below zero.
                let area = (below[1] - below[0] - above[1] + above[0]).0.cast_signed();
                let filled = area as f64 * unit;
                let ink = if view.inverted { column_share * row_share - filled } else { filled };
                *share = (ink as f32).clamp(0.0, 1.0);
            }
            visit(&shares)?;
            std::mem::swap(&mut upper, &mut lower);
        }
        Ok(())
    }

    /// Works out F at every column's edge on one of `lines`. `kinds` is room for the descent.
    fn sum_line(&self, lines: &Cuts, line: usize, sums: &mut [Area], kinds: &mut [Kind]) {
        sums.fill(Wrapping(0));
        kinds.fill(1);
        for (index, tier) in self.ruler.tiers.iter().enumerate().rev() {
            let columns = &self.columns.tiers[index];
            for (slot, areas) in columns.before.iter().enumerate() {
                let terms = self.terms(index, slot, lines, line);
                let points = columns.digits.iter().zip(areas);
                for ((sum, kind), (&x, &area)) in sums.iter_mut().zip(&mut *kinds).zip(points) {
                    let term = terms[usize::from(*kind) * tier.columns + usize::from(x)];
                    *sum += term.fixed + area * Wrapping(u64::from(term.cut_by_x));
                    *kind = term.next;
                }
            }
        }
        // The descent ends in a cell, which is cut by both coordinates.
        let height = u128::from(lines.remainders[line]);
        for ((sum, &filled), &width) in sums.iter_mut().zip(&*kinds).zip(&self.columns.remainders) {
            *sum += self.ruler.reduce(Wrapping(u128::from(width * u64::from(filled)) * height));
        }
    }

    /// The terms of the `slot`th kind of child in one tier, by kind of tile and then by column.
    fn terms(&self, index: usize, slot: usize, lines: &Cuts, line: usize) -> Vec<Term> {
        let (tier, cuts) = (&self.ruler.tiers[index], &lines.tiers[index]);
        let (y, cut_by_y) = (usize::from(cuts.digits[line]), cuts.before[slot][line]);
        let whole = self.ruler.child_area(index, slot);
        let is_last_slot = slot + 1 == cuts.before.len();
        let mut terms = Vec::with_capacity(tier.kinds() * tier.columns);
        for kind in 0..tier.kinds() {
            terms.extend((0..tier.columns).map(|x| {
                let before = tier.count(kind, slot, x, y);
                let in_row = tier.count(kind, slot, x, y + 1) - before;
                Term {
                    fixed: whole * Wrapping(u64::from(before))
                        + cut_by_y * Wrapping(u64::from(in_row)),
                    cut_by_x: tier.count(kind, slot, x + 1, y) - before,
                    next: if is_last_slot { tier.child(kind, x, y) } else { kind as Kind },
                }
            }));
        }
        terms
    }
}
