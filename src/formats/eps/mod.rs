//! Encapsulated PostScript: the page, layers and blocks of the PDF, without translucency.

mod header;
mod paths;

use std::io::Write;

use super::{Format, Output};
use crate::error::Result;
use crate::formats::shared::paper::{self, DeviceColor};
use crate::formats::shared::spec::{Cost, Encoder, Input, Spec};
use crate::formats::shared::streamer::PathStreamer;
use crate::options::Color;
use crate::options::Feature::{Colors, Fills, Shades, Title, Translucency, Transparency, Vectors};
use crate::scene::{Drawing, Layer};

pub(super) const SPEC: Spec = Spec {
    name: "EPS",
    extensions: &["eps"],
    media_type: "application/postscript",
    is_binary: false,
    features: &[Vectors, Fills, Colors, Shades, Transparency, Title],
    // PostScript's real numbers are `f32`, which counts no further.
    longest_side: 1 << 24,
    input: Input::Drawing(Encoder { check, cost, write }),
};

fn check(drawing: &Drawing) -> Result<()> {
    let background = drawing.background.map(|[color, _]| color);
    let mut colors = drawing.layers().map(|layer| color(drawing, layer)).chain(background);
    if !colors.all(Color::is_opaque) {
        let instead = Format::having(&[Vectors, Translucency]);
        return Err(SPEC.cannot_hold("translucent colours", "use opaque colours", &instead));
    }
    paper::check(SPEC.name, drawing)
}

fn cost(drawing: &Drawing) -> Cost {
    let bytes_per_shape = if drawing.is_outline() { 60 } else { 16 };
    Cost { bytes: drawing.estimated_shapes * bytes_per_shape, ..Cost::default() }
}

fn color(drawing: &Drawing, layer: &Layer) -> Color {
    layer.colors[0].flattened(drawing.background.map_or(Color::NONE, |[color, _]| color))
}

fn write(drawing: &Drawing, mut output: &Output<'_>) -> Result<()> {
    let size = paper::points(drawing);
    header::write(size, drawing.title.as_deref(), output)?;
    // Names go into a dictionary of our own, so that a document around this one keeps its own.
    writeln!(output, "%%Page: 1 1\nsave 16 dict begin\n{}", paths::OPERATORS)?;
    writeln!(output, "[{}] concat", numbers(drawing.transform_upward(size).matrix()))?;
    if let Some([color, _]) = drawing.background {
        writeln!(output, "{} {} rectfill", set_color(color), numbers(drawing.bounds))?;
    }
    if let Some(clip) = drawing.clip {
        writeln!(output, "{} rectclip", numbers(clip))?;
    }
    let mut streamer = PathStreamer::new(drawing, output);
    for group in &drawing.groups {
        writeln!(output, "gsave [{}] concat", numbers(group.transform.matrix()))?;
        for layer in &group.layers {
            writeln!(output, "{}", set_color(color(drawing, layer)))?;
            paths::paint(layer, &mut streamer, output)?;
        }
        output.put(b"grestore\n")?;
    }
    output.put(b"end restore showpage\n%%Trailer\n%%EOF\n")
}

fn set_color(color: Color) -> String {
    match color.into() {
        DeviceColor::Grey(grey) => format!("{grey} setgray"),
        DeviceColor::Rgb([red, green, blue]) => format!("{red} {green} {blue} setrgbcolor"),
    }
}

/// As precise as PostScript is, and with an exponent where that keeps a line short.
fn numbers<const N: usize>(values: [f64; N]) -> String {
    values.map(|value| format!("{:?}", value as f32)).join(" ")
}
