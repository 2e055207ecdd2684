//! Packed rows, for pictures whose cells are whole pixels.
//!
//! A row is a few short [stamps](super::stamps) repeated. Where they go is found from the highest
//! level down, and stays the same for as long as the rows cross the same blocks.
//!
//! All of it is done by flipping bits, against a *ground*: the ink that most cells are likely to
//! have. A row starts out as ground, and blocks of it are skipped.

use std::ops::Range;

use super::Packing;
use super::bits::{flip_by, flip_from, flip_range};
use super::stamps::{Stamp, Stamps, flip_of};
use crate::bitmap::level::Id;
use crate::bitmap::{Ink, View};

/// Long enough to be copied by the word, short enough that sparse rows skip their empty parts.
const LONGEST_STAMP: u128 = 2048;

/// One block's part in a row. Positions are bits from the start of the part that is painted.
enum BlockPart {
    Solid { bits: Range<usize>, pattern: u8 },
    Stamp { left: isize, id: Id },
}

pub(crate) struct RowPainter<'a> {
    view: View<'a>,
    /// The bits of a pixel, and of a cell.
    pixel: usize,
    cell: u128,
    ground: u8,
    stamps: Stamps<'a>,
    parts: Vec<BlockPart>,
    /// The row of stamped blocks and the pixels that the parts are for.
    located: Option<(u64, Range<u64>)>,
}

impl<'a> RowPainter<'a> {
    /// Each cell is `scale` pixels wide.
    pub fn new(view: View<'a>, scale: u64, packing: Packing) -> Self {
        let cell = u128::from(scale) * u128::from(packing.bits);
        let longest = (LONGEST_STAMP / cell).min(view.window.width.into());
        let stamped = view.levels.partition_point(|level| u128::from(level.width) <= longest);

        let is_mostly_filled = view.symbol().filled > view.top().area() / 2;
        let ground = packing.byte(is_mostly_filled.into());
        let flips = std::array::from_fn(|ink| packing.byte(ink as Ink) ^ ground);
        let stamps = Stamps::new(&view.levels[..stamped], cell as usize, view.window.height, flips);
        let pixel = packing.bits.into();
        Self { view, pixel, cell, ground, stamps, parts: Vec::new(), located: None }
    }

    /// Writes the pixels `span` of the window's row of cells `y` into `row`, from pixel `at` on.
    /// Their bits must be zero, and [`SLACK`](super::SLACK) bytes must follow them.
    pub fn paint(&mut self, y: u64, span: Range<u64>, row: &mut [u8], at: usize) {
        let y = self.view.window.y + y;
        let wanted = Some((self.stamps.seek(y), span.clone()));
        if self.located != wanted {
            let left = u128::from(self.view.window.x) * self.cell;
            let bit = |pixel: u64| left + u128::from(pixel) * self.pixel as u128;
            let bits = bit(span.start)..bit(span.end);
            self.parts.clear();
            self.locate(self.view.level(), self.view.id, 0, y, &bits);
            self.located = wanted;
        }

        let at = at * self.pixel;
        let length = (span.end - span.start) as usize * self.pixel;
        if self.ground != 0 {
            flip_range(row, at..at + length, self.ground);
        }
        for part in &self.parts {
            match *part {
                BlockPart::Solid { ref bits, pattern } => {
                    flip_range(row, at + bits.start..at + bits.end, pattern);
                }
                BlockPart::Stamp { left, id } => press(self.stamps.get(id), left, length, row, at),
            }
        }
    }

    /// Finds the parts in row `y` of a block. `left` and `span` are bits from the left of the top
    /// block.
    fn locate(&mut self, level: usize, id: Id, left: u128, y: u64, span: &Range<u128>) {
        let levels = self.view.levels;
        let right = left + u128::from(levels[level].width) * self.cell;
        if right <= span.start || left >= span.end {
            return;
        }

        match flip_of(&levels[level], id, &self.stamps.flips) {
            Some(0) => {}
            Some(pattern) => {
                let place = |bit: u128| (bit.clamp(span.start, span.end) - span.start) as usize;
                self.parts.push(BlockPart::Solid { bits: place(left)..place(right), pattern });
            }
            None if level < self.stamps.levels() => {
                let left = left.wrapping_sub(span.start) as isize;
                self.parts.push(BlockPart::Stamp { left, id });
            }
            None => {
                let below = &levels[level - 1];
                let children = levels[level].row(id, (y / below.height) as usize);
                for (column, &child) in (0..).zip(children) {
                    let left = left + column * u128::from(below.width) * self.cell;
                    self.locate(level - 1, child, left, y % below.height, span);
                }
            }
        }
    }
}

/// Flips by a stamp whose left edge is at `left`, within `length` bits of a row from bit `at` on.
fn press(
    Stamp { bytes, extent }: Stamp<'_>,
    left: isize,
    length: usize,
    row: &mut [u8],
    at: usize,
) {
    let [start, end] = [extent.start, extent.end].map(|byte| left + 8 * byte as isize);
    let shown = start.max(0)..end.min(length as isize);
    if shown.is_empty() {
        return;
    }
    let to = at + shown.start as usize;
    if shown == (start..end) {
        flip_by(row, to, &bytes[extent.start..], extent.len());
    } else {
        flip_from(row, to, bytes, (shown.start - left) as usize..(shown.end - left) as usize);
    }
}
