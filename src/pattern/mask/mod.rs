//! Reading a mask as people have it. Each form has a file, and this one tells them apart.
//!
//! Text that is a valid drawing is read as another form only where it can hardly be meant as a
//! drawing. If it could be either, it stays a drawing, and the reading carries a warning.

mod array;
mod cell;
mod drawing;
pub(super) mod inline;
mod notes;
mod spaced;
mod table;

use super::grid::{Grid, LONGEST_SIDE};
use super::lines::lines;
use crate::error::phrase::grouped;
use crate::error::{Error, Message, Result};

const EVEN_ROWS: &str = "make the rows equally long, with 0 for an empty cell";

/// A mask, and another that its text may have meant.
pub(super) struct Reading {
    pub mask: Grid,
    pub warning: Option<Message>,
}

impl From<Grid> for Reading {
    fn from(mask: Grid) -> Self {
        Self { mask, warning: None }
    }
}

pub(super) fn parse_text(text: &str) -> Result<Reading> {
    let (title, body) = notes::separate(lines(text));
    if body.iter().any(|line| line.text.contains(array::OPENERS)) {
        return array::parse(&body).map(Reading::from);
    }
    if let Some(mask) = table::parse(title, &body) {
        return mask.map(Reading::from);
    }
    match body[..] {
        [line] if inline::has_rows(line.text.trim()) => inline::parse(line.text.trim()),
        _ if spaced::is_matrix(&body) => spaced::parse(&body).map(Reading::from),
        _ => match drawing::parse(title, &body) {
            Err(_) if spaced::starts_with_values(&body) => spaced::parse(&body).map(Reading::from),
            drawn => drawn,
        },
    }
}

/// Takes rows of 0 and 1, and pads the short ones.
pub(super) fn from_rows(rows: &[Vec<u8>]) -> Result<Grid> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    if columns.max(rows.len()) > LONGEST_SIDE {
        let [columns, rows] = [columns, rows.len()].map(|side| grouped(side as u64));
        let most = format!("{LONGEST_SIDE} by {LONGEST_SIDE}");
        return Err(Error::invalid(
            format!("the mask is {columns} by {rows} cells; at most {most} are allowed"),
            "a mask is the picture at depth 1; the depth makes it larger",
        ));
    }
    match Grid::from_rows(rows) {
        mask if !mask.entries.contains(&1) => Err(Error::invalid(
            "the mask is empty: it has no filled cell",
            "mark filled cells with 1, * or #",
        )),
        mask if mask.entries.len() == 1 => Err(Error::invalid(
            "a mask of one cell never grows: every depth would be that cell",
            "use at least two cells, such as 101 or 10/11",
        )),
        mask => Ok(mask),
    }
}

/// Takes rows with their line numbers, from a form that writes out every cell: there, a short row
/// has lost one.
fn from_even_rows(rows: Vec<(usize, Vec<u8>)>) -> Result<Grid> {
    let expected = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() < expected) {
        let cause =
            format!("a row at line {line} of the mask has {} of {expected} cells", row.len());
        return Err(Error::invalid(cause, EVEN_ROWS));
    }
    from_rows(&rows.into_iter().map(|(_, row)| row).collect::<Vec<_>>())
}
