//! Path data, in whole numbers and relative moves.
//!
//! The `svg` crate's own path type holds a whole path in memory, as floats.

use std::fmt::Write;

use crate::bitmap::{Rect, Segment};

/// libxml2, which librsvg parses with, refuses an attribute over 10,000,000 bytes.
const LONGEST_DATA: usize = 8_000_000;

/// libxml2 has the same limit on its input buffer, and is only sure to empty that when it runs out
/// between elements. It reads 4,000 bytes at a time, so this much space after a long path lets it.
pub(super) fn breathing_space() -> String {
    " ".repeat(8192)
}

/// Spells segments, for one `d` attribute after another.
#[derive(Default)]
pub(super) struct Pen {
    /// Spelt, and not yet taken.
    pub data: String,
    /// The length of the current attribute so far.
    length: usize,
    /// Where the current figure began, which is where closing it returns to.
    start: (u64, u64),
    position: (u64, u64),
}

impl Pen {
    /// Spells a segment. Returns whether the attribute is full and a new pen has to take over.
    pub fn draw(&mut self, segment: Segment) -> bool {
        let before = self.data.len();
        let offset = |from: u64, to: u64| to as i64 - from as i64;
        // Writing to a string cannot fail.
        let _ = match segment {
            Segment::Start(x, y) | Segment::Rectangle(Rect { x, y, .. }) => {
                let (dx, dy) = (offset(self.start.0, x), offset(self.start.1, y));
                (self.start, self.position) = ((x, y), (x, y));
                write!(self.data, "m{dx}{}{dy}", if dy < 0 { "" } else { " " })
            }
            Segment::Corner(x, y) => match std::mem::replace(&mut self.position, (x, y)) {
                (from, row) if row == y => write!(self.data, "h{}", offset(from, x)),
                (_, from) => write!(self.data, "v{}", offset(from, y)),
            },
            Segment::Close => self.data.write_char('z'),
        };
        if let Segment::Rectangle(Rect { width, height, .. }) = segment {
            let _ = write!(self.data, "h{width}v{height}h-{width}z");
        }
        self.length += self.data.len() - before;
        self.length > LONGEST_DATA && self.data.ends_with('z')
    }
}

/// The data of as few paths as hold these rectangles.
pub(super) fn spell(rectangles: &[Rect]) -> Vec<String> {
    let mut paths = Vec::new();
    let mut pen = Pen::default();
    for &rectangle in rectangles {
        if pen.draw(Segment::Rectangle(rectangle)) {
            paths.push(std::mem::take(&mut pen).data);
        }
    }
    paths.extend((!pen.data.is_empty()).then_some(pen.data));
    paths
}
