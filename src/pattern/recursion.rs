//! A pattern at one depth, as the steps that a bitmap is built from, with the ink of each cell.
//!
//! Each symbol *carries* an ink down the steps: by level, that of the hole that its empty parts
//! belong to, and by copy or path, that of its filled parts. A symbol and what it carries are one
//! *state*. So colouring only makes more states, and nothing later knows why a cell has its ink.

use std::sync::Arc;

use super::grid::{Grid, Rules};
use super::route::Handovers;
use super::{Cell, Ink, OwnCopy, Pattern, Turn};
use crate::error::{Error, Result, SUBJECT, key, words};
use crate::geometry::{Axes, Ends, Sides};

/// The ink of the foreground colour. The palette's inks follow it.
pub(crate) const FOREGROUND: Ink = 1;

/// The ink of a palette's colour, counted from 0.
pub(crate) fn palette_ink(index: usize) -> Ink {
    FOREGROUND + 1 + index as Ink
}

/// What decides a cell's ink.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Inking {
    /// Every ink is the foreground.
    Filled,
    BySymbol,
    ByLevel,
    /// Copies take this many inks in turn.
    ByCopy(usize),
    /// Inks share the length of the line.
    ByPath(Arc<Handovers>),
}

/// An [`Inking`], with what it needs to know of the rules.
enum Carrier {
    Filled,
    Symbols,
    /// With whether each symbol ever has ink.
    Levels(Vec<bool>),
    Copies {
        copies: Vec<Vec<Option<usize>>>,
        period: usize,
    },
    Path(Arc<Handovers>),
}

/// Stage 0 is the start, the next are the steps, and the last is the motifs, unless the last
/// symbols are cells themselves.
pub(crate) struct Recursion<'a> {
    rules: &'a Rules,
    /// For each stage, the grid of each symbol.
    stages: Vec<&'a [Grid]>,
    depth: usize,
    carrier: Carrier,
    turn: Turn,
    /// The steps that pass before the colouring begins.
    delay: usize,
    /// Whether the holes of those steps stay background.
    hides_first_holes: bool,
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
            Inking::ByCopy(_) | Inking::ByPath(_) if depth == 0 => Carrier::Filled,
            Inking::BySymbol => Carrier::Symbols,
            Inking::ByLevel if rules.cuts_holes() => Carrier::Levels(rules.living()),
            Inking::ByLevel => return Err(no_holes()),
            Inking::ByCopy(period) => {
                check_copies(rules, depth, period.min(rules.copy_count() * rules.start.columns))?;
                Carrier::Copies { copies: rules.copies(), period }
            }
            Inking::ByPath(handovers) => {
                check_copies(rules, depth, handovers.inks)?;
                Carrier::Path(handovers)
            }
        };
        Ok(Recursion { carrier, ..self.plain_recursion(depth, false) })
    }

    /// In the foreground's ink or else by symbol, neither of which can be refused.
    pub(crate) fn plain_recursion(&self, depth: u32, by_symbol: bool) -> Recursion<'_> {
        let rules = &*self.rules;
        let mut stages = vec![std::slice::from_ref(&rules.start)];
        stages.extend((0..depth as usize).map(|index| rules.step(index)));
        stages.extend(rules.slopes.is_empty().then_some(&rules.motifs[..]));
        let carrier = if by_symbol { Carrier::Symbols } else { Carrier::Filled };
        Recursion {
            rules,
            stages,
            depth: depth as usize,
            carrier,
            turn: Turn::NONE,
            delay: 0,
            hides_first_holes: false,
        }
    }
}

