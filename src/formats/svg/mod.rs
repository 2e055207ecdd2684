//! SVG. `docs/4-development/file-formats.md` says how the file is built and why.

mod document;
mod path;

use super::Output;
use crate::bitmap::vector::Blocks;
use crate::drawing::{Drawing, Path};
use crate::error::Result;
use crate::formats::shared::spec::{self, Cost, Encoder, Input, Spec};
use crate::formats::shared::streamer::PathStreamer;
use crate::values::Feature::{
    Colors, Fills, Lines, Marks, PageColors, Shades, Title, Translucency, Transparency, Vectors,
};
use path::{PathWriter, SHORT_PATH, parser_padding};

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
    let mut streamer = PathStreamer::new(drawing.paths().count(), output);
    let mut paths = drawing.paths();
    for text in document::render(drawing)?.split(document::PATH) {
        output.put(text.as_bytes())?;
        if let Some(path) = paths.next() {
            write_path(path, &mut streamer, output)?;
        }
    }
    Ok(())
}

fn write_path(path: &Path, streamer: &mut PathStreamer<'_, '_>, output: &Output<'_>) -> Result<()> {
    const BYTES_BETWEEN_PADDINGS: usize = 1 << 20;
    let mut since_padding = 0;
    let write_element = |data: &str| {
        ["<path d=\"", data, "\"/>"].iter().try_for_each(|text| output.put(text.as_bytes()))?;
        since_padding += data.len();
        if since_padding > BYTES_BETWEEN_PADDINGS {
            output.put(parser_padding().as_bytes())?;
            since_padding = 0;
        }
        output.put(b"\n")
    };
    let most = if path.is_divisible() { SHORT_PATH } else { usize::MAX };
    let mut writer = PathWriter::new(most, write_element);
    streamer.stream(path, |segment| writer.add(segment))?;
    writer.finish()
}
