//! SVG. `docs/4-development/file-formats.md` says how the file is built and why.

mod blocks;
mod document;
mod elements;
mod path;
mod streamed;

use super::Output;
use crate::drawing::{Content, Drawing};
use crate::error::Result;
use crate::formats::shared::spec::{self, Cost, Encoder, Input, Spec};
use crate::formats::shared::streamer::PathStreamer;
use crate::values::Feature::{
    Colors, Fills, Lines, Marks, PageColors, Pens, Shades, Title, Translucency, Transparency,
    Vectors,
};
use streamed::Elements;

pub(super) const SPEC: Spec = Spec {
    name: "SVG",
    extensions: &["svg"],
    media_type: "image/svg+xml",
    is_binary: false,
    features: &[
        Vectors,
        Fills,
        Colors,
        PageColors,
        Shades,
        Transparency,
        Translucency,
        Title,
        Marks,
        Lines,
        Pens,
    ],
    // Renderers keep coordinates in `f32`, which counts no further.
    longest_side: 1 << 24,
    input: Input::Drawing(Encoder { check: spec::holds_all, cost, write }),
};

fn cost(drawing: &Drawing) -> Cost {
    let glyphs = drawing.shared_glyphs.iter().map(|shared| shared.references);
    let references = drawing.block_references() + glyphs.sum::<u64>();
    let bytes_per_shape = if drawing.is_offset() { 50 } else { 12 };
    let is_written_out = blocks::are_written_out(drawing);
    let shapes = if is_written_out { drawing.drawn_shapes() } else { drawing.estimated_shapes };
    Cost { bytes: shapes * bytes_per_shape, references, ..Cost::default() }
}

fn write(drawing: &Drawing, output: &Output<'_>) -> Result<()> {
    let mut streamer = PathStreamer::new(drawing.paths().count(), output);
    let skeleton = document::render(drawing)?;
    let contents = drawing.layers().map(|layer| &layer.content);
    let mut streamed = contents.filter(|content| !matches!(content, Content::Block(_)));
    for text in skeleton.text.split(document::PATH) {
        output.put(text.as_bytes())?;
        let mut elements = Elements::new(output);
        match (streamed.next(), &drawing.shared_glyphs) {
            (Some(Content::Path(path)), _) => elements.path(path, &mut streamer)?,
            (Some(Content::Text(text)), Some(shared)) => {
                elements.references(text, shared, &skeleton)?
            }
            (Some(Content::Text(text)), None) => elements.outlines(text)?,
            (Some(Content::Block(_)) | None, _) => {}
        }
    }
    Ok(())
}
