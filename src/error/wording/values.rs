//! Text that is not the value it should be.

use super::{Voice, Words, say};
use crate::error::Value;
use crate::phrase::{choices, extension_choices, listed, quoted, suggestion};

fn color_names<'a>() -> impl Iterator<Item = &'a str> {
    let names = csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str());
    names.chain(["none", "transparent", "currentcolor"])
}

/// CSS's system colours, and the functions that depend on a page.
fn needs_a_browser(color: &str) -> bool {
    const SYSTEM: [&str; 11] = [
        "accentcolor",
        "activetext",
        "button",
        "canvas",
        "field",
        "graytext",
        "highlight",
        "linktext",
        "mark",
        "selecteditem",
        "visitedtext",
    ];
    let color = color.trim().to_ascii_lowercase();
    SYSTEM.iter().any(|name| color.starts_with(name))
        || ["calc(", "var(", "light-dark(", "color-mix("].iter().any(|name| color.contains(name))
}

impl Voice {
    pub(super) fn value(self, value: &Value) -> Words {
        let length = |text: &str, cause: &str| {
            let hint = "write a positive number and a unit, such as 800, 120mm or 4.5in";
            say(format!("the length {} {cause}", quoted(text)), hint)
        };
        match value {
            Value::Unknown { what, text, known } => say(
                format!("unknown {what} {}", quoted(text)),
                choices(text, known.iter().copied()),
            ),
            Value::Extension { path, extension, known } => {
                let cause = match &**extension {
                    "" => "it has no extension".into(),
                    _ => format!("the extension {} is unknown", quoted(extension)),
                };
                let hint = extension_choices(extension, known);
                say(format!("cannot tell the format of {path}: {cause}"), hint)
            }
            Value::Format { text, known } => {
                say(format!("unknown format {}", quoted(text)), extension_choices(text, known))
            }
            Value::Comma(text) => say(
                format!("the number in {} has a comma", quoted(text)),
                "write a decimal point, as in 10.5cm, and nothing between thousands, as in 1920",
            ),
            Value::Color(text) if needs_a_browser(text) => say(
                format!("the colour {} has a value only in a browser", quoted(text)),
                "write the colour itself, such as navy or '#1e90ff'; \
                 in SVG, currentColor follows the page",
            ),
            Value::Color(text) => {
                let near = suggestion(text.trim(), color_names());
                let usual =
                    "use a CSS colour such as navy, '#1e90ff' or 'rgb(30 144 255)', or none";
                say(format!("{} is not a colour", quoted(text)), near.as_deref().unwrap_or(usual))
            }
            Value::BareHex(digits) => {
                let in_quotes = self.either(", in quotes for the shell", "");
                say(
                    format!("{} is not a colour", quoted(digits)),
                    format!("a hex colour starts with #: write '#{digits}'{in_quotes}"),
                )
            }
            Value::LengthNotPositive(text) => length(text, "is not above zero"),
            Value::LengthNotFinite(text) => length(text, "is not a finite number"),
            Value::LengthWithTwoSides(text) => {
                let [size, width, height] = self.options(["size", "width", "height"]);
                say(
                    length(text, "has two sides").message,
                    format!("use {size} for a page, or {width} and {height} apart to stretch"),
                )
            }
            Value::Unit { unit, text, known } => say(
                format!("unknown unit {} in {}", quoted(unit), quoted(text)),
                format!("use {}", listed(known, "or")),
            ),
            Value::Palette { text, schemes } => {
                let near = suggestion(text.trim(), color_names().chain(schemes.iter().copied()));
                let all = format!(
                    "use colours with commas between them, or one of {}",
                    listed(schemes, "or")
                );
                say(format!("unknown palette {}", quoted(text)), near.unwrap_or(all))
            }
            Value::Size { text, is_one_side: true } => say(
                format!("the size {} has only one side", quoted(text)),
                format!("give both, as in 800x600, or use {}", self.option("width")),
            ),
            Value::Size { text, .. } => say(
                format!("unknown paper size {}", quoted(text)),
                "use A0 to A6 or letter, upright or with -landscape, or two sides such as \
                 1920x1080 or 210x297mm",
            ),
            Value::Sheet(text) => say(
                format!("{} is not a way to arrange a sheet", quoted(text)),
                "use row, column, or the number of panels in a row",
            ),
            Value::EmptyPalette => say(
                "the palette is empty",
                "give colours such as navy,gold or a scheme such as viridis",
            ),
            Value::LongPalette { most } => say(
                format!("the palette has over {most} colours"),
                "use fewer: they are repeated as needed",
            ),
            Value::Margin(text) => say(
                format!("{} is not a margin", quoted(text)),
                "use a number of cells such as 4, a share of the width such as 5%, or a length \
                 such as 20px or 5mm",
            ),
        }
    }
}
