//! Statements as rules. A turned copy becomes one more symbol, so nothing later knows of it.

use std::iter;

use super::located;
use super::statement::{Statement, StatementKind, by};
use crate::error::{Error, Result};
use crate::pattern::Turn;
use crate::pattern::grid::{Grid, Rules};
use crate::util::list::index_or_push;

/// With the empty one, they fit a byte.
const MOST_SYMBOLS: usize = 255;

pub(super) fn assemble(statements: &[Statement]) -> Result<Rules> {
    let first = of_kind(statements, StatementKind::Rule).next().ok_or_else(|| {
        Error::invalid("the rule set has no rule", "write one such as 1->111/1.1/111")
    })?;
    let refuse = |cause: &str, hint: &str| Err(located(Error::invalid(cause, hint), first.place));
    if first.grid.size() == (1, 1) {
        return refuse(
            "a rule of one cell never grows: every depth would be as large as the first",
            "use at least two cells, as in 1->10/11",
        );
    }
    check_quarter_turns(statements)?;

    let symbols = symbols(statements);
    let number = |symbol: u8| symbols.iter().position(|&known| known == symbol).unwrap_or(0) as u8;
    let rule_of =
        |symbol: u8| of_kind(statements, StatementKind::Rule).find(|rule| rule.symbol == symbol);
    let step = |&symbol: &u8| match rule_of(symbol) {
        Some(rule) => rule.grid.map(number),
        None => first.grid.map(|_| number(symbol)),
    };
    let start = Grid::uniform(1, 1, number(first.symbol));
    let steps = symbols.iter().map(step).collect();
    let rules = Rules::new(start, steps, motifs(statements, &symbols));

    let turns_of = |&symbol: &u8| rule_of(symbol).map(|rule| &rule.turns[..]);
    let turns: Vec<_> = symbols.iter().map(turns_of).collect();
    let rules = with_turned_symbols(rules, &turns)?;
    if rules.inks().is_empty() {
        return refuse(
            "the pattern has no ink at any depth",
            "put a letter or a digit from 1 to 9 in a rule, or such a digit in a motif",
        );
    }
    Ok(rules)
}

fn of_kind(statements: &[Statement], kind: StatementKind) -> impl Iterator<Item = &Statement> {
    statements.iter().filter(move |statement| statement.kind == kind)
}

/// The symbols as they are written, in order of first appearance after the empty one.
fn symbols(statements: &[Statement]) -> Vec<u8> {
    let mut symbols = vec![b'.'];
    for Statement { symbol, kind, grid, .. } in statements {
        let children = if *kind == StatementKind::Rule { &grid.entries[..] } else { &[] };
        for &symbol in iter::once(symbol).chain(children) {
            index_or_push(&mut symbols, symbol);
        }
    }
    symbols
}

/// The motif of each symbol. Without one of its own, a digit is that ink and a letter a new one.
fn motifs(statements: &[Statement], symbols: &[u8]) -> Vec<Grid> {
    let digit = |character: u8| if character.is_ascii_digit() { character - b'0' } else { 0 };
    let characters = statements
        .iter()
        .flat_map(|statement| iter::once(&statement.symbol).chain(&statement.grid.entries));
    let mut highest_ink = characters.copied().map(digit).max().unwrap_or(0);

    let written = || of_kind(statements, StatementKind::Motif);
    let (columns, rows) = written().next().map_or((1, 1), |first| first.grid.size());
    let motif = |&symbol: &u8| match written().find(|motif| motif.symbol == symbol) {
        Some(motif) => motif.grid.map(digit),
        None if symbol.is_ascii_alphabetic() => {
            highest_ink += 1;
            Grid::uniform(columns, rows, highest_ink)
        }
        None => Grid::uniform(columns, rows, digit(symbol)),
    };
    symbols.iter().map(motif).collect()
}

/// Adds a symbol for each way in which one is turned at some depth. `turns` has those of each
/// symbol's children, or none if it has no rule.
fn with_turned_symbols(mut rules: Rules, turns: &[Option<&[Turn]>]) -> Result<Rules> {
    let written = rules.steps.clone();
    let looks_the_same = |symbol: usize| {
        let motif = &rules.motifs[symbol].entries;
        turns[symbol].is_none() && motif.iter().all(|&ink| ink == motif[0])
    };
    let looks_the_same: Vec<bool> = (0..written.len()).map(looks_the_same).collect();

    let mut symbols: Vec<(u8, Turn)> =
        rules.unturned.iter().map(|&symbol| (symbol, Turn::NONE)).collect();
    rules.steps.clear();
    while let Some(&(symbol, turn)) = symbols.get(rules.steps.len()) {
        let symbol = usize::from(symbol);
        let mut position = 0;
        let step = written[symbol].map(|child| {
            let own = turns[symbol].map_or(Turn::NONE, |turns| turns[position]);
            position += 1;
            let turn = if looks_the_same[usize::from(child)] { Turn::NONE } else { own.then(turn) };
            index_or_push(&mut symbols, (child, turn)) as u8
        });
        if symbols.len() > 1 + MOST_SYMBOLS {
            return Err(too_many_symbols());
        }

        if turn != Turn::NONE {
            rules.motifs.push(rules.motifs[symbol].turned(turn));
            rules.unturned.push(symbol as u8);
        }
        rules.steps.push(step.turned(turn));
    }
    Ok(rules)
}

fn too_many_symbols() -> Error {
    let cause = format!(
        "the rule set has over {MOST_SYMBOLS} symbols, \
         once each way that one is turned counts as another"
    );
    Error::limit(cause, "use fewer symbols, or only half turns, or no mirrors")
}

fn check_quarter_turns(statements: &[Statement]) -> Result<()> {
    let turning =
        statements.iter().find(|statement| statement.turns.iter().any(|turn| turn.is_sideways()));
    let oblong = statements.iter().find(|statement| statement.grid.columns != statement.grid.rows);
    let (Some(turning), Some(oblong)) = (turning, oblong) else { return Ok(()) };

    let cause = format!(
        "a quarter turn needs square rules and motifs, but {} is {}",
        oblong.place,
        by(oblong.grid.size())
    );
    Err(located(Error::invalid(cause, "make them square, or use only ++ and ~"), turning.place))
}
