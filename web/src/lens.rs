//! A camera, as the scripts hold it.

use std::rc::Rc;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::detail::{self, Survey};
use crate::{camera::Camera, form::Form, invocation::Invocation, pose::Pose, problem::Result};

/// The stage's options that take no time in a small picture.
const IN_A_THUMBNAIL: &[&str] = &["flip", "rotate", "fg", "bg", "color-by", "palette", "invert"];

/// A camera on the form's pattern. Lengths are CSS pixels from the stage's top left.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Lens {
    form: Rc<Form>,
    camera: Camera,
}

#[wasm_bindgen]
impl Lens {
    #[wasm_bindgen(constructor)]
    pub fn new(form: &str, width: f64, height: f64) -> Result<Lens> {
        let form = Form::parse(form)?;
        let mut camera = form.camera([width, height], form.shot()?)?;
        if let Some(pose) = Pose::read(form.field("pose")) {
            camera.resume(pose);
        }
        Ok(Self { form: Rc::new(form), camera })
    }

    pub fn copy(&self) -> Lens {
        self.clone()
    }

    pub fn pan(&mut self, across: f64, down: f64) {
        self.camera.pan([across, down]);
    }

    pub fn zoom(&mut self, factor: f64, x: f64, y: f64) {
        self.camera.zoom(factor, [x, y]);
    }

    #[wasm_bindgen(js_name = zoomToDetail)]
    pub fn zoom_to_detail(&mut self) {
        detail::zoom_in(&self.form, &mut self.camera);
    }

    #[wasm_bindgen(js_name = backAwayToDetail)]
    pub fn back_away_to_detail(&mut self) {
        detail::back_away(&self.form, &mut self.camera);
    }

    /// "empty" or "solid", if the camera has gone into a part with nothing to see.
    pub fn flatness(&self) -> Option<String> {
        if self.camera.shows_all() {
            return None;
        }
        let survey = Survey::of(&self.form, &self.camera).filter(Survey::is_flat)?;
        Some(if survey.is_empty() { "empty" } else { "solid" }.into())
    }

    /// Goes a share of the way to another lens of the same form.
    pub fn approach(&mut self, goal: &Lens, share: f64) {
        self.camera.approach(&goal.camera, share);
    }

    /// The whole cells that the camera shows.
    pub fn view(&self) -> String {
        self.camera.shot().to_string()
    }

    /// The view as a small square picture: red, green, blue and alpha.
    pub fn thumbnail(&self, side: u32) -> Result<Vec<u8>> {
        let invocation =
            Invocation::screen(&self.form, self.camera.shot(), [side; 2], IN_A_THUMBNAIL)?;
        invocation.export(|exporter| Ok(exporter.to_rgba()?))
    }

    /// The camera's exact pose, or no text if the view alone gives it.
    pub fn pose(&self) -> String {
        self.camera.pose().map(|pose| pose.to_string()).unwrap_or_default()
    }

    pub fn depth(&self) -> u32 {
        self.camera.shot().depth
    }

    /// The deepest depth that shows, if the camera's own is too fine to see.
    #[wasm_bindgen(js_name = clearerDepth)]
    pub fn clearer_depth(&self) -> Option<u32> {
        self.camera.clearer_depth()
    }

    #[wasm_bindgen(js_name = canZoomIn)]
    pub fn can_zoom_in(&self) -> bool {
        self.camera.can_zoom_in()
    }

    #[wasm_bindgen(js_name = showsAll)]
    pub fn shows_all(&self) -> bool {
        self.camera.shows_all()
    }

    /// Where a view of this pattern now lies on the stage: left, top, width and height.
    pub fn place(&self, view: &str) -> Result<Vec<f64>> {
        Ok(self.camera.place(view.parse()?).as_flattened().into())
    }
}
