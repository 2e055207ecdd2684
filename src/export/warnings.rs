//! Requests that are allowed, but whose result is almost surely not what was meant. Each gets one
//! line, with the way out.

use super::{Prepared, limits::Limits};
use crate::bitmap::{Bitmap, FOREGROUND, Inks};
use crate::color::Color;
use crate::error::Message;
use crate::formats::Format;
use crate::key;
use crate::length::Length;
use crate::options::{BILLION, ColorBy, Fit, Space};
use crate::phrase::grouped;
use crate::scene::{Drawing, Raster, Scene, color_by};

/// Under this share of ink, or this difference of colour, a picture looks blank.
const FAINTEST: f64 = 4.0 / 255.0;

/// Browsers play this delay, and any shorter one, at 100 ms.
const SLOWED_DELAY_MS: u16 = 10;

/// So many shapes take resvg and librsvg about ten seconds.
const SLOW_SHAPES: u128 = 15_000_000;

/// libwebp's encoder stops one pixel short of the format's limit, and so do some readers.
const LONGEST_LIBWEBP_SIDE: u64 = 16_383;

/// The warnings about text that was read, but hardly as it was meant.
pub(crate) fn reading_warnings(scene: &Scene) -> Vec<Message> {
    let mut warnings: Vec<&Message> =
        scene.bitmaps.iter().filter_map(|bitmap| bitmap.pattern().warning()).collect();
    warnings.dedup();
    warnings.into_iter().chain(&scene.options.warnings).cloned().collect()
}

pub(super) fn of(prepared: &Prepared) -> Vec<Message> {
    let scene = &*prepared.scene;
    let raster = prepared.raster();
    let format = prepared.format;
    let blank = same_colors(scene)
        .or_else(|| blank_window(scene))
        .or_else(|| blank_middle(scene, raster?))
        .or_else(|| faded(scene, raster?));
    let warnings = [
        blank,
        slow_work(prepared),
        prepared.drawing().and_then(|drawing| slow_drawing(scene, drawing)),
        idle_foreground(scene),
        idle_characters(scene),
        merged_lines(scene),
        lost_margin(scene, raster.is_some()),
        raster.and_then(|raster| lost_cells(scene, raster)),
        raster.and_then(short_delay),
        raster.filter(|_| format == Format::WebP).and_then(long_webp),
    ];
    reading_warnings(scene).into_iter().chain(warnings.into_iter().flatten()).collect()
}

fn slow_work(prepared: &Prepared) -> Option<Message> {
    let scene = &*prepared.scene;
    let format = prepared.format;
    let minutes = prepared.plan().estimated_time().as_secs() / 60;
    (minutes > 0 && !scene.options.allow_huge).then(|| {
        let time = if minutes < 3 { "a minute or more".into() } else { format!("about {} minutes", grouped(minutes)) };
        Message::new(
            format!("the {format} may take {time} of one core: it has many pixels to work out one by one"),
            Limits { scene, spec: format.spec() }.ways_to_shrink(),
        )
    })
}

fn slow_drawing(scene: &Scene, drawing: &Drawing) -> Option<Message> {
    let shapes = drawing.drawn_shapes();
    // Strokes are mostly for a machine, and not for a viewer.
    (shapes > SLOW_SHAPES && !drawing.is_stroked() && !scene.options.allow_huge).then(|| {
        Message::new(
            format!(
                "a viewer has to draw {} million shapes, and will be slow to open this",
                grouped(shapes / 1_000_000)
            ),
            format!("use {} with a size, or write PNG", key::DEPTH),
        )
    })
}

fn short_delay(raster: &Raster) -> Option<Message> {
    let (key, delay) =
        raster.timing?.delays().into_iter().find(|&(_, delay)| delay <= SLOWED_DELAY_MS)?;
    let hint = format!("use {} or more", key.with(2 * SLOWED_DELAY_MS));
    Some(
        Message::new(format!("browsers play a delay of {delay} ms at 100 ms"), hint)
            .for_option(key),
    )
}

fn long_webp(raster: &Raster) -> Option<Message> {
    (raster.width.max(raster.height) > LONGEST_LIBWEBP_SIDE).then(|| {
        let side = grouped(LONGEST_LIBWEBP_SIDE);
        Message::new(
            format!("libvips and others open a WebP only up to {side} pixels a side"),
            "make it smaller, or write PNG",
        )
    })
}

fn same_colors(scene: &Scene) -> Option<Message> {
    let colors = &scene.colors;
    let is_blank = |&scheme: &usize| {
        let background = colors.background[scheme];
        let is_lost = |ink: Color| {
            let painted = ink.over(background, 1.0);
            let bare = ink.over(background, 0.0);
            let is_known = ink.to_rgba().is_some() == background.to_rgba().is_some();
            is_known
                && painted
                    .into_iter()
                    .zip(bare)
                    .all(|(a, b)| f64::from(a.abs_diff(b)) < 255.0 * FAINTEST)
        };
        let by_level = scene.options.color_by == Some(ColorBy::Level);
        let foreground = (!colors.has_palette() || by_level).then(|| colors.of(FOREGROUND)[scheme]);
        foreground.into_iter().chain(colors.palette.iter().copied()).all(is_lost)
    };
    let (when, foreground, background) = match [0, 1].into_iter().find(is_blank)? {
        0 => ("", key::FG, key::BG),
        _ => ("in a dark scheme ", key::DARK_FG, key::DARK_BG),
    };
    Some(Message::new(
        format!("{when}the picture is blank, since the ink has the colour of the background"),
        format!("set both {foreground} and {background}"),
    ))
}

