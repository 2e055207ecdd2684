//! A pattern's data: for each symbol, what it becomes and how it is drawn.

use std::collections::BTreeSet;

use super::Turn;

/// The most columns or rows that a mask, a rule or a motif may have.
pub(crate) const LONGEST_SIDE: usize = 64;

/// A rectangle of symbols or of inks. In both, 0 is empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// In reading order.
    pub entries: Vec<u8>,
}

impl Grid {
    pub fn uniform(columns: usize, rows: usize, entry: u8) -> Self {
        Self { columns, rows, entries: vec![entry; columns * rows] }
    }

    /// Rows shorter than the longest are padded with 0.
    pub fn from_rows(rows: &[Vec<u8>]) -> Self {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut grid = Self::uniform(columns, rows.len(), 0);
        for (y, row) in rows.iter().enumerate() {
            grid.entries[y * columns..][..row.len()].copy_from_slice(row);
        }
        grid
    }

    /// A grid written in the source, as rows of digits between slashes.
    pub fn from_digits(literal: &str) -> Self {
        let digits = |row: &str| row.bytes().map(|digit| digit - b'0').collect();
        Self::from_rows(&literal.split('/').map(digits).collect::<Vec<_>>())
    }

    pub fn size(&self) -> (usize, usize) {
        (self.columns, self.rows)
    }

    pub fn map(&self, change: impl FnMut(u8) -> u8) -> Self {
        Self { entries: self.entries.iter().copied().map(change).collect(), ..*self }
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let (columns, rows) = turn.size(self.size().into()).into();
        Self {
            columns,
            rows,
            entries: turn.sources(self.size()).map(|source| self.entries[source]).collect(),
        }
    }

    /// The rows with `separator` between them, and each entry as `letter` writes it.
    pub fn to_text(&self, separator: &str, letter: impl Fn(u8) -> char) -> String {
        let row = |row: &[u8]| row.iter().map(|&entry| letter(entry)).collect::<String>();
        self.entries.chunks(self.columns).map(row).collect::<Vec<_>>().join(separator)
    }
}

/// Symbols are indices into `steps` and `motifs`. Symbol 0 is empty, and stays so.
#[derive(Clone, Debug)]
pub(super) struct Rules {
    /// The symbols of depth 0.
    pub start: Grid,
    /// The grid of symbols that each symbol becomes at a step. All have one size.
    pub steps: Vec<Grid>,
    /// For a sequence of masks, the same for each of the steps before those.
    pub first_steps: Vec<Vec<Grid>>,
    /// For each symbol, the one that it is a turned copy of, or else itself.
    pub unturned: Vec<u8>,
    /// The grid of inks that each symbol is drawn as. All have one size.
    pub motifs: Vec<Grid>,
    /// How many blank columns of cells at the right are no part of the picture.
    pub trimmed: u64,
    /// For a pattern of polygons, whose motifs are one cell: each symbol fills only what is below a
    /// diagonal with this slope.
    pub slopes: Vec<i8>,
    /// For a pattern whose holes cannot be told from its rules.
    pub marked_holes: Option<Holes>,
    /// For a pattern whose steps would go on changing for ever, so that its last does not tell
    /// this.
    pub stated_dimension: Option<f64>,
}

/// For each symbol, 1 at the positions of its step, and of its motif, that a hole is cut from.
/// Whatever is empty in such a position, however deep, belongs to that hole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Holes {
    pub steps: Vec<Grid>,
    pub motifs: Vec<Grid>,
}

impl Rules {
    pub fn new(start: Grid, steps: Vec<Grid>, motifs: Vec<Grid>) -> Self {
        let (first_steps, slopes, marked_holes, stated_dimension) = Default::default();
        let unturned = (0..=u8::MAX).take(steps.len()).collect();
        Self {
            start,
            steps,
            first_steps,
            unturned,
            motifs,
            trimmed: 0,
            slopes,
            marked_holes,
            stated_dimension,
        }
    }

    /// A mask is the case of one symbol, drawn as one cell.
    pub fn from_mask(mask: Grid) -> Self {
        let cell = |ink: u8| Grid::uniform(1, 1, ink);
        Self::new(cell(1), vec![mask.map(|_| 0), mask], vec![cell(0), cell(1)])
    }

    /// The masks of the first steps, and that of every later one.
    pub fn from_sequence(mut first: Vec<Grid>, last: Grid) -> Self {
        while first.pop_if(|mask| *mask == last).is_some() {}
        let first_steps = first.into_iter().map(|mask| Self::from_mask(mask).steps).collect();
        Self { first_steps, ..Self::from_mask(last) }
    }

    /// What each symbol becomes at a step, counted from 0.
    pub fn step(&self, index: usize) -> &[Grid] {
        self.first_steps.get(index).unwrap_or(&self.steps)
    }

    /// The symbols that occur at some depth. A sequence may have the empty one too.
    pub fn reached(&self) -> BTreeSet<usize> {
        let mut is_reached = vec![false; self.steps.len()];
        let mut waiting = vec![&self.start];
        while let Some(grid) = waiting.pop() {
            for symbol in grid.entries.iter().map(|&symbol| usize::from(symbol)) {
                if !std::mem::replace(&mut is_reached[symbol], true) {
                    waiting.push(&self.steps[symbol]);
                }
            }
        }
        (0..is_reached.len()).filter(|&symbol| is_reached[symbol]).collect()
    }

    /// The inks that occur at some depth.
    pub fn inks(&self) -> BTreeSet<u8> {
        let drawn = self.reached().into_iter().flat_map(|symbol| &self.motifs[symbol].entries);
        drawn.copied().filter(|&ink| ink != 0).collect()
    }

    /// The width and height in cells at a depth, before any is trimmed, if both fit in 64 bits.
    pub fn size(&self, depth: u32) -> Option<(u64, u64)> {
        let side = |of: fn(&Grid) -> usize| {
            let at_depth_0 = (of(&self.start) * of(&self.motifs[0])) as u64;
            let mut first =
                self.first_steps.iter().take(depth as usize).map(|step| of(&step[0]) as u64);
            let later = (of(&self.steps[0]) as u64).checked_pow(depth - first.len() as u32)?;
            first.try_fold(later, u64::checked_mul)?.checked_mul(at_depth_0)
        };
        Some((side(|grid| grid.columns)?, side(|grid| grid.rows)?))
    }
}
