//! The note on a picture that leaves empty bars on its page, as a square does on a wide screen.

use fractal_export::Plan;

use crate::problem::{Problem, Result};
use crate::{form::has_pixels, invocation::Invocation};

/// Shapes that differ by a smaller factor leave bars that hardly show.
const LEAST_MISMATCH: f64 = 1.05;

/// With any other difference from the stage, such as text or a margin, the room around is wanted.
const OF_A_BARE_PICTURE: &[&str] = &["size", "sharp", "zoom", "animate", "scope", "line"];

pub fn note(download: &Invocation<'_>, plan: Plan) -> Result<Option<Problem>> {
    let Invocation { form, options, .. } = download;
    let is_bare = download.unlike_stage().iter().all(|key| OF_A_BARE_PICTURE.contains(key));
    let is_fit_open = options.get("size").is_some() && !form.has("fit");
    if !has_pixels(download.format) || !is_bare || !is_fit_open {
        return Ok(None);
    }

    let page = [plan.width() as f64, plan.height() as f64];
    let shot = form.shot()?.filter(|_| options.get("crop").is_some());
    let camera = form.camera(page, shot)?;
    let [_, picture] = camera.place(shot.unwrap_or_else(|| camera.shot()));
    let mismatch = (page[0] / page[1]) / (picture[0] / picture[1]);
    if mismatch.max(mismatch.recip()) < LEAST_MISMATCH {
        return Ok(None);
    }

    let message = "the picture has another shape than its page, so it leaves bars";
    Ok(Some(Problem::with_way_out(message, "to fill them, choose ", "fit", "cover")))
}
