//! The filled area of each kind of tile before a pixel's edge: the part of the work that depends
//! on one coordinate only.

use std::{num::Wrapping, ops::Range};

use super::tiles::Tier;
use super::{Area, Edges};
use crate::bitmap::View;
use crate::error::Result;
use crate::memory::reserved;

/// An area in the units of [`Edges`].
type FullArea = Wrapping<u128>;

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Across,
    Down,
}

/// Some edges along one axis.
pub(super) struct Cuts {
    pub tiers: Vec<TierCuts>,
    /// How far into its cell each edge is.
    pub remainders: Vec<u64>,
}

pub(super) struct TierCuts {
    /// The column or row of the child that holds each edge.
    pub digits: Vec<u8>,
    /// For each non-empty kind of child, its filled area before each edge.
    pub before: Vec<Vec<Area>>,
}

/// A view's tiers, measured in the units of a grid of pixels.
pub(super) struct Ruler<'a> {
    pub view: View<'a>,
    pub across: Edges,
    pub down: Edges,
    pub tiers: Vec<Tier>,
    /// For each tier, the filled area of each non-empty kind of child.
    child_areas: Vec<Vec<FullArea>>,
    /// Reduced areas are divided by two to this power.
    shift: u32,
}

impl<'a> Ruler<'a> {
    pub fn new(view: View<'a>, across: Edges, down: Edges) -> Self {
        // Each row makes a table per tier, which should not outweigh the row itself.
        let tiers = Tier::stack(view, across.pixels.min(128) as usize);
        let cell = u128::from(across.units_per_cell) * u128::from(down.units_per_cell);
        let (mut child_areas, mut below) = (Vec::new(), vec![Wrapping(cell)]);
        for tier in &tiers {
            let area =
                |kind: usize| weigh(&below, |slot| tier.count(kind, slot, tier.columns, tier.rows));
            let areas = (1..tier.kinds()).map(area).collect();
            child_areas.push(std::mem::replace(&mut below, areas));
        }
        let shift = (across.bits() + down.bits()).saturating_sub(62);
        Self { view, across, down, tiers, child_areas, shift }
    }

    pub fn reduce(&self, area: FullArea) -> Area {
        Wrapping((area.0 >> self.shift) as u64)
    }

    pub fn child_area(&self, tier: usize, slot: usize) -> Area {
        self.reduce(self.child_areas[tier][slot])
    }

    /// The share of a pixel that one reduced unit is.
    pub fn pixels_per_unit(&self) -> f64 {
        2_f64.powi(self.shift as i32) / (self.across.pixel() * self.down.pixel())
    }

    /// Locates the edges before some pixels in every tier, from the lowest up.
    pub fn cut(&self, direction: Direction, pixels: Range<u64>) -> Result<Cuts> {
        let (edges, other, origin) = match direction {
            Direction::Across => (self.across, self.down, self.view.window.x),
            Direction::Down => (self.down, self.across, self.view.window.y),
        };
        let count = pixels.end - pixels.start;
        let mut cuts = Cuts { tiers: Vec::new(), remainders: reserved(count)? };
        for areas in &self.child_areas {
            let before = areas.iter().map(|_| reserved(count)).collect::<Result<_>>()?;
            cuts.tiers.push(TierCuts { digits: reserved(count)?, before });
        }
        let (mut before, mut next) = (Vec::new(), Vec::new());
        for position in pixels.map(|index| edges.at(index)) {
            // An edge counts as the end of the cell before it, so the last one is still in a cell.
            let in_window = position.saturating_sub(1) / edges.units_per_cell;
            let remainder = position - in_window * edges.units_per_cell;
            cuts.remainders.push(remainder);
            let mut cell = origin + in_window;
            before.clear();
            before.push(Wrapping(u128::from(remainder) * u128::from(other.units_per_cell)));
            for ((tier, areas), cuts) in
                self.tiers.iter().zip(&self.child_areas).zip(&mut cuts.tiers)
            {
                let base = direction.side(tier) as u64;
                let digit = (cell % base) as usize;
                cell /= base;
                cuts.digits.push(digit as u8);
                for (list, &area) in cuts.before.iter_mut().zip(&before) {
                    list.push(self.reduce(area));
                }
                next.clear();
                next.extend((1..tier.kinds()).map(|kind| {
                    let count = |slot: usize, line: usize| direction.count(tier, kind, slot, line);
                    weigh(areas, |slot| count(slot, digit))
                        + weigh(&before, |slot| count(slot, digit + 1) - count(slot, digit))
                }));
                std::mem::swap(&mut before, &mut next);
            }
        }
        Ok(cuts)
    }
}

impl Direction {
    fn side(self, tier: &Tier) -> usize {
        match self {
            Self::Across => tier.columns,
            Self::Down => tier.rows,
        }
    }

    /// How many children of one kind lie in a tile's first `lines` columns or rows.
    fn count(self, tier: &Tier, kind: usize, slot: usize, lines: usize) -> u32 {
        match self {
            Self::Across => tier.count(kind, slot, lines, tier.rows),
            Self::Down => tier.count(kind, slot, tier.columns, lines),
        }
    }
}

/// The sum of each area times its count.
fn weigh(areas: &[FullArea], count: impl Fn(usize) -> u32) -> FullArea {
    areas.iter().enumerate().map(|(slot, area)| area * Wrapping(u128::from(count(slot)))).sum()
}
