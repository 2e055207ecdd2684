//! Boxes on whole pixels.

use std::ops::Range;

use super::NOISE;
use crate::geometry::Span;

/// Whole pixels with the same centre. Neighbours round down, so that they are equal and never
/// overlap.
pub(super) fn rounded(span: Span, zoom: f64, has_neighbours: bool, page: u64) -> Range<i128> {
    let start = span.start * zoom;
    let length = span.length * zoom;
    let whole =
        (length * (1.0 + NOISE / 1e3) + if has_neighbours { NOISE } else { 0.5 }).floor().max(1.0);
    let first = (start + (length - whole) / 2.0 + 0.5 + NOISE).floor() as i128;
    let count = whole as i128;
    // Rounding must not push off the page what was on it.
    let room = i128::from(page) - count;
    let is_on_page = start > -0.5 && start + length < page as f64 + 0.5 && room >= 0;
    let first = if is_on_page { first.clamp(0, room) } else { first };
    first..first.saturating_add(count)
}

/// A sheet's columns, or its rows: equal slots at equal distances.
#[derive(Clone, Copy)]
pub(super) struct Slots {
    pub first: Span,
    pub pitch: f64,
    pub count: usize,
}

impl Slots {
    pub fn slot(self, index: usize) -> Span {
        Span { start: self.first.start + index as f64 * self.pitch, ..self.first }
    }

    /// The same on whole pixels, and within the same ends. With `exact_gap`, that is the gap, and
    /// otherwise it takes up what the slots lose by rounding.
    pub fn snapped(self, exact_gap: Option<f64>, page: u64) -> Self {
        let [first, last] =
            [0, self.count - 1].map(|index| rounded(self.slot(index), 1.0, true, page));
        let length = distance(first.start, first.end);
        let reach = distance(first.start, last.start);
        let steps = (self.count - 1) as f64;
        let pitch = exact_gap.map_or((reach / steps).floor(), |gap| length + gap).max(length);
        let start = first.start as f64 + ((reach - pitch * steps) / 2.0).floor();
        Self { first: Span { start, length }, pitch, ..self }
    }
}

/// A span in a `slot`, on whole pixels, and moved with that slot to `snapped`.
pub(super) fn follow(span: Span, slot: Span, snapped: Span, page: u64) -> Span {
    let [span, slot] = [span, slot].map(|span| rounded(span, 1.0, true, page));
    Span {
        start: snapped.start + distance(slot.start, span.start),
        length: distance(span.start, span.end),
    }
}

fn distance(from: i128, to: i128) -> f64 {
    to.saturating_sub(from) as f64
}
