//! Reading a rule set, such as `1->10/01;0->01/10`.

use super::grid::{Grid, LONGEST_SIDE, Rules};
use super::lines::{Line, lines};
use crate::error::{PatternFault, Place, Result, RuleFault};

/// Whether the text is meant as a rule set rather than as a mask.
pub(crate) fn is_rule_set(text: &str) -> bool {
    without_comments(text).any(|line| line.text.contains("->") || line.text.contains('→'))
}

fn without_comments(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(|line| !line.text.trim_start().starts_with('#'))
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Rule,
    Motif,
}

struct Statement {
    place: Place,
    symbol: u8,
    kind: Kind,
    /// Of characters.
    grid: Grid,
}

/// Returns the rules, and their text on one line without spaces or comments.
pub(super) fn parse(text: &str) -> Result<(Rules, String)> {
    let is_inline = !text.trim_end().contains(['\n', '\r']) && text.contains(';');
    let mut statements: Vec<Statement> = Vec::new();
    for Line { number: line, text } in without_comments(text) {
        for (number, text) in (1..).zip(text.split(';')).filter(|(_, text)| !text.trim().is_empty())
        {
            let place = if is_inline { Place::Statement(number) } else { Place::Line(line) };
            let statement = Statement::parse(text, place)
                .and_then(|statement| statement.check_against(&statements).map(|()| statement));
            statements.push(statement.map_err(|fault| PatternFault::Rule(place, fault).error())?);
        }
    }
    let spelt: Vec<String> = statements.iter().map(Statement::spell).collect();
    Ok((assemble(&statements)?, spelt.join(";")))
}

impl Statement {
    fn parse(text: &str, place: Place) -> std::result::Result<Self, RuleFault> {
        let text: String = text.split_whitespace().collect();
        let as_rule = text.split_once("->").map(|(symbol, grid)| (symbol, Kind::Rule, grid));
        let as_motif = text.split_once('=').map(|(symbol, grid)| (symbol, Kind::Motif, grid));
        let Some((symbol, kind, grid)) = as_rule.or(as_motif) else {
            return Err(RuleFault::NotAStatement(text));
        };
        let symbol = match *symbol.as_bytes() {
            [symbol] if symbol.is_ascii_alphanumeric() => symbol,
            _ => return Err(RuleFault::NotASymbol(symbol.into())),
        };
        let is_motif = kind == Kind::Motif;
        let is_known = |c: char| {
            "./".contains(c) || c.is_ascii_digit() || (!is_motif && c.is_ascii_alphabetic())
        };
        if let Some(character) = grid.chars().find(|&character| !is_known(character)) {
            return Err(RuleFault::Character { character, is_motif });
        }
        let rows: Vec<Vec<u8>> = grid.split('/').map(Vec::from).collect();
        let columns = rows[0].len();
        if let Some(index) = rows.iter().position(|row| row.is_empty() || row.len() != columns) {
            return Err(RuleFault::UnevenRows {
                row: index + 1,
                cells: rows[index].len(),
                expected: columns,
            });
        }
        if columns.max(rows.len()) > LONGEST_SIDE {
            return Err(RuleFault::TooLarge { size: (columns, rows.len()), longest: LONGEST_SIDE });
        }
        Ok(Self { place, symbol, kind, grid: Grid::from_rows(&rows) })
    }

    fn check_against(&self, earlier: &[Self]) -> std::result::Result<(), RuleFault> {
        let is_motif = self.kind == Kind::Motif;
        for other in earlier.iter().filter(|other| other.kind == self.kind) {
            let (size, expected, earlier) = (self.grid.size(), other.grid.size(), other.place);
            if other.symbol == self.symbol {
                return Err(RuleFault::Twice { symbol: self.symbol.into(), is_motif, earlier });
            } else if size != expected {
                return Err(RuleFault::OtherSize { size, expected, is_motif, earlier });
            }
        }
        Ok(())
    }

    fn spell(&self) -> String {
        let sign = if self.kind == Kind::Rule { "->" } else { "=" };
        format!("{}{sign}{}", char::from(self.symbol), self.grid.spell("/", char::from))
    }
}

fn assemble(statements: &[Statement]) -> Result<Rules> {
    let of_kind = |kind: Kind| statements.iter().filter(move |statement| statement.kind == kind);
    let grid_of =
        |kind: Kind, symbol: u8| of_kind(kind).find(|s| s.symbol == symbol).map(|s| &s.grid);
    let first = of_kind(Kind::Rule).next().ok_or_else(|| PatternFault::NoRule.error())?;
    let refuse = |fault: RuleFault| Err(PatternFault::Rule(first.place, fault).error());
    if first.grid.size() == (1, 1) {
        return refuse(RuleFault::NeverGrows);
    }

    // Symbols are numbered in order of first appearance, after the empty one.
    let (mut symbols, mut highest_ink) = (vec![b'.'], 0);
    let digit = |character: u8| if character.is_ascii_digit() { character - b'0' } else { 0 };
    for Statement { symbol, kind, grid, .. } in statements {
        for (index, &character) in [symbol].into_iter().chain(&grid.entries).enumerate() {
            highest_ink = highest_ink.max(digit(character));
            if (index == 0 || *kind == Kind::Rule) && !symbols.contains(&character) {
                symbols.push(character);
            }
        }
    }
    let number = |symbol: u8| symbols.iter().position(|&known| known == symbol).unwrap_or(0) as u8;

    let step = |&symbol: &u8| match grid_of(Kind::Rule, symbol) {
        Some(grid) => grid.map(number),
        None => first.grid.map(|_| number(symbol)),
    };
    let (columns, rows) = of_kind(Kind::Motif).next().map_or((1, 1), |first| first.grid.size());
    let motif = |&symbol: &u8| match grid_of(Kind::Motif, symbol) {
        Some(grid) => grid.map(digit),
        None if symbol.is_ascii_alphabetic() => {
            highest_ink += 1;
            Grid::uniform(columns, rows, highest_ink)
        }
        None => Grid::uniform(columns, rows, digit(symbol)),
    };
    let (steps, motifs) = (symbols.iter().map(step).collect(), symbols.iter().map(motif).collect());
    let rules = Rules::new(Grid::uniform(1, 1, number(first.symbol)), steps, motifs);
    if rules.inks().is_empty() { refuse(RuleFault::NoInk) } else { Ok(rules) }
}
