//! What the page chooses where the user has not. A choice suits the pattern, and leaves every field
//! that the user did fill in with something to do.

use fractal_export::{Color, Format};

use crate::form::Form;

const DARK: &str = "#14122b";
const LIGHT: &str = "#fdf6ec";
const PALETTE: &str = "#264653,#2a9d8f,#e9c46a,#f4a261,#e76f51,#5b2a4e";

/// A printer cannot reach the edge of its paper.
const MARGIN: &str = "5%";

/// Longer rules may have too many symbols to be coloured by copy.
const LONGEST_RULES_BY_COPY: usize = 5000;

/// So many cells across leave room for a grid and for numbers.
const CELLS_WITH_MARKS: f64 = 32.0;

/// With more cells across than this, a figure that fills its square is only a texture.
const CELLS_OF_A_DENSE_FIGURE: f64 = 110.0;

/// Values for options, by key.
pub fn look(form: &Form) -> Vec<(&'static str, &'static str)> {
    let has_margin = form.has("suggest")
        && form.has("size")
        && !["cover", "stretch"].contains(&form.field("fit"));
    colors(form).into_iter().chain(has_margin.then_some(("margin", MARGIN))).collect()
}

fn colors(form: &Form) -> Vec<(&'static str, &'static str)> {
    let has_several_inks = form.pattern.has_several_inks();
    let is_plain = form.field("color-by") == "none" || form.has("invert");
    if !form.has("suggest") {
        // Only a foreground keeps several inks from getting a colour each.
        return Vec::from_iter(
            (has_several_inks && form.field("color-by") == "none").then_some(("fg", "black")),
        );
    }
    let is_light = |key: &str| {
        let rgba = form.field(key).parse().ok().and_then(Color::to_rgba);
        rgba.map(|[red, green, blue, alpha]| {
            alpha < 128
                || 0.3 * f64::from(red) + 0.59 * f64::from(green) + 0.11 * f64::from(blue) > 128.0
        })
    };
    let is_printed = matches!(form.format(), Ok(Format::Pdf | Format::Eps));
    let paper = if is_printed { "white" } else { LIGHT };
    let mut colors = vec![
        ("fg", if is_light("bg") == Some(false) { LIGHT } else { DARK }),
        ("bg", if is_light("fg") == Some(true) { DARK } else { paper }),
    ];
    let takes_palette = !form.has("fg") || form.has("palette");
    let color_by = match () {
        () if is_plain || form.field("sheet") == "overlay" => None,
        () if has_several_inks => takes_palette.then_some("symbol"),
        // The steps of a construction are clearest with holes that are empty.
        () if form.has_several_depths() && !form.has("palette") => None,
        // Coloured holes would hide a background, and a line has none.
        () if form.pattern.has_holes() && !form.has("bg") && !form.has("line") => Some("level"),
        () => (takes_palette && form.pattern.to_string().len() <= LONGEST_RULES_BY_COPY)
            .then_some("copy"),
    };
    colors.extend(color_by.map(|by| ("color-by", by)));
    if takes_palette || color_by.is_some() || form.has("color-by") {
        colors.push(("palette", PALETTE));
    }
    colors
}

/// The most cells across the whole figure, if the depth should stop short of a pixel a cell.
pub fn most_cells(form: &Form) -> Option<f64> {
    let is_dense = || form.has("suggest") && form.pattern.dimension() == Some(2.0);
    if form.has("grid") || form.has("numbers") {
        Some(CELLS_WITH_MARKS)
    } else {
        (form.has("line") || is_dense()).then_some(CELLS_OF_A_DENSE_FIGURE)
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
