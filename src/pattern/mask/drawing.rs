//! A mask with one character for each cell.

use super::{Reading, cell, from_rows, inline, spaced};
use crate::error::{MaskDoubt, Place, Result};
use crate::pattern::lines::Line;

pub(super) fn parse(title: Option<&str>, body: &[Line<'_>]) -> Result<Reading> {
    let rows: Vec<&str> = body.iter().map(|line| line.text.trim_end()).collect();
    // A tab is never a cell.
    let rows = unindented(&rows, |character| character == '\t');
    let flush = unindented(&rows, char::is_whitespace);
    let has_marks = rows.iter().any(|row| row.contains(cell::is_empty_mark));
    let has_spaces = flush.iter().any(|row| row.contains(char::is_whitespace));
    // One space at the left and dots at the right is how an empty border survives an editor.
    let is_border = indent(&rows, char::is_whitespace) == 1 && marks_only_edges(&flush);
    let rows = if has_marks && !has_spaces && !is_border { &flush } else { &rows };

    let parse_row = |(line, row): (&Line<'_>, &&str)| cell::signs(row, Place::Line(line.number));
    let mask = from_rows(&body.iter().zip(rows).map(parse_row).collect::<Result<Vec<_>>>()?)?;
    let doubt = match rows[..] {
        _ if spaced::may_be_matrix(&flush) => Some(MaskDoubt::Spaces),
        _ if *rows != flush || (has_marks && is_unevenly_indented(rows)) => Some(MaskDoubt::Indent),
        _ if has_marks && is_double_spaced(rows) => Some(MaskDoubt::BlankLines),
        _ if rows.iter().all(|row| is_decimal(row)) => Some(MaskDoubt::Decimals),
        [row] => inline::joined_rows(row),
        [first, ..] if title.is_some() && is_underline(first, &rows[1..]) => {
            Some(MaskDoubt::Underline { line: body[0].number })
        }
        _ => None,
    };
    Ok(Reading { mask, doubt })
}

/// Whether every visible empty cell is in an empty top row, bottom row or last column. A drawing
/// whose empty cells are spaces needs them there, since outer spaces do not count.
pub(super) fn marks_only_edges(rows: &[&str]) -> bool {
    let is_filled = |character: char| cell::sign(character) == Some(true);
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let last_column = width.saturating_sub(1);
    let has_right_edge = !rows.iter().filter_map(|row| row.chars().nth(last_column)).any(is_filled);
    let inner_columns = if has_right_edge { last_column } else { width };
    rows.iter().enumerate().all(|(y, row)| {
        let is_edge = (y == 0 || y + 1 == rows.len()) && !row.contains(is_filled);
        is_edge || !row.chars().take(inner_columns).any(cell::is_empty_mark)
    })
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
