//! What is refused before any work: first what a format cannot hold, then what the guards stop.

use crate::bitmap::vector::MOST_REFERENCES;
use crate::error::{Error, Result};
use crate::formats::{Cost, Format, Spec};
use crate::options::Color;
use crate::options::Feature;
use crate::page::{Page, Raster};
use crate::phrase::{byte_size, grouped, listed};

const GIB: u128 = 1 << 30;
/// libpng's default limit, so longer pictures would not open in most programs.
const GUARDED_SIDE: u128 = 1_000_000;
const GUARDED_BYTES: u128 = 4 * GIB;
const GUARDED_COMPRESSED_INPUT: u128 = 64 * GIB;
const GUARDED_MEMORY: u128 = GIB;

fn refuse(page: &Page<'_>, spec: &Spec, excess: String) -> Result<()> {
    if page.options.allow_huge {
        return Ok(());
    }
    let hint = format!("{}; --allow-huge lifts the guard", way_to_shrink(page, spec));
    Err(Error::too_large(format!("{} {excess}", page.subject())).with_hint(hint))
}

pub(super) fn guard_side(page: &Page<'_>, spec: &Spec) -> Result<()> {
    match longest_side(page, spec) {
        (..=GUARDED_SIDE, _) => Ok(()),
        (_, side) => {
            refuse(page, spec, format!("is {side}; the guard is {}", grouped(GUARDED_SIDE)))
        }
    }
}

pub(super) fn guard_cost(page: &Page<'_>, spec: &Spec, cost: Cost) -> Result<()> {
    let refuse = |excess: String| refuse(page, spec, excess);
    if cost.jpeg_side > 65_500 {
        return refuse("has a side over 65,500 pixels, which libjpeg does not open".into());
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
    Ok(())
}

/// The longer side in the unit that the format is limited by, and how a message says it.
fn longest_side(page: &Page<'_>, spec: &Spec) -> (u128, String) {
    let (x, y) = (&page.layout.x, &page.layout.y);
    let (width, height, unit) = match spec.has(Feature::Vectors) {
        true => (x.cells(), y.cells(), "cells"),
        false => (x.pixels, y.pixels, "pixels"),
    };
    let (side, direction) = if width >= height { (width, "wide") } else { (height, "high") };
    let over = if side == u128::MAX { "over " } else { "" };
    (side, format!("{over}{} {unit} {direction}", grouped(side)))
}

fn way_to_shrink(page: &Page<'_>, spec: &Spec) -> &'static str {
    let is_sized = page.options.width.is_some() || page.options.height.is_some();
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

/// Returns the sides in pixels.
pub(super) fn check_page(page: &Page<'_>, spec: &Spec) -> Result<[u64; 2]> {
    let (side, description) = longest_side(page, spec);
    if side > spec.longest_side.into() {
        let png_would_do = !spec.has(Feature::Vectors) && side <= GUARDED_SIDE;
        let hint = way_to_shrink(page, spec);
        return Err(Error::too_large(format!(
            "{} is {description}; {} holds at most {}",
            page.subject(),
            spec.name,
            grouped(spec.longest_side),
        ))
        .with_hint(if png_would_do {
            format!("PNG would hold it; or {hint}")
        } else {
            hint.into()
        }));
    }
    for axis in [&page.layout.x, &page.layout.y] {
        let too_short = match spec.has(Feature::Vectors) {
            true => axis.length.css_pixels() < 1e-6,
            false => axis.pixels == 0,
        };
        if too_short || axis.pixels > u64::MAX.into() {
            let cause =
                if too_short { "less than a pixel" } else { "too long to count in 64 bits" };
            return Err(Error::invalid(format!("a side of the picture would be {cause}"))
                .with_hint("use another --width, --height or --scale"));
        }
    }
    let colors = [page.options.foreground, page.options.background];
    if colors.contains(&Some(Color::CURRENT)) {
        require(page, spec, Feature::PageColors, "currentColor", "name a colour")?;
    }
    Ok([page.layout.x.pixels as u64, page.layout.y.pixels as u64])
}

fn require(
    page: &Page<'_>,
    spec: &Spec,
    feature: Feature,
    what: &str,
    otherwise: &str,
) -> Result<()> {
    if spec.has(feature) {
        return Ok(());
    }
    let can_stand_in =
        |format: &Format| !page.options.animate || format.spec().has(Feature::Animation);
    let formats = listed(Format::those_with(feature).filter(can_stand_in), "or");
    Err(Error::invalid(format!("{} cannot hold {what}", spec.name))
        .with_hint(format!("{otherwise}, or write {formats}")))
}

/// Refuses colours and shades that the format would have to change.
pub(super) fn check_pixels(page: &Page<'_>, raster: &Raster, spec: &Spec) -> Result<()> {
    let require = |is_needed: bool, feature: Feature, what: &str, otherwise: &str| {
        if is_needed { require(page, spec, feature, what, otherwise) } else { Ok(()) }
    };
    let cells =
        format!("{} by {} cells", grouped(page.layout.x.cells()), grouped(page.layout.y.cells()));
    let whole = format!("choose a whole multiple of the {cells}");
    require(raster.is_shaded, Feature::Shades, "the grey pixels that this size needs", &whole)?;
    let alphas: Vec<u8> = raster.palette.iter().map(|color| color[3]).collect();
    require(alphas.contains(&0), Feature::Transparency, "transparency", "use an opaque --bg")?;
    let is_translucent = alphas.iter().any(|alpha| (1..u8::MAX).contains(alpha));
    require(
        is_translucent,
        Feature::Translucency,
        "partly transparent pixels",
        "use an opaque --bg",
    )
}

/// The guard on memory, for a picture that is held as one `f32` a pixel.
pub(super) fn check_shares(page: &Page<'_>, raster: &Raster) -> Result<()> {
    if Cost::in_memory(raster, size_of::<f32>() as u128).memory <= GUARDED_MEMORY
        || page.options.allow_huge
    {
        return Ok(());
    }
    let (subject, guard) = (page.subject(), byte_size(GUARDED_MEMORY));
    Err(Error::too_large(format!("the shares of {subject} would take over {guard}"))
        .with_hint("set a smaller --width; --allow-huge lifts this guard"))
}
