//! The one kind of path, for figures, marks and glyphs alike. A path is any sequence of segments,
//! so a long one can be streamed.

use super::{Axes, Bounds, Interval, Point, Transform, hull};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    /// Starts a subpath. DXF has to know before the first corner whether it will be closed.
    Move {
        to: Point,
        is_closed: bool,
    },
    Line(Point),
    /// A cubic Bézier curve: two control points, and the end.
    Curve([Point; 3]),
    /// Returns to the start of the subpath.
    Close,
    /// A whole subpath, clockwise from its top left corner.
    Rectangle(Bounds),
}

impl Segment {
    /// The subpath through some corners.
    pub fn polyline(
        corners: impl Iterator<Item = Point>,
        is_closed: bool,
    ) -> impl Iterator<Item = Self> {
        let segments = corners.enumerate().map(move |(index, to)| match index {
            0 => Self::Move { to, is_closed },
            _ => Self::Line(to),
        });
        segments.chain(is_closed.then_some(Self::Close))
    }

    pub fn transformed(self, transform: Transform) -> Self {
        self.map(|point| transform.place(point), |size| size * transform.unit)
    }

    pub fn rounded(self, round: impl Fn(f64) -> f64) -> Self {
        self.map(|point| point.map(&round), |size| size.map(&round))
    }

    fn map(self, place: impl Fn(Point) -> Point, resize: impl Fn(Axes<f64>) -> Axes<f64>) -> Self {
        match self {
            Self::Move { to, is_closed } => Self::Move { to: place(to), is_closed },
            Self::Line(to) => Self::Line(place(to)),
            Self::Curve(points) => Self::Curve(points.map(place)),
            Self::Close => Self::Close,
            Self::Rectangle(bounds) => {
                Self::Rectangle(Bounds::at(place(bounds.corner()), resize(bounds.size())))
            }
        }
    }

    /// A box that holds a path, with the control points of its curves. None if it is empty.
    pub fn reach_of(path: &[Self]) -> Option<Axes<Interval>> {
        let of_point = |point: Point| point.map(|at| Interval::new(at, at));
        hull(path.iter().filter_map(|segment| match *segment {
            Self::Move { to, .. } | Self::Line(to) => Some(of_point(to)),
            Self::Curve(points) => hull(points.map(of_point)),
            Self::Close => None,
            Self::Rectangle(bounds) => Some(bounds.map(|span| span.ends())),
        }))
    }
}
