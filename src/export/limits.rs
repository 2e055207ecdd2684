//! What is refused before any work: first what a format cannot hold, then what the guards stop.

use super::Format;
use super::format::{Cost, Spec};
use crate::bitmap::MOST_REFERENCES;
use crate::canvas::Canvas;
use crate::color::Color;
use crate::error::{Error, Result};
use crate::options::Feature;
use crate::phrase::{byte_size, grouped, listed};

const GIB: u128 = 1 << 30;
/// libpng's default limit, so longer pictures would not open in most programs.
const GUARDED_SIDE: u128 = 1_000_000;
const GUARDED_BYTES: u128 = 4 * GIB;
const GUARDED_COMPRESSED_INPUT: u128 = 64 * GIB;
const GUARDED_MEMORY: u128 = GIB;

/// What the tables for shading take, at the greatest depths.
const SHADING_BYTES_PER_COLUMN: u128 = 256;

pub(super) fn check(canvas: &Canvas<'_>, spec: &Spec) -> Result<Cost> {
    check_sides(canvas, spec)?;
    check_pixels(canvas, spec)?;
    let (side, description) = longest_side(canvas, spec);
    let guarded = !canvas.options.allow_huge;
    let refuse = |excess: String| {
        let hint = format!("{}; --allow-huge lifts the guard", way_to_shrink(canvas, spec));
        Err(Error::too_large(format!("{} {excess}", canvas.subject())).with_hint(hint))
    };
    let past_side_guard =
        || refuse(format!("is {description}; the guard is {}", grouped(GUARDED_SIDE)));
    // Costing a drawing builds it, which is too slow for a refusal at such sizes.
    if guarded && side > GUARDED_SIDE && spec.has(Feature::Vectors) {
        return past_side_guard();
    }
    let mut cost = (spec.cost)(canvas)?;
    if !spec.has(Feature::Vectors) && canvas.is_shaded() {
        cost.memory += canvas.x.pixels * SHADING_BYTES_PER_COLUMN;
    }
    if !guarded {
        return Ok(cost);
    }
    if side > GUARDED_SIDE {
        return past_side_guard();
    }
    let name = spec.name;
    for (amount, guard, what) in [
        (cost.bytes, GUARDED_BYTES, "of output"),
        (cost.compressed_input, GUARDED_COMPRESSED_INPUT, "of rows before compression"),
        (cost.memory, GUARDED_MEMORY, "of memory"),
    ] {
        if amount > guard {
            let (amount, guard) = (byte_size(amount), byte_size(guard));
            return refuse(format!("as {name} would take {amount} {what}; the guard is {guard}"));
        }
    }
    if cost.references > MOST_REFERENCES {
        let (count, most) = (grouped(cost.references), grouped(MOST_REFERENCES));
        return refuse(format!(
            "as {name} needs {count} references; renderers follow about {most}"
        ));
    }
    Ok(cost)
}

/// The longer side in the unit that the format is limited by, and how a message says it.
fn longest_side(canvas: &Canvas<'_>, spec: &Spec) -> (u128, String) {
    let (x, y) = (&canvas.x, &canvas.y);
    let (width, height, unit) = match spec.has(Feature::Vectors) {
        true => (x.cells(), y.cells(), "cells"),
        false => (x.pixels, y.pixels, "pixels"),
    };
    let (side, direction) = if width >= height { (width, "wide") } else { (height, "high") };
    let over = if side == u128::MAX { "over " } else { "" };
    (side, format!("{over}{} {unit} {direction}", grouped(side)))
}

