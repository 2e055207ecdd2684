//! A pattern at one depth, as the steps that a bitmap is built from, with the ink of each cell.
//!
//! Each symbol *carries* an ink down the steps: by level, that of the hole that its empty parts
//! belong to, and by copy, that of its filled parts. A symbol and what it carries are one *state*.
//! So colouring only makes more states, and nothing later knows why a cell has its ink.

use super::grid::{Grid, Holes, Rules};
use super::{Cell, Ink, Pattern};
use crate::error::{Error, Result, SUBJECT};
use crate::options::key;

/// The ink of the foreground colour. The palette's inks follow it.
pub(crate) const FOREGROUND: Ink = 1;

/// The ink of a palette's colour, counted from 0.
pub(crate) fn palette_ink(index: usize) -> Ink {
    FOREGROUND + 1 + index as Ink
}

/// What decides a cell's ink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Inking {
    /// Every ink is the foreground.
    Filled,
    BySymbol,
    ByLevel,
    /// Copies take this many inks in turn.
    ByCopy(usize),
}

/// An [`Inking`], with what it needs to know of the rules.
enum Carrier {
    Filled,
    Symbols,
    Levels(Holes),
    Copies { copies: Vec<Vec<Option<usize>>>, period: usize },
}

/// Stage 0 is the start, the next are the steps, and the last is the motifs, unless the last
/// symbols are cells themselves.
pub(crate) struct Recursion<'a> {
    rules: &'a Rules,
    /// For each stage, the grid of each symbol.
    stages: Vec<&'a [Grid]>,
    depth: usize,
    carrier: Carrier,
}

fn state(symbol: u8, carried: Ink) -> usize {
    usize::from(symbol) << Ink::BITS | usize::from(carried)
}

impl Pattern {
    /// The sides at this depth must fit in 64 bits.
    pub(crate) fn recursion(&self, depth: u32, inking: Inking) -> Result<Recursion<'_>> {
        let rules = &*self.rules;
        let carrier = match inking {
            Inking::Filled => Carrier::Filled,
            Inking::ByCopy(_) if depth == 0 => Carrier::Filled,
            Inking::BySymbol => Carrier::Symbols,
            Inking::ByLevel => Carrier::Levels(rules.holes().ok_or_else(no_holes)?),
            Inking::ByCopy(period) => {
                let copies = rules.copies();
                check_copies(rules, depth, period.min(copies.iter().flatten().flatten().count()))?;
                Carrier::Copies { copies, period }
            }
        };
        Ok(Recursion { carrier, ..self.plain_recursion(depth, false) })
    }

    /// In the foreground's ink or else by symbol, neither of which can be refused.
    pub(crate) fn plain_recursion(&self, depth: u32, by_symbol: bool) -> Recursion<'_> {
        let rules = &*self.rules;
        let mut stages = vec![std::slice::from_ref(&rules.start)];
        stages.extend(std::iter::repeat_n(&rules.steps[..], depth as usize));
        stages.extend(rules.slopes.is_empty().then_some(&rules.motifs[..]));
        let carrier = if by_symbol { Carrier::Symbols } else { Carrier::Filled };
        Recursion { rules, stages, depth: depth as usize, carrier }
    }
}

impl Recursion<'_> {
    /// The state of the whole picture.
    pub const ROOT: usize = 0;

    /// The columns and rows of children that each stage makes of a state.
    pub fn sizes(&self) -> Vec<(usize, usize)> {
        self.stages.iter().map(|grids| grids[0].size()).collect()
    }

    /// The blank columns of cells at the right that are no part of the picture.
    pub fn trimmed(&self) -> u64 {
        self.rules.trimmed
    }

    /// In reading order.
    pub fn children(&self, stage: usize, parent: usize) -> impl Iterator<Item = usize> {
        let (symbol, carried) = (parent >> Ink::BITS, parent as Ink);
        let entries = self.stages[stage][symbol].entries.iter().enumerate();
        entries.map(move |(position, &child)| {
            state(child, self.carry(stage, symbol, position, carried))
        })
    }

    /// The cell that a state of the last stage's children is.
    pub fn cell(&self, state: usize) -> Cell {
        let (entry, carried) = (state >> Ink::BITS, state as Ink);
        let ink = |ink: u8| match (&self.carrier, ink) {
            (Carrier::Levels(_), 0) | (Carrier::Copies { .. }, 1..) => carried,
            (_, 0) => 0,
            (Carrier::Symbols, _) => palette_ink(usize::from(ink) - 1),
            _ => FOREGROUND,
        };
        match self.rules.slopes.get(entry) {
            Some(&slope) => Cell::split(ink(0), ink(self.rules.motifs[entry].entries[0]), slope),
            None => Cell::solid(ink(entry as u8)),
        }
    }

    /// What the child at a position of a symbol's grid carries.
    fn carry(&self, stage: usize, symbol: usize, position: usize, carried: Ink) -> Ink {
        match (&self.carrier, stage) {
            (Carrier::Levels(holes), 1..) => {
                let cuts = if stage > self.depth { &holes.motifs } else { &holes.steps };
                if cuts[symbol].entries[position] == 1 { palette_ink(stage - 1) } else { carried }
            }
            // The start carries its own positions to the first step.
            (Carrier::Copies { .. }, 0) => position as Ink,
            (Carrier::Copies { copies, period }, 1) => {
                copies[usize::from(carried)][position].map_or(0, |copy| palette_ink(copy % period))
            }
            _ => carried,
        }
    }
}

/// Each ink has symbols of its own at every level, so many inks can outgrow the memory.
fn check_copies(rules: &Rules, depth: u32, inks: usize) -> Result<()> {
    const MOST_ENTRIES: usize = 16_000_000;
    let entries =
        rules.steps[0].entries.len() * (depth as usize - 1) + rules.motifs[0].entries.len();
    if inks * rules.steps.len() * entries <= MOST_ENTRIES {
        return Ok(());
    }
    Err(Error::limit(
        format!("{SUBJECT} has too many symbols and cells in its rules for so many colours"),
        "use a shorter palette, or a smaller depth",
    ))
}

fn no_holes() -> Error {
    let cause =
        format!("{SUBJECT} has no levels to colour: its rules cut no hole that stays empty");
    Error::invalid(cause, format!("use {}", key::COLOR_BY.with("copy"))).for_option(key::COLOR_BY)
}