fn blank_window(scene: &Scene) -> Option<Message> {
    let is_blank = |bitmap: &Bitmap| {
        let view = bitmap.stack().view();
        let inks = view.part(scene.options.window(bitmap)).inks();
        inks == Inks::of(scene.options.invert.into())
    };
    let way = if scene.options.crop.is_some() {
        format!("move the window of {}", key::CROP)
    } else {
        "use another depth".into()
    };
    let has_holes_colored = scene.options.color_by == Some(ColorBy::Level);
    // A range of depths may well start with one that has nothing to show.
    let is_asked_for =
        scene.options.crop.is_some() || scene.bitmaps.iter().all(|bitmap| bitmap.depth() > 0);
    (is_asked_for && !has_holes_colored && scene.bitmaps.iter().all(is_blank))
        .then(|| Message::new("the picture is blank, since it has no cell to draw", way))
}

fn blank_middle(scene: &Scene, raster: &Raster) -> Option<Message> {
    let mut panels = raster.still().panels.iter();
    (scene.options.fit == Some(Fit::Cover)
        && panels.all(|panel| panel.shown().inks() == Inks::of(0)))
    .then(|| {
        Message::new(
            "the picture is blank, since all its ink is cut off",
            format!("use {}", key::FIT.with("contain")),
        )
    })
}

fn faded(scene: &Scene, raster: &Raster) -> Option<Message> {
    let mut peaks = raster.still().panels.iter().map(|panel| {
        let cells_per_pixel =
            [0, 1].map(|axis| panel.cells(axis) / panel.viewports[axis].whole_pixels());
        panel.figure.view().peak_density(cells_per_pixel)
    });
    let way = match (scene.options.crop, scene.options.sheet) {
        (Some(_), _) => "a smaller window".into(),
        (_, Some(_)) => "smaller depths".into(),
        _ => key::DEPTH.to_string(),
    };
    (raster.pixels.has_shaded_cells() && peaks.all(|peak| peak < FAINTEST)).then(|| {
        Message::new(
            "the picture is blank or nearly so, since at this depth it is almost all holes",
            format!("use {way}"),
        )
    })
}

fn idle_foreground(scene: &Scene) -> Option<Message> {
    let is_replaced = |bitmap: &Bitmap| match color_by(bitmap, &scene.options) {
        Some(ColorBy::Symbol) => true,
        Some(ColorBy::Copy) => bitmap.depth() > 0 && !scene.options.animate,
        _ => scene.options.is_overlay(),
    };
    (scene.options.foreground.is_some()
        && !scene.options.has_text()
        && scene.bitmaps.iter().all(is_replaced))
    .then(|| {
        let cause = format!("{} paints nothing here, since the palette colours every ink", key::FG);
        Message::new(cause, format!("put the colour in {}", key::PALETTE)).for_option(key::FG)
    })
}

fn idle_characters(scene: &Scene) -> Option<Message> {
    let given = scene.options.chars.as_ref()?.each().len();
    let used = 1 + scene.bitmaps.iter().map(|bitmap| bitmap.pattern().last_ink()).max()?;
    (given > used).then(|| {
        let cause = format!("only the first {used} of the {given} characters are used");
        let hint = format!(
            "give one for an empty cell and one for each ink; {} doubles each",
            key::SCALE.with("2x1")
        );
        Message::new(cause, hint).for_option(key::CHARS)
    })
}

/// The strands of a curve lie two cells apart.
fn merged_lines(scene: &Scene) -> Option<Message> {
    let width = scene.options.line?.to_pixels(scene.options.resolution());
    (width >= 2.0 * scene.smallest_cell()?).then(|| {
        let cause = "the line is so wide that it closes the gaps beside it";
        Message::new(cause, format!("use a thinner {} or a smaller depth", key::LINE))
            .for_option(key::LINE)
    })
}

fn lost_margin(scene: &Scene, is_raster: bool) -> Option<Message> {
    let margin = scene.options.margin?;
    let side = scene.layout.sides[0];
    let window = scene.options.window(&scene.bitmaps[0]).width;
    let is_lost = |pixels: f64| is_raster && pixels < 0.5;
    let instead = match margin.0 {
        Space::Billionths(share)
            if scene.layout.has_margin_in_cells && margin.in_cells(window) == Some(0) =>
        {
            side.pixels as f64 * share as f64 / BILLION as f64
        }
        Space::Cells(cells @ 1..)
            if is_lost(cells as f64 * side.pixels as f64 / side.cells as f64) =>
        {
            10.0
        }
        Space::Length(length)
            if is_lost(Length::from(length).to_pixels(scene.options.resolution())) =>
        {
            1.0
        }
        _ => return None,
    };
    let length = key::MARGIN.with(format_args!("{}px", instead.round().max(1.0)));
    let hint = format!("give it as a length, such as {length}");
    Some(Message::new("the margin rounds to nothing", hint).for_option(key::MARGIN))
}

fn lost_cells(scene: &Scene, raster: &Raster) -> Option<Message> {
    let mut panels = raster.still().panels.iter();
    (scene.options.sharp
        && scene.options.line.is_none()
        && panels.any(|panel| (0..2).any(|axis| panel.viewports[axis].pixels < panel.cells(axis))))
    .then(|| {
        Message::new(
            format!("cells are smaller than a pixel, so {} leaves some out", key::SHARP),
            format!("use {}", key::DEPTH),
        )
    })
}
