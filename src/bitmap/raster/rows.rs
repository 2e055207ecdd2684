//! Packed rows, for pictures whose cells are whole pixels.
//!
//! A row crosses every block of a level at the same height, so it is a few short *stamps*
//! repeated: one for each symbol. Stamps are built from those of the level below, and then placed
//! from the highest level down, at those positions only that fall in the window.
//!
//! All of it is done by flipping bits, against a *ground*: the ink that most cells are likely to
//! have. A row starts out as ground, and blocks of it are skipped.

use std::ops::Range;

use super::bits::{SLACK, flip_from, flip_range};
use crate::bitmap::level::Id;
use crate::bitmap::{Ink, View};

/// Long enough to be copied by the word, short enough that sparse rows skip their empty parts.
const LONGEST_STAMP: u128 = 4096;

/// The highest level with at most this many stamps in all keeps every one, as its rows recur.
const KEPT_STAMPS: u64 = 4096;

/// How inks are written as pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Packing {
    /// The bits of a pixel: 1, 2, 4 or 8.
    pub bits: u8,
    /// The pixel for each ink. The background's is 0.
    pub values: [u8; 256],
}

impl Packing {
    /// Every ink as the highest value that a pixel has.
    pub fn filled(bits: u8) -> Self {
        let mut values = [u8::MAX >> (8 - bits); 256];
        values[0] = 0;
        Self { bits, values }
    }

    /// A byte full of pixels in one ink.
    fn byte(&self, ink: Ink) -> u8 {
        self.values[usize::from(ink)] * (u8::MAX / (u8::MAX >> (8 - self.bits)))
    }
}

/// One row of one symbol's block.
#[derive(Clone, Default)]
struct Stamp {
    row: Option<u64>,
    bits: Vec<u8>,
    /// The bits from the first that may be set to the last.
    extent: Range<usize>,
}

/// What the painter keeps for one level.
struct Shelf {
    /// The width of a block in bits.
    width: u128,
    /// The row of cells in a block that is being painted, and the row of the layouts that holds it.
    y: u64,
    layout_row: usize,
    /// By row, if all are kept, and then by symbol. None above the level that is stamped.
    stamps: Vec<Stamp>,
    keeps_all: bool,
}

/// The part of a row that is wanted, and where it goes.
struct Target<'a> {
    /// In bits from the left of the top block.
    span: Range<u128>,
    row: &'a mut [u8],
    at: usize,
}

impl Target<'_> {
    /// Where the wanted part of some bits goes, and how many of them come before it.
    fn clip(&self, bits: Range<u128>) -> Option<(Range<usize>, usize)> {
        let (start, end) = (bits.start.max(self.span.start), bits.end.min(self.span.end));
        let place = |bit: u128| self.at + (bit - self.span.start) as usize;
        (start < end).then(|| (place(start)..place(end), (start - bits.start) as usize))
    }

    fn flip(&mut self, bits: Range<u128>, pattern: u8) {
        if pattern != 0
            && let Some((bits, _)) = self.clip(bits)
        {
            flip_range(self.row, bits, pattern);
        }
    }
}

pub(crate) struct RowPainter<'a> {
    view: View<'a>,
    bits: u8,
    ground: u8,
    /// For each ink, what turns a byte of ground into a byte of that ink.
    flips: [u8; 256],
    shelves: Vec<Shelf>,
}

impl<'a> RowPainter<'a> {
    /// Each cell is `scale` pixels wide.
    pub fn new(view: View<'a>, scale: u64, packing: Packing) -> Self {
        let bits = |cells: u64| u128::from(cells) * u128::from(scale) * u128::from(packing.bits);
        let longest = LONGEST_STAMP.min(bits(view.window.width));
        let stamped = view.levels.iter().rposition(|level| bits(level.width) <= longest);
        let stamped = &view.levels[..stamped.map_or(0, |level| level + 1)];
        let kept = stamped.iter().rposition(|level| {
            level.height < view.window.height
                && level.height <= KEPT_STAMPS / level.symbols.len() as u64
        });
        let shelves = view.levels.iter().enumerate().map(|(index, level)| {
            let keeps_all = kept == Some(index);
            let rows =
                if keeps_all { level.height as usize } else { (index < stamped.len()).into() };
            let stamps = vec![Stamp::default(); rows * level.symbols.len()];
            Shelf { width: bits(level.width), y: 0, layout_row: 0, stamps, keeps_all }
        });
        let ground = packing.byte((view.symbol().filled > view.top().area() / 2).into());
        let flips = std::array::from_fn(|ink| packing.byte(ink as Ink) ^ ground);
        Self { view, bits: packing.bits, ground, flips, shelves: shelves.collect() }
    }

