//! A shaped line: its glyphs, and the characters that they stand for.

use std::ops::Range;
use std::sync::Arc;

use super::Font;
use super::glyph::{Glyph, Outline};
use crate::geometry::Point;

#[derive(Debug, Default)]
pub(crate) struct ShapedLine {
    pub(super) characters: String,
    /// From left to right.
    pub(super) glyphs: Vec<ShapedGlyph>,
    /// The start of its baseline.
    pub start: Point,
    pub(super) width: f64,
}

#[derive(Debug)]
pub(crate) struct ShapedGlyph {
    pub(super) font: Arc<Font>,
    /// Its number in that font.
    pub id: u16,
    pub(super) outline: Arc<Outline>,
    /// From the start of its line.
    pub offset: Point,
    /// The bytes of its cluster's characters, in those of its line.
    pub(super) cluster: Range<u16>,
}

/// The fewest characters and glyphs that belong together. Mostly that is one of each.
#[derive(Clone, Copy)]
pub(crate) struct Cluster<'a> {
    pub characters: &'a str,
    pub glyphs: &'a [ShapedGlyph],
    pub font: &'a Font,
}

impl ShapedLine {
    /// From left to right.
    pub fn clusters(&self) -> impl Iterator<Item = Cluster<'_>> {
        self.glyphs.chunk_by(|one, next| one.cluster == next.cluster).map(|glyphs| {
            let ShapedGlyph { font, cluster, .. } = &glyphs[0];
            let characters = &self.characters[cluster.start.into()..cluster.end.into()];
            Cluster { characters, glyphs, font }
        })
    }

    /// Those of some of its `glyphs` that are no spaces, in a text with this origin and size.
    pub(super) fn place<'a>(
        &'a self,
        glyphs: &'a [ShapedGlyph],
        origin: Point,
        size: f64,
    ) -> impl Iterator<Item = Glyph> + use<'a> {
        glyphs.iter().filter(|glyph| !glyph.outline.is_empty()).map(move |glyph| {
            let in_text = self.start + glyph.offset;
            Glyph::new(Arc::clone(&glyph.outline), origin + in_text * size, size)
        })
    }
}
