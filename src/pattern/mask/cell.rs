//! How one cell is written: as a *sign* of one character, or as a *value* such as `1.0` or `TRUE`.

use crate::error::phrase::{character_name, quoted};
use crate::error::{Error, Result};
use crate::pattern::lines::Location;

pub(super) const QUOTES: [char; 2] = ['"', '\''];

/// Whether a sign is a filled cell.
pub(super) fn sign(character: char) -> Option<bool> {
    match character {
        '*' | '#' | 'X' | 'x' | '1' | '█' | '▓' | '■' | '⬛' | '●' => Some(true),
        '.' | '-' | '_' | '0' | '░' | '□' | '⬜' | '○' | '·' => Some(false),
        ' ' | '\u{a0}' | '\u{3000}' => Some(false),
        _ => None,
    }
}

/// Whether it is an empty cell that can be seen.
pub(super) fn is_empty_mark(character: char) -> bool {
    sign(character) == Some(false) && !character.is_whitespace()
}

/// A row with a sign for each cell.
pub(super) fn signs(row: &str, place: Location) -> Result<Vec<u8>> {
    // Keyboards add this to a square, to have it drawn as an emoji.
    const EMOJI_STYLE: char = '\u{fe0f}';
    let parse = |(column, character): (usize, char)| {
        let unknown = || {
            let name = character_name(character);
            Error::invalid(
                format!("unknown character {name} at {place}, column {column} of the mask"),
                "a filled cell is one of * # X x 1, and an empty one a space or . - _ 0",
            )
        };
        sign(character).map(u8::from).ok_or_else(unknown)
    };
    (1..).zip(row.chars().filter(|&character| character != EMOJI_STYLE)).map(parse).collect()
}

/// A number or a truth value. `001` is none: it is three signs.
pub(super) fn value(word: &str) -> Option<f64> {
    match word.strip_prefix(['-', '+']).unwrap_or(word).as_bytes() {
        [b'0', b'0'..=b'9', ..] => None,
        [b'0'..=b'9', ..] => word.replace(',', ".").parse().ok(),
        _ => word.to_ascii_lowercase().parse::<bool>().ok().map(f64::from),
    }
}

/// Whether a word that is one sign or one value is a filled cell.
pub(super) fn word(word: &str) -> Option<bool> {
    match value(word) {
        Some(0.0) => Some(false),
        Some(1.0) => Some(true),
        _ => word.parse().ok().and_then(sign),
    }
}

/// Whether it is a cell written as `1.0` or `0.0`, which would be three signs too.
pub(super) fn is_decimal(text: &str) -> bool {
    text.contains(".0") && word(text).is_some()
}

pub(super) fn unquoted(field: &str) -> &str {
    field.trim().trim_matches(QUOTES).trim()
}

/// A row with a field for each cell, where a blank field is an empty cell.
pub(super) fn fields<'a>(row: impl IntoIterator<Item = &'a str>, line: usize) -> Result<Vec<u8>> {
    let parse = |(cell, field): (usize, &str)| match unquoted(field) {
        "" => Ok(0),
        text => word(text).map(u8::from).ok_or_else(|| {
            let text = quoted(text);
            Error::invalid(
                format!(
                    "{text} at line {line}, cell {cell} of the mask is neither filled nor empty"
                ),
                "write 1 or 0 for each cell, with one row on a line and no labels or totals",
            )
        }),
    };
    (1..).zip(row).map(parse).collect()
}

/// Whether every visible empty cell is in an empty top row, bottom row or last column. A drawing
/// whose empty cells are spaces needs them there, since outer spaces do not count.
pub(super) fn marks_only_edges(rows: &[&str]) -> bool {
    let is_filled = |character: char| sign(character) == Some(true);
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let last_column = width.saturating_sub(1);
    let has_right_edge = !rows.iter().filter_map(|row| row.chars().nth(last_column)).any(is_filled);
    let inner_columns = if has_right_edge { last_column } else { width };
    rows.iter().enumerate().all(|(y, row)| {
        let is_edge = (y == 0 || y + 1 == rows.len()) && !row.contains(is_filled);
        is_edge || !row.chars().take(inner_columns).any(is_empty_mark)
    })
}
