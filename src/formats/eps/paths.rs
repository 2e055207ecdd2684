//! A layer's shapes as PostScript. A block is a procedure, which its copies call.

use std::io::Write;

use crate::bitmap::Rect;
use crate::bitmap::vector::Block;
use crate::error::Result;
use crate::formats::Output;
use crate::formats::shared::decimal::Decimal;
use crate::formats::shared::streamer::PathStreamer;
use crate::scene::{Content, Layer, Paint, Segment, Subpath, Trace};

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
    streamer: &mut PathStreamer<'_, '_>,
    mut output: &Output<'_>,
) -> Result<()> {
    match &layer.content {
        Content::Rectangle(rectangle) => {
            add(Subpath::Rectangle(*rectangle), output)?;
            output.put(b"fill\n")
        }
        Content::Blocks(blocks) => {
            blocks.all().enumerate().try_for_each(|(index, block)| define(index, block, output))?;
            Ok(writeln!(output, "b{}", blocks.shared.len())?)
        }
        Content::Path(segments, _) => {
            add_segments(segments, output)?;
            output.put(b"fill\n")
        }
        Content::Traced(trace) => stream(trace, layer.paint, streamer, output),
    }
}

/// Defines `b{index}`. Its shapes come in parts, but are filled as one path, which has no seams.
fn define(index: usize, block: &Block, mut output: &Output<'_>) -> Result<()> {
    let parts = block.shapes.chunks(SHAPES_PER_PART);
    for (part, shapes) in parts.clone().enumerate() {
        writeln!(output, "/b{index}.{part} {{")?;
        shapes
            .iter()
            .try_for_each(|&shape| Subpath::with_shape(shape, |part| add(part, output)))?;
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
    trace: &Trace,
    paint: Paint,
    streamer: &mut PathStreamer<'_, '_>,
    output: &Output<'_>,
) -> Result<()> {
    let operator: &[u8] = match paint {
        Paint::Fill | Paint::Tint => b"fill\n",
        Paint::Hairline(_) | Paint::Stroke(_) => b"stroke\n",
    };
    if let Paint::Stroke(width) = paint {
        output.put(format!("{:?} setlinewidth 2 setlinecap\n", width as f32).as_bytes())?;
    }
    let mut count = 0;
    streamer.stream(trace, |part| {
        add(part, output)?;
        count += 1;
        if count % SHAPES_PER_PART == 0 { output.put(operator) } else { Ok(()) }
    })?;
    output.put(operator)
}

/// Adds to the current path.
fn add(part: Subpath<'_>, mut output: &Output<'_>) -> Result<()> {
    if let Subpath::Rectangle(Rect { x, y, width, height }) = part {
        return Ok(writeln!(output, "{width} {height} {x} {y} r")?);
    }
    part.each_corner(|point, is_first| {
        let [x, y] = point.map(Decimal);
        Ok(writeln!(output, "{x} {y} {}", if is_first { 'm' } else { 'l' })?)
    })?;
    if part.is_closed() { output.put(b"z\n") } else { Ok(()) }
}

/// Adds to the current path.
pub(super) fn add_segments(segments: &[Segment], mut output: &Output<'_>) -> Result<()> {
    for segment in segments {
        let (size, operator): (&[f64], _) = match segment {
            Segment::Move(_) => (&[], "m"),
            Segment::Line(_) => (&[], "l"),
            Segment::Curve(_) => (&[], "curveto"),
            Segment::Rectangle(_, size) => (size, "r"),
        };
        size.iter()
            .chain(segment.points().as_flattened())
            .try_for_each(|&number| write!(output, "{} ", Decimal(number)))?;
        writeln!(output, "{operator}")?;
    }
    Ok(())
}
