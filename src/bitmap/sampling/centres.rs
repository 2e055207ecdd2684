//! The ink under the centre of each pixel, for pictures that may have no shades.

use super::Viewport;
use super::tiers::Tier;
use crate::bitmap::level::Id;
use crate::bitmap::{Cell, Ink, View};
use crate::error::Result;
use crate::geometry::{Axes, Rect};
use crate::util::memory::reserved;

pub(crate) struct Centres<'a> {
    /// What each symbol of the lowest level holds.
    cells: &'a [Cell],
    /// The symbol of the highest tier, and the window in its block.
    root: Id,
    window: Rect,
    viewports: Axes<Viewport>,
    /// From the lowest up, each with the column of its layouts that each pixel lies in.
    tiers: Vec<(Tier, Vec<u8>)>,
    /// How far into its cell each column's centre is.
    offsets: Vec<u64>,
}

impl<'a> Centres<'a> {
    pub fn new(view: View<'a>, viewports: Axes<Viewport>) -> Result<Self> {
        let Axes { x: across, y: down } = viewports;
        let excerpt = view.excerpt();
        let mut tiers = Vec::new();
        let window = excerpt.window;
        for tier in Tier::stack(excerpt.levels_over(0), across.shown.saturating_mul(down.shown)) {
            tiers.push((tier, reserved(across.shown)?));
        }

        let mut offsets = reserved(across.shown)?;
        for (column, offset) in (0..across.shown).map(|x| across.centre(x, window.width)) {
            offsets.push(offset);
            let mut cell = window.x + column;
            for (tier, columns) in &mut tiers {
                columns.push((cell % tier.columns as u64) as u8);
                cell /= tier.columns as u64;
            }
        }
        Ok(Self {
            cells: &view.levels[0].cells,
            root: excerpt.id,
            window,
            viewports,
            tiers,
            offsets,
        })
    }

    /// The inks of row `y`. `ids` is room for the descent.
    pub fn row<'b>(&'b self, y: u64, ids: &'b mut Vec<Id>) -> impl Iterator<Item = Ink> + 'b {
        let Axes { x: across, y: down } = self.viewports;
        let (row, offset) = down.centre(y, self.window.height);
        let mut row = self.window.y + row;
        let split = |(tier, _): &(Tier, Vec<u8>)| {
            let in_layout = (row % tier.rows as u64) as usize;
            row /= tier.rows as u64;
            in_layout
        };
        let rows: Vec<usize> = self.tiers.iter().map(split).collect();

        ids.clear();
        ids.resize(self.offsets.len(), self.root);
        for ((tier, columns), y) in self.tiers.iter().zip(rows).rev() {
            for (id, &x) in ids.iter_mut().zip(columns) {
                *id = tier.children[tier.index((*id).into(), x.into(), y)];
            }
        }

        // Both offsets, as shares of a cell that is this long.
        let side = 4 * u128::from(across.pixels) * u128::from(down.pixels);
        let y = 2 * u128::from(offset) * u128::from(across.pixels);
        let ink = move |cell: Cell, offset: u64| {
            let x = 2 * u128::from(offset) * u128::from(down.pixels);
            let is_lower = if cell.slope < 0 { x + y >= side } else { y >= x };
            if is_lower { cell.lower } else { cell.upper }
        };
        ids.iter()
            .zip(&self.offsets)
            .map(move |(&id, &offset)| ink(self.cells[usize::from(id)], offset))
    }
}
