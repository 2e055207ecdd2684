//! The page, which places each layer's form in its colour.

use pdf_writer::writers::ExtGraphicsState;
use pdf_writer::{Content, Finish, Name, Rect, Ref};

use super::forms::{self, Objects};
use super::resources::Used;
use super::stream::rectangle;
use crate::color::Color;
use crate::drawing::{Drawing, Group, Tool};
use crate::error::Result;
use crate::formats::shared::paper::{self, DeviceColor};
use crate::geometry::{Axes, Transform};
use crate::scene::TINT;

pub(super) struct PageContent {
    /// In points.
    size: Axes<f64>,
    content: Content,
    used: Used,
    /// Each is a graphics state, named after its index.
    opacities: Vec<f32>,
}

impl PageContent {
    /// A page with only the drawing's background.
    pub fn new(drawing: &Drawing) -> Self {
        let size = paper::points(drawing);
        let mut page =
            Self { size, content: Content::new(), used: Used::default(), opacities: Vec::new() };
        page.transform(drawing.transform_upward(size));
        if let Some(color) = drawing.background {
            page.content.save_state();
            page.set_color(color.light, color.light.opacity());
            rectangle(&mut page.content, drawing.bounds).fill_nonzero().restore_state();
        }
        page
    }

    pub fn add_group<'a>(&mut self, group: &'a Group, objects: &mut Objects<'a, '_>) -> Result<()> {
        self.content.save_state();
        if let Some(clip) = group.clip {
            rectangle(&mut self.content, clip).clip_nonzero().end_path();
        }
        self.transform(group.transform);
        for layer in &group.layers {
            let color = layer.color.light;
            let opacity = color.opacity() * if layer.tool == Tool::Tint { TINT } else { 1.0 };
            let form = objects.layer(layer, group.size, opacity < 1.0)?;
            self.used.forms.insert(form);
            self.content.save_state();
            self.set_color(color, opacity);
            forms::place(&mut self.content, form);
            self.content.restore_state();
        }
        self.content.restore_state();
        Ok(())
    }

    pub fn write(self, id: Ref, parent: Ref, objects: &mut Objects<'_, '_>) {
        let content_id = objects.next_id.bump();
        objects.pdf.stream(content_id, &self.content.finish());

        let mut page = objects.pdf.page(id);
        let size = self.size.map(|side| side as f32);
        page.parent(parent).contents(content_id).media_box(Rect::new(0.0, 0.0, size.x, size.y));
        let mut resources = page.resources();
        self.used.list(&mut resources);
        let mut states = resources.ext_g_states();
        for (index, &opacity) in self.opacities.iter().enumerate() {
            let state = states.insert(Name(state_name(index).as_bytes()));
            state.start::<ExtGraphicsState<'_>>().non_stroking_alpha(opacity).finish();
        }
    }

    fn transform(&mut self, transform: Transform) {
        self.content.transform(transform.matrix().map(|number| number as f32));
    }

    fn set_color(&mut self, color: Color, opacity: f32) {
        match color.into() {
            DeviceColor::Grey(grey) => self.content.set_fill_gray(grey).set_stroke_gray(grey),
            DeviceColor::Rgb([red, green, blue]) => {
                self.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue)
            }
        };
        if opacity < 1.0 {
            self.content.set_parameters(Name(state_name(self.opacities.len()).as_bytes()));
            self.opacities.push(opacity);
        }
    }
}

fn state_name(index: usize) -> String {
    format!("G{index}")
}
