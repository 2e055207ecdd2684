//! About how long a compressed file will be, from a few strips or frames of it. The library
//! cannot tell before it has written the file, which may take minutes.

use std::io;

use fractal_export::{Format, Plan};

use crate::{capped::CappedWriter, invocation::Invocation, problem::Result, shot::Shot};

/// The number of strips is a prime, so that they do not fall in step with a pattern's blocks.
const STRIPS: u64 = 7;
const PIXELS_A_STRIP: f64 = 500_000.0;
const FEWEST_ROWS: f64 = 16.0;

/// Cells that are higher than so many pixels compress to next to nothing.
const HIGHEST_CELL: f64 = 64.0;

/// The options that change the cells' pixels.
const IN_A_STRIP: &[&str] =
    &["flip", "rotate", "fg", "bg", "color-by", "palette", "invert", "sharp"];

/// The library's default number of frames.
const FRAMES_OF_A_ZOOM: f64 = 50.0;

/// A zoom of so few frames passes through the same scales as one of many.
const SAMPLED_FRAMES: f64 = 4.0;

/// The pixels of all frames that are as intricate as the last.
pub fn pixel_count(invocation: &Invocation<'_>, plan: Plan) -> f64 {
    plan.width() as f64 * plan.height() as f64 * frames(invocation)
}

/// Whether the file is likely to have more than so many bytes.
pub fn exceeds(invocation: &Invocation<'_>, plan: Plan, most: f64) -> Result<bool> {
    if frames(invocation) > SAMPLED_FRAMES {
        return zoom_exceeds(invocation, most);
    }
    Ok(still_bytes(invocation, plan)?.is_some_and(|bytes| bytes * frames(invocation) > most))
}

/// A zoom's cells seldom lie on whole pixels, so its frames are far longer than its still picture.
fn zoom_exceeds(zoom: &Invocation<'_>, most: f64) -> Result<bool> {
    let mut sample = zoom.clone();
    sample.options.set("frames", SAMPLED_FRAMES);
    let mut sink = CappedWriter::new(|_| (), (most * SAMPLED_FRAMES / frames(zoom)) as u64);
    Ok(sample.prepare()?.write(&mut sink).is_err() && sink.has_overflowed())
}

/// The likely length of one frame, or `None` where strips would tell nothing.
fn still_bytes(invocation: &Invocation<'_>, plan: Plan) -> Result<Option<f64>> {
    let is_compressed = [Format::Png, Format::Gif, Format::Tiff].contains(&invocation.format);
    let is_cells = ["sheet", "line"].iter().all(|key| invocation.options.get(key).is_none());
    if !is_compressed || !is_cells || !invocation.form.pyramid()?.keeps_shape() {
        return Ok(None);
    }
    let shot = drawn_shot(invocation)?;
    let page = [plan.width() as f64, plan.height() as f64];
    let [_, [width, height]] = invocation.form.camera(page, Some(shot))?.place(shot);
    let rows = shot.size[1];
    let cell_height = height / rows as f64;
    if cell_height > HIGHEST_CELL || rows < STRIPS {
        return Ok(None);
    }

    let strip_height = (PIXELS_A_STRIP / width).max(FEWEST_ROWS);
    let strip_rows = ((strip_height / cell_height).ceil() as u64).min(rows / STRIPS);
    let size = [width, strip_rows as f64 * cell_height];
    let mut total = 0;
    for index in 0..STRIPS {
        let mut strip = shot;
        strip.corner[1] += rows / STRIPS * index + (rows / STRIPS - strip_rows) / 2;
        strip.size[1] = strip_rows;
        total += strip_bytes(invocation, strip, size)?;
    }
    let sampled_share = (STRIPS * strip_rows) as f64 / rows as f64;
    Ok(Some(total as f64 / sampled_share))
}

fn frames(invocation: &Invocation<'_>) -> f64 {
    let typed = invocation.options.get("frames").and_then(|text| text.parse().ok());
    if invocation.options.get("zoom").is_some() { typed.unwrap_or(FRAMES_OF_A_ZOOM) } else { 1.0 }
}

fn drawn_shot(invocation: &Invocation<'_>) -> Result<Shot> {
    let depth = invocation.export(|exporter| Ok(exporter.depth()?))?;
    let window = invocation.options.get("crop").and_then(|crop| Shot::of_window(depth, crop));
    Ok(window.unwrap_or(invocation.form.pyramid()?.whole(depth)))
}

fn strip_bytes(invocation: &Invocation<'_>, shot: Shot, [width, height]: [f64; 2]) -> Result<u64> {
    let mut strip = invocation.clone();
    strip.depths = shot.depth.to_string();
    strip.options.values.retain(|(key, _)| IN_A_STRIP.contains(key));
    strip.options.set("crop", shot.window());
    strip.options.set("width", width.round());
    strip.options.set("height", height.round());
    Ok(strip.prepare()?.write(io::sink())?)
}
