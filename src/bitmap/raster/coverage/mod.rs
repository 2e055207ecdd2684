//! How much of each pixel is ink, taken from the recursion rather than from the cells.
//!
//! Let F(x, y) be the filled area above and to the left of a point. A pixel's area is F at two
//! opposite corners, less F at the other two. In each tier, F is made of four kinds of children.
//! For the carpet at depth 2, whose children have 8 filled cells each, and the point (7, 8):
//!
//! ```text
//! W W x     W  whole: 3 of them, 8 cells each                         24
//! W . x     x  cut by x alone, after one column: 2, with 3 cells each   6
//! y y P     y  cut by y alone, after two rows: 2, with 5 cells each    10
//!           P  holds the point, at (1, 2): the same sum, a tier lower   2
//! ```
//!
//! So F(7, 8) is 42. The 3 depends on x alone and the 5 on y alone, so they are worked out once
//! for each column and row of pixels, as [`Cuts`]. The counts are in a [`Table`].
//!
//! F can be far larger than any integer type, but only differences matter, and those are at most a
//! pixel. So sums wrap, and are kept in units that make a pixel nearly fill a [`Lane`].
//!
//! Each ink counts with a *weight*, which may have several channels.

mod area;
mod sweep;
mod tables;

use std::ops::Range;

use super::ruler::{Fitting, Ruler};
use super::tiers::Tier;
use crate::bitmap::level::Id;
use crate::bitmap::{Ink, View};
use crate::error::Result;
use crate::memory::reserved;
pub(crate) use area::Lane;
use area::{Area, Exact};
pub(crate) use sweep::Sweep;
use tables::Table;

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Across,
    Down,
}

/// Some boundaries between pixels, along one axis.
struct Cuts<L, const N: usize> {
    /// From the lowest up.
    tiers: Vec<TierCuts<L, N>>,
    /// How far into its cell each boundary is.
    remainders: Vec<u64>,
}

struct TierCuts<L, const N: usize> {
    /// The strip that holds each boundary.
    strips: Vec<u8>,
    /// By boundary and then by child, the child's area before it.
    areas: Vec<Area<L, N>>,
}

pub(crate) struct Coverage<L, const N: usize> {
    across: Ruler,
    down: Ruler,
    /// The weight of each symbol of the lowest level.
    cells: Vec<[i32; N]>,
    /// From the lowest tier up.
    tables: Vec<Table<L, N>>,
    root: Id,
    /// Areas in a [`Lane`] are exact ones divided by two to this power.
    shift: u32,
    columns: Cuts<L, N>,
}

impl<L: Lane> Coverage<L, 1> {
    /// The share of each pixel that has any ink.
    pub fn of_shares(view: View<'_>, [across, down]: [Fitting; 2]) -> Result<Self> {
        let window = view.window;
        let rulers = [
            Ruler::new(across, window.x..window.right()),
            Ruler::new(down, window.y..window.bottom()),
        ];
        Self::new(view, rulers, |ink| [i32::from(ink != 0)])
    }
}

impl<L: Lane, const N: usize> Coverage<L, N> {
    fn new(
        view: View<'_>,
        [across, down]: [Ruler; 2],
        weight: impl Fn(Ink) -> [i32; N],
    ) -> Result<Self> {
        let cells: Vec<[i32; N]> =
            view.levels[0].symbols.iter().map(|cell| weight(cell.solid.unwrap_or(0))).collect();
        let shift = (across.bits() + down.bits()).saturating_sub(L::ROOM);
        let cell = u128::from(across.units_per_cell) * u128::from(down.units_per_cell);
        let area = |&weight: &[i32; N]| (weight != [0; N]).then(|| Exact::weighed(cell, weight));
        let mut areas = cells.iter().map(area).collect();
        // Counting a tier should not outweigh the picture.
        let tiers =
            Tier::stack(&view.levels[1..], across.pixels.max(down.pixels).min(128) as usize);
        let tables = tiers.into_iter().map(|tier| Table::new(tier, &mut areas, shift)).collect();
        let columns = Cuts { tiers: Vec::new(), remainders: Vec::new() };
        let mut coverage = Self { across, down, cells, tables, root: view.id, shift, columns };
        coverage.columns = coverage.cut(Direction::Across, 0..across.pixels + 1)?;
        Ok(coverage)
    }

    /// Locates the boundaries before some pixels in every tier.
    fn cut(&self, direction: Direction, pixels: Range<u64>) -> Result<Cuts<L, N>> {
        let (ruler, other) = match direction {
            Direction::Across => (self.across, self.down),
            Direction::Down => (self.down, self.across),
        };
        let count = pixels.end - pixels.start;
        let mut cuts = Cuts { tiers: Vec::new(), remainders: reserved(count)? };
        let mut children = self.cells.len();
        for table in &self.tables {
            let areas = reserved(count.saturating_mul(children as u64))?;
            cuts.tiers.push(TierCuts { strips: reserved(count)?, areas });
            children = table.tier.symbols();
        }
        let (mut before, mut next) = (Vec::new(), Vec::new());
        for (mut cell, remainder) in pixels.map(|pixel| ruler.locate(pixel)) {
            cuts.remainders.push(remainder);
            let units = u128::from(remainder) * u128::from(other.units_per_cell);
            before.clear();
            before.extend(self.cells.iter().map(|&weight| Exact::weighed(units, weight)));
            for (table, cuts) in self.tables.iter().zip(&mut cuts.tiers) {
                let strips =
                    if direction == Direction::Across { &table.columns } else { &table.rows };
                let strip = (cell % strips.count as u64) as usize;
                cell /= strips.count as u64;
                cuts.strips.push(strip as u8);
                cuts.areas.extend(before.iter().map(|area| area.reduce(self.shift)));
                next.clear();
                next.extend(
                    (0..table.tier.symbols()).map(|id| strips.area_before(id, strip, &before)),
                );
                std::mem::swap(&mut before, &mut next);
            }
            debug_assert_eq!(cell, 0, "a boundary lies in the top block");
        }
        Ok(cuts)
    }
}
