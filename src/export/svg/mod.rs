//! SVG. `docs/vector.md` says how the file is built and why.

mod document;
mod path;

use super::Output;
use super::format::{Cost, Spec};
use crate::canvas::{Canvas, Shape};
use crate::error::Result;
use crate::options::Feature::{
    Colors, PageColors, Shades, Title, Translucency, Transparency, Vectors,
};
use path::Pen;

pub(super) const SPEC: Spec = Spec {
    name: "SVG",
    extensions: &["svg"],
    is_binary: false,
    features: &[Vectors, Colors, PageColors, Shades, Transparency, Translucency, Title],
    // Renderers keep coordinates in `f32`, which counts no further.
    longest_side: 1 << 24,
    cost,
    write,
};

const BYTES_PER_RECTANGLE: u128 = 12;

fn cost(canvas: &Canvas<'_>) -> Result<Cost> {
    let references = canvas.layers()?.iter().map(|layer| match &layer.shape {
        Shape::Blocks(blocks) => blocks.references(),
        _ => 0,
    });
    let bytes = canvas.estimate_rectangles()? * BYTES_PER_RECTANGLE;
    Ok(Cost { bytes, references: references.sum(), ..Cost::default() })
}

fn write(canvas: &Canvas<'_>, output: &Output<'_>) -> Result<()> {
    let document = document::render(canvas, canvas.layers()?);
    let Some((before, after)) = document.split_once(document::TRACE) else {
        return output.put(document.as_bytes());
    };
    output.put(before.as_bytes())?;
    stream_paths(canvas, output)?;
    output.put(after.as_bytes())
}

fn stream_paths(canvas: &Canvas<'_>, output: &Output<'_>) -> Result<()> {
    const WRITE_BYTES: usize = 1 << 16;
    let mut pen = Pen::default();
    output.put(b"<path d=\"")?;
    canvas.trace(
        |done| output.progress(done),
        |segment| {
            let is_full = pen.draw(segment);
            if is_full || pen.data.len() >= WRITE_BYTES {
                output.put(pen.data.as_bytes())?;
                pen.data.clear();
            }
            if is_full {
                pen = Pen::default();
                output.put(format!("\"/>{}\n<path d=\"", path::breathing_space()).as_bytes())?;
            }
            Ok(())
        },
    )?;
    output.put(pen.data.as_bytes())?;
    output.put(b"\"/>")
}
