//! A matrix with a delimiter between its cells, as spreadsheets and data frames write it.

use super::{cell, from_even_rows, from_rows};
use crate::error::Result;
use crate::pattern::Grid;
use crate::pattern::lines::{Line, Location};

/// The comma is last, because beside any other it is a decimal comma.
const DELIMITERS: [char; 4] = [';', '\t', '|', ','];

struct Record<'a> {
    line: usize,
    fields: Vec<&'a str>,
}

/// None if the text has no delimiter.
pub(super) fn parse(title: Option<&str>, body: &[Line<'_>]) -> Option<Result<Grid>> {
    let mut readings = DELIMITERS
        .into_iter()
        .filter(|&delimiter| is_delimited(body, delimiter))
        .map(|delimiter| parse_with(delimiter, title, body));
    let first = readings.next()?;
    Some(first.or_else(|error| readings.find(Result::is_ok).unwrap_or(Err(error))))
}

/// Tabs that end a line, or that indent all lines alike, delimit nothing.
fn is_delimited(body: &[Line<'_>], delimiter: char) -> bool {
    let texts = || body.iter().map(|line| line.text.trim_end()).filter(|text| !text.is_empty());
    let mut counts = texts().map(|text| text.matches(delimiter).count());
    let first = counts.next();
    texts().any(|text| text.trim_start().contains(delimiter))
        || counts.any(|count| Some(count) != first)
}

fn parse_with(delimiter: char, title: Option<&str>, body: &[Line<'_>]) -> Result<Grid> {
    if let Some(strings) = body.iter().map(quoted_row).collect::<Option<Result<Vec<_>>>>() {
        return from_rows(&strings?);
    }

    let split = |text| str::split(text, delimiter).map(cell::unquoted).collect::<Vec<_>>();
    let mut rows: Vec<Record<'_>> = body
        .iter()
        .filter(|line| line.text.contains(delimiter) || !line.text.trim().is_empty())
        .map(|line| Record { line: line.number, fields: split(line.text) })
        .collect();
    drop_blank_rows(&mut rows);

    let header = match rows.first() {
        Some(first) if is_header(&first.fields) => Some(rows.remove(0).fields),
        _ => title.map(split),
    };
    // A header that starts with a blank has the rows' labels below that.
    let has_labels = header.is_some_and(|names| names.len() > 1 && names[0].is_empty());
    read_cells(&rows, has_labels)
}

/// Reads the columns from the first that has a cell to the last.
fn read_cells(rows: &[Record<'_>], has_labels: bool) -> Result<Grid> {
    let used = || rows.iter().flat_map(|row| row.fields.iter().enumerate());
    let used = || used().filter(|(x, field)| !field.is_empty() && (*x > 0 || !has_labels));
    let left = used().map(|(x, _)| x).min().unwrap_or(0);
    let right = used().map(|(x, _)| x + 1).max().unwrap_or(0);

    let parse_row = |row: &Record<'_>| {
        let fields = row.fields.iter().take(right).skip(left).copied();
        Ok((row.line, cell::fields(fields, row.line)?))
    };
    let cells = rows.iter().map(parse_row).collect::<Result<Vec<_>>>()?;
    if used().any(|(_, field)| cell::word(field) == Some(false)) {
        return from_even_rows(cells);
    }
    from_rows(&cells.into_iter().map(|(_, row)| row).collect::<Vec<_>>())
}

/// `".#.",` is a row of a drawing, cut from a list in source code.
fn quoted_row(line: &Line<'_>) -> Option<Result<Vec<u8>>> {
    let text = line.text.trim().trim_end_matches(',');
    let signs = text.strip_prefix(cell::QUOTES)?.strip_suffix(cell::QUOTES)?;
    (!signs.contains(DELIMITERS)).then(|| cell::signs(signs, Location::Line(line.number)))
}

/// A spreadsheet saves the cells around the mask too, if they were ever touched.
fn drop_blank_rows(rows: &mut Vec<Record<'_>>) {
    let is_blank = |row: &Record<'_>| row.fields.iter().all(|field| field.is_empty());
    while rows.pop_if(|row| is_blank(row)).is_some() {}
    rows.drain(..rows.iter().take_while(|row| is_blank(row)).count());
}

/// Columns that are only numbered: `,0,1` and `0,1,2` from pandas, or `V1,V2` from R.
fn is_header(fields: &[&str]) -> bool {
    let names = fields.strip_prefix(&[""]).unwrap_or(fields);
    let counts = |prefix: &str, first: usize| {
        (first..).zip(names).all(|(number, name)| *name == format!("{prefix}{number}"))
    };
    // `0,1` alone is a row of cells.
    (fields.len() > 2 && counts("", 0)) || (names.len() > 1 && counts("V", 1))
}
