//! Statements as rules. A turned copy becomes one more symbol, so nothing later knows of it.

use super::located;
use super::statement::{Kind, Statement, by};
use crate::error::{Error, Result};
use crate::pattern::Turn;
use crate::pattern::grid::{Grid, Rules};

/// With the empty one, they fit a byte.
const MOST_SYMBOLS: usize = 255;

pub(super) fn assemble(statements: &[Statement]) -> Result<Rules> {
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

    check_quarter_turns(statements)?;

    // Symbols are numbered in order of first appearance, after the empty one.
    let mut symbols = vec![b'.'];
    let mut highest_ink = 0;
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
    let steps = symbols.iter().map(step).collect();
    let motifs = symbols.iter().map(motif).collect();
    let rules = Rules::new(Grid::uniform(1, 1, number(first.symbol)), steps, motifs);
    let turns_of = |&symbol: &u8| {
        of_kind(Kind::Rule).find(|rule| rule.symbol == symbol).map(|rule| &rule.turns[..])
    };
    let rules = with_turned_symbols(rules, &symbols.iter().map(turns_of).collect::<Vec<_>>())?;
    if rules.inks().is_empty() {
        refuse(
            "the pattern has no ink at any depth",
            "put a letter or a digit from 1 to 9 in a rule, or such a digit in a motif",
        )
    } else {
        Ok(rules)
    }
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
            let child = (
                child,
                if looks_the_same[usize::from(child)] { Turn::NONE } else { own.then(turn) },
            );
            let number = symbols.iter().position(|&known| known == child).unwrap_or(symbols.len());
            symbols.extend((number == symbols.len()).then_some(child));
            number as u8
        });
        if symbols.len() > 1 + MOST_SYMBOLS {
            let cause = format!(
                "the rule set has over {MOST_SYMBOLS} symbols, once each way that one is turned counts as another"
            );
            return Err(Error::limit(
                cause,
                "use fewer symbols, or only half turns, or no mirrors",
            ));
        }
        if turn != Turn::NONE {
            rules.motifs.push(rules.motifs[symbol].turned(turn));
            rules.unturned.push(symbol as u8);
        }
        rules.steps.push(step.turned(turn));
    }
    Ok(rules)
}

fn check_quarter_turns(statements: &[Statement]) -> Result<()> {
    let turning =
        statements.iter().find(|statement| statement.turns.iter().any(|turn| turn.is_sideways()));
    let oblong = statements.iter().find(|statement| statement.grid.columns != statement.grid.rows);
    turning.zip(oblong).map_or(Ok(()), |(turning, oblong)| {
        let cause = format!(
            "a quarter turn needs square rules and motifs, but {} is {}",
            oblong.place,
            by(oblong.grid.size())
        );
        Err(located(Error::invalid(cause, "make them square, or use only ++ and ~"), turning.place))
    })
}
