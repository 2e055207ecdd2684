//! Requests that are allowed, but whose result is almost surely not what was meant. Each gets one
//! line, with the way out.

use std::path::Path;

use super::Picture;
use crate::bitmap::{FOREGROUND, Inks};
use crate::cli::job::Job;
use crate::export::Checked;
use crate::options::{BILLION, CSS_DPI, Space};
use crate::page::{Page, Raster, color_by};
use crate::phrase::{grouped, quoted};
use crate::{ColorBy, Fit, Format, Length};

/// Under this share of ink, or this difference of colour, a picture looks blank.
const FAINTEST: f64 = 4.0 / 255.0;

/// Browsers play any shorter delay at 100 ms.
const SHORTEST_DELAY_MS: u16 = 20;

/// One less than the format holds.
const LONGEST_LIBWEBP_SIDE: u64 = 16_383;

pub(super) fn of_job(job: &Job) -> Vec<String> {
    let (mut warnings, options) = (job.settings.warnings.clone(), &job.settings.options);
    let sides = [
        ("width", options.width.is_some()),
        ("height", options.height.is_some()),
        ("size", options.page.is_some()),
    ];
    let has_idle_scale = options.scale.is_some_and(|(x, y)| x == y) && !job.inherits("scale");
    for (key, _) in
        sides.into_iter().filter(|&(key, is_set)| has_idle_scale && is_set && job.inherits(key))
    {
        warnings.push(format!(
            "the {key} in [defaults] overrides this job's scale; add {key} = false to the job"
        ));
    }
    let is_list = |output: &&Path| {
        let name = output.to_string_lossy();
        name.rsplit([',', ';']).skip(1).any(|part| Format::from_path(part).is_ok())
    };
    warnings.extend(job.outputs.iter().map(|output| output.as_path()).filter(is_list).map(
        |output| {
            format!(
                "{} is one file; give several outputs apart, not as a list in one word",
                quoted(&output.to_string_lossy())
            )
        },
    ));
    warnings
}

pub(super) fn of_picture(
    picture: &Picture<'_>,
    page: &Page<'_>,
    checked: &Checked,
    format: Format,
) -> Vec<String> {
    let raster = checked.raster();
    let blank = same_colors(page)
        .or_else(|| blank_window(page))
        .or_else(|| blank_middle(page, raster?))
        .or_else(|| faded(page, raster?));
    let warnings = [
        blank,
        idle_foreground(page).filter(|_| !picture.job.inherits("fg")),
        lost_margin(page, raster.is_some()),
        raster.and_then(|raster| lost_cells(page, raster)),
        raster.and_then(short_delay),
        raster.filter(|_| format == Format::WebP).and_then(long_webp),
    ];
    warnings.into_iter().flatten().collect()
}

fn short_delay(raster: &Raster) -> Option<String> {
    let delay = raster.delay.filter(|&delay| delay < SHORTEST_DELAY_MS)?;
    Some(format!(
        "browsers play a delay of {delay} ms at 100 ms; use --delay {SHORTEST_DELAY_MS} or more"
    ))
}

fn long_webp(raster: &Raster) -> Option<String> {
    (raster.width.max(raster.height) > LONGEST_LIBWEBP_SIDE).then(|| {
        format!(
            "libvips and others open a WebP only up to {} pixels a side; make it smaller, or \
             write PNG",
            grouped(LONGEST_LIBWEBP_SIDE)
        )
    })
}

fn same_colors(page: &Page<'_>) -> Option<String> {
    let colors = &page.colors;
    let is_blank = |&scheme: &usize| {
        let background = colors.background[scheme];
        let is_lost = |ink: crate::Color| {
            let (painted, bare) = (ink.over(background, 1.0), ink.over(background, 0.0));
            let is_known = ink.to_rgba().is_some() == background.to_rgba().is_some();
            is_known
                && painted
                    .into_iter()
                    .zip(bare)
                    .all(|(a, b)| f64::from(a.abs_diff(b)) < 255.0 * FAINTEST)
        };
        let by_level = page.options.color_by == Some(ColorBy::Level);
        let foreground = (!colors.has_palette() || by_level).then(|| colors.of(FOREGROUND)[scheme]);
        foreground.into_iter().chain(colors.palette.iter().copied()).all(is_lost)
    };
    let (when, options) = match [0, 1].into_iter().find(is_blank)? {
        0 => ("", "--fg and --bg"),
        _ => ("in a dark scheme ", "--dark-fg and --dark-bg"),
    };
    Some(format!(
        "{when}the picture is blank, since the ink has the colour of the background; set both \
         {options}"
    ))
}

