//! PDF: one page, with the same layers and blocks as the SVG.

mod codes;
mod font;
mod forms;
mod page;
mod resources;
mod stream;
mod text;

use pdf_writer::TextStr;

use super::Output;
use crate::drawing::Drawing;
use crate::error::Result;
use crate::formats::shared::paper;
use crate::formats::shared::spec::{Cost, Encoder, Input, Spec};
use crate::formats::shared::streamer::PathStreamer;
use crate::values::Feature::{
    Colors, Fills, Lines, Marks, Shades, Title, Translucency, Transparency, Vectors,
};
use forms::Objects;
use page::PageContent;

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
    let streamer = PathStreamer::new(drawing.paths().count(), output);
    let mut objects = Objects::new(drawing, streamer);
    // Transparency is the newest feature used, and pdfTeX warns of versions above its own.
    objects.pdf.set_version(1, 4);
    let [catalog_id, tree_id, page_id] = [(); 3].map(|()| objects.next_id.bump());

    objects.define_blocks(&drawing.shared_blocks)?;
    let mut page = PageContent::new(drawing);
    for group in &drawing.groups {
        page.add_group(group, &mut objects)?;
    }
    page.write(page_id, tree_id, &mut objects);

    let Objects { mut pdf, mut next_id, fonts, .. } = objects;
    fonts.write(&mut pdf, &mut next_id)?;
    pdf.pages(tree_id).kids([page_id]).count(1);
    pdf.catalog(catalog_id).pages(tree_id);
    if let Some(title) = &drawing.title {
        pdf.document_info(next_id.bump()).title(TextStr(title));
    }
    output.put(&pdf.finish())
}
