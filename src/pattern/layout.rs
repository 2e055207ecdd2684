//! The grid that says where copies go.

/// Rows of positions, some of which take a copy.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    /// The number of positions in a row.
    pub columns: u64,
    /// For each row, the columns that take a copy, in rising order.
    pub rows: Vec<Vec<u64>>,
}

impl Layout {
    /// A single copy: the layout that changes nothing.
    pub fn single() -> Self {
        Self { columns: 1, rows: vec![vec![0]] }
    }

    /// Rows shorter than the longest are padded with empty positions.
    pub fn from_grid(grid: &[Vec<bool>]) -> Self {
        let taken =
            |row: &Vec<bool>| (0..).zip(row).filter_map(|(x, &on)| on.then_some(x)).collect();
        Self {
            columns: grid.iter().map(Vec::len).max().unwrap_or(0) as u64,
            rows: grid.iter().map(taken).collect(),
        }
    }

    /// A layout written in the source, as rows of `0` and `1` between slashes.
    pub fn from_literal(literal: &str) -> Self {
        let digits = |row: &str| row.bytes().map(|digit| digit == b'1').collect();
        Self::from_grid(&literal.split('/').map(digits).collect::<Vec<_>>())
    }

    pub fn copies(&self) -> u64 {
        self.rows.iter().map(|row| row.len() as u64).sum()
    }
}
