//! A matrix in brackets, as JSON, NumPy and source code write it. The innermost brackets hold the
//! rows, and what stands around the whole, such as `mask = np.array(`, is passed over.

use super::{cell, from_even_rows};
use crate::error::{Error, Result};
use crate::pattern::Grid;
use crate::pattern::lines::{Line, Location};

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
pub(super) const CLOSERS: [char; 3] = [']', '}', ')'];

/// The text between a pair of brackets that holds no other.
struct List {
    line: usize,
    text: String,
}

pub(super) fn parse(body: &[Line<'_>]) -> Result<Grid> {
    let lists = innermost_lists(&without_declaration(body))?;
    let rows = match &lists[..] {
        [only] => rows_of(only)?,
        lists => lists.iter().map(|list| row(&list.text, list.line)).collect::<Result<_>>()?,
    };
    from_even_rows(rows)
}

/// The brackets of `int mask[3][3] =` hold no cells.
fn without_declaration<'a>(body: &[Line<'a>]) -> Vec<Line<'a>> {
    let mut lines = body.to_vec();
    if let Some(first) = lines.first_mut()
        && let Some((_, value)) = first.text.split_once('=')
        && (value.contains(OPENERS) || value.trim().is_empty())
    {
        first.text = value;
    }
    lines
}

fn innermost_lists(body: &[Line<'_>]) -> Result<Vec<List>> {
    let mut lists = Vec::new();
    let mut open_lines = Vec::new();
    // Since the last bracket, and since the last list.
    let mut text = String::new();
    let mut gap = String::new();
    let mut is_innermost = false;

    for &Line { number: line, text: characters } in body {
        for character in characters.chars().chain(['\n']) {
            if OPENERS.contains(&character) {
                open_lines.push(line);
                is_innermost = true;
            } else if CLOSERS.contains(&character) {
                let line = open_lines.pop().ok_or_else(|| lone_bracket(line))?;
                if std::mem::take(&mut is_innermost) {
                    if !lists.is_empty() && !only_separates(&gap) {
                        return Err(not_one_matrix(line));
                    }
                    lists.push(List { line, text: std::mem::take(&mut text) });
                    gap.clear();
                    continue;
                }
            } else {
                text.push(character);
                continue;
            }
            gap.extend(text.drain(..).chain([character]));
        }
    }

    match open_lines.pop() {
        Some(line) => Err(lone_bracket(line)),
        None => check_no_cell_is_outside(body).map(|()| lists),
    }
}

/// Whether the text up to a row's own bracket keeps it in the same matrix as the row before.
fn only_separates(gap: &str) -> bool {
    let between = gap.strip_suffix(OPENERS).unwrap_or(gap);
    let is_separator = |character: char| character.is_whitespace() || ",;&".contains(character);
    matches!(between.trim_matches(is_separator), "" | "vec!")
}

/// A row without brackets, above or below the rest, would be passed over as source code.
fn check_no_cell_is_outside(body: &[Line<'_>]) -> Result<()> {
    let is_bare_row = |line: &&Line<'_>| {
        !line.text.contains(OPENERS)
            && !line.text.contains(CLOSERS)
            && line.text.contains(|character| cell::sign(character) == Some(true))
    };
    match [body.first(), body.last()].into_iter().flatten().find(is_bare_row) {
        Some(line) => Err(not_one_matrix(line.number)),
        None => Ok(()),
    }
}

/// A list alone holds strings that are rows, rows between semicolons as in MATLAB, or one row.
fn rows_of(list: &List) -> Result<Vec<(usize, Vec<u8>)>> {
    let List { line, text } = list;
    let strings = || text.split(cell::QUOTES).skip(1).step_by(2);
    if strings().any(|string| string.chars().count() > 1) {
        let parse_row = |(number, row)| Ok((*line, cell::signs(row, Location::Row(number))?));
        return (1..).zip(strings()).map(parse_row).collect();
    }
    // Indented JSON gives each cell a line. Any other line is a row.
    let has_rows = text.lines().any(|line| line.trim().trim_end_matches(',').contains([',', ' ']));
    let rows = text.split(|character| character == ';' || (character == '\n' && has_rows));
    rows.filter(|text| !text.trim().is_empty()).map(|text| row(text, *line)).collect()
}

fn row(text: &str, line: usize) -> Result<(usize, Vec<u8>)> {
    let text = text.trim().trim_end_matches(',');
    let cells = match text.contains(',') {
        true => cell::fields(text.split(','), line),
        false => cell::fields(text.split_whitespace(), line),
    };
    Ok((line, cells?))
}

fn lone_bracket(line: usize) -> Error {
    let cause = format!("a bracket at line {line} of the mask has no partner");
    Error::invalid(cause, "check that the whole matrix was copied")
}

fn not_one_matrix(line: usize) -> Error {
    let cause = format!("the mask has more than one list of rows, at line {line}");
    Error::invalid(cause, "keep only the matrix, as in [[1, 0], [1, 1]]")
}
