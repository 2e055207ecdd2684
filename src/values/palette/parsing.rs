//! A palette from text: a scheme's name, a list of colours, or one of GIMP's files.

use std::str::FromStr;

use super::{Palette, gimp};
use crate::color::{Color, color_names, not_a_color};
use crate::error::phrase::{listed, quoted, suggestion};
use crate::error::{Error, Result, either};
use crate::pattern::lines::lines;

impl FromStr for Palette {
    type Err = Error;

    /// Reads the name of a scheme, the text of a `.gpl` file, or CSS colours as people paste them:
    /// between commas, spaces, dashes or line breaks, in any quotes and brackets, and with comments.
    fn from_str(text: &str) -> Result<Self> {
        if gimp::is_palette(text) {
            return Self::new(gimp::colors(text)?);
        }
        check_opacity_is_last(text)?;

        let bare: Vec<&str> = lines(text).map(|line| without_comment(line.text)).collect();
        let bare = bare.join("\n");
        if let Some(scheme) = Self::scheme(&bare.trim().to_ascii_lowercase()) {
            return Ok(scheme);
        }
        check_names_are_whole(&bare)?;

        let parse = |word: &str| word.parse().map_err(|error| refusal(&bare, word, error));
        Self::new(words(&bare).into_iter().map(parse).collect::<Result<Vec<Color>>>()?)
    }
}

/// Elsewhere in a line, `;` parts two colours. `#` before a word may be a colour with a slip in it.
fn without_comment(line: &str) -> &str {
    let starts_comment = |&at: &usize| {
        let (before, rest) = line.split_at(at);
        let mut characters = rest.chars();
        match (characters.next(), characters.next()) {
            (Some(';'), _) => before.trim().is_empty(),
            (Some('/'), Some('/')) => !before.ends_with(':'),
            (Some('#'), next) => {
                next.is_none_or(|next| next == '#' || next.is_whitespace())
                    && !before.ends_with(char::is_alphanumeric)
            }
            _ => false,
        }
    };
    let start = line.char_indices().map(|(at, _)| at).find(starts_comment);
    &line[..start.unwrap_or(line.len())]
}

/// Why a text is no palette, given the first `word` of it that is no colour and that word's `error`.
fn refusal(text: &str, word: &str, error: Error) -> Error {
    let words = words(text);
    if words.len().is_multiple_of(3) && words.iter().all(|word| word.parse::<u8>().is_ok()) {
        let first = words[..3].join(",");
        return not_a_color(&first, &first);
    }
    if text.trim().contains('\n') {
        return in_a_file(text, word, error);
    }

    let name = text.trim().to_ascii_lowercase();
    let not_a_palette = format!("{} is not a palette", quoted(text.trim()));
    if name.contains("://") || name.starts_with("c(") {
        return Error::invalid(not_a_palette, "paste only its colours, such as 264653-2a9d8f");
    }
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    if !extension.is_empty() && extension.chars().all(char::is_alphabetic) {
        let hint = either(
            "give a .gpl file, or a .hex file with a colour such as 1b2a41 on each line",
            "give the colours, or the text of a .gpl or .hex file",
        );
        return Error::invalid(not_a_palette, hint);
    }

    let is_name = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c))
        && !name.chars().all(|c| c.is_ascii_hexdigit());
    let has_a_color = words.iter().any(|word| word.parse::<Color>().is_ok());
    if is_name && !has_a_color { unknown_scheme(text.trim(), &name) } else { error }
}

/// Names the line of a word that is no colour. Most often it belongs to a title or a note.
fn in_a_file(text: &str, word: &str, error: Error) -> Error {
    let is_prose = word.trim_start_matches('#').chars().all(char::is_alphabetic)
        && suggestion(&word.to_ascii_lowercase(), color_names()).is_none();
    let error = match is_prose {
        true => error.with_hint("write only colours, and put // before any title or note"),
        false => error,
    };
    match lines(text).find(|line| words(line.text).contains(&word)) {
        Some(line) => error.at(format!("line {}", line.number)),
        None => error,
    }
}

/// `name` is the text in lower case.
fn unknown_scheme(text: &str, name: &str) -> Error {
    // The start of a colour's name, such as `hot`, is more likely another program's scheme.
    let colors = color_names().filter(|color| !color.starts_with(name));
    let near = suggestion(name, colors.chain(Palette::names().map(|name| name as &str)));
    let schemes = listed(Palette::names(), "or");
    let all = format!("use colours with commas between them, or one of {schemes}");
    Error::invalid(format!("unknown palette {}", quoted(text)), near.unwrap_or(all))
}

/// Paint.NET's files look like ours, but their `FF1B2A41` is our `1B2A41FF`.
fn check_opacity_is_last(text: &str) -> Result<()> {
    let is_header = |line: &str| {
        line.starts_with(';') && line.to_ascii_lowercase().contains("paint.net palette")
    };
    match lines(text).any(|line| is_header(line.text)) {
        true => Err(Error::invalid(
            "the palette is Paint.NET's, whose colours start with their opacity",
            "remove its first line and the first two digits of each colour, or use a .gpl file",
        )),
        false => Ok(()),
    }
}

/// Between commas, `orange red` is more likely one colour than two.
fn check_names_are_whole(text: &str) -> Result<()> {
    let is_name = |word: &str| {
        word.chars().all(char::is_alphabetic) && !word.chars().all(|c| c.is_ascii_hexdigit())
    };
    let is_split = |item: &&str| {
        item.split_once([' ', '-']).is_some_and(|(first, second)| is_name(first) && is_name(second))
    };
    match text.split(',').map(str::trim).find(is_split) {
        Some(item) if text.contains(',') => Err(Error::invalid(
            format!("{} may be one colour or two", quoted(item)),
            "write a name as one word, such as orangered, and put a comma between two",
        )),
        _ => Ok(()),
    }
}

/// The text between separators. A function such as `rgb(0, 0, 0)` is one word.
fn words(text: &str) -> Vec<&str> {
    let mut open_brackets = 0;
    let mut previous = ' ';
    let separates = |character: char| {
        let is_inside = open_brackets > 0;
        match character {
            '(' if is_inside || previous.is_alphabetic() => open_brackets += 1,
            ')' if is_inside => open_brackets -= 1,
            _ => {}
        }
        previous = character;
        !is_inside
            && open_brackets == 0
            && (character.is_whitespace() || ",;-'\"()[]{}\u{feff}".contains(character))
    };
    text.split(separates).filter(|word| !word.is_empty()).collect()
}
