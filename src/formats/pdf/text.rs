//! Text that can be searched, copied and edited.

use pdf_writer::{Content, Name, Ref, Str, TextStr};

use super::codes::meanings;
use super::font::{EmbeddedFont, EmbeddedFonts, UNITS_PER_EM};
use super::resources::{Used, name};
use super::stream::ContentStream;
use crate::error::Result;
use crate::scene::PlacedText;
use crate::text::{Cluster, ShapedLine, TextCopy};

/// Shows those of a text's glyphs whose fonts are embedded.
pub(super) fn show<'a>(
    text: &'a PlacedText,
    fonts: &EmbeddedFonts<'a>,
    stream: &mut ContentStream,
    used: &mut Used,
) -> Result<()> {
    let mut state = TextState::default();
    stream.content.begin_text();
    for copy in &text.copies {
        for line in copy.lines() {
            state.show_line(copy, line, fonts, &mut stream.content, used);
        }
        stream.compress_if_long()?;
    }
    stream.content.end_text();
    Ok(())
}

/// What a viewer remembers from one glyph to the next.
#[derive(Default)]
struct TextState {
    font: Option<Ref>,
    size: f64,
    /// In ems, from the start of the line.
    cursor: f64,
    /// In pixels, above its baseline.
    rise: f64,
}

impl TextState {
    /// A line has one matrix, so that editors and viewers take it for a line.
    fn show_line<'a>(
        &mut self,
        copy: &TextCopy,
        line: &'a ShapedLine,
        fonts: &EmbeddedFonts<'a>,
        content: &mut Content,
        used: &mut Used,
    ) {
        let start = (copy.origin + line.start * copy.size).map(|at| at as f32);
        // The page's pixels run down, and a glyph's units run up.
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, start.x, start.y]);
        self.cursor = 0.0;

        let clusters: Vec<Cluster<'a>> = line.clusters().collect();
        let are_one_string = |one: &Cluster<'_>, next: &Cluster<'_>| {
            one.glyphs.len() == 1 && next.glyphs.len() == 1 && one.font == next.font
        };
        for clusters in clusters.chunk_by(are_one_string) {
            let Some(font) = fonts.get(clusters[0].font) else { continue };
            if (self.font, self.size) != (Some(font.id), copy.size) {
                content.set_font(Name(name(font.id).as_bytes()), copy.size as f32);
                self.font = Some(font.id);
                self.size = copy.size;
                used.fonts.insert(font.id);
            }
            if clusters[0].glyphs.len() == 1 {
                self.show_clusters(clusters, font, content);
                continue;
            }
            // Some viewers would sort the cluster's glyphs by their places.
            let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(clusters[0].characters));
            drop(span);
            self.show_clusters(clusters, font, content);
            content.end_marked_content();
        }
    }

    fn show_clusters<'a>(
        &mut self,
        clusters: &[Cluster<'a>],
        font: &EmbeddedFont<'a>,
        content: &mut Content,
    ) {
        let glyphs: Vec<_> = clusters.iter().copied().flat_map(meanings).collect();
        for level in glyphs.chunk_by(|(one, _), (next, _)| one.offset.y == next.offset.y) {
            let rise = -level[0].0.offset.y * self.size;
            if rise != self.rise {
                content.set_rise(rise as f32);
                self.rise = rise;
            }

            let mut operation = content.show_positioned();
            let mut items = operation.items();
            let mut codes = Vec::new();
            for &(glyph, meaning) in level {
                let kerning = (self.cursor - glyph.offset.x) * UNITS_PER_EM;
                if kerning.abs() > 1e-3 {
                    items.show(Str(&std::mem::take(&mut codes))).adjust(kerning as f32);
                }
                codes.extend(font.codes.code(glyph, meaning).to_be_bytes());
                self.cursor = glyph.offset.x + font.advance(glyph);
            }
            items.show(Str(&codes));
        }
    }
}
