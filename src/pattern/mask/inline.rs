//! A mask on one line, such as `111/101/111`.

use super::{EVEN_ROWS, Reading, cell, from_rows, spaced};
use crate::error::phrase::{counted, quoted};
use crate::error::{Error, Message, Result};
use crate::pattern::lines::Location;

/// Whether a word is an attempt at a mask rather than at a name.
pub(in crate::pattern) fn is_attempt(word: &str) -> bool {
    let is_sign = |character: char| cell::sign(character).is_some();
    let signs = word.chars().filter(|&c| is_sign(c)).count();
    let letters = word.chars().filter(|&c| c.is_alphabetic() && !is_sign(c)).count();
    // A letter among rows of signs is a typing error, such as O for 0.
    signs > 0 && (letters == 0 || (word.contains('/') && signs > 2 * letters))
}

/// Whether a line may hold several rows.
pub(super) fn has_rows(line: &str) -> bool {
    let has_only_signs = line.chars().all(|character| cell::sign(character).is_some());
    line.contains('/') || (has_only_signs && joined_rows(line).is_some())
}

pub(in crate::pattern) fn parse(word: &str) -> Result<Reading> {
    let texts = rows(word);
    if let Some(mask) = spaced_cells(&texts).and_then(|cells| from_rows(&cells).ok()) {
        return Ok(mask.into());
    }

    let parse_row = |(number, row): (usize, &&str)| cell::signs(row, Location::Row(number));
    let rows = (1..).zip(&texts).map(parse_row).collect::<Result<Vec<_>>>()?;
    let mask = from_rows(&rows)?;

    let expected = rows[0].len();
    // In a file, an editor may have trimmed a row. Here a short row is a mistake.
    let mut lengths = (1..).zip(rows.iter().map(Vec::len));
    if let Some((row, cells)) = lengths.find(|&(_, cells)| cells != expected) {
        let word = quoted(word);
        let cells = counted(cells, "cell");
        return Err(Error::invalid(
            format!("in the mask {word}, row {row} has {cells} and row 1 has {expected}"),
            EVEN_ROWS,
        ));
    }
    Ok(Reading { mask, warning: warning(&texts) })
}

/// A space or a dash is an empty cell, unless the word shows that it writes those another way.
fn rows(word: &str) -> Vec<&str> {
    let has_spaced_slashes = word.matches(" / ").count() == word.matches('/').count();
    match joined_rows(word) {
        Some(rows) if word.contains('0') => rows,
        _ if has_spaced_slashes && word.contains(cell::is_empty_mark) => {
            word.split(" / ").collect()
        }
        _ => word.split('/').collect(),
    }
}

/// The pieces of `111-101-111`, as a pattern's name is written, or of `111 101 111`.
fn joined_rows(word: &str) -> Option<Vec<&str>> {
    let separator = [' ', '-'].into_iter().find(|&separator| word.contains(separator))?;
    let rows: Vec<&str> = word.split(separator).collect();
    let width = rows[0].chars().count();
    let is_row = |row: &&str| row.chars().count() == width && !row.contains('/');
    let are_numbers = rows.iter().all(|row| cell::is_decimal(row));
    (width > 1 && rows.iter().all(is_row) && !are_numbers).then_some(rows)
}

/// The cells of `1 0 1/1 1 1` or `1.0/0.0`. With no other empty cell, as in `* *`, the spaces are
/// cells.
fn spaced_cells(rows: &[&str]) -> Option<Vec<Vec<u8>>> {
    let parse_row =
        |row: &&str| row.split_whitespace().map(|word| cell::word(word).map(u8::from)).collect();
    let cells: Vec<Vec<u8>> = rows.iter().map(parse_row).collect::<Option<_>>()?;
    let is_even = cells.iter().all(|row| row.len() == cells[0].len());
    let has_marks = rows.iter().any(|row| row.contains(cell::is_empty_mark));
    (is_even && has_marks).then_some(cells)
}

/// What else the rows may have meant, if they have two kinds of empty cell.
fn warning(rows: &[&str]) -> Option<Message> {
    let has_marks = |texts: &[&str]| texts.iter().any(|text| text.contains(cell::is_empty_mark));
    if let [row] = rows
        && let Some(pieces) = joined_rows(row).filter(|pieces| has_marks(pieces))
    {
        return Some(Message::new(
            "the mask is one row, since a space or a dash is an empty cell",
            format!("for several, write {}", pieces.join("/")),
        ));
    }
    (has_marks(rows) && spaced::may_be_matrix(rows)).then(spaced::warning)
}
