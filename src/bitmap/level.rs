//! One step of the recursion.

use std::sync::Arc;

use crate::pattern::Layout;

/// A block made of copies of the level below. The lowest level is one filled cell.
#[derive(Clone, Debug)]
pub(super) struct Level {
    pub layout: Arc<Layout>,
    /// The distance in cells between the layout's columns.
    pub step: u64,
    pub width: u64,
    pub height: u64,
    /// The number of filled cells.
    pub filled: u128,
}

impl Level {
    pub fn cell() -> Self {
        Self { layout: Arc::new(Layout::single()), step: 1, width: 1, height: 1, filled: 1 }
    }

    /// The level above this one, unless its sides overflow.
    pub fn arranged(&self, layout: &Arc<Layout>, step: u64) -> Option<Self> {
        Some(Self {
            width: step.checked_mul(layout.columns - 1)?.checked_add(self.width)?,
            height: self.height.checked_mul(layout.rows.len() as u64)?,
            filled: self.filled * u128::from(layout.copies()),
            layout: Arc::clone(layout),
            step,
        })
    }

    pub fn area(&self) -> u128 {
        u128::from(self.width) * u128::from(self.height)
    }

    /// The layout's row that holds the `y`th row of copies, and the number of the block it is in.
    pub fn split_row(&self, y: u64) -> (usize, u64) {
        let rows = self.layout.rows.len() as u64;
        ((y % rows) as usize, y / rows)
    }
}
