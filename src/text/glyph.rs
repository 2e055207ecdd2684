//! Glyphs in their places, and the characters that they stand for.

use std::sync::Arc;

use crate::geometry::{Axes, Interval, Point, Segment, Transform};

/// A glyph's contours in ems, from the start of its baseline.
#[derive(Debug)]
pub(super) struct Outline {
    /// The glyph's number in its font.
    id: u16,
    segments: Vec<Segment>,
    reach: Axes<Interval>,
}

impl Outline {
    pub fn new(id: u16, segments: Vec<Segment>) -> Self {
        Self { id, reach: Segment::reach_of(&segments).unwrap_or_default(), segments }
    }
}

/// An outline in its place.
#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    outline: Arc<Outline>,
    pub origin: Point,
    /// The length of an em.
    pub size: f64,
}

impl Glyph {
    pub(super) fn new(outline: Arc<Outline>, origin: Point) -> Self {
        Self { outline, origin, size: 1.0 }
    }

    /// Any closed path, which is filled as a glyph is.
    pub fn of_path(segments: Vec<Segment>) -> Self {
        Self::new(Arc::new(Outline::new(0, segments)), Point::default())
    }

    pub fn id(&self) -> u16 {
        self.outline.id
    }

    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        let transform = Transform { origin: self.origin, unit: Axes::splat(self.size) };
        self.outline.segments.iter().map(move |segment| segment.transformed(transform))
    }

    pub fn segment_count(&self) -> usize {
        self.outline.segments.len()
    }

    pub fn reach(&self) -> Axes<Interval> {
        let place = |ends: Interval, origin: f64| ends.map(|at| origin + at * self.size);
        self.outline.reach.zip_with(self.origin, place)
    }
}

/// The fewest characters and glyphs that belong together. Mostly that is one of each.
#[derive(Clone, Debug)]
pub(crate) struct Cluster {
    pub characters: String,
    pub glyphs: Vec<Glyph>,
}

impl Cluster {
    /// The glyphs that are no spaces.
    pub fn inked(&self) -> impl Iterator<Item = &Glyph> {
        self.glyphs.iter().filter(|glyph| glyph.segment_count() > 0)
    }

    /// Enlarged by `scale`, and then moved.
    pub(super) fn placed(mut self, offset: Point, scale: f64) -> Self {
        for glyph in &mut self.glyphs {
            glyph.origin = offset + glyph.origin * scale;
            glyph.size *= scale;
        }
        self
    }
}

/// A line of text from left to right, with its origin at the start of its baseline.
#[derive(Default)]
pub(super) struct ShapedLine {
    pub clusters: Vec<Cluster>,
    /// In ems.
    pub width: f64,
}
