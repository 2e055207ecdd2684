//! PDF: one page, with the same layers and blocks as the SVG.

mod forms;
mod stream;

use std::collections::BTreeSet;

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::Output;
use crate::color::Color;
use crate::error::Result;
use crate::feature::Feature::{
    Colors, Fills, Lines, Marks, Shades, Title, Translucency, Transparency, Vectors,
};
use crate::formats::shared::paper::{self, DeviceColor};
use crate::formats::shared::spec::{Cost, Encoder, Input, Spec};
use crate::formats::shared::streamer::PathStreamer;
use crate::scene::{Drawing, Group, Layer, Paint, TINT, Transform};
use forms::Forms;

pub(super) const SPEC: Spec = Spec {
    name: "PDF",
    extensions: &["pdf"],
    media_type: "application/pdf",
    is_binary: true,
    features: &[Vectors, Fills, Colors, Shades, Transparency, Translucency, Title, Marks, Lines],
    // Coordinates are written from `f32`, which counts no further.
    longest_side: 1 << 24,
    input: Input::Drawing(Encoder { check, cost, write }),
};

fn check(drawing: &Drawing) -> Result<()> {
    paper::check(SPEC.name, drawing)
}

fn cost(drawing: &Drawing) -> Cost {
    let compressed_bytes_per_shape = if drawing.is_stroked() { 12 } else { 3 };
    let bytes = drawing.estimated_shapes * compressed_bytes_per_shape;
    // The stream, and its copy in the document.
    Cost { bytes, memory: 2 * bytes, ..Cost::default() }
}

fn write(drawing: &Drawing, output: &Output<'_>) -> Result<()> {
    let size @ [width, height] = paper::points(drawing);
    let mut pdf = Pdf::new();
    // Transparency is the newest feature used, and pdfTeX warns of versions above its own.
    pdf.set_version(1, 4);
    let mut next_id = Ref::new(1);
    let [catalog_id, tree_id, page_id, content_id] = [(); 4].map(|()| next_id.bump());

    let mut content = Content::new();
    apply(&mut content, drawing.transform_upward(size));

    let mut placed = BTreeSet::new();
    let mut opacities = Vec::new();
    let mut set_color = |content: &mut Content, color: Color, opacity: f32| {
        match color.into() {
            DeviceColor::Grey(grey) => content.set_fill_gray(grey).set_stroke_gray(grey),
            DeviceColor::Rgb([red, green, blue]) => {
                content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue)
            }
        };
        if opacity < 1.0 {
            let name = format!("G{}", opacities.len());
            content.set_parameters(Name(name.as_bytes()));
            opacities.push((name, opacity));
        }
    };
    if let Some([color, _]) = drawing.background {
        set_color(content.save_state(), color, color.opacity());
        rectangle(&mut content, drawing.bounds).fill_nonzero().restore_state();
    }
    let mut forms = Forms {
        pdf: &mut pdf,
        next_id: &mut next_id,
        streamer: PathStreamer::new(drawing, output),
    };
    for (groups, clip) in [(&drawing.groups[..], drawing.clip), (drawing.marks.as_slice(), None)] {
        if let Some(clip) = clip {
            rectangle(content.save_state(), clip).clip_nonzero().end_path();
        }
        for Group { transform, cells: [columns, rows], layers } in groups {
            apply(content.save_state(), *transform);
            for layer @ Layer { colors: [color, _], .. } in layers {
                let opacity = color.opacity() * if layer.paint == Paint::Tint { TINT } else { 1.0 };
                let form = forms.layer(
                    layer,
                    Rect::new(0.0, 0.0, *columns as f32, *rows as f32),
                    opacity < 1.0,
                )?;
                set_color(content.save_state(), *color, opacity);
                forms::place(&mut content, form);
                content.restore_state();
                placed.insert(form);
            }
            content.restore_state();
        }
        if clip.is_some() {
            content.restore_state();
        }
    }
    pdf.stream(content_id, &content.finish());

    let mut page = pdf.page(page_id);
    page.parent(tree_id).contents(content_id).media_box(Rect::new(
        0.0,
        0.0,
        width as f32,
        height as f32,
    ));
    let mut resources = page.resources();
    forms::list(&mut resources, &placed);
    let mut states = resources.ext_g_states();
    for (name, opacity) in &opacities {
        let state = states.insert(Name(name.as_bytes()));
        state.start::<pdf_writer::writers::ExtGraphicsState<'_>>().non_stroking_alpha(*opacity);
    }
    states.finish();
    resources.finish();
    page.finish();
    pdf.pages(tree_id).kids([page_id]).count(1);
    pdf.catalog(catalog_id).pages(tree_id);
    if let Some(title) = &drawing.title {
        pdf.document_info(next_id.bump()).title(TextStr(title));
    }
    output.put(&pdf.finish())
}

fn apply(content: &mut Content, transform: Transform) {
    content.transform(transform.matrix().map(|number| number as f32));
}

fn rectangle(content: &mut Content, bounds: [f64; 4]) -> &mut Content {
    let [x, y, width, height] = bounds.map(|number| number as f32);
    content.rect(x, y, width, height)
}
