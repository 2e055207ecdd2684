//! What the playground's scripts call. Forms, results and problems cross over as JSON.
//!
//! The page itself calls only [`Lens`], [`choices`], [`rule`] and [`texts`], which
//! are quick whatever they are given. All else runs in a worker, which the page can end.

mod camera;
mod catalogue;
mod download;
mod form;
mod lattice;
mod problem;
mod quoting;
mod request;
mod shot;

use fractal_export::{Format, Naming, Prepared};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use camera::Camera;
use form::Form;
use problem::Result;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = receiveProgress)]
    fn send_progress(done: f64);
    #[wasm_bindgen(js_name = receiveBytes)]
    fn send_bytes(bytes: &[u8]);
}

/// The patterns, palettes and formats to choose from.
#[wasm_bindgen]
pub fn choices() -> String {
    catalogue::choices().to_string()
}

/// The form's pattern as the library writes it: a mask as `111/101/111`.
#[wasm_bindgen]
pub fn rule(form: &str) -> Result<String> {
    Ok(Form::parse(form)?.pattern()?.to_string())
}

/// The form's download as a command and as a manifest's job, whether or not it can be made.
#[wasm_bindgen]
pub fn texts(form: &str) -> Result<String> {
    let request = Form::parse(form)?.download()?;
    Ok(json!({ "command": request.command(), "job": request.manifest_job() }).to_string())
}

#[wasm_bindgen]
pub struct Rendering {
    pixels: Vec<u8>,
    warnings: Vec<String>,
}

#[wasm_bindgen]
impl Rendering {
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    /// Red, green, blue and alpha.
    #[wasm_bindgen(js_name = intoPixels)]
    pub fn into_pixels(self) -> Vec<u8> {
        self.pixels
    }
}

/// Draws the form's view for the screen.
#[wasm_bindgen]
pub fn draw(form: &str, width: u32, height: u32) -> Result<Rendering> {
    Form::parse(form)?.screen([width, height])?.export(|exporter| {
        let warnings = warnings(&exporter.prepare(Format::Png)?);
        Ok(Rendering { pixels: exporter.to_rgba()?, warnings })
    })
}

fn warnings(picture: &Prepared) -> Vec<String> {
    picture.warnings().iter().map(|warning| warning.line(Naming::Flags)).collect()
}

/// Checks the form's download, and tells what it would be.
#[wasm_bindgen]
pub fn describe(form: &str) -> Result<String> {
    let request = Form::parse(form)?.download()?;
    let picture = download::check(&request)?;
    let facts = json!({
        "name": request.file_name,
        "mediaType": request.format.media_type(),
        "width": picture.plan().width(),
        "height": picture.plan().height(),
        "warnings": warnings(&picture),
    });
    Ok(facts.to_string())
}

/// Makes the form's download, and hands it to the worker's script piece by piece.
#[wasm_bindgen]
pub fn write(form: &str) -> Result<()> {
    let request = Form::parse(form)?.download()?;
    download::write(&download::check(&request)?, send_bytes, send_progress)
}

/// A camera on the form's pattern. Lengths are CSS pixels from the stage's top left.
#[wasm_bindgen]
pub struct Lens(Camera);

#[wasm_bindgen]
impl Lens {
    #[wasm_bindgen(constructor)]
    pub fn new(form: &str, width: f64, height: f64) -> Result<Lens> {
        Form::parse(form)?.camera([width, height]).map(Self)
    }

    pub fn pan(&mut self, across: f64, down: f64) {
        self.0.pan([across, down]);
    }

    pub fn zoom(&mut self, factor: f64, x: f64, y: f64) {
        self.0.zoom(factor, [x, y]);
    }

    /// The whole cells that the camera shows.
    pub fn view(&self) -> String {
        self.0.shot().to_string()
    }

    pub fn depth(&self) -> u32 {
        self.0.shot().depth
    }

    #[wasm_bindgen(js_name = showsAll)]
    pub fn shows_all(&self) -> bool {
        self.0.shows_all()
    }

    /// Where a view of this pattern now lies on the stage: left, top, width and height.
    pub fn place(&self, view: &str) -> Result<Vec<f64>> {
        Ok(self.0.place(view.parse()?).as_flattened().into())
    }
}
