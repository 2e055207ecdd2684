//! PDF: one page, with the same layers and blocks as the SVG.

mod forms;
mod stream;

use std::collections::BTreeSet;

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::Output;
use super::format::{Cost, Spec};
use crate::canvas::Canvas;
use crate::error::{Error, Result};
use crate::options::Feature::{Colors, Shades, Title, Translucency, Transparency, Vectors};
use crate::phrase::grouped;
use forms::Forms;

pub(super) const SPEC: Spec = Spec {
    name: "PDF",
    extensions: &["pdf"],
    is_binary: true,
    features: &[Vectors, Colors, Shades, Transparency, Translucency, Title],
    // Coordinates are written from `f32`, which counts no further.
    longest_side: 1 << 24,
    cost,
    write,
};

const POINTS_PER_PIXEL: f64 = 0.75;
/// The largest page that readers allow, in points.
const LONGEST_PAGE: f64 = 14_400.0;

/// The page's width and height in points.
fn page_size(canvas: &Canvas<'_>) -> Result<[f64; 2]> {
    let size = [&canvas.x, &canvas.y].map(|axis| axis.css_pixels() * POINTS_PER_PIXEL);
    let longest = size[0].max(size[1]);
    let is_asked_for = canvas.options.width.is_some() || canvas.options.height.is_some();
    if is_asked_for && longest.round() > LONGEST_PAGE {
        let points = grouped(longest.round() as u128);
        return Err(Error::too_large(format!(
            "the page is {points} pt long; PDF holds at most 14,400"
        ))
        .with_hint("keep --width and --height within 200in, or write SVG"));
    }
    Ok(size.map(|side| side * (LONGEST_PAGE / longest).min(1.0)))
}

fn cost(canvas: &Canvas<'_>) -> Result<Cost> {
    page_size(canvas)?;
    let compressed_bytes_per_rectangle = if canvas.options.outline { 12 } else { 3 };
    let bytes = canvas.estimate_rectangles()? * compressed_bytes_per_rectangle;
    // The stream, and its copy in the document.
    Ok(Cost { bytes, memory: 2 * bytes, ..Cost::default() })
}

fn write(canvas: &Canvas<'_>, output: &Output<'_>) -> Result<()> {
    let [width, height] = page_size(canvas)?;
    let mut pdf = Pdf::new();
    // Transparency is the newest feature used, and pdfTeX warns of versions above its own.
    pdf.set_version(1, 4);
    let mut next_id = Ref::new(1);
    let [catalog_id, tree_id, page_id, content_id] = [(); 4].map(|()| next_id.bump());

    // From cells, which run down from the window's corner, to points, which run up from the page's.
    let (across, down) = (width / canvas.x.cells() as f64, height / canvas.y.cells() as f64);
    let margin = canvas.x.margin as f64;
    let mut content = Content::new();
    content.transform(
        [across, 0.0, 0.0, -down, margin * across, height - margin * down].map(|n| n as f32),
    );

    let mut placed = BTreeSet::new();
    let mut opacities = Vec::new();
    for layer in canvas.layers()? {
        let color = layer.paint.of(canvas.schemes[0]);
        let [red, green, blue, _] = color.channels().map(|channel| f32::from(channel) / 255.0);
        content.save_state().set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
        if !color.is_opaque() {
            let name = format!("G{}", opacities.len());
            content.set_parameters(Name(name.as_bytes()));
            opacities.push((name, color.opacity()));
        }
        let mut forms = Forms { pdf: &mut pdf, next_id: &mut next_id, canvas };
        let form = forms.shape(&layer.shape, !color.is_opaque(), output)?;
        forms::place(&mut content, form);
        content.restore_state();
        placed.insert(form);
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
    if let Some(title) = &canvas.options.title {
        pdf.document_info(next_id.bump()).title(TextStr(title));
    }
    output.put(&pdf.finish())
}
