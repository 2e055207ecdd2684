//! Reading a mask, from a file's text or from one word such as `111/101/111`.

use super::grid::{Grid, LONGEST_SIDE};
use super::lines::lines;
use crate::error::{PatternFault, Place, Result};

fn is_filled(symbol: char) -> Option<bool> {
    match symbol {
        '*' | '#' | 'X' | 'x' | '1' => Some(true),
        ' ' | '.' | '-' | '_' | '0' => Some(false),
        _ => None,
    }
}

/// Whether a word is an attempt at an inline mask rather than at a name.
pub(super) fn looks_inline(word: &str) -> bool {
    let has_cells = word.chars().any(|symbol| is_filled(symbol).is_some());
    has_cells && word.chars().all(|symbol| !symbol.is_alphabetic() || is_filled(symbol).is_some())
}

pub(super) fn parse_inline(word: &str) -> Result<Grid> {
    let rows: Vec<&str> = word.split('/').collect();
    let mask = parse_rows(&rows, Place::Row, 1)?;
    // Nothing trims a word, so a short row is a slip.
    match rows.iter().position(|row| row.len() != rows[0].len()) {
        None => Ok(mask),
        Some(index) => {
            let (cells, expected) = (rows[index].len(), rows[0].len());
            Err(PatternFault::UnevenRows { text: word.into(), row: index + 1, cells, expected }
                .error())
        }
    }
}

pub(super) fn parse_text(text: &str) -> Result<Grid> {
    let lines: Vec<&str> = lines(text.trim_end()).map(|line| line.text.trim_end()).collect();
    let blank = lines.iter().take_while(|line| line.is_empty()).count();
    parse_rows(&lines[blank..], Place::Line, blank + 1)
}

/// `first` is the number that messages give the first row.
fn parse_rows(rows: &[&str], place: fn(usize) -> Place, first: usize) -> Result<Grid> {
    check_size(rows.iter().map(|row| row.chars().count()).max().unwrap_or(0), rows.len())?;
    let parse_row = |(number, row): (usize, &&str)| -> Result<Vec<u8>> {
        let parse_cell = |(column, character): (usize, char)| {
            let unknown =
                || PatternFault::MaskCharacter { character, place: place(number), column }.error();
            is_filled(character).map(u8::from).ok_or_else(unknown)
        };
        (1..).zip(row.chars()).map(parse_cell).collect()
    };
    from_rows(&(first..).zip(rows).map(parse_row).collect::<Result<Vec<_>>>()?)
}

fn check_size(columns: usize, rows: usize) -> Result<()> {
    if columns.max(rows) > LONGEST_SIDE {
        return Err(PatternFault::MaskTooLarge { columns, rows, longest: LONGEST_SIDE }.error());
    }
    Ok(())
}

/// Takes rows of 0 and 1.
pub(super) fn from_rows(rows: &[Vec<u8>]) -> Result<Grid> {
    check_size(rows.iter().map(Vec::len).max().unwrap_or(0), rows.len())?;
    match Grid::from_rows(rows) {
        mask if !mask.entries.contains(&1) => Err(PatternFault::EmptyMask.error()),
        mask if mask.entries.len() == 1 => Err(PatternFault::SingleCell.error()),
        mask => Ok(mask),
    }
}
