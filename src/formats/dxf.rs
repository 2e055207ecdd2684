//! DXF: the outline or the line as polylines, in millimetres.
//!
//! This is release 12, which needs no tables, handles or counts, and so can be streamed. A file is
//! pairs of lines: a *group code*, and its value.

use std::io::Write;

use super::{Format, Output};
use crate::drawing::{Drawing, Group, Layer, Pen};
use crate::error::{Result, Words, key, words};
use crate::formats::shared::decimal::Decimal;
use crate::formats::shared::spec::{Cost, Encoder, Input, Spec};
use crate::formats::shared::streamer::PathStreamer;
use crate::geometry::{Axes, Length, Point, Segment, Transform};
use crate::values::Feature::{Fills, Lines, Vectors};

pub(super) const SPEC: Spec = Spec {
    name: "DXF",
    extensions: &["dxf"],
    media_type: "image/vnd.dxf",
    is_binary: false,
    features: &[Vectors, Lines],
    // As long a row as can be traced.
    longest_side: 1 << 24,
    input: Input::Drawing(Encoder { check, cost, write }),
};

/// The release, and the unit: millimetres, and metric.
const HEADER: &str =
    "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n9\n$MEASUREMENT\n70\n1\n";
/// A polyline with vertices to follow, at elevation 0. Whether it is closed comes next.
const POLYLINE: &str = "66\n1\n10\n0\n20\n0\n30\n0\n70";
/// The table of the one kind of line that layers refer to.
const LINE_TYPES: &str = "0\nTABLE\n2\nLTYPE\n70\n1\n\
    0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid\n72\n65\n73\n0\n40\n0\n0\nENDTAB";

/// The standard colours 1 to 6, from red to magenta, by which some programs tell layers apart.
const LAYER_COLORS: usize = 6;

const BYTES_PER_SHAPE: u128 = 200;

/// The least side of a cell, in millimetres. Rounding would distort a smaller one by over a hundredth.
const SMALLEST_CELL: f64 = 100.0 / Decimal::STEPS;

fn millimetres(drawing: &Drawing) -> Axes<f64> {
    drawing.page.size.map(Length::to_millimetres)
}

/// For each picture, from its cells to millimetres on the page.
fn transforms(drawing: &Drawing) -> impl Iterator<Item = Transform> {
    let page = drawing.transform_upward(millimetres(drawing));
    drawing.groups.iter().map(move |group| group.transform.within(page))
}

fn check(drawing: &Drawing) -> Result<()> {
    let refuse = |what: &str, way: Words| {
        Err(SPEC.cannot_hold(what, way, &Format::having(&[Vectors, Fills])))
    };
    if drawing.groups.iter().any(|group| group.clip.is_some()) {
        let way = words!(
            "use {}, with {} for a part of the picture",
            key::FIT.with("contain"),
            key::CROP
        );
        refuse("a picture that is cut off to cover the page", way)
    } else if transforms(drawing)
        .flat_map(|cells| cells.unit)
        .any(|side| side.abs() < SMALLEST_CELL)
    {
        refuse("cells under 0.0001mm", "use a larger size or a smaller depth".into())
    } else {
        Ok(())
    }
}

fn cost(drawing: &Drawing) -> Cost {
    Cost { bytes: drawing.estimated_shapes * BYTES_PER_SHAPE, ..Cost::default() }
}

fn write(drawing: &Drawing, mut output: &Output<'_>) -> Result<()> {
    let Axes { x: width, y: height } = millimetres(drawing).map(Decimal);
    writeln!(output, "{HEADER}9\n$LIMMIN\n10\n0\n20\n0\n9\n$LIMMAX\n10\n{width}\n20\n{height}")?;
    output.put(b"0\nENDSEC\n")?;
    write_layer_table(drawing, output)?;

    output.put(b"0\nSECTION\n2\nENTITIES\n")?;
    let mut streamer = PathStreamer::new(drawing.paths().count(), output);
    for (group, transform) in drawing.groups.iter().zip(transforms(drawing)) {
        let layer = &layer_name(group).unwrap_or_else(|| "0".into());
        for path in group.layers.iter().filter_map(Layer::path) {
            let mut polylines = Polylines { layer, transform, is_open: false, output };
            streamer.stream(path, |segment| polylines.add(segment))?;
            polylines.end()?;
        }
    }
    output.put(b"0\nENDSEC\n0\nEOF\n")
}

/// Each picture of an overlay has a layer, and all else lies on layer 0. Release 12 allows no
/// lower case in a name.
fn layer_name(group: &Group) -> Option<String> {
    let Pen { name, picture } = group.pen.as_ref()?;
    Some(format!("{}-{}", picture.as_ref()? + 1, name.to_ascii_uppercase()))
}

fn write_layer_table(drawing: &Drawing, mut output: &Output<'_>) -> Result<()> {
    let names: Vec<String> = drawing.groups.iter().filter_map(layer_name).collect();
    if names.is_empty() {
        return Ok(());
    }
    writeln!(
        output,
        "0\nSECTION\n2\nTABLES\n{LINE_TYPES}\n0\nTABLE\n2\nLAYER\n70\n{}",
        names.len()
    )?;
    for (name, color) in names.iter().zip((1..=LAYER_COLORS).cycle()) {
        writeln!(output, "0\nLAYER\n2\n{name}\n70\n0\n62\n{color}\n6\nCONTINUOUS")?;
    }
    output.put(b"0\nENDTAB\n0\nENDSEC\n")
}

struct Polylines<'a, 'o> {
    layer: &'a str,
    transform: Transform,
    /// Whether one has been started, and not yet ended.
    is_open: bool,
    output: &'a Output<'o>,
}

impl Polylines<'_, '_> {
    fn add(&mut self, segment: Segment) -> Result<()> {
        match segment {
            Segment::Move { to, is_closed } => {
                self.end()?;
                self.is_open = true;
                writeln!(
                    self.output,
                    "0\nPOLYLINE\n8\n{}\n{POLYLINE}\n{}",
                    self.layer,
                    u8::from(is_closed)
                )?;
                self.vertex(to)
            }
            // Only text has curves, and this format has none.
            Segment::Line(to) | Segment::Curve([.., to]) => self.vertex(to),
            Segment::Close => self.end(),
            Segment::Rectangle(bounds) => Segment::polyline(bounds.corners().into_iter(), true)
                .try_for_each(|segment| self.add(segment)),
        }
    }

    fn vertex(&mut self, point: Point) -> Result<()> {
        let Axes { x, y } = self.transform.place(point).map(Decimal);
        Ok(writeln!(self.output, "0\nVERTEX\n8\n{}\n10\n{x}\n20\n{y}", self.layer)?)
    }

    fn end(&mut self) -> Result<()> {
        if std::mem::take(&mut self.is_open) {
            writeln!(self.output, "0\nSEQEND\n8\n{}", self.layer)?;
        }
        Ok(())
    }
}
