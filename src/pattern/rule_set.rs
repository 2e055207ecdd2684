//! Reading a rule set, such as `1->10/01;0->01/10`.

use super::grid::{Grid, LONGEST_SIDE, Rules};
use super::lines::{Line, Location, lines};
use crate::error::{Error, Result};
use crate::phrase::{character_name, quoted};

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

impl Kind {
    fn noun(self) -> &'static str {
        if self == Self::Rule { "rule" } else { "motif" }
    }
}

struct Statement {
    place: Location,
    symbol: u8,
    kind: Kind,
    /// The symbols or the inks as they are written: an ASCII character for each.
    grid: Grid,
}

/// Returns the rules, and their text on one line without spaces or comments.
pub(super) fn parse(text: &str) -> Result<(Rules, String)> {
    parse_statements(text).map_err(|error| {
        if !text.contains(['→', '{']) {
            return error;
        }
        // Wolfram's notation, or another with the same arrow. It is shown, and never guessed at.
        let ours = without_comments(text).map(|line| line.text).collect::<Vec<_>>().join(";");
        let ours: String = ours.split_whitespace().collect::<String>().replace('→', "->");
        let ours = ours
            .replace(",;", ",")
            .replace("}},", ";")
            .replace("},{", "/")
            .replace(['{', '}', ','], "");
        match parse_statements(&ours) {
            Ok((_, ours)) => error.with_hint(format!("in this notation, write '{ours}'")),
            Err(_) => error.with_hint(
                "write each rule like 1->10/11: a symbol, ->, and rows with / between them",
            ),
        }
    })
}

fn parse_statements(text: &str) -> Result<(Rules, String)> {
    let is_inline = !text.trim_end().contains(['\n', '\r']) && text.contains(';');
    let mut statements: Vec<Statement> = Vec::new();
    for Line { number: line, text } in without_comments(text) {
        for (number, text) in (1..).zip(text.split(';')).filter(|(_, text)| !text.trim().is_empty())
        {
            let place = if is_inline { Location::Statement(number) } else { Location::Line(line) };
            let statement = Statement::parse(text, place)
                .and_then(|statement| statement.check_against(&statements).map(|()| statement));
            statements.push(statement.map_err(|error| located(error, place))?);
        }
    }
    let texts: Vec<String> = statements.iter().map(Statement::to_text).collect();
    Ok((assemble(&statements)?, texts.join(";")))
}

impl Statement {
    fn parse(text: &str, place: Location) -> Result<Self> {
        let text: String = text.split_whitespace().collect();
        let as_rule = text.split_once("->").map(|(symbol, grid)| (symbol, Kind::Rule, grid));
        let as_motif = text.split_once('=').map(|(symbol, grid)| (symbol, Kind::Motif, grid));
        let Some((symbol, kind, grid)) = as_rule.or(as_motif) else {
            return Err(Error::invalid(
                format!("{} has no -> and no =", quoted(&text)),
                "write a rule as 1->10/11 or a motif as 1=010/111, each on one line; \
                 start a comment with #",
            ));
        };
        let symbol = match *symbol.as_bytes() {
            [symbol] if symbol.is_ascii_alphanumeric() => symbol,
            _ => {
                return Err(Error::invalid(
                    format!("{} is not a symbol that can be defined", quoted(symbol)),
                    "start with one ASCII letter or digit; . is always empty",
                ));
            }
        };
        let is_motif = kind == Kind::Motif;
        let is_known = |c: char| {
            "./".contains(c) || c.is_ascii_digit() || (!is_motif && c.is_ascii_alphabetic())
        };
        if let Some(character) = grid.chars().find(|&character| !is_known(character)) {
            return Err(unknown_character(character, kind));
        }
        let rows: Vec<Vec<u8>> = grid.split('/').map(Vec::from).collect();
        let columns = rows[0].len();
        if let Some(index) = rows.iter().position(|row| row.is_empty() || row.len() != columns) {
            let (row, cells) = (index + 1, rows[index].len());
            return Err(match cells {
                0 => Error::invalid(
                    format!("row {row} is empty"),
                    "put / only between rows, with . for an empty cell",
                ),
                _ => Error::invalid(
                    format!("row {row} has {cells} cells and row 1 has {columns}"),
                    "make the rows equally long, with . for an empty cell",
                ),
            });
        }
        if columns.max(rows.len()) > LONGEST_SIDE {
            let size = by((columns, rows.len()));
            return Err(Error::invalid(
                format!("the grid is {size}; at most {LONGEST_SIDE} by {LONGEST_SIDE} is allowed"),
                "a rule is one step; the depth makes the picture larger",
            ));
        }
        Ok(Self { place, symbol, kind, grid: Grid::from_rows(&rows) })
    }

    fn check_against(&self, earlier: &[Self]) -> Result<()> {
        let (noun, symbol) = (self.kind.noun(), char::from(self.symbol));
        for other in earlier.iter().filter(|other| other.kind == self.kind) {
            let (size, expected, earlier) = (self.grid.size(), other.grid.size(), other.place);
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

    fn to_text(&self) -> String {
        let sign = if self.kind == Kind::Rule { "->" } else { "=" };
        format!("{}{sign}{}", char::from(self.symbol), self.grid.to_text("/", char::from))
    }
}

fn located(error: Error, place: Location) -> Error {
    error.at(format_args!("{place} of the rule set"))
}

fn by((columns, rows): (usize, usize)) -> String {
    format!("{columns} by {rows}")
}

fn unknown_character(character: char, kind: Kind) -> Error {
    let hint = match (character, kind) {
        ('#', _) => "a comment needs a line of its own, and a filled cell is 1",
        ('-' | '=', _) => "end each statement with ; or a new line, and write . for an empty cell",
        (_, Kind::Motif) => "a motif has the inks 1 to 9, and . or 0 for an empty cell",
        _ => "a rule has ASCII letters and digits, . for an empty cell and / between rows",
    };
    Error::invalid(
        format!("unknown character {} in the {}", character_name(character), kind.noun()),
        hint,
    )
}

fn assemble(statements: &[Statement]) -> Result<Rules> {
    let of_kind = |kind: Kind| statements.iter().filter(move |statement| statement.kind == kind);
    let grid_of =
        |kind: Kind, symbol: u8| of_kind(kind).find(|s| s.symbol == symbol).map(|s| &s.grid);
    let first = of_kind(Kind::Rule).next().ok_or_else(|| {
        Error::invalid("the rule set has no rule", "write one such as 1->111/1.1/111")
    })?;
    let refuse = |cause: &str, hint: &str| Err(located(Error::invalid(cause, hint), first.place));
    if first.grid.size() == (1, 1) {
        return refuse(
            "a rule of one cell never grows: every depth would be as large as the first",
            "use at least two cells, as in 1->10/11",
        );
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
    if rules.inks().is_empty() {
        refuse(
            "the pattern has no ink at any depth",
            "put a letter or a digit from 1 to 9 in a rule, or such a digit in a motif",
        )
    } else {
        Ok(rules)
    }
}
