//! Glyphs as outlines in their places.

use std::sync::Arc;

use crate::geometry::{Axes, Interval, Point, Segment, Transform};

/// A glyph's contours in ems, from the start of its baseline.
#[derive(Debug)]
pub(super) struct Outline {
    segments: Vec<Segment>,
    reach: Axes<Interval>,
}

impl Outline {
    pub fn new(segments: Vec<Segment>) -> Self {
        Self { reach: Segment::reach_of(&segments).unwrap_or_default(), segments }
    }

    pub fn is_empty(&self) -> bool {
        self.segments.is_empty()
    }
}

/// An outline in its place.
#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    outline: Arc<Outline>,
    pub origin: Point,
    /// The length of an em.
    size: f64,
}

/// What glyphs share if they differ only in their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GlyphShape {
    outline_address: usize,
    size_bits: u64,
}

impl Glyph {
    pub(super) fn new(outline: Arc<Outline>, origin: Point, size: f64) -> Self {
        Self { outline, origin, size }
    }

    /// Any closed path, which is filled as a glyph is.
    pub fn of_path(segments: Vec<Segment>) -> Self {
        Self::new(Arc::new(Outline::new(segments)), Point::default(), 1.0)
    }

    pub fn moved_to(&self, origin: Point) -> Self {
        Self { origin, ..self.clone() }
    }

    pub fn shape(&self) -> GlyphShape {
        let outline_address = Arc::as_ptr(&self.outline).addr();
        GlyphShape { outline_address, size_bits: self.size.to_bits() }
    }

    pub fn segments(self) -> impl Iterator<Item = Segment> {
        let transform = Transform { origin: self.origin, unit: Axes::splat(self.size) };
        (0..self.segment_count()).map(move |at| self.outline.segments[at].transformed(transform))
    }

    pub fn segment_count(&self) -> usize {
        self.outline.segments.len()
    }

    pub fn reach(&self) -> Axes<Interval> {
        let place = |ends: Interval, origin: f64| ends.map(|at| origin + at * self.size);
        self.outline.reach.zip_with(self.origin, place)
    }
}
