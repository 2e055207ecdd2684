//! GIMP's palettes, which Inkscape, Krita and Aseprite write too.
//!
//! ```text
//! GIMP Palette
//! Name: Dusk
//! # A comment
//!  27  42  65  Deep sea
//! ```

use crate::color::Color;
use crate::error::phrase::quoted;
use crate::error::{Error, Result};
use crate::pattern::lines::{Line, lines};

pub(super) fn is_palette(text: &str) -> bool {
    let is_header = |line: Line<'_>| {
        line.text.split_whitespace().map(str::to_ascii_lowercase).eq(["gimp", "palette"])
    };
    statements(text).next().is_some_and(is_header)
}

pub(super) fn colors(text: &str) -> Result<Vec<Color>> {
    let mut has_opacity = false;
    let mut colors = Vec::new();
    for line in statements(text).skip(1) {
        let (key, value) = line.text.split_once(':').unwrap_or_default();
        match key.trim().to_ascii_lowercase().as_str() {
            "name" | "columns" => {}
            // Aseprite's addition to the format.
            "channels" => has_opacity = value.trim().eq_ignore_ascii_case("rgba"),
            _ => colors
                .push(color(line.text, has_opacity).ok_or_else(|| no_color(line, has_opacity))?),
        }
    }
    Ok(colors)
}

/// The lines that are neither blank nor comments.
fn statements(text: &str) -> impl Iterator<Item = Line<'_>> {
    let trimmed = lines(text).map(|line| Line { text: line.text.trim(), ..line });
    trimmed.filter(|line| !line.text.is_empty() && !line.text.starts_with('#'))
}

/// What follows the channels is the colour's name, which may be a number too.
fn color(line: &str, has_opacity: bool) -> Option<Color> {
    let mut words = line.split_whitespace();
    let mut channel = || words.next()?.parse::<u8>().ok();
    let [red, green, blue] = [channel()?, channel()?, channel()?];
    let opacity = if has_opacity { channel()? } else { u8::MAX };
    Some(Color::rgba(red, green, blue, opacity))
}

fn no_color(line: Line<'_>, has_opacity: bool) -> Error {
    let channels = match has_opacity {
        true => "red, green, blue and opacity from 0 to 255, such as 27 42 65 255",
        false => "red, green and blue from 0 to 255, such as 27 42 65",
    };
    let cause = format!("line {}: {} is not a colour", line.number, quoted(line.text));
    Error::invalid(cause, format!("in a GIMP palette, write {channels}"))
}
