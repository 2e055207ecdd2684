//! A mask with one character for each cell.

use super::{Reading, cell, from_rows, spaced};
use crate::error::{Message, Result};
use crate::pattern::lines::{Line, Location};

pub(super) fn parse(title: Option<&str>, body: &[Line<'_>]) -> Result<Reading> {
    let typed: Vec<&str> = body.iter().map(|line| line.text.trim_end()).collect();
    // A tab is never a cell.
    let typed = unindented(&typed, |character| character == '\t');
    let flush = flush_left(&typed);
    let has_border = has_border(&typed, &flush);
    // One filled cell alone would be no mask.
    let keeps_indent = has_border || flush.concat().chars().count() == 1;
    let rows = if keeps_indent { &typed } else { &flush };

    let parse_row = |(line, row): (&Line<'_>, &&str)| cell::signs(row, Location::Line(line.number));
    let cells = body.iter().zip(rows).map(parse_row).collect::<Result<Vec<_>>>()?;

    let warning = if spaced::may_be_matrix(&flush) {
        Some(spaced::warning())
    } else if has_border {
        Some(Message::new(
            "the mask's indent is read as an empty column, like the dots at its right",
            "remove it, or write . for each empty cell",
        ))
    } else if may_be_double_spaced(rows) {
        Some(Message::new(
            "the blank line after each row of the mask is read as an empty row",
            "remove it, or fill it with dots",
        ))
    } else if title.is_some_and(|title| may_underline(title, rows)) {
        Some(Message::new(
            format!("line {} is read as a row of the mask", body[0].number),
            "if it underlines the title, remove it",
        ))
    } else {
        None
    };
    Ok(Reading { mask: from_rows(&cells)?, warning })
}

/// Whether a blank line follows each row, in a drawing that has visible empty cells too. Most masks
/// are square, so one that is square with those lines needs them.
fn may_be_double_spaced(rows: &[&str]) -> bool {
    let alternate = (0..).zip(rows).all(|(y, row)| row.is_empty() == (y % 2 == 1));
    rows.len() > 1 && alternate && has_marks(rows) && width(rows) != rows.len()
}

/// Without their common indent. Rows that write out every cell lose any, as when the first was
/// copied without its own.
fn flush_left<'a>(rows: &[&'a str]) -> Vec<&'a str> {
    let trimmed: Vec<&str> = rows.iter().map(|row| row.trim_start()).collect();
    let columns = width(&trimmed);
    let is_whole =
        |row: &&str| row.chars().count() == columns && !row.contains(char::is_whitespace);
    match trimmed.iter().all(is_whole) && !cell::marks_only_edges(rows) {
        true => trimmed,
        false => unindented(rows, char::is_whitespace),
    }
}

/// One space at the left and dots at the right is how an empty border survives an editor.
fn has_border(typed: &[&str], flush: &[&str]) -> bool {
    indent(typed, char::is_whitespace) == 1 && has_marks(flush) && cell::marks_only_edges(flush)
}

/// Whether the first row is one sign, repeated just as far as the title reaches.
fn may_underline(title: &str, rows: &[&str]) -> bool {
    let [first, others @ ..] = rows else { return false };
    let length = first.chars().count();
    first.chars().all(|sign| first.starts_with(sign))
        && length == title.trim().chars().count()
        && (1..length).contains(&width(others))
}

fn has_marks(rows: &[&str]) -> bool {
    rows.iter().any(|row| row.contains(cell::is_empty_mark))
}

fn width(rows: &[&str]) -> usize {
    rows.iter().map(|row| row.chars().count()).max().unwrap_or(0)
}

/// How many such characters start every row that is not blank.
fn indent(rows: &[&str], is_indent: fn(char) -> bool) -> usize {
    let of_row = |row: &&str| row.chars().take_while(|&character| is_indent(character)).count();
    rows.iter().filter(|row| !row.is_empty()).map(of_row).min().unwrap_or(0)
}

fn unindented<'a>(rows: &[&'a str], is_indent: fn(char) -> bool) -> Vec<&'a str> {
    let indent = indent(rows, is_indent);
    let rest = |row: &&'a str| row.char_indices().nth(indent).map_or("", |(at, _)| &row[at..]);
    rows.iter().map(rest).collect()
}
