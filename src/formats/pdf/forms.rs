//! Shapes as form objects, PDF's way of drawing by reference.

use std::collections::HashMap;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref};

use super::font::EmbeddedFonts;
use super::resources::{Used, name};
use super::stream::ContentStream;
use super::text;
use crate::bitmap::vector::Block;
use crate::drawing::{
    self, Drawing, Join, Layer, Path, SharedGlyphs, Tool, glyph_segments, shape_segments,
};
use crate::error::Result;
use crate::formats::shared::streamer::PathStreamer;
use crate::geometry::{Axes, Point};
use crate::scene::PlacedText;
use crate::text::Glyph;

/// The file's objects, and the next number that is free for one.
pub(super) struct Objects<'a, 'o> {
    pub pdf: Pdf,
    pub next_id: Ref,
    pub streamer: PathStreamer<'a, 'o>,
    /// Text in any other font is drawn as outlines.
    pub fonts: EmbeddedFonts<'a>,
    /// The form of each shared block.
    block_forms: Vec<Ref>,
    shared_glyphs: Option<&'a SharedGlyphs>,
    /// The forms of those shared glyphs that have been needed, by their indices.
    glyph_forms: HashMap<usize, Ref>,
}

impl<'a, 'o> Objects<'a, 'o> {
    pub fn new(drawing: &'a Drawing, streamer: PathStreamer<'a, 'o>) -> Self {
        let mut next_id = Ref::new(1);
        let fonts = EmbeddedFonts::new(drawing, &mut next_id);
        let shared_glyphs = drawing.shared_glyphs.as_ref();
        Self {
            pdf: Pdf::new(),
            next_id,
            streamer,
            fonts,
            shared_glyphs,
            block_forms: Vec::new(),
            glyph_forms: HashMap::new(),
        }
    }

    /// Writes a layer of some size as one form. As a transparency group, it takes an opacity as a
    /// whole.
    pub fn layer(&mut self, layer: &'a Layer, size: Axes<u64>, is_group: bool) -> Result<Ref> {
        let mut stream = ContentStream::new();
        let mut used = Used::default();
        match &layer.content {
            drawing::Content::Block(block) => used = draw(&mut stream, block, &self.block_forms)?,
            drawing::Content::Path(path) => self.path(path, layer.tool, &mut stream)?,
            drawing::Content::Text(text) => {
                text::show(text, &self.fonts, &mut stream, &mut used)?;
                self.outlines(text, &mut stream, &mut used)?;
            }
        }
        self.form(stream, around(size), &used, is_group)
    }

    /// Draws those of a text's glyphs whose fonts are not embedded.
    fn outlines(
        &mut self,
        text: &PlacedText,
        stream: &mut ContentStream,
        used: &mut Used,
    ) -> Result<()> {
        for copy in &text.copies {
            let glyphs: Vec<Glyph> =
                copy.glyphs_where(|cluster| self.fonts.get(cluster.font).is_none()).collect();
            let Some(shared) = self.shared_glyphs else {
                fill(glyphs, stream)?;
                continue;
            };
            for glyph in glyphs {
                let (index, origin) = shared.reference(&glyph);
                let form = self.glyph_form(index, shared)?;
                used.forms.insert(form);
                place_at(&mut stream.content, form, origin);
            }
            stream.compress_if_long()?;
        }
        Ok(())
    }

    fn glyph_form(&mut self, index: usize, shared: &SharedGlyphs) -> Result<Ref> {
        if let Some(&form) = self.glyph_forms.get(&index) {
            return Ok(form);
        }
        let glyph = &shared.definitions[index];
        let farthest = glyph.reach().into_iter().flatten().map(f64::abs).fold(0.0, f64::max);
        let room = 2.0 * farthest.ceil() as f32;
        let mut stream = ContentStream::new();
        fill(vec![glyph.clone()], &mut stream)?;
        let form =
            self.form(stream, Rect::new(-room, -room, room, room), &Used::default(), false)?;
        self.glyph_forms.insert(index, form);
        Ok(form)
    }

    /// Writes a form for each of the blocks that layers place copies of.
    pub fn define_blocks(&mut self, shared: &[Block]) -> Result<()> {
        for block in shared {
            let mut stream = ContentStream::new();
            let used = draw(&mut stream, block, &self.block_forms)?;
            let bounds = around(Axes::new(block.width, block.height));
            let form = self.form(stream, bounds, &used, false)?;
            self.block_forms.push(form);
        }
        Ok(())
    }

    fn path(&mut self, path: &Path, tool: Tool, stream: &mut ContentStream) -> Result<()> {
        match tool {
            Tool::Fill | Tool::Tint => {}
            // Width 0 is the thinnest line that the device can draw.
            Tool::Hairline(_) => _ = stream.content.set_line_width(0.0),
            Tool::Stroke(width, join) => {
                stream.content.set_line_width(width as f32);
                stream.content.set_line_cap(LineCapStyle::ProjectingSquareCap);
                if join == Join::Round {
                    stream.content.set_line_join(LineJoinStyle::RoundJoin);
                }
            }
        }
        let mut is_empty = true;
        self.streamer.stream(path, |segment| {
            is_empty = false;
            stream.add(segment)
        })?;
        match (is_empty, tool.is_stroke()) {
            (true, _) => {}
            (false, true) => _ = stream.content.stroke(),
            (false, false) => _ = stream.content.fill_nonzero(),
        }
        Ok(())
    }

    fn form(
        &mut self,
        stream: ContentStream,
        bounds: Rect,
        used: &Used,
        is_group: bool,
    ) -> Result<Ref> {
        let id = self.next_id.bump();
        let data = stream.finish()?;
        let mut form = self.pdf.form_xobject(id, &data);
        form.filter(Filter::FlateDecode);
        form.bbox(bounds);
        used.list(&mut form.resources());
        if is_group {
            form.group().transparency();
        }
        Ok(id)
    }
}

/// The box of a form of this size. It clips, and a clip along the ink's own edge would lighten it.
fn around(size: Axes<u64>) -> Rect {
    // Whole numbers, because PDF 1.4 allows other numbers only up to 32,767.
    // It is at least a cell, which is more than the mitres of a grown outline reach.
    let size = size.map(|side| side as f32);
    let room = (size.larger() / 8.0).ceil();
    Rect::new(-room, -room, size.x + room, size.y + room)
}

fn fill(glyphs: Vec<Glyph>, stream: &mut ContentStream) -> Result<()> {
    if !glyphs.is_empty() {
        glyphs.into_iter().flat_map(glyph_segments).try_for_each(|segment| stream.add(segment))?;
        stream.content.fill_nonzero();
    }
    Ok(())
}

/// Draws a block, given the forms of those before it, and returns the ones that it used.
fn draw(stream: &mut ContentStream, block: &Block, ids: &[Ref]) -> Result<Used> {
    for copy in &block.copies {
        place_at(&mut stream.content, ids[copy.block], Point::new(copy.x as f64, copy.y as f64));
    }
    for &shape in &block.shapes {
        shape_segments(shape, |segment| stream.add(segment))?;
    }
    if !block.shapes.is_empty() {
        stream.content.fill_nonzero();
    }
    Ok(Used { forms: block.copies.iter().map(|copy| ids[copy.block]).collect(), ..Used::default() })
}

pub(super) fn place(content: &mut Content, form: Ref) {
    content.x_object(Name(name(form).as_bytes()));
}

fn place_at(content: &mut Content, form: Ref, at: Point) {
    content.save_state().transform([1.0, 0.0, 0.0, 1.0, at.x as f32, at.y as f32]);
    place(content, form);
    content.restore_state();
}
