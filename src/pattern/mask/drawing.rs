//! A mask with one character for each cell.

use super::{Reading, cell, from_rows, inline, spaced};
use crate::error::{Message, Result};
use crate::pattern::lines::{Line, Location};

pub(super) fn parse(title: Option<&str>, body: &[Line<'_>]) -> Result<Reading> {
    let rows: Vec<&str> = body.iter().map(|line| line.text.trim_end()).collect();
    // A tab is never a cell.
    let rows = unindented(&rows, |character| character == '\t');
    let flush = unindented(&rows, char::is_whitespace);
    let has_marks = rows.iter().any(|row| row.contains(cell::is_empty_mark));
    let has_spaces = flush.iter().any(|row| row.contains(char::is_whitespace));
    // One space at the left and dots at the right is how an empty border survives an editor.
    let is_border = indent(&rows, char::is_whitespace) == 1 && cell::marks_only_edges(&flush);
    let rows = if has_marks && !has_spaces && !is_border { &flush } else { &rows };

    let parse_row = |(line, row): (&Line<'_>, &&str)| cell::signs(row, Location::Line(line.number));
    let cells = body.iter().zip(rows).map(parse_row).collect::<Result<Vec<_>>>()?;
    let mask = from_rows(&cells)?;
    let below_title = title.map(|_| body[0].number);
    Ok(Reading { mask, warning: warning(rows, &flush, has_marks, below_title) })
}

/// What else the rows may have meant. `flush` has them without their indent, and `below_title` is
/// the number of their first line, if a title is above it.
fn warning(
    rows: &[&str],
    flush: &[&str],
    has_marks: bool,
    below_title: Option<usize>,
) -> Option<Message> {
    match rows {
        _ if spaced::may_be_matrix(flush) => Some(spaced::warning()),
        _ if rows != flush || (has_marks && is_unevenly_indented(rows)) => Some(Message::new(
            "the mask's indent is read as empty cells",
            "remove it, or write . for each empty cell",
        )),
        _ if has_marks && is_double_spaced(rows) => Some(Message::new(
            "the blank line after each row of the mask is read as an empty row",
            "remove it, or fill it with dots",
        )),
        _ if rows.iter().all(|row| is_decimal(row)) => Some(Message::new(
            "each character of a number such as 1.0 is read as a cell",
            "write the mask with only 1 and 0",
        )),
        [row] => inline::joined_rows(row),
        [first, others @ ..] if is_underline(first, others) => Some(Message::new(
            format!("line {} is read as a row of the mask", below_title?),
            "if it underlines the title, remove it",
        )),
        _ => None,
    }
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

/// As when the first line was copied without its indent.
fn is_unevenly_indented(rows: &[&str]) -> bool {
    let width = |row: &str| row.trim_start().chars().count();
    rows.iter().any(|row| row.starts_with(char::is_whitespace))
        && rows.iter().all(|row| width(row) == width(rows[0]))
}

fn is_double_spaced(rows: &[&str]) -> bool {
    rows.len() > 1 && rows.iter().skip(1).step_by(2).all(|row| row.is_empty())
}

/// `1.0` is a number, and three cells.
fn is_decimal(row: &str) -> bool {
    row.contains(".0") && cell::word(row).is_some()
}

fn is_underline(first: &str, others: &[&str]) -> bool {
    let is_one_sign = first.chars().all(|sign| first.starts_with(sign));
    is_one_sign && others.iter().all(|row| row.chars().count() != first.chars().count())
}
