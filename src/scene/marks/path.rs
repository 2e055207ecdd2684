//! Closed paths that are filled.

use crate::scene::drawing::Point;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    /// Starts a contour. The one before has returned to its own start.
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points, and the end.
    Curve([Point; 3]),
    /// A whole contour: its corner, and its width and height.
    Rectangle(Point, [f64; 2]),
}

impl Segment {
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Move(point) | Self::Line(point) | Self::Rectangle(point, _) => {
                std::slice::from_ref(point)
            }
            Self::Curve(points) => points,
        }
    }

    pub fn rounded(self, round: impl Fn(f64) -> f64) -> Self {
        match self.map(|point| point.map(&round)) {
            Self::Rectangle(corner, size) => Self::Rectangle(corner, size.map(round)),
            other => other,
        }
    }

    /// Moves its points. A rectangle keeps its size.
    pub fn map(self, place: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(point) => Self::Move(place(point)),
            Self::Line(point) => Self::Line(place(point)),
            Self::Curve(points) => Self::Curve(points.map(place)),
            Self::Rectangle(corner, size) => Self::Rectangle(place(corner), size),
        }
    }
}

/// From where to where something reaches along one axis.
pub(crate) type Interval = [f64; 2];

/// The intervals across and down that hold all of these.
pub(crate) fn hull(boxes: impl IntoIterator<Item = [Interval; 2]>) -> Option<[Interval; 2]> {
    let union = |one: Interval, other: Interval| [one[0].min(other[0]), one[1].max(other[1])];
    boxes.into_iter().reduce(|one, other| [0, 1].map(|axis| union(one[axis], other[axis])))
}
