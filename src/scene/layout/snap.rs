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

/// Spans of these lengths, one after another with a gap between them.
pub(super) fn in_a_row(start: f64, lengths: &[f64], gap: f64) -> Vec<Span> {
    let next = |start: &mut f64, &length: &f64| {
        let span = Span { start: *start, length };
        *start = span.end() + gap;
        Some(span)
    };
    lengths.iter().scan(start, next).collect()
}

/// A row of slots on whole pixels, within the same ends and with equal gaps. With `exact_gap`, that
/// is the gap, and otherwise the gap takes up what the slots lose by rounding.
pub(super) fn snapped(slots: &[Span], exact_gap: Option<f64>, page: u64) -> Vec<Span> {
    let whole: Vec<Span> = slots.iter().map(|&slot| to_span(rounded(slot, true, page))).collect();
    let lengths: Vec<f64> = whole.iter().map(|slot| slot.length).collect();
    let gaps = (slots.len() - 1) as f64;
    let free = whole[slots.len() - 1].end() - whole[0].start - lengths.iter().sum::<f64>();
    let gap = exact_gap.unwrap_or((free / gaps).floor()).max(0.0);
    in_a_row(whole[0].start + ((free - gap * gaps) / 2.0).floor(), &lengths, gap)
}

/// A span of about this length on whole pixels, at a share of the way through a slot that is.
pub(super) fn anchored(length: f64, slot: Span, share: f64) -> Span {
    let length = round(length).clamp(1.0, slot.length);
    Span { start: slot.start + round((slot.length - length) * share), length }
}

/// A span in a `slot`, on whole pixels, and moved with that slot to `snapped`.
pub(super) fn follow(span: Span, slot: Span, snapped: Span, page: u64) -> Span {
    let [span, slot] = [span, slot].map(|span| rounded(span, true, page));
    Span { start: snapped.start + distance(slot.start, span.start), ..to_span(span) }
}

fn distance(from: i128, to: i128) -> f64 {
    to.saturating_sub(from) as f64
}
