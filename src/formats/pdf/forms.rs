//! Shapes as form objects, PDF's way of drawing by reference.

use std::collections::BTreeSet;

use pdf_writer::types::LineCapStyle;
use pdf_writer::writers::Resources;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref};

use super::stream::ContentStream;
use crate::bitmap::vector::{Block, Shape};
use crate::error::Result;
use crate::formats::shared::streamer::PathStreamer;
use crate::scene::{self, Layer, Paint, Subpath};

pub(super) struct Forms<'a, 'o> {
    pub pdf: &'a mut Pdf,
    pub next_id: &'a mut Ref,
    pub streamer: PathStreamer<'a, 'o>,
}

impl Forms<'_, '_> {
    /// Writes a layer as one form, which lies within `bounds`. As a `group`, it takes an opacity as a whole.
    pub fn layer(&mut self, layer: &Layer, bounds: Rect, group: bool) -> Result<Ref> {
        let mut stream = ContentStream::new();
        let mut used = BTreeSet::new();
        match &layer.content {
            scene::Content::Rectangle(rectangle) => fill(&mut stream, &[(*rectangle).into()])?,
            scene::Content::Blocks(blocks) => {
                let mut ids = Vec::new();
                for block in &blocks.shared {
                    let mut stream = ContentStream::new();
                    let used = draw(&mut stream, block, &ids)?;
                    let bounds = Rect::new(0.0, 0.0, block.width as f32, block.height as f32);
                    ids.push(self.form(stream, bounds, &used, false)?);
                }
                used = draw(&mut stream, &blocks.root, &ids)?;
            }
            scene::Content::Path(segments, _) => {
                segments.iter().try_for_each(|&segment| stream.add(segment))?;
                stream.content.fill_nonzero();
            }
            scene::Content::Traced(trace) => {
                match layer.paint {
                    Paint::Stroke(width) => stream
                        .content
                        .set_line_width(width as f32)
                        .set_line_cap(LineCapStyle::ProjectingSquareCap),
                    // Width 0 is the thinnest line that the device can draw.
                    _ => stream.content.set_line_width(0.0),
                };
                let mut is_empty = true;
                let add = |part: Subpath<'_>| {
                    is_empty = false;
                    stream.draw(part)
                };
                self.streamer.stream(trace, add)?;
                match layer.paint {
                    _ if is_empty => {}
                    Paint::Hairline(_) | Paint::Stroke(_) => drop(stream.content.stroke()),
                    Paint::Fill | Paint::Tint => drop(stream.content.fill_nonzero()),
                }
            }
        }
        self.form(stream, bounds, &used, group)
    }

    fn form(
        &mut self,
        stream: ContentStream,
        bounds: Rect,
        used: &BTreeSet<Ref>,
        group: bool,
    ) -> Result<Ref> {
        let id = self.next_id.bump();
        let data = stream.finish()?;
        let mut form = self.pdf.form_xobject(id, &data);
        form.filter(Filter::FlateDecode);
        // The box clips, and a clip along the ink's own edge would lighten it.
        // Whole numbers, because PDF 1.4 allows other numbers only up to 32,767.
        // It is at least a cell, which is more than the mitres of a grown outline reach.
        let room = (bounds.x2.max(bounds.y2) / 8.0).ceil();
        form.bbox(Rect::new(
            bounds.x1 - room,
            bounds.y1 - room,
            bounds.x2 + room,
            bounds.y2 + room,
        ));
        list(&mut form.resources(), used);
        if group {
            form.group().transparency();
        }
        Ok(id)
    }
}

fn fill(stream: &mut ContentStream, shapes: &[Shape]) -> Result<()> {
    shapes.iter().try_for_each(|&shape| Subpath::with_shape(shape, |part| stream.draw(part)))?;
    if !shapes.is_empty() {
        stream.content.fill_nonzero();
    }
    Ok(())
}

/// Draws a block, given the forms of those before it, and returns the ones that it used.
fn draw(stream: &mut ContentStream, block: &Block, ids: &[Ref]) -> Result<BTreeSet<Ref>> {
    for copy in &block.copies {
        stream.content.save_state().transform([1.0, 0.0, 0.0, 1.0, copy.x as f32, copy.y as f32]);
        place(&mut stream.content, ids[copy.block]);
        stream.content.restore_state();
    }
    fill(stream, &block.shapes)?;
    Ok(block.copies.iter().map(|copy| ids[copy.block]).collect())
}

fn name(form: Ref) -> String {
    format!("F{}", form.get())
}

pub(super) fn place(content: &mut Content, form: Ref) {
    content.x_object(Name(name(form).as_bytes()));
}

/// Names the forms that a content stream places.
pub(super) fn list(resources: &mut Resources<'_>, forms: &BTreeSet<Ref>) {
    let mut objects = resources.x_objects();
    for &form in forms {
        objects.pair(Name(name(form).as_bytes()), form);
    }
}
