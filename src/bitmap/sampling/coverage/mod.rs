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
//! pixel. So sums wrap, and are kept in units that make a pixel nearly fill a [`Counter`].
//!
//! Each ink counts with a *weight* from -1 to 1, which may have several channels. A blended colour
//! is linear in area, so one pass gives it, however many inks there are.

mod area;
mod leaf;
mod sweep;
mod tables;
mod tinted;

use std::ops::Range;

use super::ruler::{Ruler, Viewport};
use super::tiers::Tier;
use crate::bitmap::excerpt::Excerpt;
use crate::bitmap::level::{Id, Level};
use crate::bitmap::{Ink, View};
use crate::error::Result;
use crate::geometry::{Axes, Axis};
use crate::util::memory::reserved;
use area::Area;
pub(crate) use area::Counter;
use leaf::Leaf;
pub(super) use leaf::rounded_weights;
use tables::Table;
pub(crate) use tinted::TintedBlocks;

/// The bits that each channel of a colour's weight is rounded to.
pub(super) const COLOR_BITS: u32 = 16;

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Across,
    Down,
}

/// Some boundaries between pixels, along one axis.
struct Cuts<L, const N: usize> {
    /// Where they lie in each tier, from the lowest up.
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
    /// The weights of each symbol of the lowest level.
    cells: Vec<Leaf<N>>,
    /// A weight of 1 is two to this power.
    weight_bits: u32,
    /// From the lowest tier up.
    tables: Vec<Table<L, N>>,
    /// The symbol of the highest tier.
    root: Id,
    /// Areas in a [`Counter`] are exact ones divided by two to this power.
    shift: u32,
    columns: Cuts<L, N>,
}

/// How many bits a weight has.
#[derive(Clone, Copy)]
struct Precision {
    /// A full pixel has so many.
    bits: u32,
    /// So many more are spent on a figure whose pixels are all far from full.
    spare_bits: u32,
}

impl<L: Counter> Coverage<L, 1> {
    /// The share of each pixel that has any ink, from every cell.
    pub fn of_shares(view: View<'_>, viewports: Axes<Viewport>) -> Result<Self> {
        let excerpt = view.excerpt();
        let window = excerpt.window;
        let rulers = [
            Ruler::fine(viewports.x, window.x..window.right()),
            Ruler::fine(viewports.y, window.y..window.bottom()),
        ];
        // A split cell halves its weights.
        let room = u128::BITS - rulers[0].bits() - rulers[1].bits();
        let precision =
            Precision { bits: u32::from(view.has_split_cells()).min(room), spare_bits: 0 };
        Self::new(&excerpt, 0, rulers, precision, |ink| [f32::from(ink != 0)])
    }
}

impl<L: Counter, const N: usize> Coverage<L, N> {
    /// The mean weight of each pixel, where detail far below a pixel stands as its own mean. So
    /// time does not grow with the depth. The means of a figure that `is_faint` are precise
    /// however small they are.
    pub fn of_means(
        view: View<'_>,
        viewports: Axes<Viewport>,
        is_faint: bool,
        weight: impl Fn(Ink) -> [f32; N],
    ) -> Result<Self> {
        Self::with_rulers(view, viewports, is_faint, weight, |_, ruler| ruler)
    }