fn way_to_shrink(canvas: &Canvas<'_>, spec: &Spec) -> &'static str {
    let is_sized = canvas.options.width.is_some() || canvas.options.height.is_some();
    if spec.has(Feature::Vectors) {
        "use a smaller depth, --crop, or a PNG with --width"
    } else if is_sized {
        "give a smaller --width and --height"
    } else if spec.has(Feature::Shades) {
        "use a smaller depth or scale, --crop, or a size such as --width 2000"
    } else {
        "use a smaller depth or scale, or --crop"
    }
}

fn check_sides(canvas: &Canvas<'_>, spec: &Spec) -> Result<()> {
    let (side, description) = longest_side(canvas, spec);
    if side > spec.longest_side.into() {
        let png_would_do = !spec.has(Feature::Vectors) && side <= GUARDED_SIDE;
        let hint = way_to_shrink(canvas, spec);
        return Err(Error::too_large(format!(
            "{} is {description}; {} holds at most {}",
            canvas.subject(),
            spec.name,
            grouped(spec.longest_side),
        ))
        .with_hint(if png_would_do {
            format!("PNG would hold it; or {hint}")
        } else {
            hint.into()
        }));
    }
    for axis in [&canvas.x, &canvas.y] {
        let too_short = match spec.has(Feature::Vectors) {
            true => axis.css_pixels() < 1e-6,
            false => axis.pixels == 0,
        };
        if too_short || axis.pixels > u64::MAX.into() {
            let cause =
                if too_short { "less than a pixel" } else { "too long to count in 64 bits" };
            return Err(Error::invalid(format!("a side of the picture would be {cause}"))
                .with_hint("use another --width, --height or --scale"));
        }
    }
    Ok(())
}

/// Refuses colours and shades that the format would have to change.
fn check_pixels(canvas: &Canvas<'_>, spec: &Spec) -> Result<()> {
    let require = |is_needed: bool, feature: Feature, what: &str, otherwise: &str| {
        if !is_needed || spec.has(feature) {
            return Ok(());
        }
        let can_stand_in =
            |format: &Format| !canvas.options.animate || format.spec().has(Feature::Animation);
        let formats = listed(Format::those_with(feature).filter(can_stand_in), "or");
        Err(Error::invalid(format!("{} cannot hold {what}", spec.name))
            .with_hint(format!("{otherwise}, or write {formats}")))
    };
    let colors = [canvas.options.foreground, canvas.options.background];
    let follows_page = colors.contains(&Some(Color::CURRENT));
    require(follows_page, Feature::PageColors, "currentColor", "name a colour")?;
    if spec.has(Feature::Vectors) {
        return Ok(());
    }
    let cells = format!("{} by {} cells", grouped(canvas.x.cells()), grouped(canvas.y.cells()));
    let whole = format!("choose a whole multiple of the {cells}");
    require(canvas.is_shaded(), Feature::Shades, "the grey pixels that this size needs", &whole)?;
    let alphas: Vec<u8> = canvas.palette().iter().map(|color| color[3]).collect();
    require(alphas.contains(&0), Feature::Transparency, "transparency", "use an opaque --bg")?;
    let is_translucent = alphas.iter().any(|alpha| (1..u8::MAX).contains(alpha));
    require(
        is_translucent,
        Feature::Translucency,
        "partly transparent pixels",
        "use an opaque --bg",
    )
}

/// The cost of a format that holds the picture in memory, at so many bytes a pixel.
pub(super) fn in_memory(canvas: &Canvas<'_>, bytes_per_pixel: u128) -> Cost {
    Cost { memory: canvas.x.pixels * canvas.y.pixels * bytes_per_pixel, ..Cost::default() }
}

/// The guard on memory, for a picture that is held as one `f32` a pixel.
pub(super) fn check_shares(canvas: &Canvas<'_>) -> Result<()> {
    if in_memory(canvas, size_of::<f32>() as u128).memory <= GUARDED_MEMORY
        || canvas.options.allow_huge
    {
        return Ok(());
    }
    let (subject, guard) = (canvas.subject(), byte_size(GUARDED_MEMORY));
    Err(Error::too_large(format!("the shares of {subject} would take over {guard}"))
        .with_hint("set a smaller --width; --allow-huge lifts this guard"))
}

/// Refuses a file too long for the 32-bit offsets of the format `name`.
pub(super) fn check_offsets(canvas: &Canvas<'_>, name: &str, bytes: u128) -> Result<()> {
    if bytes <= u32::MAX.into() {
        return Ok(());
    }
    let (subject, size) = (canvas.subject(), byte_size(bytes));
    Err(Error::too_large(format!("{subject} has {size} of pixels; {name} holds at most 4 GiB"))
        .with_hint("write PNG, or make the picture smaller"))
}
