//! The outlines of text. Where there is much of it, each glyph is defined once and then referred to.

use std::collections::HashMap;

use super::on_a_hundredth;
use crate::geometry::{Point, Segment};
use crate::text::{Glyph, GlyphShape};

/// Repeated outlines of so many lines and curves take about 100 KB. Below that they are written
/// out, since some readers drop references.
const MOST_REPEATED_SEGMENTS: usize = 2_500;

#[derive(Debug, Default)]
pub(crate) struct SharedGlyphs {
    /// Each lies at the origin.
    pub definitions: Vec<Glyph>,
    indices: HashMap<GlyphShape, usize>,
    pub references: u64,
}

impl SharedGlyphs {
    /// None if sharing them would save little.
    pub(super) fn new(glyphs: impl Iterator<Item = Glyph>) -> Option<Self> {
        let mut shared = Self::default();
        let mut repeated_segments = 0;
        for glyph in glyphs {
            shared.references += 1;
            if shared.indices.contains_key(&glyph.shape()) {
                repeated_segments += glyph.segment_count();
            } else {
                shared.indices.insert(glyph.shape(), shared.definitions.len());
                shared.definitions.push(glyph.moved_to(Point::default()));
            }
        }
        (repeated_segments > MOST_REPEATED_SEGMENTS).then_some(shared)
    }

    /// The index of a glyph's definition, and where to place that.
    pub fn reference(&self, glyph: &Glyph) -> (usize, Point) {
        (self.indices[&glyph.shape()], glyph.origin.map(on_a_hundredth))
    }
}

/// A glyph's path, as a file holds it.
pub(crate) fn glyph_segments(glyph: Glyph) -> impl Iterator<Item = Segment> {
    glyph.segments().map(|segment| segment.rounded(on_a_hundredth))
}
