//! Text that can be searched, copied and edited.

use pdf_writer::{Content, Name, Str, TextStr};

use super::font::{EmbeddedFont, UNITS_PER_EM};
use crate::scene::PlacedText;
use crate::text::{Cluster, Glyph};

/// What a form's resources call the font.
pub(super) const FONT_NAME: Name<'static> = Name(b"T");

pub(super) fn show(text: &PlacedText, font: &EmbeddedFont, content: &mut Content) {
    let Some(first) = text.glyphs().next() else { return };
    content.begin_text().set_font(FONT_NAME, first.size as f32);
    let are_plain = |one: &Cluster, next: &Cluster| font.spells(one) && font.spells(next);
    for clusters in text.clusters.chunk_by(are_plain) {
        let glyphs: Vec<&Glyph> = clusters.iter().flat_map(|cluster| &cluster.glyphs).collect();
        if font.spells(&clusters[0]) {
            show_glyphs(&glyphs, font, content);
        } else {
            let characters = TextStr(&clusters[0].characters);
            let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(characters);
            drop(span);
            show_glyphs(&glyphs, font, content);
            content.end_marked_content();
        }
    }
    content.end_text();
}

/// Glyphs on one baseline are one string, which an editor takes for a line.
fn show_glyphs(glyphs: &[&Glyph], font: &EmbeddedFont, content: &mut Content) {
    for line in glyphs.chunk_by(|one, next| one.origin.y == next.origin.y) {
        let start = line[0].origin;
        // The page's pixels run down, and a glyph's units run up.
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, start.x as f32, start.y as f32]);

        let mut operation = content.show_positioned();
        let mut items = operation.items();
        let mut codes = Vec::new();
        let mut cursor = start.x;
        for glyph in line {
            let kerning = (cursor - glyph.origin.x) / glyph.size * UNITS_PER_EM;
            if kerning.abs() > 1e-3 {
                items.show(Str(&std::mem::take(&mut codes))).adjust(kerning as f32);
            }
            codes.extend(font.code(glyph).to_be_bytes());
            cursor = glyph.origin.x + font.advance(glyph);
        }
        items.show(Str(&codes));
    }
}
