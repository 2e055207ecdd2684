//! Stretches along one axis, and the boxes that two of them make.

use super::{Axes, Point};

/// A value for each end of one axis: the left and the right, or the top and the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ends<T> {
    pub start: T,
    pub end: T,
}

/// A value for each of the four sides.
pub(crate) type Sides<T> = Axes<Ends<T>>;

/// Room on each side of a box.
pub(crate) type Insets = Sides<f64>;

/// From where to where something reaches.
pub(crate) type Interval = Ends<f64>;

impl<T> Ends<T> {
    pub const fn new(start: T, end: T) -> Self {
        Self { start, end }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Ends<U> {
        Ends { start: change(self.start), end: change(self.end) }
    }

    pub fn zip_with<U, V>(self, other: Ends<U>, mut combine: impl FnMut(T, U) -> V) -> Ends<V> {
        Ends { start: combine(self.start, other.start), end: combine(self.end, other.end) }
    }

    pub fn reversed(self) -> Self {
        Self { start: self.end, end: self.start }
    }
}

impl Ends<f64> {
    pub fn sum(self) -> f64 {
        self.start + self.end
    }

    pub fn length(self) -> f64 {
        self.end - self.start
    }

    /// Each end moved into `limits`.
    pub fn clamped(self, limits: Self) -> Self {
        self.map(|end| end.clamp(limits.start, limits.end))
    }

    pub fn union(self, other: Self) -> Self {
        Self::new(self.start.min(other.start), self.end.max(other.end))
    }

    /// Extends this over one that starts no sooner, if the two touch, and says whether they do.
    pub fn absorbs(&mut self, next: Self) -> bool {
        let touches = next.start <= self.end;
        if touches {
            self.end = self.end.max(next.end);
        }
        touches
    }
}

impl<T> IntoIterator for Ends<T> {
    type Item = T;
    type IntoIter = std::array::IntoIter<T, 2>;

    fn into_iter(self) -> Self::IntoIter {
        [self.start, self.end].into_iter()
    }
}

impl Insets {
    pub fn uniform(room: f64) -> Self {
        Self::splat(Ends::new(room, room))
    }

    /// Combines the values of each side.
    pub fn each_side(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        self.zip_with(other, |one, other| one.zip_with(other, &combine))
    }

    pub fn widest(self) -> f64 {
        self.into_iter().flatten().fold(0.0, f64::max)
    }
}

/// An [`Interval`] by its length, which then stays exact wherever it is moved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Span {
    pub start: f64,
    pub length: f64,
}

impl Span {
    pub fn end(self) -> f64 {
        self.start + self.length
    }

    pub fn ends(self) -> Interval {
        Ends::new(self.start, self.end())
    }

    pub fn middle(self) -> f64 {
        self.start + self.length / 2.0
    }
}

impl From<Interval> for Span {
    fn from(interval: Interval) -> Self {
        Self { start: interval.start, length: interval.length() }
    }
}

/// An upright box.
pub(crate) type Bounds = Axes<Span>;

impl Bounds {
    pub fn at(corner: Point, size: Axes<f64>) -> Self {
        corner.zip_with(size, |start, length| Span { start, length })
    }

    /// The top left one.
    pub fn corner(self) -> Point {
        self.map(|span| span.start)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let Self { x, y } = self;
        [(x.start, y.start), (x.end(), y.start), (x.end(), y.end()), (x.start, y.end())]
            .map(Point::from)
    }

    pub fn size(self) -> Axes<f64> {
        self.map(|span| span.length)
    }

    /// The left, the top, the width and the height, as vector formats write them.
    pub fn numbers(self) -> [f64; 4] {
        [self.x.start, self.y.start, self.x.length, self.y.length]
    }
}

/// The intervals across and down that hold all of these.
pub(crate) fn hull(boxes: impl IntoIterator<Item = Axes<Interval>>) -> Option<Axes<Interval>> {
    boxes.into_iter().reduce(|one, other| one.zip_with(other, Interval::union))
}