    /// As [`of_means`](Self::of_means), where `change` may give a ruler further boundaries.
    fn with_rulers(
        view: View<'_>,
        viewports: Axes<Viewport>,
        is_faint: bool,
        weight: impl Fn(Ink) -> [f32; N],
        mut change: impl FnMut(Axis, Ruler) -> Ruler,
    ) -> Result<Self> {
        // Then the blocks on a pixel's border are under a thousandth of it.
        const BLOCKS_PER_PIXEL: u64 = 4096;
        // A pixel overlaps at most nine of the blocks that fit in it.
        const FULLEST_PIXEL: f64 = 16.0;
        let excerpt = view.excerpt();
        let window = excerpt.window;
        let pixel = window.size() / viewports.map(|viewport| viewport.whole_pixels());
        let is_tiny = |level: &Level| {
            level.width <= pixel.x / BLOCKS_PER_PIXEL && level.height <= pixel.y / BLOCKS_PER_PIXEL
        };
        let lowest = excerpt.below.iter().rposition(is_tiny).unwrap_or(0);
        let block = excerpt.below[lowest].size();
        let rulers = [
            change(Axis::X, Ruler::coarse(viewports.x, window.x..window.right(), block.x)),
            change(Axis::Y, Ruler::coarse(viewports.y, window.y..window.bottom(), block.y)),
        ];

        let fullest = if is_faint { FULLEST_PIXEL * view.peak_density(pixel) } else { 1.0 };
        let spare_bits = if fullest > 0.0 { -fullest.log2() as u32 } else { 0 };
        Self::new(&excerpt, lowest, rulers, Precision { bits: COLOR_BITS, spare_bits }, weight)
    }

    /// The rulers take the blocks of the level `lowest` for cells.
    fn new(
        excerpt: &Excerpt<'_>,
        lowest: usize,
        [across, down]: [Ruler; 2],
        precision: Precision,
        weight: impl Fn(Ink) -> [f32; N],
    ) -> Result<Self> {
        let weight_bits = precision.bits + precision.spare_bits;
        let cells = Leaf::of_symbols(&excerpt.below[..=lowest], weight_bits, weight);
        let shift = (across.bits() + down.bits() + precision.bits).saturating_sub(L::ROOM);

        let sides = [across.units_per_cell, down.units_per_cell];
        let area = |cell: &Leaf<N>| cell.has_weight().then(|| cell.area(sides, sides));
        let mut areas = cells.iter().map(area).collect();
        let tiers =
            Tier::stack(excerpt.levels_over(lowest), across.shown.saturating_mul(down.shown));
        let tables: Vec<_> =
            tiers.into_iter().map(|tier| Table::new(tier, &mut areas, shift)).collect();

        let columns = Cuts { tiers: Vec::new(), remainders: Vec::new() };
        let root = excerpt.id;
        let boundaries = 0..across.shown + 1;
        let mut coverage = Self { across, down, cells, weight_bits, tables, root, shift, columns };
        coverage.columns = coverage.cut(Direction::Across, boundaries)?;
        Ok(coverage)
    }

    /// The width and the height of a cell, in units.
    fn sides(&self) -> [u64; 2] {
        [self.across.units_per_cell, self.down.units_per_cell]
    }

    /// Room for so many boundaries.
    fn reserved_cuts(&self, count: u64) -> Result<Cuts<L, N>> {
        let mut cuts = Cuts { tiers: Vec::new(), remainders: reserved(count)? };
        let mut children = self.cells.len();
        for table in &self.tables {
            let areas = reserved(count.saturating_mul(children as u64))?;
            cuts.tiers.push(TierCuts { strips: reserved(count)?, areas });
            children = table.tier.symbols();
        }
        Ok(cuts)
    }

    /// Locates the boundaries before some pixels in every tier.
    fn cut(&self, direction: Direction, pixels: Range<u64>) -> Result<Cuts<L, N>> {
        let is_across = direction == Direction::Across;
        let ruler = if is_across { &self.across } else { &self.down };
        let sides = self.sides();
        let mut cuts = self.reserved_cuts(pixels.end - pixels.start)?;

        // Each symbol's area before the boundary, in one tier and in the next.
        let mut before = Vec::new();
        let mut next = Vec::new();
        for (mut cell, remainder) in pixels.map(|pixel| ruler.locate(pixel)) {
            cuts.remainders.push(remainder);
            let point = if is_across { [remainder, sides[1]] } else { [sides[0], remainder] };
            before.clear();
            before.extend(self.cells.iter().map(|cell| cell.area(point, sides)));

            for (table, cuts) in self.tables.iter().zip(&mut cuts.tiers) {
                let strips = if is_across { &table.columns } else { &table.rows };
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
