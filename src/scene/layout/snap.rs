//! Boxes on whole pixels.

use crate::geometry::{Ends, Span};
use crate::util::rounding::{floor, round};

/// The whole pixels with the same centre as a span, on a page that is so long. A span that has
/// neighbours rounds down, so that they are equal and never overlap.
pub(super) fn rounded(span: Span, has_neighbours: bool, page: u64) -> Ends<i128> {
    let length = if has_neighbours { floor(span.length) } else { round(span.length) }.max(1.0);
    let first = floor(span.start + (span.length - length) / 2.0 + 0.5) as i128;
    let count = length as i128;

    let is_on_page = span.start > -0.5 && span.end() < page as f64 + 0.5;
    if !is_on_page {
        return Ends::new(first, first.saturating_add(count));
    }
    // Rounding must not push off the page what was on it.
    let count = count.min(page.into());
    let first = first.clamp(0, i128::from(page) - count);
    Ends::new(first, first + count)
}

pub(super) fn to_span(pixels: Ends<i128>) -> Span {
    Span { start: pixels.start as f64, length: distance(pixels.start, pixels.end) }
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

    /// The same slots on whole pixels, and within the same ends. With `exact_gap`, that is the gap,
    /// and otherwise the gap takes up what the slots lose by rounding.
    pub fn snapped(self, exact_gap: Option<f64>, page: u64) -> Self {
        let first = rounded(self.first, true, page);
        let last = rounded(self.slot(self.count - 1), true, page);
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
    let [span, slot] = [span, slot].map(|span| rounded(span, true, page));
    Span { start: snapped.start + distance(slot.start, span.start), ..to_span(span) }
}

fn distance(from: i128, to: i128) -> f64 {
    to.saturating_sub(from) as f64
}
