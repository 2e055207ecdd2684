//! A download as the page can show it: in a format that it reads, and no larger than it needs.

use fractal_export::{Format, Plan, Prepared};

use crate::invocation::Invocation;
use crate::problem::{Problem, Result};

/// A longer side than this is more than a screen shows, or too slow for many frames.
const MOST_PIXELS: f64 = 2400.0;
const MOST_ANIMATED_PIXELS: f64 = 800.0;

pub fn prepare(download: &Invocation<'_>) -> Result<(Format, Prepared)> {
    let plan = download.prepare()?.plan();
    let mut preview = download.clone();
    preview.options = preview.options.for_pixels();
    preview.format = match download.format {
        _ if download.is_hairline() => Format::Svg,
        Format::Svg | Format::Pdf | Format::Eps | Format::Dxf | Format::Tiff => Format::Png,
        shown => shown,
    };
    if download.is_hairline() {
        preview.options.set("outline", "on");
        preview.options.unset("line");
    }

    let most = if download.is_animated() { MOST_ANIMATED_PIXELS } else { MOST_PIXELS };
    let factor = most / plan.width().max(plan.height()) as f64;
    // With the fit `whole`, another size is another layout.
    let can_shrink = ![Format::Svg, Format::Text].contains(&preview.format)
        && preview.options.get("fit") != Some("whole");
    if factor < 1.0 && can_shrink {
        shrink(&mut preview, plan, factor)?;
    }

    let picture = preview.prepare()?;
    check_size(preview.format, picture.plan())?;
    Ok((preview.format, picture))
}

/// Scales every length and keeps the depth, as if the download were seen from afar.
fn shrink(invocation: &mut Invocation<'_>, plan: Plan, factor: f64) -> Result<()> {
    if invocation.depths == "auto" {
        invocation.depths = invocation.export(|exporter| Ok(exporter.depth()?))?.to_string();
    }
    invocation.format = Format::Png;
    let options = &mut invocation.options;
    options.unset("sharp");

    let [width, height] = [plan.width(), plan.height()].map(|side| (side as f64 * factor).ceil());
    if options.get("size").is_some() {
        options.set("size", format!("{width}x{height}"));
    } else {
        options.set("width", width);
        options.set("height", height);
    }
    // A margin may also be cells or a share, which shrink by themselves.
    let is_length = |text: &&str| text.ends_with(char::is_alphabetic);
    if let Some(margin) = options.get("margin").filter(is_length) {
        options.set("margin", scaled(margin, factor));
    }
    if let Some(line) = options.get("line") {
        options.set("line", scaled(line, factor));
    }
    Ok(())
}

/// A length times a factor, in the same unit.
fn scaled(length: &str, factor: f64) -> String {
    let number = length.trim_end_matches(char::is_alphabetic);
    let unit = &length[number.len()..];
    number.trim().parse().map_or(length.into(), |amount: f64| format!("{}{unit}", amount * factor))
}

/// The page itself decodes and lays out a preview, so that must be far smaller than a download.
fn check_size(format: Format, plan: Plan) -> Result<()> {
    let pixels = plan.width().saturating_mul(plan.height());
    let (amount, most) = match format {
        Format::Text => (pixels, 300_000),
        Format::Svg => (plan.estimated_bytes().unwrap_or(0), 10_000_000),
        // A0 has 14 million pixels.
        _ => (pixels, 20_000_000),
    };
    if amount > most {
        return Err(Problem::browser_limit(
            "this is too large to show here",
            "download it to see it",
        ));
    }
    Ok(())
}
