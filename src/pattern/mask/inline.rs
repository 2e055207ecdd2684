//! A mask as one word, such as `111/101/111`.

use super::{EVEN_ROWS, Reading, cell, from_rows, spaced};
use crate::error::phrase::quoted;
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

pub(in crate::pattern) fn parse(word: &str) -> Result<Reading> {
    let parse_row = |(number, row)| cell::signs(row, Location::Row(number));
    let rows = (1..).zip(word.split('/')).map(parse_row).collect::<Result<Vec<_>>>()?;
    let mask = from_rows(&rows)?;

    let expected = rows[0].len();
    // In a file, an editor may have trimmed a row. Here a short row is a mistake.
    let mut lengths = (1..).zip(rows.iter().map(Vec::len));
    if let Some((row, cells)) = lengths.find(|&(_, cells)| cells != expected) {
        let word = quoted(word);
        return Err(Error::invalid(
            format!("in the mask {word}, row {row} has {cells} cells and row 1 has {expected}"),
            EVEN_ROWS,
        ));
    }
    Ok(Reading { mask, warning: joined_rows(word).or_else(|| spaced_cells(word)) })
}

/// `111-101-111`, as a pattern's name is written, or `111 101 111`.
pub(super) fn joined_rows(word: &str) -> Option<Message> {
    let separator = [' ', '-'].into_iter().find(|&separator| word.contains(separator))?;
    let rows: Vec<&str> = word.split(separator).collect();
    let width = rows[0].chars().count();
    let is_row = |row: &&str| row.chars().count() == width && !row.contains('/');
    (width > 1 && rows.iter().all(is_row)).then(|| {
        Message::new(
            format!("the mask is one row, since '{separator}' is an empty cell"),
            format!("for several, write {}", rows.join("/")),
        )
    })
}

/// `1 0 1/1 1 1`. With no other empty cell, as in `* *`, the spaces are surely cells.
fn spaced_cells(word: &str) -> Option<Message> {
    let is_spaced = word.split([' ', '/']).all(|sign| sign.chars().count() <= 1);
    (is_spaced && word.contains(' ') && word.contains(cell::is_empty_mark)).then(spaced::warning)
}
