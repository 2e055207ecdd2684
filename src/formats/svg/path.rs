//! Path data, in whole numbers and relative moves unless it is grown.
//!
//! The `svg` crate's own path type holds a whole path in memory, as floats.

use std::fmt::Write;

use crate::bitmap::Rect;
use crate::bitmap::vector::Shape;
use crate::formats::shared::decimal::Decimal;
use crate::scene::{Segment, Subpath};

/// QtSvg draws only the first 32,767 moves and lines of a path.
pub(super) const SHORT_PATH: usize = 32_000;

/// As many as stay under the 10 MB that libxml2 takes in an attribute.
pub(super) const LONG_PATH: usize = 1_000_000;

/// libxml2, which librsvg parses with, has the same limit on its buffer, and is only sure to empty
/// that when it runs out between elements. It reads 4,000 bytes at a time, so this space lets it.
pub(super) fn parser_padding() -> String {
    " ".repeat(8192)
}

/// Writes subpaths for one `d` attribute.
#[derive(Default)]
pub(super) struct Pen {
    /// What has been written, and not yet taken.
    pub data: String,
    /// The moves and lines of the attribute so far.
    elements: usize,
    /// Where the last subpath began, which is where closing it returned to.
    start: (u64, u64),
}

impl Pen {
    /// Whether the subpath belongs in this attribute, which takes `most` moves and lines.
    pub fn has_room(&self, part: Subpath<'_>, most: usize) -> bool {
        self.elements == 0 || self.elements + elements(part) <= most
    }

    pub fn draw(&mut self, part: Subpath<'_>) {
        self.elements += elements(part);
        // Writing to a string cannot fail.
        match part {
            Subpath::Rectangle(Rect { x, y, width, height }) => {
                self.move_to(x, y);
                let _ = write!(self.data, "h{width}v{height}h-{width}");
            }
            Subpath::Polygon(corners) => {
                self.move_to(corners[0].0.into(), corners[0].1.into());
                for (from, to) in corners.iter().zip(&corners[1..]) {
                    let _ = match (offset(from.0, to.0), offset(from.1, to.1)) {
                        (dx, 0) => write!(self.data, "h{dx}"),
                        (0, dy) => write!(self.data, "v{dy}"),
                        (dx, dy) => write!(self.data, "l{dx}{}{dy}", separator(dy)),
                    };
                }
            }
            Subpath::Line { .. } => {
                let mut last = None;
                let _ = part.each_corner(|point, _| {
                    match last.replace(point) {
                        Some(last) => self.line_to(last, point),
                        None => {
                            _ = write!(self.data, "M{} {}", Decimal(point[0]), Decimal(point[1]))
                        }
                    }
                    Ok(())
                });
            }
            // Absolute, since a renderer's errors in fractions would add up.
            Subpath::Offset(..) => {
                let _ = part.each_corner(|point, is_first| {
                    let [x, y] = point.map(Decimal);
                    let _ = write!(self.data, "{}{x} {y}", if is_first { 'M' } else { 'L' });
                    Ok(())
                });
            }
        }
        self.data.extend(part.is_closed().then_some('z'));
    }

    /// An upright or a level stroke, which is relative only if it is a whole number.
    fn line_to(&mut self, from: [f64; 2], to: [f64; 2]) {
        let axis = usize::from(from[0] == to[0]);
        let distance = to[axis] - from[axis];
        let letter = ['h', 'v'][axis];
        let _ = match distance.fract() {
            0.0 => write!(self.data, "{letter}{}", Decimal(distance)),
            _ => write!(self.data, "{}{}", letter.to_ascii_uppercase(), Decimal(to[axis])),
        };
    }

    fn move_to(&mut self, x: u64, y: u64) {
        let (dx, dy) = (offset(self.start.0, x), offset(self.start.1, y));
        self.start = (x, y);
        let _ = write!(self.data, "m{dx}{}{dy}", separator(dy));
    }
}

fn elements(part: Subpath<'_>) -> usize {
    1 + if let Subpath::Polygon(corners)
    | Subpath::Offset(corners, _)
    | Subpath::Line { corners, .. } = part
    {
        corners.len()
    } else {
        4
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
pub(super) fn data_of(shapes: &[Shape], most: usize) -> Vec<String> {
    let mut paths = Vec::new();
    let mut pen = Pen::default();
    for &shape in shapes {
        Subpath::with_shape(shape, |part| {
            if !pen.has_room(part, most) {
                paths.push(std::mem::take(&mut pen).data);
            }
            pen.draw(part);
        });
    }
    paths.extend((!pen.data.is_empty()).then_some(pen.data));
    paths
}

/// The data of as few short paths as hold these segments. Letters stay whole, or their holes would fill.
pub(super) fn data_of_segments(segments: &[Segment]) -> Vec<String> {
    let has_holes = segments.iter().any(|segment| matches!(segment, Segment::Move(_)));
    let data = |segments: &[Segment]| {
        let mut data = String::new();
        for segment in segments {
            let numbers: Vec<String> =
                segment.points().as_flattened().iter().map(|&at| Decimal(at).to_string()).collect();
            let letter = match segment {
                Segment::Move(_) | Segment::Rectangle(..) => 'M',
                Segment::Line(_) => 'L',
                Segment::Curve(_) => 'C',
            };
            let _ = write!(data, "{letter}{}", numbers.join(" "));
            if let Segment::Rectangle(_, size) = segment {
                let [width, height] = size.map(Decimal);
                let _ = write!(data, "h{width}v{height}h-{width}z");
            }
        }
        data
    };
    segments.chunks(if has_holes { usize::MAX } else { SHORT_PATH / 5 }).map(data).collect()
}