impl Recursion<'_> {
    /// The state of the whole picture.
    pub const ROOT: usize = 0;

    /// The same picture, turned. Each part keeps its ink.
    pub fn turned(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    pub fn is_sideways(&self) -> bool {
        self.turn.is_sideways()
    }

    /// Colours a copy, and every other block of the first step, as it would colour a whole picture.
    pub fn colored_for(self, copy: OwnCopy) -> Self {
        Self { delay: 1, hides_first_holes: copy.meets_a_hole, ..self }
    }

    /// The columns and rows of children that each stage makes of a state.
    pub fn sizes(&self) -> Vec<(usize, usize)> {
        self.stages.iter().map(|grids| self.turn.size(grids[0].size().into()).into()).collect()
    }

    /// The blank cells that are no part of the picture.
    pub fn trimmed(&self) -> Sides<u64> {
        self.turn.sides(Axes::new(Ends::new(0, self.rules.trimmed), Ends::default()))
    }

    /// In reading order.
    pub fn children(&self, stage: usize, parent: usize) -> impl Iterator<Item = usize> {
        let symbol = parent >> Ink::BITS;
        let carried = parent as Ink;
        let grid = &self.stages[stage][symbol];
        self.turn.sources(grid.size()).map(move |position| {
            state(grid.entries[position], self.carry(stage, symbol, position, carried))
        })
    }

    /// The cell that a state of the last stage's children is.
    pub fn cell(&self, state: usize) -> Cell {
        let entry = state >> Ink::BITS;
        let carried = state as Ink;
        let ink = |ink: u8| match (&self.carrier, ink) {
            (Carrier::Levels(_), 0) | (Carrier::Copies { .. } | Carrier::Path(_), 1..) => carried,
            (_, 0) => 0,
            (Carrier::Symbols, _) => palette_ink(usize::from(ink) - 1),
            _ => FOREGROUND,
        };
        match self.rules.slopes.get(entry) {
            Some(&slope) => Cell::split(ink(0), ink(self.rules.motifs[entry].entries[0]), slope)
                .turned(self.turn),
            None => Cell::solid(ink(entry as u8)),
        }
    }

    /// What the child at a position of a symbol's grid carries.
    fn carry(&self, stage: usize, symbol: usize, position: usize, carried: Ink) -> Ink {
        match &self.carrier {
            Carrier::Levels(living) if stage > 0 => {
                let is_motif = stage > self.depth;
                let is_cut = match &self.rules.marked_holes {
                    Some(holes) => {
                        (if is_motif { &holes.motifs } else { &holes.steps })[symbol].entries
                            [position]
                            == 1
                    }
                    None => {
                        !is_motif
                            && living[symbol]
                            && !living[usize::from(self.stages[stage][symbol].entries[position])]
                    }
                };
                match is_cut {
                    true if stage <= self.delay && self.hides_first_holes => 0,
                    true => palette_ink(stage.saturating_sub(1 + self.delay)),
                    false => carried,
                }
            }
            Carrier::Copies { copies, period } if stage == 1 + self.delay => {
                copies[symbol][position].map_or(0, |copy| palette_ink(copy % period))
            }
            Carrier::Path(handovers) if stage < handovers.stages.len() => {
                handovers.stages[stage].get(&(carried, position)).copied().unwrap_or(0)
            }
            _ => carried,
        }
    }
}

/// Each ink has symbols of its own at every level, so many inks can outgrow the memory.
fn check_copies(rules: &Rules, depth: u32, inks: usize) -> Result<()> {
    const MOST_ENTRIES: usize = 16_000_000;
    let entries =
        (1..depth as usize).map(|index| rules.step(index)[0].entries.len()).sum::<usize>()
            + rules.motifs[0].entries.len();
    if inks * rules.steps.len() * entries <= MOST_ENTRIES {
        return Ok(());
    }
    Err(Error::limit(
        words!("{} has too many symbols and cells in its rules for so many colours", SUBJECT),
        "use a shorter palette, or a smaller depth",
    ))
}

fn no_holes() -> Error {
    let cause =
        words!("{} has no levels to colour: its rules cut no hole that stays empty", SUBJECT);
    Error::invalid(cause, words!("use {}", key::COLOR_BY.with("copy"))).clashing(key::COLOR_BY)
}
