//! A matrix with spaces between its cells, which has to be told from a drawing, where a space is
//! an empty cell.

use super::{cell, from_even_rows};
use crate::error::{Message, Result};
use crate::pattern::{Grid, lines::Line};

pub(super) fn parse(body: &[Line<'_>]) -> Result<Grid> {
    let parse_row = |line: &Line<'_>| {
        Ok((line.number, cell::fields(line.text.split_whitespace(), line.number)?))
    };
    let rows = body.iter().filter(|line| !line.text.trim().is_empty()).map(parse_row);
    from_even_rows(rows.collect::<Result<_>>()?)
}

/// Whether the rows have equally many cells, and something shows that the spaces are no cells:
/// a number such as `1.0`, or another way to write an empty one.
pub(super) fn is_matrix(body: &[Line<'_>]) -> bool {
    let rows: Vec<&str> = body.iter().map(|line| line.text.trim()).collect();
    let words = || rows.iter().flat_map(|row| row.split_whitespace());
    let widths = || rows.iter().map(|row| row.split_whitespace().count());
    let width = widths().next().unwrap_or(0);
    let is_column_of_numbers = words().count() > 1 && words().all(cell::is_decimal);
    if (width < 2 && !is_column_of_numbers) || words().any(|word| cell::word(word).is_none()) {
        return false;
    }

    if words().all(|word| cell::value(word).is_some()) {
        return widths().all(|cells| cells == width || cells == 0) && words().any(|w| w != "1");
    }
    widths().all(|cells| cells == width)
        && !rows.iter().any(|row| row.contains("  "))
        && !cell::marks_only_edges(&rows)
}

/// Whether text that is no drawing is best explained as a matrix of numbers.
pub(super) fn starts_with_values(body: &[Line<'_>]) -> bool {
    let first_row = body.first().map_or("", |line| line.text);
    first_row.split_whitespace().any(|word| {
        let is_drawn = word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_digit());
        cell::value(word).is_some() && !is_drawn
    })
}

/// Whether the spaces of a drawing, which has no indent, may be meant to separate its cells.
pub(super) fn may_be_matrix(rows: &[&str]) -> bool {
    let words = || rows.iter().flat_map(|row| row.split_whitespace());
    let is_single = |word: &str| cell::word(word).is_some() || cell::value(word).is_some();
    let has_gaps = rows.len() > 1 && rows.iter().any(|row| row.trim_start().contains(' '));
    if has_gaps && words().all(is_single) && words().any(|word| cell::word(word) == Some(false)) {
        return true;
    }

    let skips_odd_columns =
        rows.iter().all(|row| row.chars().skip(1).step_by(2).all(char::is_whitespace));
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    // `* *`, alone or around a blank line, is how the Cantor set and dust are drawn.
    let is_plain = width <= 3 && (!has_gaps || rows.contains(&""));
    skips_odd_columns && !is_plain
}

/// The warning about a drawing that may be meant as such a matrix.
pub(super) fn warning() -> Message {
    Message::new(
        "each space in the mask is read as an empty cell",
        "if they only separate cells, remove them and write . for an empty one",
    )
}
