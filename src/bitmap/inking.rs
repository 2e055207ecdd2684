//! Which ink each cell gets. Colouring makes more symbols, so nothing later knows why a cell has
//! its ink.
//!
//! Each symbol of the pattern *carries* an ink down the recursion: by level, that of the hole that
//! its empty parts belong to, and by copy, that of its filled parts.

use super::stack::Stack;
use super::{Cell, Ink};
use crate::error::{Limit, Request, Result};
use crate::pattern::{Grid, Rules};

/// The ink of the foreground colour. The palette's inks follow it.
pub(crate) const FOREGROUND: Ink = 1;

/// The ink of a palette's colour, counted from 0.
fn palette_ink(index: usize) -> Ink {
    FOREGROUND + 1 + index as Ink
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Inking {
    /// Every ink is the foreground.
    Filled,
    BySymbol,
    ByLevel,
    /// Copies take this many inks in turn.
    ByCopy(usize),
}

/// A symbol and the ink that it carries, as one of the states that a stack is unfolded from.
fn state(symbol: u8, carried: Ink) -> usize {
    usize::from(symbol) << Ink::BITS | usize::from(carried)
}

impl Stack {
    /// Every cell with any ink as wholly foreground. The sides at this depth must fit in 64 bits.
    pub fn filled(rules: &Rules, depth: u32) -> Self {
        Self::in_foreground(rules, &[], depth)
    }

    fn in_foreground(rules: &Rules, slopes: &[i8], depth: u32) -> Self {
        Self::carrying(rules, slopes, depth, |_, _, _, carried| carried, |ink, _| (ink != 0).into())
    }

    pub fn inked(rules: &Rules, depth: u32, inking: Inking) -> Result<Self> {
        let slopes = &rules.slopes;
        Ok(match inking {
            Inking::Filled => Self::in_foreground(rules, slopes, depth),
            Inking::BySymbol => {
                let ink =
                    |ink: u8, _| ink.checked_sub(1).map_or(0, |index| palette_ink(index.into()));
                Self::carrying(rules, slopes, depth, |_, _, _, carried| carried, ink)
            }
            Inking::ByLevel => {
                let holes = rules.holes().ok_or_else(|| Request::NoHoles.error())?;
                let carry = |step: usize, symbol: usize, position: usize, carried: Ink| {
                    let cuts = if step > depth as usize { &holes.motifs } else { &holes.steps };
                    let is_cut = step > 0 && cuts[symbol].entries[position] == 1;
                    if is_cut { palette_ink(step - 1) } else { carried }
                };
                Self::carrying(rules, slopes, depth, carry, |ink, hole| {
                    if ink == 0 { hole } else { FOREGROUND }
                })
            }
            Inking::ByCopy(_) if depth == 0 => Self::in_foreground(rules, slopes, depth),
            Inking::ByCopy(period) => {
                // Each ink has symbols of its own at every level.
                const MOST_ENTRIES: usize = 16_000_000;
                let copies = rules.copies();
                let inks = period.min(copies.iter().flatten().flatten().count());
                let entries = rules.steps[0].entries.len() * (depth as usize - 1)
                    + rules.motifs[0].entries.len();
                if inks * rules.steps.len() * entries > MOST_ENTRIES {
                    return Err(Limit::Colors.error());
                }
                // The start carries its own positions to the first step.
                let carry = |step: usize, _, position: usize, carried: Ink| match step {
                    0 => position as Ink,
                    1 => copies[usize::from(carried)][position]
                        .map_or(0, |copy| palette_ink(copy % period)),
                    _ => carried,
                };
                Self::carrying(
                    rules,
                    slopes,
                    depth,
                    carry,
                    |ink, copy| if ink == 0 { 0 } else { copy },
                )
            }
        })
    }

    /// Step 0 is the start, and the one after the last is the motifs. `carry` takes a step, a symbol,
    /// a position in its grid and what the symbol carries, and gives what the child there carries.
    /// `ink` takes a cell's ink in its motif, and what it carries. With `slopes`, cells are polygons.
    fn carrying(
        rules: &Rules,
        slopes: &[i8],
        depth: u32,
        carry: impl Fn(usize, usize, usize, Ink) -> Ink,
        ink: impl Fn(u8, Ink) -> Ink,
    ) -> Self {
        let mut steps: Vec<&[Grid]> = vec![std::slice::from_ref(&rules.start)];
        steps.extend(std::iter::repeat_n(&rules.steps[..], depth as usize));
        steps.extend(slopes.is_empty().then_some(&rules.motifs[..]));
        let sizes: Vec<_> = steps.iter().map(|grids| grids[0].size()).collect();
        let carry = &carry;
        let children = |step: usize, parent: usize| {
            let (symbol, carried) = (parent >> Ink::BITS, parent as Ink);
            let entries = steps[step][symbol].entries.iter().enumerate();
            entries
                .map(move |(position, &child)| state(child, carry(step, symbol, position, carried)))
        };
        let cell = |state: usize| {
            let (entry, carried) = (state >> Ink::BITS, state as Ink);
            match slopes.get(entry) {
                Some(&slope) => Cell::split(
                    ink(0, carried),
                    ink(rules.motifs[entry].entries[0], carried),
                    slope,
                ),
                None => Cell::solid(ink(entry as u8, carried)),
            }
        };
        Self::unfold(state(0, 0), &sizes, children, cell).trimmed(rules.trimmed)
    }
}