fn blank_window(page: &Page<'_>) -> Option<String> {
    let is_blank = |bitmap: &crate::Bitmap| {
        let view = bitmap.view();
        let inks = view.cropped(page.options.crop.unwrap_or(view.window)).inks();
        inks == Inks::of(page.options.invert.into())
            && !(page.options.invert && bitmap.pattern().rules.is_polygon())
    };
    let way =
        if page.options.crop.is_some() { "move the window of --crop" } else { "use another depth" };
    let has_holes_colored = page.options.color_by == Some(ColorBy::Level);
    // A range of depths may well start with one that has nothing to show.
    let is_asked_for =
        page.options.crop.is_some() || page.bitmaps.iter().all(|bitmap| bitmap.depth() > 0);
    (is_asked_for && !has_holes_colored && page.bitmaps.iter().all(is_blank))
        .then(|| format!("the picture is blank, since it has no cell to draw; {way}"))
}

fn blank_middle(page: &Page<'_>, raster: &Raster) -> Option<String> {
    let mut panels = raster.still().iter();
    (page.options.fit == Some(Fit::Cover)
        && panels.all(|panel| panel.shown().inks() == Inks::of(0)))
    .then(|| "the picture is blank, since all its ink is cut off; use --fit contain".into())
}

fn faded(page: &Page<'_>, raster: &Raster) -> Option<String> {
    let mut peaks = raster.still().iter().map(|panel| {
        let cells_per_pixel = [0, 1].map(|axis| panel.cells(axis) / panel.fittings[axis].pixels);
        panel.figure.view().peak_density(cells_per_pixel)
    });
    let way = match (page.options.crop, page.options.sheet) {
        (Some(_), _) => "a smaller window",
        (_, Some(_)) => "smaller depths",
        _ => "the depth auto",
    };
    (raster.pixels.is_shaded() && peaks.all(|peak| peak < FAINTEST)).then(|| {
        format!(
            "the picture is blank or nearly so, since at this depth it is almost all holes; use \
             {way}"
        )
    })
}

fn idle_foreground(page: &Page<'_>) -> Option<String> {
    let is_replaced = |bitmap: &crate::Bitmap| match color_by(bitmap, &page.options) {
        Some(ColorBy::Symbol) => true,
        Some(ColorBy::Copy) => bitmap.depth() > 0 && !page.options.animate,
        _ => false,
    };
    (page.options.foreground.is_some() && page.bitmaps.iter().all(is_replaced)).then(|| {
        "--fg paints nothing here, since the palette colours every ink; \
         put the colour in --palette"
            .into()
    })
}

fn lost_margin(page: &Page<'_>, is_raster: bool) -> Option<String> {
    let (margin, side) = (page.options.margin?, page.layout.sides[0]);
    let window = page.options.crop.map_or(page.bitmaps[0].width(), |window| window.width);
    let is_lost = |pixels: f64| is_raster && pixels < 0.5;
    let instead = match margin.0 {
        Space::Billionths(share)
            if page.layout.has_margin_in_cells && margin.in_cells(window) == Some(0) =>
        {
            side.pixels as f64 * share as f64 / BILLION as f64
        }
        Space::Cells(cells @ 1..)
            if is_lost(cells as f64 * side.pixels as f64 / side.cells as f64) =>
        {
            10.0
        }
        Space::Length(length)
            if is_lost(
                Length::from(length).to_pixels(page.options.dpi.map_or(CSS_DPI, f64::from)),
            ) =>
        {
            1.0
        }
        _ => return None,
    };
    Some(format!(
        "the margin rounds to nothing; give it as a length, such as --margin {}px",
        instead.round().max(1.0)
    ))
}

fn lost_cells(page: &Page<'_>, raster: &Raster) -> Option<String> {
    let mut panels = raster.still().iter();
    (page.options.sharp
        && panels.any(|panel| (0..2).any(|axis| panel.fittings[axis].pixels < panel.cells(axis))))
    .then(|| {
        "cells are smaller than a pixel, so --sharp leaves some out; use the depth auto".into()
    })
}
