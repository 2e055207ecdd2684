//! *Stamps*: one row of one symbol's block, as packed bits to flip.
//!
//! A row crosses every block of a level at the same height, so a level needs only one stamp for
//! each symbol. It is cut from those of the level below.

use std::ops::Range;

use super::bits::{SLACK, flip_by, flip_range};
use crate::bitmap::level::{Id, Level};

/// The highest level whose stamps fit in this keeps them all, as its rows recur. Any more would
/// fall out of the processor's cache.
const KEPT_BYTES: u64 = 1 << 18;

/// For each ink, what turns a byte of ground into a byte of that ink.
pub(super) type Flips = [u8; 256];

/// What a symbol flips, if it is solid.
pub(super) fn flip_of(level: &Level, id: Id, flips: &Flips) -> Option<u8> {
    level.symbol(id).solid.map(|ink| flips[usize::from(ink)])
}

pub(super) struct Stamp<'a> {
    /// Zero outside the extent, with [`SLACK`] bytes to spare.
    pub bytes: &'a [u8],
    /// The bytes from the first that may have a bit set to the last.
    pub extent: Range<usize>,
}

#[derive(Clone, Default)]
struct Slot {
    row: Option<u64>,
    extent: Range<usize>,
}

/// The stamps of one level.
struct Shelf<'a> {
    level: &'a Level,
    /// The width of a block in bits.
    width: usize,
    /// The row of cells in a block that is being painted, and the layouts' row that holds it.
    y: u64,
    layout_row: usize,
    keeps_all: bool,
    /// By row, if all are kept, and then by symbol.
    slots: Vec<Slot>,
    bytes: Vec<u8>,
}

/// The stamps of the lowest levels, for one row of cells at a time.
pub(super) struct Stamps<'a> {
    shelves: Vec<Shelf<'a>>,
    pub flips: Flips,
}

impl<'a> Stamps<'a> {
    /// A cell is `cell` bits wide, and `rows` of them are to be painted.
    pub fn new(levels: &'a [Level], cell: usize, rows: u64, flips: Flips) -> Self {
        let width = |level: &Level| level.width as usize * cell;
        let kept = levels.iter().rposition(|level| {
            let row_bytes = level.symbols.len() * (stride(width(level)) + size_of::<Slot>());
            level.height <= (rows / 2).min(KEPT_BYTES / row_bytes as u64)
        });
        let shelf = |(index, level): (usize, &'a Level)| {
            let width = width(level);
            let keeps_all = kept == Some(index);
            let kept_rows = if keeps_all { level.height as usize } else { 1 };
            let count = level.symbols.len() * kept_rows;
            let slots = vec![Slot::default(); count];
            let bytes = vec![0; count * stride(width)];
            Shelf { level, width, y: 0, layout_row: 0, keeps_all, slots, bytes }
        };
        Self { shelves: levels.iter().enumerate().map(shelf).collect(), flips }
    }

    /// How many levels have stamps.
    pub fn levels(&self) -> usize {
        self.shelves.len()
    }

    /// Moves to a row of cells, and returns the row of the highest blocks that it lies in.
    pub fn seek(&mut self, mut y: u64) -> u64 {
        for index in 1..self.shelves.len() {
            let below = self.shelves[index - 1].level;
            let in_child = self.shelves[index - 1].y;
            let shelf = &mut self.shelves[index];
            (shelf.layout_row, y) = shelf.level.split_row(y);
            shelf.y = shelf.layout_row as u64 * below.height + in_child;
        }
        y
    }

    /// The current row of a symbol of the highest level. It must not be solid.
    pub fn get(&mut self, id: Id) -> Stamp<'_> {
        stamp(&mut self.shelves, id, &self.flips)
    }
}

/// The bytes that a stamp of so many bits takes on its shelf.
fn stride(width: usize) -> usize {
    width.div_ceil(8) + SLACK
}

/// The current row of a symbol of the last shelf.
#[inline]
fn stamp<'a>(shelves: &'a mut [Shelf<'_>], id: Id, flips: &Flips) -> Stamp<'a> {
    let (below, [shelf]) = shelves.split_at_mut(shelves.len() - 1) else { unreachable!() };
    let row = if shelf.keeps_all { shelf.y as usize } else { 0 };
    let index = row * shelf.level.symbols.len() + usize::from(id);
    let stride = stride(shelf.width);
    let slot = &mut shelf.slots[index];
    let bytes = &mut shelf.bytes[index * stride..][..stride];
    if slot.row != Some(shelf.y) {
        bytes[slot.extent.clone()].fill(0);
        let extent = cut(bytes, shelf.level.row(id, shelf.layout_row), below, flips);
        *slot = Slot { row: Some(shelf.y), extent };
    }
    Stamp { bytes, extent: slot.extent.clone() }
}

/// Flips the stamps of `children` side by side into blank bytes, and returns their extent.
fn cut(bytes: &mut [u8], children: &[Id], below: &mut [Shelf<'_>], flips: &Flips) -> Range<usize> {
    let Shelf { level, width, .. } = below[below.len() - 1];
    let mut start = usize::MAX;
    let mut end = 0;
    for (left, &child) in (0..).step_by(width).zip(children) {
        let bits = match flip_of(level, child, flips) {
            Some(0) => continue,
            Some(pattern) => {
                flip_range(bytes, left..left + width, pattern);
                0..width
            }
            None => match stamp(below, child, flips) {
                Stamp { extent, .. } if extent.is_empty() => continue,
                Stamp { bytes: source, extent } => {
                    flip_by(bytes, left + 8 * extent.start, &source[extent.start..], extent.len());
                    8 * extent.start..width.min(8 * extent.end)
                }
            },
        };
        start = start.min((left + bits.start) / 8);
        end = (left + bits.end).div_ceil(8);
    }
    start.min(end)..end
}
