//! DXF: the outline or the line as polylines, in millimetres.
//!
//! This is release 12, which needs no tables, handles or counts, and so can be streamed. A file is
//! pairs of lines: a *group code*, and its value.

use std::io::Write;

use super::{Format, Output};
use crate::error::Result;
use crate::feature::Feature::{Fills, Lines, Vectors};
use crate::formats::shared::decimal::Decimal;
use crate::formats::shared::spec::{Cost, Encoder, Input, Spec};
use crate::formats::shared::streamer::PathStreamer;
use crate::key;
use crate::length::Length;
use crate::scene::{Drawing, Layer, Transform};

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
/// On layer 0, with vertices to follow, and at elevation 0. Whether it is closed comes next.
const POLYLINE: &str = "0\nPOLYLINE\n8\n0\n66\n1\n10\n0\n20\n0\n30\n0\n70";
const END_OF_POLYLINE: &[u8] = b"0\nSEQEND\n8\n0\n";

const BYTES_PER_SHAPE: u128 = 200;

/// In millimetres. Rounding would distort a smaller one by over a hundredth.
const SMALLEST_CELL: f64 = 100.0 / Decimal::STEPS;

fn millimetres(drawing: &Drawing) -> [f64; 2] {
    drawing.size.map(Length::to_millimetres)
}

/// For each picture, from its cells to millimetres on the page.
fn transforms(drawing: &Drawing) -> impl Iterator<Item = Transform> {
    let page = drawing.transform_upward(millimetres(drawing));
    drawing.groups.iter().map(move |group| group.transform.within(page))
}

fn check(drawing: &Drawing) -> Result<()> {
    let refuse = |what: &str, way: &str| {
        Err(SPEC.cannot_hold(what, way, &Format::having(&[Vectors, Fills])))
    };
    if drawing.clip.is_some() {
        let way = format!(
            "use {}, with {} for a part of the picture",
            key::FIT.with("contain"),
            key::CROP
        );
        refuse("a picture that is cut off to cover the page", &way)
    } else if transforms(drawing)
        .flat_map(|cells| cells.unit)
        .any(|side| side.abs() < SMALLEST_CELL)
    {
        refuse("cells under 0.0001mm", "use a larger size or a smaller depth")
    } else {
        Ok(())
    }
}

fn cost(drawing: &Drawing) -> Cost {
    Cost { bytes: drawing.estimated_shapes * BYTES_PER_SHAPE, ..Cost::default() }
}

fn write(drawing: &Drawing, mut output: &Output<'_>) -> Result<()> {
    let [width, height] = millimetres(drawing).map(Decimal);
    writeln!(output, "{HEADER}9\n$LIMMIN\n10\n0\n20\n0\n9\n$LIMMAX\n10\n{width}\n20\n{height}")?;
    output.put(b"0\nENDSEC\n0\nSECTION\n2\nENTITIES\n")?;
    let mut streamer = PathStreamer::new(drawing, output);
    for (group, transform) in drawing.groups.iter().zip(transforms(drawing)) {
        for trace in group.layers.iter().filter_map(Layer::trace) {
            streamer.stream(trace, |contour| {
                writeln!(output, "{POLYLINE}\n{}", u8::from(contour.is_closed()))?;
                contour.each_corner(|corner, _| {
                    let [x, y] = transform.place(corner).map(Decimal);
                    Ok(writeln!(output, "0\nVERTEX\n8\n0\n10\n{x}\n20\n{y}")?)
                })?;
                output.put(END_OF_POLYLINE)
            })?;
        }
    }
    output.put(b"0\nENDSEC\n0\nEOF\n")
}
