//! Encapsulated PostScript: the page, layers and blocks of the PDF, without translucency.

mod header;
mod paths;

use std::io::Write;

use super::{Format, Output};
use crate::color::Color;
use crate::error::Result;
use crate::feature::Feature::{
    Colors, Fills, Lines, Marks, Shades, Title, Translucency, Transparency, Vectors,
};
use crate::formats::shared::paper::{self, DeviceColor};
use crate::formats::shared::spec::{Cost, Encoder, Input, Spec};
use crate::formats::shared::streamer::PathStreamer;
use crate::scene::{Content, Drawing, Layer, Paint, TINT};

pub(super) const SPEC: Spec = Spec {
    name: "EPS",
    extensions: &["eps"],
    media_type: "application/postscript",
    is_binary: false,
    features: &[Vectors, Fills, Colors, Shades, Transparency, Title, Marks, Lines],
    // PostScript's real numbers are `f32`, which counts no further.
    longest_side: 1 << 24,
    input: Input::Drawing(Encoder { check, cost, write }),
};

fn check(drawing: &Drawing) -> Result<()> {
    let background = drawing.background.map(|[color, _]| color);
    let mut colors = drawing.layers().map(|layer| color(drawing, layer)).chain(background);
    // These lie on several colours, so no one colour can stand for a translucent one.
    let mut marks = drawing
        .marks
        .iter()
        .flat_map(|marks| &marks.layers)
        .filter(|layer| !matches!(layer.content, Content::Path(_, Some(_))));
    if !colors.all(Color::is_opaque) || !marks.all(|layer| layer.colors[0].is_opaque()) {
        let instead = Format::having(&[Vectors, Translucency]);
        return Err(SPEC.cannot_hold("translucent colours", "use opaque colours", &instead));
    }
    paper::check(SPEC.name, drawing)
}

fn cost(drawing: &Drawing) -> Cost {
    let bytes_per_shape = if drawing.is_stroked() { 60 } else { 16 };
    Cost {
        bytes: drawing.estimated_shapes * bytes_per_shape * (1 + u128::from(has_tint(drawing))),
        ..Cost::default()
    }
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
    write_pictures(drawing, None, output)?;
    if let Some(marks) = &drawing.marks {
        let transform = format!("[{}] concat", numbers(marks.transform.matrix()));
        for layer in &marks.layers {
            let Content::Path(segments, _) = &layer.content else { continue };
            writeln!(output, "gsave matrix currentmatrix {transform}")?;
            paths::add_segments(segments, output)?;
            if layer.paint == Paint::Tint {
                // Nothing shows through in PostScript, so what is beneath is drawn again in tinted colours.
                output.put(b"clip newpath setmatrix\n")?;
                write_pictures(drawing, Some(layer.colors[0]), output)?;
            } else {
                writeln!(output, "pop {} fill", set_color(color(drawing, layer)))?;
            }
            output.put(b"grestore\n")?;
        }
    }
    output.put(b"end restore showpage\n%%Trailer\n%%EOF\n")
}

/// The background and the pictures, under any tint.
fn write_pictures(drawing: &Drawing, tint: Option<Color>, mut output: &Output<'_>) -> Result<()> {
    let tinted = |color: Color| {
        tint.map_or(color, |tint| {
            let [red, green, blue, _] = tint.over(color, TINT);
            Color::rgb(red, green, blue)
        })
    };
    // A tint needs something to lie on, and paper is white.
    if let Some(color) = drawing.background.map(|[color, _]| color).or(tint.map(|_| Color::WHITE)) {
        writeln!(output, "{} {} rectfill", set_color(tinted(color)), numbers(drawing.bounds))?;
    }
    output.put(b"gsave\n")?;
    if let Some(clip) = drawing.clip {
        writeln!(output, "{} rectclip", numbers(clip))?;
    }
    let passes = 1 + usize::from(has_tint(drawing));
    let pass = usize::from(tint.is_some());
    let mut streamer = PathStreamer::new(drawing, output).in_pass(pass, passes);
    for group in &drawing.groups {
        writeln!(output, "gsave [{}] concat", numbers(group.transform.matrix()))?;
        for layer in &group.layers {
            writeln!(output, "{}", set_color(tinted(color(drawing, layer))))?;
            paths::paint(layer, &mut streamer, output)?;
        }
        output.put(b"grestore\n")?;
    }
    output.put(b"grestore\n")
}

fn has_tint(drawing: &Drawing) -> bool {
    drawing.layers().any(|layer| layer.paint == Paint::Tint)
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
