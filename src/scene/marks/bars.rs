//! Upright rectangles, held by their columns and rows, so that a grid is two short lists.

use super::path::{Interval, Segment};
use crate::scene::layout::Span;

/// A rectangle wherever one of the columns crosses one of the rows. In a raster they are whole pixels.
#[derive(Clone, Debug)]
pub(crate) struct Bars {
    /// Both are in order, and apart.
    pub columns: Vec<Interval>,
    pub rows: Vec<Interval>,
}

impl Bars {
    /// Lines that lie at some `places` along an axis, and run over `length` along the other.
    pub(super) fn lines(axis: usize, mut places: Vec<Interval>, length: Interval) -> Self {
        places.sort_by(|one, other| one[0].total_cmp(&other[0]));
        places.dedup_by(|next, last| {
            let touches = next[0] <= last[1];
            last[1] = if touches { last[1].max(next[1]) } else { last[1] };
            touches
        });
        let (columns, rows) =
            if axis == 0 { (places, vec![length]) } else { (vec![length], places) };
        Self { columns, rows }
    }

    pub fn count(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    pub(super) fn bounds(&self) -> Option<[Interval; 2]> {
        let whole = |all: &[Interval]| Some([all.first()?[0], all.last()?[1]]);
        Some([whole(&self.columns)?, whole(&self.rows)?])
    }

    pub(super) fn rectangles(&self) -> impl Iterator<Item = Segment> {
        self.rows.iter().flat_map(|&[top, bottom]| {
            self.columns.iter().map(move |&[left, right]| {
                Segment::Rectangle([left, top], [right - left, bottom - top])
            })
        })
    }

    pub fn crosses_row(&self, y: f64) -> bool {
        self.rows.get(self.rows.partition_point(|row| row[1] <= y)).is_some_and(|row| row[0] <= y)
    }
}

/// Where a line of some width lies that is centred `at` a place, but stays within `limits`.
pub(super) fn line_at(at: f64, width: f64, limits: Span, on_whole_pixels: bool) -> Interval {
    // A tie must not fall either way by the noise of a product.
    let whole = |length: f64| if on_whole_pixels { (length + 1e-6).round() } else { length };
    let width = whole(width);
    let [first, last] = limits.ends().map(whole);
    let start = whole(at - width / 2.0).min(last - width).max(first);
    [start, last.min(start + width)]
}