    /// Writes the pixels `span` of the window's row of cells `y` into `row`, from pixel `at` on.
    /// Their bits must be zero, and [`SLACK`] bytes must follow them.
    pub fn paint(&mut self, y: u64, span: Range<u64>, row: &mut [u8], at: usize) {
        let (levels, mut rest) = (self.view.levels, self.view.window.y + y);
        for index in 1..levels.len() {
            let (in_child, shelf) = (self.shelves[index - 1].y, &mut self.shelves[index]);
            (shelf.layout_row, rest) = levels[index].split_row(rest);
            shelf.y = shelf.layout_row as u64 * levels[index - 1].height + in_child;
        }
        let bits = u128::from(self.bits);
        let left = u128::from(self.view.window.x) * self.shelves[0].width;
        let span = left + u128::from(span.start) * bits..left + u128::from(span.end) * bits;
        let mut target = Target { span, row, at: at * bits as usize };
        target.flip(target.span.clone(), self.ground);
        self.place(self.view.level(), self.view.id, 0, &mut target);
    }

    /// Paints a block whose left edge is at bit `left`.
    fn place(&mut self, level: usize, id: Id, left: u128, target: &mut Target<'_>) {
        let levels = self.view.levels;
        if let Some(pattern) = self.flip_of(level, id) {
            target.flip(left..left + self.shelves[level].width, pattern);
        } else if self.shelves[level].stamps.is_empty() {
            let (width, mut left) = (self.shelves[level - 1].width, left);
            for &child in levels[level].row(id, self.shelves[level].layout_row) {
                if self.flip_of(level - 1, child) != Some(0)
                    && left < target.span.end
                    && left + width > target.span.start
                {
                    self.place(level - 1, child, left, target);
                }
                left += width;
            }
        } else {
            let Stamp { bits, extent, .. } = self.stamp(level, id);
            let extent = extent.start as u128..extent.end as u128;
            if let Some((to, skipped)) = target.clip(left + extent.start..left + extent.end) {
                let from = extent.start as usize + skipped;
                flip_from(target.row, to.start, bits, from..from + to.len());
            }
        }
    }

    /// What a symbol flips, if it is solid.
    fn flip_of(&self, level: usize, id: Id) -> Option<u8> {
        self.view.levels[level].symbol(id).solid.map(|ink| self.flips[usize::from(ink)])
    }

    /// The current row of a symbol that is not solid.
    fn stamp(&mut self, level: usize, id: Id) -> &Stamp {
        let Shelf { y, keeps_all, .. } = self.shelves[level];
        let symbols = self.view.levels[level].symbols.len();
        let slot = usize::from(id) + if keeps_all { y as usize * symbols } else { 0 };
        if self.shelves[level].stamps[slot].row != Some(y) {
            let mut stamp = std::mem::take(&mut self.shelves[level].stamps[slot]);
            stamp.row = Some(y);
            self.cut(&mut stamp, level, id);
            self.shelves[level].stamps[slot] = stamp;
        }
        &self.shelves[level].stamps[slot]
    }

    /// Makes `stamp` anew from the stamps of the level below.
    fn cut(&mut self, stamp: &mut Stamp, level: usize, id: Id) {
        stamp.bits.resize(self.shelves[level].width as usize / 8 + 1 + SLACK, 0);
        stamp.bits[stamp.extent.start / 8..stamp.extent.end.div_ceil(8)].fill(0);
        stamp.extent = 0..0;
        let (levels, width) = (self.view.levels, self.shelves[level - 1].width as usize);
        for (column, &child) in
            levels[level].row(id, self.shelves[level].layout_row).iter().enumerate()
        {
            let left = column * width;
            let extent = match self.flip_of(level - 1, child) {
                Some(0) => continue,
                Some(pattern) => {
                    flip_range(&mut stamp.bits, left..left + width, pattern);
                    0..width
                }
                None => match self.stamp(level - 1, child) {
                    below if below.extent.is_empty() => continue,
                    Stamp { bits, extent, .. } => {
                        flip_from(&mut stamp.bits, left + extent.start, bits, extent.clone());
                        extent.clone()
                    }
                },
            };
            if stamp.extent.is_empty() {
                stamp.extent.start = left + extent.start;
            }
            stamp.extent.end = left + extent.end;
        }
    }
}
