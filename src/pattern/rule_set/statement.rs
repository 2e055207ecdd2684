//! One rule or one motif, as it is written.

use crate::error::phrase::{character_name, counted, quoted};
use crate::error::{Error, Result};
use crate::pattern::Turn;
use crate::pattern::grid::{Grid, LONGEST_SIDE};
use crate::pattern::lines::Location;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum StatementKind {
    Rule,
    Motif,
}

impl StatementKind {
    fn noun(self) -> &'static str {
        if self == Self::Rule { "rule" } else { "motif" }
    }

    /// Whether its grid may have the character.
    fn allows(self, character: char) -> bool {
        match character {
            '.' | '/' | '0'..='9' => true,
            'a'..='z' | 'A'..='Z' | '+' | '~' => self == Self::Rule,
            _ => false,
        }
    }
}

pub(super) struct Statement {
    pub place: Location,
    pub symbol: u8,
    pub kind: StatementKind,
    /// The symbols or the inks as they are written: an ASCII character for each.
    pub grid: Grid,
    /// How each of those is turned.
    pub turns: Vec<Turn>,
    /// Without spaces.
    pub text: String,
}

impl Statement {
    pub fn parse(text: &str, place: Location) -> Result<Self> {
        let text: String = text.split_whitespace().collect();
        let as_rule =
            text.split_once("->").map(|(symbol, grid)| (symbol, StatementKind::Rule, grid));
        let as_motif =
            text.split_once('=').map(|(symbol, grid)| (symbol, StatementKind::Motif, grid));
        let Some((symbol, kind, grid)) = as_rule.or(as_motif) else {
            return Err(Error::invalid(
                format!("{} has no -> and no =", quoted(&text)),
                "write a rule as 1->10/11 or a motif as 1=010/111, each on one line; \
                 start a comment with #",
            ));
        };

        let symbol = defined_symbol(symbol)?;
        if let Some(character) = grid.chars().find(|&character| !kind.allows(character)) {
            return Err(unknown_character(character, kind));
        }
        let (rows, turns) = without_signs(grid)?;
        check_size(&rows)?;
        Ok(Self { place, symbol, kind, grid: Grid::from_rows(&rows), turns, text })
    }

    pub fn check_against(&self, earlier: &[Self]) -> Result<()> {
        let noun = self.kind.noun();
        let symbol = char::from(self.symbol);
        for other in earlier.iter().filter(|other| other.kind == self.kind) {
            let size = self.grid.size();
            let expected = other.grid.size();
            let earlier = other.place;
            if other.symbol == self.symbol {
                return Err(Error::invalid(
                    format!("'{symbol}' is defined twice: {earlier} has its {noun} too"),
                    "keep one of the two, or use another symbol",
                ));
            } else if size != expected {
                let [size, expected] = [size, expected].map(by);
                return Err(Error::invalid(
                    format!("this {noun} is {size}, but that of {earlier} is {expected}"),
                    format!("give all {noun}s one size, with . for an empty cell"),
                ));
            }
        }
        Ok(())
    }
}

fn defined_symbol(text: &str) -> Result<u8> {
    match *text.as_bytes() {
        [symbol] if symbol.is_ascii_alphanumeric() => Ok(symbol),
        _ => Err(Error::invalid(
            format!("{} is not a symbol that can be defined", quoted(text)),
            "start with one ASCII letter or digit; . is always empty",
        )),
    }
}

/// The rows must be equally long, and neither empty nor too large.
fn check_size(rows: &[Vec<u8>]) -> Result<()> {
    let columns = rows[0].len();
    for (row, cells) in (1..).zip(rows.iter().map(Vec::len)) {
        if cells == 0 {
            return Err(Error::invalid(
                format!("row {row} is empty"),
                "put / only between rows, with . for an empty cell",
            ));
        }
        if cells != columns {
            return Err(Error::invalid(
                format!("row {row} has {} and row 1 has {columns}", counted(cells, "cell")),
                "make the rows equally long, with . for an empty cell",
            ));
        }
    }

    if columns.max(rows.len()) > LONGEST_SIDE {
        let size = by((columns, rows.len()));
        return Err(Error::invalid(
            format!("the grid is {size}; at most {LONGEST_SIDE} by {LONGEST_SIDE} is allowed"),
            "a rule is one step; the depth makes the picture larger",
        ));
    }
    Ok(())
}

/// The rows of symbols, and the turn that the signs after each symbol come to.
fn without_signs(grid: &str) -> Result<(Vec<Vec<u8>>, Vec<Turn>)> {
    let mut rows = Vec::new();
    let mut turns = Vec::new();
    for (number, text) in (1..).zip(grid.split('/')) {
        let mut row: Vec<u8> = Vec::new();
        for character in text.bytes() {
            let sign = match character {
                b'+' => Turn::by(1),
                b'~' => Turn::MIRROR,
                _ => {
                    row.push(character);
                    turns.push(Turn::NONE);
                    continue;
                }
            };
            let follows_symbol = row.last().is_some_and(u8::is_ascii_alphanumeric);
            let turn = turns.last_mut().filter(|_| follows_symbol).ok_or_else(|| {
                Error::invalid(
                    format!("the {} in row {number} follows no symbol", char::from(character)),
                    "put + or ~ right after the letter or digit that it turns, as in 1->1+./11",
                )
            })?;
            *turn = turn.then(sign);
        }
        rows.push(row);
    }
    Ok((rows, turns))
}

pub(super) fn by((columns, rows): (usize, usize)) -> String {
    format!("{columns} by {rows}")
}

fn unknown_character(character: char, kind: StatementKind) -> Error {
    let hint = match (character, kind) {
        ('#', _) => "a comment needs a line of its own, and a filled cell is 1",
        ('+' | '~', _) => "a motif turns with its symbol, so put the sign in a rule",
        ('-' | '=', _) => "end each statement with ; or a new line, and write . for an empty cell",
        (_, StatementKind::Motif) => "a motif has the inks 1 to 9, and . or 0 for an empty cell",
        _ => {
            "a rule has ASCII letters and digits, . for an empty cell and / between rows. \
             + and ~ turn a copy"
        }
    };
    Error::invalid(
        format!("unknown character {} in the {}", character_name(character), kind.noun()),
        hint,
    )
}
