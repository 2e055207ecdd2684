//! A download as the page can show it: the file itself, or else the library's preview of it.

use fractal_export::{Format, Plan, Prepared};

use crate::problem::{Problem, Result};
use crate::{form::has_pixels, invocation::Invocation};

/// A file with a longer side is more than a screen shows, or too slow for many frames.
const MOST_PIXELS: u64 = 2400;
const MOST_ANIMATED_PIXELS: u64 = 800;

/// A browser is slow to lay out more.
const MOST_CHARACTERS: u64 = 300_000;

/// For a stage of so many device pixels.
pub fn prepare(download: &Invocation<'_>, stage: [u32; 2]) -> Result<(Format, Prepared)> {
    let format = download.format;
    let file = download.prepare()?;
    let plan = file.plan();
    if format == Format::Text {
        check_text(plan)?;
        return Ok((format, file));
    }

    let most = if download.is_animated() { MOST_ANIMATED_PIXELS } else { MOST_PIXELS };
    let is_readable = has_pixels(format) && format != Format::Tiff;
    if is_readable && plan.width().max(plan.height()) <= most {
        return Ok((format, file));
    }

    let mut shown = download.clone();
    shown.options = shown.options.for_pixels();
    let side = longest_side(plan, stage).min(most as u32);
    shown.export(|exporter| Ok((Format::Png, exporter.preview(format, side)?)))
}

/// Of a page that just fits the stage.
fn longest_side(plan: Plan, stage: [u32; 2]) -> u32 {
    let [width, height] = [plan.width() as f64, plan.height() as f64];
    let factor = (f64::from(stage[0]) / width).min(f64::from(stage[1]) / height);
    (width.max(height) * factor).round() as u32
}

fn check_text(plan: Plan) -> Result<()> {
    if plan.width().saturating_mul(plan.height()) <= MOST_CHARACTERS {
        return Ok(());
    }
    Err(Problem::browser_limit("this is too large to show here", "download it to see it"))
}
