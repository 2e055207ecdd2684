//! A layer's shapes as PostScript. A block or a shared glyph is a procedure, which its copies call.

use std::io::Write;

use crate::bitmap::vector::Block;
use crate::drawing::{Content, Drawing, Layer, Path, Tool, glyph_segments, shape_segments};
use crate::error::Result;
use crate::formats::Output;
use crate::formats::shared::decimal::Decimal;
use crate::formats::shared::streamer::PathStreamer;
use crate::geometry::{Axes, Point, Segment};
use crate::scene::PlacedText;

/// `r` adds the rectangle `width height x y` to the path, and `c` runs `{procedure} x y` there.
/// Width 0 is the thinnest line that the device can draw.
pub(super) const OPERATORS: &str = "\
/m /moveto load def /l /lineto load def /z /closepath load def
/r {m exch dup 0 rlineto exch 0 exch rlineto neg 0 rlineto z} bind def
/c {gsave translate exec grestore} bind def
0 setlinewidth";

/// Keeps a procedure well under its limit of 65,535 words, and a streamed path small.
const SHAPES_PER_PART: usize = 2_000;

pub(super) fn paint(
    layer: &Layer,
    drawing: &Drawing,
    streamer: &mut PathStreamer<'_, '_>,
    mut output: &Output<'_>,
) -> Result<()> {
    match &layer.content {
        Content::Block(block) => {
            let index = drawing.shared_blocks.len();
            define(index, block, output)?;
            Ok(writeln!(output, "b{index}")?)
        }
        Content::Path(path) => stream(path, layer.tool, streamer, output),
        Content::Text(text) => paint_text(text, drawing, output),
    }
}

/// Defines `b{index}` for each shared block, and `g{index}` for each shared glyph.
pub(super) fn define_shared(drawing: &Drawing, mut output: &Output<'_>) -> Result<()> {
    for (index, block) in drawing.shared_blocks.iter().enumerate() {
        define(index, block, output)?;
    }
    let definitions = drawing.shared_glyphs.iter().flat_map(|shared| &shared.definitions);
    for (index, glyph) in definitions.enumerate() {
        writeln!(output, "/g{index} {{")?;
        glyph_segments(glyph.clone()).try_for_each(|segment| add(segment, output))?;
        output.put(b"fill} def\n")?;
    }
    Ok(())
}

fn paint_text(text: &PlacedText, drawing: &Drawing, mut output: &Output<'_>) -> Result<()> {
    let Some(shared) = &drawing.shared_glyphs else {
        return text.copies.iter().try_for_each(|copy| {
            copy.glyphs().flat_map(glyph_segments).try_for_each(|segment| add(segment, output))?;
            output.put(b"fill\n")
        });
    };
    for glyph in text.glyphs() {
        let (index, origin) = shared.reference(&glyph);
        let Axes { x, y } = origin.map(Decimal);
        writeln!(output, "{{g{index}}} {x} {y} c")?;
    }
    Ok(())
}

/// Defines `b{index}`. Its shapes come in parts, but are filled as one path, which has no seams.
fn define(index: usize, block: &Block, mut output: &Output<'_>) -> Result<()> {
    let parts = block.shapes.chunks(SHAPES_PER_PART);
    for (part, shapes) in parts.clone().enumerate() {
        writeln!(output, "/b{index}.{part} {{")?;
        for &shape in shapes {
            shape_segments(shape, |segment| add(segment, output))?;
        }
        output.put(b"} def\n")?;
    }
    writeln!(output, "/b{index} {{")?;
    for copy in &block.copies {
        writeln!(output, "{{b{}}} {} {} c", copy.block, copy.x, copy.y)?;
    }
    (0..parts.len()).try_for_each(|part| writeln!(output, "b{index}.{part}"))?;
    output.put(b"fill} def\n")
}

fn stream(
    path: &Path,
    tool: Tool,
    streamer: &mut PathStreamer<'_, '_>,
    mut output: &Output<'_>,
) -> Result<()> {
    let operator: &[u8] = if tool.is_stroke() { b"stroke\n" } else { b"fill\n" };
    if let Tool::Stroke(width, join) = tool {
        writeln!(
            output,
            "{:?} setlinewidth 2 setlinecap {} setlinejoin",
            width as f32, join as u8
        )?;
    }
    let most = if path.is_divisible() { SHAPES_PER_PART } else { usize::MAX };
    let mut subpaths = 0;
    streamer.stream(path, |segment| {
        if matches!(segment, Segment::Move { .. } | Segment::Rectangle(_)) {
            if subpaths == most {
                output.put(operator)?;
                subpaths = 0;
            }
            subpaths += 1;
        }
        add(segment, output)
    })?;
    output.put(operator)
}

/// Adds to the current path.
pub(super) fn add(segment: Segment, mut output: &Output<'_>) -> Result<()> {
    let (operands, operator): (&[Point], _) = match &segment {
        Segment::Move { to, .. } => (std::slice::from_ref(to), "m\n"),
        Segment::Line(to) => (std::slice::from_ref(to), "l\n"),
        Segment::Curve(points) => (points, "curveto\n"),
        Segment::Close => (&[], "z\n"),
        Segment::Rectangle(bounds) => (&[bounds.size(), bounds.corner()], "r\n"),
    };
    for operand in operands {
        let Axes { x, y } = operand.map(Decimal);
        write!(output, "{x} {y} ")?;
    }
    output.put(operator.as_bytes())
}
