//! What the playground's scripts call. Forms, results and problems cross over as JSON.
//!
//! The page itself calls only [`Lens`], [`choices`], [`rule`] and [`review`], which
//! draw nothing larger than a thumbnail. All else runs in a worker, which the page can end.

mod active_options;
mod bars;
mod camera;
mod capped;
mod catalogue;
mod coarseness;
mod command;
mod defaults;
mod detail;
mod download;
mod forecast;
mod form;
mod highlight;
mod idle;
mod invocation;
mod lens;
mod pose;
mod preview;
mod problem;
mod pyramid;
mod shot;

use fractal_export::{Format, Prepared};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use active_options::ON_STAGE;
use form::Form;
use invocation::Invocation;
pub use lens::Lens;
use problem::{Problem, Result};
use shot::Shot;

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

/// The pattern in a field's text as the library writes it: a mask as `111/101/111`.
#[wasm_bindgen]
pub fn rule(text: &str) -> Result<String> {
    Ok(form::read_pattern(text)?.0.to_string())
}

/// The form's download as a command and as a manifest's job, whether or not it can be made. With
/// them go the values that the page chose, the reasons why fields are idle, and the fields that
/// the stage does not show.
#[wasm_bindgen]
pub fn review(form: &str) -> Result<String> {
    let form = Form::parse(form)?;
    let invocation = Invocation::download(&form)?;
    let mut values: Value = invocation.options.values.iter().cloned().collect();
    values["name"] = form.usual_name().into();
    let review = json!({
        "command": command::command_line(&invocation)?,
        "job": command::manifest_job(&invocation)?,
        "values": values,
        "idle": invocation.options.idle,
        "isHairline": invocation.is_hairline(),
        "unlikeStage": invocation.unlike_stage(),
    });
    Ok(review.to_string())
}

#[wasm_bindgen]
pub struct Rendering {
    pixels: Vec<u8>,
    warnings: Value,
}

#[wasm_bindgen]
impl Rendering {
    pub fn warnings(&self) -> String {
        self.warnings.to_string()
    }

    /// The pixels, as red, green, blue and alpha.
    #[wasm_bindgen(js_name = intoPixels)]
    pub fn into_pixels(self) -> Vec<u8> {
        self.pixels
    }
}

/// Draws the form's view for the screen.
#[wasm_bindgen]
pub fn draw(form: &str, width: u32, height: u32) -> Result<Rendering> {
    let form = Form::parse(form)?;
    let shot = form.shot()?.ok_or_else(Shot::damaged)?;
    // A hairline means nothing to the stage's pixels, but an outline with a width shows.
    let keys = [ON_STAGE, &["outline"]].concat();
    Invocation::screen(&form, shot, [width, height], &keys)?.export(|exporter| {
        let picture = exporter.prepare(Format::Png)?;
        Ok(Rendering { pixels: picture.pixmap()?.into_rgba(), warnings: warnings(&picture) })
    })
}

fn warnings(picture: &Prepared) -> Value {
    json!(picture.warnings().iter().map(Problem::from).collect::<Vec<_>>())
}

/// Checks the form's download, and tells its size in pixels, its depth, its warnings and notes.
#[wasm_bindgen]
pub fn describe(form: &str) -> Result<String> {
    let form = Form::parse(form)?;
    let invocation = Invocation::download(&form)?;
    let picture = download::check(&invocation)?;
    download::check_length(&invocation, picture.plan())?;
    let facts = json!({
        "name": form.file_name()?,
        "page": invocation.options.get("size").filter(|_| !form::has_pixels(invocation.format)),
        "width": picture.plan().width(),
        "height": picture.plan().height(),
        "depth": invocation.export(|exporter| Ok(exporter.depth()?))?,
        "warnings": warnings(&picture),
        "notes": bars::note(&invocation, picture.plan())?.as_slice(),
    });
    Ok(facts.to_string())
}

/// Makes the form's download, hands it to the worker's script piece by piece, and gives its media
/// type.
#[wasm_bindgen]
pub fn write(form: &str) -> Result<String> {
    let form = Form::parse(form)?;
    let invocation = Invocation::download(&form)?;
    send(invocation.format, &download::check(&invocation)?)
}

/// As [`write()`], but makes the download's preview for a stage of so many device pixels.
#[wasm_bindgen(js_name = writePreview)]
pub fn write_preview(form: &str, width: u32, height: u32) -> Result<String> {
    let form = Form::parse(form)?;
    let (format, picture) = preview::prepare(&Invocation::download(&form)?, [width, height])?;
    send(format, &picture)
}

fn send(format: Format, picture: &Prepared) -> Result<String> {
    download::write(picture, send_bytes, send_progress)?;
    Ok(format.media_type().into())
}
