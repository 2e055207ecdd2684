//! Shapes as form objects, PDF's way of drawing by reference.

use std::collections::BTreeSet;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::Resources;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref};

use super::font::EmbeddedFont;
use super::stream::ContentStream;
use super::text::{self, FONT_NAME};
use crate::bitmap::vector::{Block, Blocks};
use crate::drawing::{self, Join, Layer, Path, Tool, shape_segments};
use crate::error::Result;
use crate::formats::shared::streamer::PathStreamer;
use crate::geometry::Axes;

/// The file's objects, and the next number that is free for one.
pub(super) struct Objects<'a, 'o> {
    pub pdf: Pdf,
    pub next_id: Ref,
    pub streamer: PathStreamer<'a, 'o>,
    /// Without one, text is drawn as outlines.
    pub font: Option<EmbeddedFont>,
}

/// The objects that a content stream refers to.
#[derive(Default)]
pub(super) struct Used {
    pub forms: BTreeSet<Ref>,
    font: Option<Ref>,
}

impl Objects<'_, '_> {
    /// Writes a layer of some size as one form. As a transparency group, it takes an opacity as a
    /// whole.
    pub fn layer(&mut self, layer: &Layer, size: Axes<u64>, is_group: bool) -> Result<Ref> {
        let mut stream = ContentStream::new();
        let mut used = Used::default();
        match (&layer.content, &self.font) {
            (drawing::Content::Blocks(blocks), _) => used = self.blocks(blocks, &mut stream)?,
            (drawing::Content::Text(text, _), Some(font)) => {
                text::show(text, font, &mut stream.content);
                used.font = Some(font.id);
            }
            (drawing::Content::Path(path) | drawing::Content::Text(_, path), _) => {
                self.path(path, layer.tool, &mut stream)?;
            }
        }
        self.form(stream, size, &used, is_group)
    }

    /// Writes a form for each shared block, draws the root, and returns the forms that it places.
    fn blocks(&mut self, blocks: &Blocks, root: &mut ContentStream) -> Result<Used> {
        let mut ids = Vec::new();
        for block in &blocks.shared {
            let mut stream = ContentStream::new();
            let used = draw(&mut stream, block, &ids)?;
            ids.push(self.form(stream, Axes::new(block.width, block.height), &used, false)?);
        }
        draw(root, &blocks.root, &ids)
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
        size: Axes<u64>,
        used: &Used,
        is_group: bool,
    ) -> Result<Ref> {
        let id = self.next_id.bump();
        let data = stream.finish()?;
        let mut form = self.pdf.form_xobject(id, &data);
        form.filter(Filter::FlateDecode);
        // The box clips, and a clip along the ink's own edge would lighten it.
        // Whole numbers, because PDF 1.4 allows other numbers only up to 32,767.
        // It is at least a cell, which is more than the mitres of a grown outline reach.
        let size = size.map(|side| side as f32);
        let room = (size.larger() / 8.0).ceil();
        form.bbox(Rect::new(-room, -room, size.x + room, size.y + room));
        used.list(&mut form.resources());
        if is_group {
            form.group().transparency();
        }
        Ok(id)
    }
}

/// Draws a block, given the forms of those before it, and returns the ones that it used.
fn draw(stream: &mut ContentStream, block: &Block, ids: &[Ref]) -> Result<Used> {
    for copy in &block.copies {
        stream.content.save_state().transform([1.0, 0.0, 0.0, 1.0, copy.x as f32, copy.y as f32]);
        place(&mut stream.content, ids[copy.block]);
        stream.content.restore_state();
    }
    for &shape in &block.shapes {
        shape_segments(shape, |segment| stream.add(segment))?;
    }
    if !block.shapes.is_empty() {
        stream.content.fill_nonzero();
    }
    Ok(Used { forms: block.copies.iter().map(|copy| ids[copy.block]).collect(), font: None })
}

fn name(form: Ref) -> String {
    format!("F{}", form.get())
}

pub(super) fn place(content: &mut Content, form: Ref) {
    content.x_object(Name(name(form).as_bytes()));
}

impl Used {
    /// Gives each object the name that the stream calls it by.
    pub fn list(&self, resources: &mut Resources<'_>) {
        if let Some(font) = self.font {
            resources.fonts().pair(FONT_NAME, font);
        }
        let mut objects = resources.x_objects();
        for &form in &self.forms {
            objects.pair(Name(name(form).as_bytes()), form);
        }
    }
}
