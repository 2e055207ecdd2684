//! Path data. A step between whole numbers is relative, which is shortest. Any other is absolute,
//! since a renderer's errors in fractions would add up.
//!
//! The `svg` crate's own path type holds a whole path in memory, as floats.

use std::fmt::Write;

use crate::error::Result;
use crate::formats::shared::decimal::Decimal;
use crate::geometry::{Point, Segment};

/// QtSvg draws only the first 32,767 moves and lines of a path.
pub(super) const SHORT_PATH: usize = 32_000;

/// As many moves and lines as stay under the 10 MB that libxml2 takes in an attribute.
pub(super) const LONG_PATH: usize = 1_000_000;

/// libxml2, which librsvg parses with, has the same limit on its buffer, and is only sure to empty
/// that when it runs out between elements. It reads 4,000 bytes at a time, so this space lets it.
pub(super) fn parser_padding() -> String {
    " ".repeat(8192)
}

/// Writes segments as the data of as few `path` elements as hold them, and gives each to `finish`.
pub(super) struct PathWriter<F> {
    finish: F,
    /// The moves and lines that an element takes. A subpath is never divided.
    most: usize,
    data: String,
    steps: usize,
    at: Point,
    subpath: SubpathStart,
}

#[derive(Clone, Copy, Default)]
struct SubpathStart {
    point: Point,
    /// The steps that the element had before it.
    steps: usize,
    /// Where its first move begins in the data, and where it ends.
    move_start: usize,
    move_end: usize,
}

impl<F: FnMut(&str) -> Result<()>> PathWriter<F> {
    pub fn new(most: usize, finish: F) -> Self {
        let at = Point::default();
        Self { finish, most, data: String::new(), steps: 0, at, subpath: SubpathStart::default() }
    }

    pub fn add(&mut self, segment: Segment) -> Result<()> {
        match segment {
            Segment::Move { to, .. } => self.start_subpath(to),
            Segment::Line(to) => self.line_to(to),
            Segment::Curve(points) => {
                self.command('C', &points.map(|point| [point.x, point.y]).concat());
                self.at = points[2];
            }
            Segment::Close => self.close(),
            Segment::Rectangle(bounds) => {
                self.start_subpath(bounds.corner());
                self.command('h', &[bounds.x.length]);
                self.command('v', &[bounds.y.length]);
                self.command('h', &[-bounds.x.length]);
                self.close();
            }
        }
        if self.steps > self.most && self.subpath.steps > 0 { self.divide() } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<()> {
        if self.data.is_empty() { Ok(()) } else { (self.finish)(&self.data) }
    }

    /// Ends the element before the subpath in hand, which then begins the next.
    #[cold]
    fn divide(&mut self) -> Result<()> {
        let SubpathStart { point, steps, move_start, move_end } = self.subpath;
        (self.finish)(&self.data[..move_start])?;
        let [x, y] = [point.x, point.y].map(Decimal);
        self.data.replace_range(..move_end, &format!("M{x} {y}"));
        self.steps -= steps;
        self.subpath.steps = 0;
        Ok(())
    }

    fn start_subpath(&mut self, point: Point) {
        let steps = self.steps;
        let move_start = self.data.len();
        match self.whole_step(point) {
            Some(step) => self.command('m', &[step.x, step.y]),
            None => self.command('M', &[point.x, point.y]),
        }
        self.at = point;
        self.subpath = SubpathStart { point, steps, move_start, move_end: self.data.len() };
    }

    fn line_to(&mut self, to: Point) {
        match self.whole_step(to) {
            Some(step) if step.y == 0.0 => self.command('h', &[step.x]),
            Some(step) if step.x == 0.0 => self.command('v', &[step.y]),
            Some(step) => self.command('l', &[step.x, step.y]),
            None => self.command('L', &[to.x, to.y]),
        }
        self.at = to;
    }

    fn close(&mut self) {
        self.command('z', &[]);
        self.at = self.subpath.point;
    }

    fn whole_step(&self, to: Point) -> Option<Point> {
        let is_whole = |number: f64| f64::from(number as i32) == number;
        (self.at.all(is_whole) && to.all(is_whole)).then(|| to - self.at)
    }

    #[inline]
    fn command(&mut self, letter: char, numbers: &[f64]) {
        self.steps += 1;
        self.data.push(letter);
        for (index, &number) in numbers.iter().enumerate() {
            // A minus sign needs no space before it.
            if index > 0 && number > -1.0 {
                self.data.push(' ');
            }
            // Writing to a string cannot fail.
            let _ = write!(self.data, "{}", Decimal(number));
        }
    }
}
