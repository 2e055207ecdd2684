//! The shapes that marks are made of. *Rules* are upright and level lines, as rectangles, which in a
//! raster are whole pixels.

use crate::color::Themed;
use crate::geometry::{Axes, Axis, Bounds, Interval, Point, Segment, Span};
use crate::scene::{Page, Paint};

/// Lines that lie at some `places` along an axis, and run over `length` along the other.
pub(super) fn rules(
    axis: Axis,
    mut places: Vec<Interval>,
    length: Interval,
) -> impl Iterator<Item = Segment> {
    places.sort_by(|one, other| one.start.total_cmp(&other.start));
    places.dedup_by(|next, last| last.absorbs(*next));
    let rectangle = move |place: Interval| Axes::oriented(axis, place, length).map(Span::from);
    places.into_iter().map(rectangle).map(Segment::Rectangle)
}

/// Where a line of some width lies that is centred `at` a place, but stays within `limits`.
pub(super) fn rule_at(at: f64, width: f64, limits: Span, page: &Page) -> Interval {
    let snap = |length: f64| page.snap(length);
    let width = snap(width);
    let limits = limits.ends().map(snap);
    let start = snap(at - width / 2.0).min(limits.end - width).max(limits.start);
    Interval::new(start, limits.end.min(start + width))
}

/// For lines that have to show on any cell.
pub(super) fn paint_over_cells(color: Themed, is_monochrome: bool) -> Paint {
    if is_monochrome { Paint::Opposite } else { Paint::Color(color) }
}

/// A box with half a circle at each end. It must not be higher than wide.
pub(super) fn capsule(bounds: Bounds) -> [Segment; 8] {
    /// How far along its tangent a control point lies, for a quarter of a circle of radius 1.
    const HANDLE: f64 = 0.552_285;
    let radius = bounds.y.length / 2.0;
    let left = Point::new(bounds.x.start + radius, bounds.y.middle());
    let right = Point::new(bounds.x.end() - radius, bounds.y.middle());
    let [up, east, down, west] =
        [(0.0, -radius), (radius, 0.0), (0.0, radius), (-radius, 0.0)].map(Point::from);
    let quarter = |centre: Point, from: Point, to: Point| {
        Segment::Curve([centre + from + to * HANDLE, centre + to + from * HANDLE, centre + to])
    };
    [
        Segment::Move { to: left + up, is_closed: true },
        Segment::Line(right + up),
        quarter(right, up, east),
        quarter(right, east, down),
        Segment::Line(left + down),
        quarter(left, down, west),
        quarter(left, west, up),
        Segment::Close,
    ]
}

/// Rules of some width along the inside of a box's edges.
pub(super) fn border(bounds: Bounds, width: f64) -> Vec<Segment> {
    let along = |axis: Axis| {
        let Interval { start, end } = bounds[axis].ends();
        let places = vec![Interval::new(start, start + width), Interval::new(end - width, end)];
        rules(axis, places, bounds[axis.other()].ends())
    };
    Axis::BOTH.into_iter().flat_map(along).collect()
}
