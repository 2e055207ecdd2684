//! SVG. `docs/vector.md` says how the file is built and why.

mod document;
mod path;

use super::Output;
use crate::bitmap::vector::Blocks;
use crate::error::Result;
use crate::feature::Feature::{
    Colors, Fills, Lines, Marks, PageColors, Shades, Title, Translucency, Transparency, Vectors,
};
use crate::formats::shared::spec::{self, Cost, Encoder, Input, Spec};
use crate::formats::shared::streamer::PathStreamer;
use crate::scene::{Drawing, Trace};
use path::Pen;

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
    ],
    // Renderers keep coordinates in `f32`, which counts no further.
    longest_side: 1 << 24,
    input: Input::Drawing(Encoder { check: spec::holds_all, cost, write }),
};

fn cost(drawing: &Drawing) -> Cost {
    let references = drawing.blocks().map(Blocks::references).sum();
    let bytes_per_shape = if drawing.is_offset() { 50 } else { 12 };
    Cost { bytes: drawing.estimated_shapes * bytes_per_shape, references, ..Cost::default() }
}

fn write(drawing: &Drawing, output: &Output<'_>) -> Result<()> {
    let mut streamer = PathStreamer::new(drawing, output);
    let mut traces = drawing.traces();
    for text in document::render(drawing).split(document::TRACE) {
        output.put(text.as_bytes())?;
        if let Some(trace) = traces.next() {
            stream_paths(trace, &mut streamer, output)?;
        }
    }
    Ok(())
}

fn stream_paths(
    trace: &Trace,
    streamer: &mut PathStreamer<'_, '_>,
    output: &Output<'_>,
) -> Result<()> {
    const BYTES_BETWEEN_PADDINGS: usize = 1 << 20;
    let mut pen = Pen::default();
    let mut since_padding = 0;
    let mut finish = |pen: Pen| {
        since_padding += pen.data.len();
        let mut space = String::new();
        if since_padding > BYTES_BETWEEN_PADDINGS {
            (space, since_padding) = (path::parser_padding(), 0);
        }
        ["<path d=\"", &pen.data, "\"/>", &space, "\n"]
            .iter()
            .try_for_each(|text| output.put(text.as_bytes()))
    };
    streamer.stream(trace, |part| {
        if !pen.has_room(part, path::SHORT_PATH) {
            finish(std::mem::take(&mut pen))?;
        }
        pen.draw(part);
        Ok(())
    })?;
    finish(pen)
}
