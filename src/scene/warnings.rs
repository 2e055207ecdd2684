//! Requests that are allowed, but whose picture is almost surely not what was meant. Each gets one
//! line, with the way out.

use super::pictures::Picture;
use super::{PixelBox, PlacedFigure, Scene, Style, placeholders};
use crate::bitmap::Inks;
use crate::color::{Color, Themed};
use crate::error::{Message, key, words};
use crate::geometry::Axis;
use crate::request::Fineness;
use crate::request::{Arrangement, Coloring};
use crate::values::{ColorBy, Space};

/// Under this share of ink, or this difference of colour, a picture looks blank.
const FAINTEST: f64 = 4.0 / 255.0;

/// A figure of the still picture that shows, and its pixels.
type Shown = (PlacedFigure, PixelBox);

pub(super) fn of(scene: &Scene) -> Vec<Message> {
    let figures = scene.placed_figures(scene.still_frame()).flatten();
    let shown: Vec<Shown> =
        figures.filter_map(|item| item.place.pixels.map(|pixels| (item, pixels))).collect();
    let blank = same_colors(scene)
        .or_else(|| blank_window(scene))
        .or_else(|| blank_middle(scene, &shown))
        .or_else(|| faded(scene, &shown));
    let of_the_page = [
        blank,
        lost_text(scene),
        placeholders::warning(&scene.request),
        unused_foreground(scene),
        unused_characters(scene),
        merged_lines(&shown),
        lost_margin(scene),
        lost_cells(scene, &shown),
    ];

    let of_marks = scene.marks.warnings(&scene.marked_frame(scene.still_frame()));
    of_the_page.into_iter().flatten().chain(of_marks).collect()
}

fn same_colors(scene: &Scene) -> Option<Message> {
    let is_blank = |pick: fn(Themed) -> Color| {
        let colors = &scene.request.colors;
        let outline = colors.fill.map(|_| colors.foreground);
        let mut inks = scene.pictures.colors_in_use().chain(outline);
        inks.all(|ink| is_lost(pick(ink), pick(colors.background)))
    };
    let (when, foreground, background) = if is_blank(|color| color.light) {
        ("", key::FG, key::BG)
    } else if is_blank(|color| color.dark) {
        ("in a dark scheme ", key::DARK_FG, key::DARK_BG)
    } else {
        return None;
    };
    Some(Message::new(
        format!("{when}the picture is blank, since the ink has the colour of the background"),
        words!("give another {} or {}, or leave one out", foreground, background),
    ))
}

fn blank_window(Scene { request, pictures, .. }: &Scene) -> Option<Message> {
    let is_blank = |picture: &Picture| {
        let inks = picture.bitmap.stack().view().part(picture.window).inks();
        inks == Inks::of(request.is_inverted.into())
    };
    let has_colored_holes = request.colors.coloring == Coloring::By(ColorBy::Level);
    let still = &pictures[pictures.in_frame(pictures.still_frame())];
    // A range of depths may well start with one that has nothing to show.
    let is_asked_for =
        request.window.is_some() || still.iter().all(|picture| picture.bitmap.depth() > 0);
    (is_asked_for && !has_colored_holes && still.iter().all(is_blank)).then(|| {
        let way = match request.window {
            Some(_) => words!("move the window of {}", key::CROP),
            None => "use another depth".into(),
        };
        Message::new("the picture is blank, since it has no cell to draw", way)
    })
}

fn blank_middle(scene: &Scene, shown: &[Shown]) -> Option<Message> {
    let is_blank = |(item, pixels): &Shown| pixels.shown(&item.figure).inks() == Inks::of(0);
    let is_cut = scene.page().is_raster && scene.layout.clip.is_some();
    (is_cut && shown.iter().all(is_blank)).then(|| {
        let hint = words!("use {}", key::FIT.with("contain"));
        Message::new("the picture is blank, since all its ink is cut off", hint)
    })
}

fn faded(scene: &Scene, shown: &[Shown]) -> Option<Message> {
    let is_faint = |(PlacedFigure { figure, style, .. }, pixels): &Shown| {
        let pixel = figure.window.size() / pixels.viewports.map(|side| side.whole_pixels());
        let is_shaded = Axis::BOTH.iter().any(|&axis| pixels.scale(figure, axis).is_none());
        matches!(style, Style::Cells) && is_shaded && figure.view().peak_density(pixel) < FAINTEST
    };
    let has_true_shares = scene.page().is_raster
        && !scene.settings().is_sharp
        && scene.fineness() == Fineness::Exact(key::EXACT);
    (has_true_shares && shown.iter().all(is_faint)).then(|| {
        let way = match (scene.request.window, scene.request.page.arrangement) {
            (Some(_), _) => "a smaller window".into(),
            (None, Arrangement::One) => words!("{}", key::DEPTH),
            (None, _) => "smaller depths".into(),
        };
        Message::new(
            "the picture is blank or nearly so, since at this depth it is almost all holes",
            words!("drop {} to darken it, or use {}", key::EXACT, way),
        )
    })
}

