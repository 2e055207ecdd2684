//! Neighbouring levels merged into one *tier*, so that a point is located in few steps.

use crate::bitmap::level::{Id, Level};

/// The layouts of a level's symbols, in the symbols of some level further down.
pub(super) struct Tier {
    pub columns: usize,
    pub rows: usize,
    /// By symbol, then row, then column.
    pub children: Vec<Id>,
}

impl Tier {
    /// Merges levels, from the lowest up, as far as that pays for a picture of so many pixels.
    pub fn stack<'a>(levels: impl Iterator<Item = &'a Level>, pixels: u64) -> Vec<Self> {
        // A count along a side must fit in a byte.
        const LONGEST_SIDE: usize = 128;
        let most_entries = (pixels / 16).min(1 << 17) as usize;
        let mut tiers: Vec<Self> = Vec::new();
        for level in levels {
            let fits = |lower: &Self| {
                let columns = lower.columns * level.columns;
                let rows = lower.rows * level.rows;
                columns.max(rows) <= LONGEST_SIDE
                    && columns * rows * level.symbols.len() <= most_entries
            };
            let tier = match tiers.pop_if(|lower| fits(lower)) {
                Some(lower) => lower.under(level),
                None => Self::of(level),
            };
            tiers.push(tier);
        }
        tiers
    }

    fn of(level: &Level) -> Self {
        let children = level.symbols.iter().flat_map(|symbol| &symbol.layout).copied().collect();
        Self { columns: level.columns, rows: level.rows, children }
    }

    /// This tier, merged with the level above it.
    fn under(&self, level: &Level) -> Self {
        let columns = level.columns * self.columns;
        let rows = level.rows * self.rows;
        let mut children = Vec::with_capacity(level.symbols.len() * columns * rows);
        for id in level.ids() {
            for y in 0..rows {
                for &child in level.row(id, y / self.rows) {
                    children.extend(self.row(child.into(), y % self.rows));
                }
            }
        }
        Self { columns, rows, children }
    }

    pub fn symbols(&self) -> usize {
        self.children.len() / (self.columns * self.rows)
    }

    /// The place in `children` of one position of a symbol's layout.
    pub fn index(&self, symbol: usize, x: usize, y: usize) -> usize {
        (symbol * self.rows + y) * self.columns + x
    }

    fn row(&self, symbol: usize, y: usize) -> &[Id] {
        &self.children[self.index(symbol, 0, y)..][..self.columns]
    }
}
