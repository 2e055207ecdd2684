//! What the page chooses where the user has not. A choice suits the pattern, and leaves every field
//! that the user did fill in with something to do.

use fractal_export::{Bitmap, Exporter, Format, Pattern};

use crate::form::Form;

const DARK: &str = "#14122b";
const LIGHT: &str = "#fdf6ec";
const PALETTE: &str = "#264653,#2a9d8f,#e9c46a,#f4a261,#e76f51,#5b2a4e";

/// The palette for thin figures and lines, in which every colour has to stand out from the background.
const INKS: &str = "#264653,#17796e,#b8432a,#5b2a4e";

/// A figure of a lower dimension is lost among holes that have colours.
const THIN_DIMENSION: f64 = 1.8;

/// The line of an outline is one pixel wide for so many of its page's shorter side.
const PAGE_PIXELS_A_LINE_PIXEL: f64 = 512.0;
const THINNEST_LINE: &str = "1px";

/// Longer rules may have too many symbols to be coloured by copy.
const LONGEST_RULES_BY_COPY: usize = 5000;

/// The curves that run through points, and the cells along a side of each point's square.
const CURVES: &[&str] = &["hilbert", "peano", "moore"];
const CELLS_A_POINT: u32 = 3;

/// The values that the page would give to options, by key.
pub fn look(form: &Form) -> Vec<(&'static str, &'static str)> {
    let line = needs_outline_width(form).then_some(("line", THINNEST_LINE));
    let outline = form.has("hairline").then_some(("outline", "on"));
    colors(form).into_iter().chain(line).chain(outline).collect()
}

/// The squares for which `{order}` numbers a curve's points, and not every cell between them.
pub fn grid_step(form: &Form) -> Option<u32> {
    let has_order = form.field("cell-label").to_lowercase().contains("{order");
    (has_order && CURVES.contains(&form.pattern.name())).then_some(CELLS_A_POINT)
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
    let mut colors = Vec::new();
    if suits_own_colors(form) {
        colors.extend([("fg", DARK), ("bg", LIGHT)]);
    } else if form.pattern.has_several_inks() && form.field("color-by") == "none" {
        // Only a foreground keeps several inks from getting a colour each.
        colors.push(("fg", ink_on(form.field("bg"))));
    }
    if !form.has("suggest") {
        return colors;
    }

    let is_thin = is_thin(&form.pattern);
    let color_by = color_by(form, is_thin);
    colors.extend(color_by.map(|by| ("color-by", by)));
    let palette = match form.has("color-by").then(|| form.field("color-by")).or(color_by) {
        Some("level") => Some(PALETTE),
        // The library's palettes suit a path, and any background.
        Some("path") => None,
        _ if form.has("bg") => None,
        None if !takes_palette(form) => None,
        _ => Some(if is_thin || has_line(form) { INKS } else { PALETTE }),
    };
    colors.extend(palette.map(|palette| ("palette", palette)));
    colors
}

/// Otherwise the library chooses: black on white, or what shows with the colour that was given.
fn suits_own_colors(form: &Form) -> bool {
    let is_printed = form.has("outline") || matches!(form.format(), Ok(Format::Pdf | Format::Eps));
    form.has("suggest") && !form.has("fg") && !form.has("bg") && !is_printed && !is_traced(form)
}

/// Whether it is for a cutter or a plotter's pen, which would trace a background.
fn is_traced(form: &Form) -> bool {
    let line = form.field("line").to_lowercase();
    let has_pen = ["mm", "cm", "in"].iter().any(|unit| line.ends_with(unit));
    form.has("hairline") || (has_pen && matches!(form.format(), Ok(Format::Svg)))
}

/// The foreground that the library chooses for a background.
fn ink_on(background: &str) -> &'static str {
    let cell = Bitmap::new(&Pattern::carpet(), 0);
    let pixel = cell.and_then(|cell| Exporter::new(&cell).set("bg", background)?.to_rgba());
    if pixel.is_ok_and(|rgba| rgba == [u8::MAX; 4]) { "white" } else { "black" }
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
    let has_colors = form.has("fg") || form.has("bg") || (form.has("fill") && form.has("outline"));
    !has_colors || form.has("palette")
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

/// How so many pictures of this shape lie on a sheet.
pub fn sheet(count: u64, [width, height]: [f64; 2]) -> String {
    match count {
        _ if width > 2.5 * height => "column".into(),
        ..=5 => "row".into(),
        _ => (count as f64).sqrt().ceil().to_string(),
    }
}