fn lost_text(scene: &Scene) -> Option<Message> {
    // Text in the cells need not show on the background.
    let color =
        scene.request.colors.given_for(key::LABEL_COLOR).filter(|_| scene.marks.take_room())?;
    let when = if is_lost(color, scene.background().light) {
        ""
    } else if is_lost(color, scene.background().dark) {
        "in a dark scheme "
    } else {
        return None;
    };
    let cause = format!("{when}the text does not show, since it has the colour of the background");
    let hint = words!("give another {}, or leave it out", key::LABEL_COLOR);
    Some(Message::new(cause, hint).for_option(key::LABEL_COLOR))
}

fn unused_foreground(scene: &Scene) -> Option<Message> {
    let colors = &scene.request.colors;
    colors.given_for(key::FG).filter(|_| colors.fill.is_none())?;
    let is_replaced = |picture: &Picture| match colors.coloring.within(picture.bitmap.pattern()) {
        Some(ColorBy::Symbol) => true,
        Some(ColorBy::Copy | ColorBy::Path) => picture.bitmap.depth() > 0,
        Some(ColorBy::Level) | None => colors.coloring == Coloring::Pictures,
    };
    (!scene.marks.take_room() && scene.pictures.iter().all(is_replaced)).then(|| {
        let cause = words!("{} paints nothing here, since the palette colours every ink", key::FG);
        Message::new(cause, words!("put the colour in {}", key::PALETTE)).for_option(key::FG)
    })
}

fn unused_characters(scene: &Scene) -> Option<Message> {
    let given = scene.settings().characters.as_ref()?.len();
    let inks = scene.pictures.iter().map(|picture| picture.bitmap.pattern().last_ink()).max()?;
    let used = 1 + inks;
    (given > used).then(|| {
        let cause = format!("only the first {used} of the {given} characters are used");
        let wide = key::SCALE.with("2x1");
        let hint = words!("give one for an empty cell and one for each ink; {} doubles each", wide);
        Message::new(cause, hint).for_option(key::CHARS)
    })
}

fn lost_margin(scene: &Scene) -> Option<Message> {
    let has_margin = scene.request.page.margin != Space::Cells(0);
    (has_margin && scene.page().is_raster && scene.layout.margin.larger() < 0.5).then(|| {
        let hint = words!("give it as a length, such as {}", key::MARGIN.with("2px"));
        Message::new("the margin rounds to nothing", hint).for_option(key::MARGIN)
    })
}

fn lost_cells(scene: &Scene, shown: &[Shown]) -> Option<Message> {
    let loses_cells =
        |shown: &Shown| matches!(shown.0.style, Style::Cells) && smallest_cell(shown) < 1.0;
    (scene.settings().is_sharp && shown.iter().any(loses_cells)).then(|| {
        Message::new(
            words!("cells are smaller than a pixel, so {} leaves some out", key::SHARP),
            words!("use {}", key::DEPTH),
        )
    })
}

/// The strands of a curve lie two cells apart, and the sides of an outline one.
fn merged_lines(shown: &[Shown]) -> Option<Message> {
    let merges = |shown: &Shown| match shown.0.style {
        Style::Line { width } => width >= 2.0 * smallest_cell(shown),
        Style::Outline { width: Some(width), .. } => width >= smallest_cell(shown),
        _ => false,
    };
    shown.iter().any(merges).then(|| {
        let cause = "the line is so wide that it closes the gaps beside it";
        Message::new(cause, words!("use a thinner {} or a smaller depth", key::LINE))
            .for_option(key::LINE)
    })
}

/// The shorter side of a cell, in pixels.
fn smallest_cell((item, pixels): &Shown) -> f64 {
    let size = pixels.viewports.map(|viewport| viewport.pixels).to_f64();
    (size / item.figure.window.size().to_f64()).smaller()
}

/// Whether a colour cannot be told from the background that it is painted on.
fn is_lost(color: Color, background: Color) -> bool {
    let painted = color.over(background, 1.0);
    let bare = color.over(background, 0.0);
    let is_near = |(one, other): (u8, u8)| f64::from(one.abs_diff(other)) < 255.0 * FAINTEST;
    let is_known = color.to_rgba().is_some() == background.to_rgba().is_some();
    is_known && painted.into_iter().zip(bare).all(is_near)
}
