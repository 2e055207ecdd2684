//! Upright and level lines as rectangles. In a raster they are whole pixels.

use crate::color::Themed;
use crate::geometry::{Axes, Axis, Interval, Segment, Span};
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
