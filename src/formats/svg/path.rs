//! Path data, in whole numbers and relative moves.
//!
//! The `svg` crate's own path type holds a whole path in memory, as floats.

use std::fmt::Write;

use crate::bitmap::Rect;
use crate::bitmap::vector::Shape;
use crate::page::Loop;

/// libxml2, which librsvg parses with, refuses an attribute over 10,000,000 bytes.
const LONGEST_DATA: usize = 8_000_000;

/// libxml2 has the same limit on its input buffer, and is only sure to empty that when it runs out
/// between elements. It reads 4,000 bytes at a time, so this much space after a long path lets it.
pub(super) fn breathing_space() -> String {
    " ".repeat(8192)
}

/// Spells loops for one `d` attribute.
#[derive(Default)]
pub(super) struct Pen {
    /// Spelt, and not yet taken.
    pub data: String,
    /// The length of the attribute so far.
    length: usize,
    /// Where the last loop began, which is where closing it returned to.
    start: (u64, u64),
}

impl Pen {
    /// Spells a loop. Returns whether the attribute is full and a new pen has to take over.
    pub fn draw(&mut self, part: Loop<'_>) -> bool {
        let before = self.data.len();
        // Writing to a string cannot fail.
        match part {
            Loop::Rectangle(Rect { x, y, width, height }) => {
                self.move_to(x, y);
                let _ = write!(self.data, "h{width}v{height}h-{width}");
            }
            Loop::Polygon(corners) => {
                self.move_to(corners[0].0.into(), corners[0].1.into());
                for (from, to) in corners.iter().zip(&corners[1..]) {
                    let _ = match (offset(from.0, to.0), offset(from.1, to.1)) {
                        (dx, 0) => write!(self.data, "h{dx}"),
                        (0, dy) => write!(self.data, "v{dy}"),
                        (dx, dy) => write!(self.data, "l{dx}{}{dy}", separator(dy)),
                    };
                }
            }
        }
        self.data.push('z');
        self.length += self.data.len() - before;
        self.length > LONGEST_DATA
    }

    fn move_to(&mut self, x: u64, y: u64) {
        let (dx, dy) = (offset(self.start.0, x), offset(self.start.1, y));
        self.start = (x, y);
        let _ = write!(self.data, "m{dx}{}{dy}", separator(dy));
    }
}

/// A minus sign needs no space before it.
fn separator(number: i64) -> &'static str {
    if number < 0 { "" } else { " " }
}

fn offset<T: Into<u64>>(from: T, to: T) -> i64 {
    to.into() as i64 - from.into() as i64
}

/// The data of as few paths as hold these shapes.
pub(super) fn spell(shapes: &[Shape]) -> Vec<String> {
    let mut paths = Vec::new();
    let mut pen = Pen::default();
    for &shape in shapes {
        if Loop::with_shape(shape, |part| pen.draw(part)) {
            paths.push(std::mem::take(&mut pen).data);
        }
    }
    paths.extend((!pen.data.is_empty()).then_some(pen.data));
    paths
}
