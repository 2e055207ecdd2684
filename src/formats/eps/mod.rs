//! Encapsulated PostScript: the page, layers and blocks of the PDF, without translucency.

mod header;
mod paths;

use std::io::Write;

use super::{Format, Output};
use crate::color::Color;
use crate::drawing::{Content, Drawing, Group, Layer, Path, Tool};
use crate::error::Result;
use crate::formats::shared::paper::{self, DeviceColor};
use crate::formats::shared::spec::{Cost, Encoder, Input, Spec};
use crate::formats::shared::streamer::PathStreamer;
use crate::scene::TINT;
use crate::values::Feature::{
    Colors, Fills, Lines, Marks, Shades, Title, Translucency, Transparency, Vectors,
};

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
    let is_opaque = |layer: &Layer| match &layer.content {
        // A mark may lie on several colours, so no one colour can stand for a translucent one.
        Content::Path(Path::Held(_)) => layer.color.light.is_opaque(),
        _ => color(drawing, layer).is_opaque(),
    };
    let background = drawing.background.map_or(Color::WHITE, |color| color.light);
    if !background.is_opaque() || !drawing.layers().all(is_opaque) {
        let instead = Format::having(&[Vectors, Translucency]);
        return Err(SPEC.cannot_hold("translucent colours", "use opaque colours", &instead));
    }
    paper::check(SPEC.name, drawing)
}

fn cost(drawing: &Drawing) -> Cost {
    let bytes_per_shape = if drawing.is_stroked() { 60 } else { 16 };
    let bytes = drawing.estimated_shapes * bytes_per_shape * passes(drawing) as u128;
    Cost { bytes, ..Cost::default() }
}

/// How often the lowest layers are drawn.
fn passes(drawing: &Drawing) -> usize {
    1 + drawing.layers().filter(|layer| layer.tool == Tool::Tint).count()
}

fn color(drawing: &Drawing, layer: &Layer) -> Color {
    layer.color.light.flattened(drawing.background.map_or(Color::NONE, |color| color.light))
}

fn write(drawing: &Drawing, mut output: &Output<'_>) -> Result<()> {
    let size = paper::points(drawing);
    header::write(size, drawing.title.as_deref(), output)?;
    // Names go into a dictionary of our own, so that a document around this one keeps its own.
    writeln!(output, "%%Page: 1 1\nsave 16 dict begin\n{}", paths::OPERATORS)?;
    writeln!(output, "[{}] concat", numbers(drawing.transform_upward(size).matrix()))?;
    paths::define_shared(drawing, output)?;
    let streamer = PathStreamer::new(drawing.paths().count() * passes(drawing), output);
    Program { drawing, streamer, output }.write_layers(usize::MAX, None)?;
    output.put(b"end restore showpage\n%%Trailer\n%%EOF\n")
}

/// Writes the PostScript that paints a drawing.
struct Program<'a, 'o> {
    drawing: &'a Drawing,
    streamer: PathStreamer<'a, 'o>,
    output: &'a Output<'o>,
}

impl Program<'_, '_> {
    /// The background and the first `count` layers, as they look under any `tint`.
    fn write_layers(&mut self, count: usize, tint: Option<Color>) -> Result<()> {
        let drawing = self.drawing;
        let tinted =
            |color: Color| tint.map_or(color, |tint| Color::from_channels(tint.over(color, TINT)));
        // A tint needs something to lie on, and paper is white.
        let paper = tint.map(|_| Color::WHITE);
        if let Some(color) = drawing.background.map(|color| color.light).or(paper) {
            let page = numbers(drawing.bounds.numbers());
            writeln!(self.output, "{} {page} rectfill", set_color(tinted(color)))?;
        }

        let groups = drawing.groups.iter();
        let layers = groups.flat_map(|group| group.layers.iter().map(move |layer| (group, layer)));
        for (index, (group, layer)) in layers.enumerate().take(count) {
            self.output.put(b"gsave\n")?;
            if let Some(clip) = group.clip {
                writeln!(self.output, "{} rectclip", numbers(clip.numbers()))?;
            }
            match (layer.tool, layer.path()) {
                // Tints do not overlap.
                (Tool::Tint, _) if tint.is_some() => {}
                (Tool::Tint, Some(path)) => {
                    self.write_tint(path, group, layer.color.light, index)?
                }
                _ => {
                    let color = set_color(tinted(color(drawing, layer)));
                    writeln!(
                        self.output,
                        "[{}] concat {color}",
                        numbers(group.transform.matrix())
                    )?;
                    paths::paint(layer, drawing, &mut self.streamer, self.output)?;
                }
            }
            self.output.put(b"grestore\n")?;
        }
        Ok(())
    }

    /// Nothing shows through in PostScript, so the layers `beneath` are drawn again in tinted
    /// colours.
    fn write_tint(
        &mut self,
        path: &Path,
        group: &Group,
        tint: Color,
        beneath: usize,
    ) -> Result<()> {
        writeln!(
            self.output,
            "matrix currentmatrix [{}] concat",
            numbers(group.transform.matrix())
        )?;
        self.streamer.stream(path, |segment| paths::add(segment, self.output))?;
        self.output.put(b"clip newpath setmatrix\n")?;
        self.write_layers(beneath, Some(tint))
    }
}

fn set_color(color: Color) -> String {
    match color.into() {
        DeviceColor::Grey(grey) => format!("{grey} setgray"),
        DeviceColor::Rgb([red, green, blue]) => format!("{red} {green} {blue} setrgbcolor"),
    }
}

/// Numbers as precisely as PostScript keeps them, with an exponent where that keeps a line short.
fn numbers<const N: usize>(values: [f64; N]) -> String {
    values.map(|value| format!("{:?}", value as f32)).join(" ")
}
