//! What the page chooses where the user has not. A choice suits the pattern, and leaves every field
//! that the user did fill in with something to do.

use std::ops::Range;

use fractal_export::{Bitmap, Color, Format, Pattern};

use crate::form::Form;

const DARK: &str = "#14122b";
const LIGHT: &str = "#fdf6ec";
const PALETTE: &str = "#264653,#2a9d8f,#e9c46a,#f4a261,#e76f51,#5b2a4e";
const PALETTE_OF_A_PATH: &str = "turbo";

/// The palettes for thin figures, in which every colour has to stand out from the background.
const INKS_ON_LIGHT: &str = "#264653,#17796e,#b8432a,#5b2a4e";
const INKS_ON_DARK: &str = "#5fd0c0,#e9c46a,#f4a261,#e9a6d4";

/// A figure of a lower dimension is lost among holes that have colours.
const THIN_DIMENSION: f64 = 1.8;

/// A figure of such a dimension is so thin that cells of one pixel hardly show.
const DIMENSIONS_OF_DUST: Range<f64> = 1.0..1.4;

/// The line of an outline is one pixel wide for so many of its page's shorter side.
const PAGE_PIXELS_A_LINE_PIXEL: f64 = 512.0;
const THINNEST_LINE: &str = "1px";

/// Longer rules may have too many symbols to be coloured by copy.
const LONGEST_RULES_BY_COPY: usize = 5000;

/// So many cells across leave room for a grid and for numbers.
const CELLS_WITH_MARKS: f64 = 32.0;

/// With more cells across than this, a figure that fills its square is only a texture, and dust a
/// haze.
const LARGE_CELLS: f64 = 110.0;

/// The values that the page would give to options, by key.
pub fn look(form: &Form) -> Vec<(&'static str, &'static str)> {
    let line = needs_outline_width(form).then_some(("line", THINNEST_LINE));
    let outline = form.has("hairline").then_some(("outline", "on"));
    colors(form).into_iter().chain(line).chain(outline).collect()
}

/// The line of an outline that suits a page of so many pixels, to half a pixel.
pub fn outline_width([width, height]: [f64; 2]) -> String {
    let halves = (2.0 * width.min(height) / PAGE_PIXELS_A_LINE_PIXEL).round();
    format!("{}px", (halves / 2.0).max(1.0))
}

fn needs_outline_width(form: &Form) -> bool {
    let shows_widths = |format: Format| format.has_shades() && format != Format::Dxf;
    form.has("suggest")
        && form.has("outline")
        && !form.has("hairline")
        && form.format().is_ok_and(shows_widths)
}

fn has_line(form: &Form) -> bool {
    form.has("line") || needs_outline_width(form)
}

fn colors(form: &Form) -> Vec<(&'static str, &'static str)> {
    if !form.has("suggest") {
        // Only a foreground keeps several inks from getting a colour each.
        let needs_foreground = form.pattern.has_several_inks() && form.field("color-by") == "none";
        return Vec::from_iter(needs_foreground.then_some(("fg", "black")));
    }
    let is_on_dark = is_light(form.field("bg")) == Some(false);
    let is_printed = form.has("outline") || matches!(form.format(), Ok(Format::Pdf | Format::Eps));
    let paper = if is_printed { "white" } else { LIGHT };
    let mut colors = vec![
        ("fg", if is_on_dark { LIGHT } else { DARK }),
        ("bg", if is_light(form.field("fg")) == Some(true) { DARK } else { paper }),
    ];

    let is_thin = is_thin(&form.pattern);
    let color_by = color_by(form, is_thin);
    colors.extend(color_by.map(|by| ("color-by", by)));
    let palette = match form.field("color-by") {
        "path" => PALETTE_OF_A_PATH,
        "level" => PALETTE,
        _ if is_thin && is_on_dark => INKS_ON_DARK,
        _ if is_thin => INKS_ON_LIGHT,
        _ => PALETTE,
    };
    if takes_palette(form) || color_by.is_some() || form.has("color-by") {
        colors.push(("palette", palette));
    }
    colors
}

fn color_by(form: &Form, is_thin: bool) -> Option<&'static str> {
    let is_plain = form.field("color-by") == "none" || form.has("invert");
    // Coloured holes would hide a background, and a line has none.
    let suits_levels = form.pattern.has_holes() && !is_thin && !form.has("bg") && !has_line(form);
    match () {
        () if is_plain || form.field("sheet") == "overlay" => None,
        () if form.pattern.has_several_inks() => takes_palette(form).then_some("symbol"),
        // The steps of a construction are clearest with holes that are empty.
        () if form.has_several_depths() && !form.has("palette") => None,
        () if suits_levels => Some("level"),
        () => (takes_palette(form) && form.pattern.to_string().len() <= LONGEST_RULES_BY_COPY)
            .then_some("copy"),
    }
}

fn takes_palette(form: &Form) -> bool {
    !form.has("fg") || form.has("palette")
}

/// Whether a colour is light or mostly transparent, or `None` if the text is no colour.
fn is_light(text: &str) -> Option<bool> {
    let [red, green, blue, alpha] = text.parse().ok().and_then(Color::to_rgba)?;
    let brightness = 0.3 * f64::from(red) + 0.59 * f64::from(green) + 0.11 * f64::from(blue);
    Some(alpha < 128 || brightness > 128.0)
}

fn is_thin(pattern: &Pattern) -> bool {
    // What lies around these stays background, so their coloured holes show their shape.
    if ["triangle", "sierpinski"].contains(&pattern.name()) {
        return false;
    }
    // Not every pattern has a dimension, so it is measured at one depth.
    Bitmap::new(pattern, 8.min(pattern.deepest())).is_ok_and(|bitmap| {
        let side = (bitmap.width() as f64 * bitmap.height() as f64).sqrt();
        (bitmap.filled_cells() as f64).log(side) < THIN_DIMENSION
    })
}

/// The most cells across the whole figure, if the depth should stop short of a pixel a cell.
pub fn most_cells(form: &Form) -> Option<f64> {
    let needs_large_cells =
        |dimension: f64| dimension == 2.0 || DIMENSIONS_OF_DUST.contains(&dimension);
    let is_suggested =
        || form.has("suggest") && form.pattern.dimension().is_some_and(needs_large_cells);
    if form.has("grid") || form.has("numbers") {
        Some(CELLS_WITH_MARKS)
    } else {
        (has_line(form) || is_suggested()).then_some(LARGE_CELLS)
    }
}

/// How so many pictures of this shape lie on a sheet.
pub fn sheet(count: u64, [width, height]: [f64; 2]) -> String {
    match count {
        _ if width > 2.5 * height => "column".into(),
        ..=5 => "row".into(),
        _ => (count as f64).sqrt().ceil().to_string(),
    }
}
