//! Reading a mask, from a file's text or from one word such as `111/101/111`.

use super::grid::Grid;
use crate::error::{Error, Result};
use crate::phrase::{grouped, quoted};

const LONGEST_SIDE: usize = 64;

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
    let mask = parse_rows(&rows, 1, "row")?;
    // Nothing trims a word, so a short row is a slip.
    match rows.iter().position(|row| row.len() != rows[0].len()) {
        None => Ok(mask),
        Some(index) => Err(Error::invalid(format!(
            "in the mask {}, row {} has {} cells and row 1 has {}",
            quoted(word),
            index + 1,
            rows[index].len(),
            rows[0].len(),
        ))
        .with_hint("make the rows equally long, with 0 for an empty cell")),
    }
}

pub(super) fn parse_text(text: &str) -> Result<Grid> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines: Vec<&str> = text.trim_end().split(['\n', '\r']).map(str::trim_end).collect();
    let blank = lines.iter().take_while(|line| line.is_empty()).count();
    parse_rows(&lines[blank..], blank + 1, "line")
}

/// `first` is the number that messages give the first row, and `noun` their word for a row.
fn parse_rows(rows: &[&str], first: usize, noun: &str) -> Result<Grid> {
    let widest = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    if widest.max(rows.len()) > LONGEST_SIDE {
        return Err(Error::invalid(format!(
            "the mask is {} by {} cells; at most {LONGEST_SIDE} by {LONGEST_SIDE} are allowed",
            grouped(widest as u64),
            grouped(rows.len() as u64),
        ))
        .with_hint("a mask is the picture at depth 1; the depth makes it larger"));
    }
    let parse_row = |(number, row): (usize, &&str)| -> Result<Vec<u8>> {
        let parse_cell = |(column, symbol): (usize, char)| {
            is_filled(symbol).map(u8::from).ok_or_else(|| {
                Error::invalid(format!(
                    "unknown character {} (U+{:04X}) at {noun} {number}, column {column} of the mask",
                    quoted(&symbol.to_string()),
                    u32::from(symbol),
                ))
                .with_hint("a filled cell is one of * # X x 1, and an empty one a space or . - _ 0")
            })
        };
        (1..).zip(row.chars()).map(parse_cell).collect()
    };
    let grid: Vec<Vec<u8>> = (first..).zip(rows).map(parse_row).collect::<Result<_>>()?;
    let mask = Grid::from_rows(&grid);
    if !mask.entries.contains(&1) {
        return Err(Error::invalid("the mask is empty: it has no filled cell")
            .with_hint("mark filled cells with 1, * or #"));
    }
    if mask.entries.len() == 1 {
        return Err(Error::invalid(
            "a mask of one cell never grows: every depth would be that cell",
        )
        .with_hint("use at least two cells, such as 101 or 10/11"));
    }
    Ok(mask)
}

/// The mask in a form that suits a file name, such as `111-101-111`.
pub(super) fn name(mask: &Grid) -> String {
    mask.spell("-", |cell| char::from(b'0' + cell))
}
