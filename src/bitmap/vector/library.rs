//! The blocks that the layers of a page share, and the size of their leaves.
//!
//! Each layer is a stack of its own, but those of one picture are mostly the same blocks in other
//! places. So symbols are *numbered* by what they draw, whichever stack they come from, and each is
//! built once. That keeps the cost of a picture from following the number of its colours.

use std::collections::HashMap;

use super::builder::{BlockStore, Builder, Numbers};
use super::{Block, COVERED, DRAWN};
use crate::bitmap::level::Level;
use crate::bitmap::{Cell, Figure, View};
use crate::error::Result;
use crate::geometry::Axes;

/// librsvg stops at 500,000 references, counted as drawn. resvg stops at 1,000,000 elements, and a
/// reference costs it about three.
pub(crate) const MOST_REFERENCES: u64 = 330_000;
const MOST_ELEMENTS: u64 = 990_000;

/// Leaves are as large as these allow: fewer seams look better, and this is still a few kilobytes.
const USUAL_LEAF_SHAPES: usize = 1_000;
const USUAL_LEAF_SIDE: u64 = 1 << 13;

/// Chromium is slow to follow references, so past this many leaves they may have this many shapes.
const MANY_LEAVES: u128 = 2_000;
const ROOMY_LEAF_SHAPES: usize = 6_000;

/// Leaves grow up to these where there would be too many references.
const LARGEST_LEAF_SHAPES: u128 = 500_000;
const LARGEST_LEAF_SIDE: u64 = 1 << 18;

/// What a symbol draws.
#[derive(PartialEq, Eq, Hash)]
enum Meaning {
    Cell(Cell),
    /// So many columns of the symbols with these numbers.
    Layout(usize, Vec<usize>),
}

#[derive(Default)]
pub(crate) struct Library {
    store: BlockStore,
    numbers: HashMap<Meaning, usize>,
    /// How many shapes a symbol has as a leaf, by its number.
    leaf_shapes: HashMap<usize, usize>,
}

impl Library {
    /// A figure's whole window as a block, for a page where a `pixel` is so many cells. The
    /// window's sides must be short enough for a vector format.
    pub fn block(&mut self, figure: &Figure, pixel: Axes<u64>) -> Result<Block> {
        let view = figure.view();
        let numbers = self.number(view);

        let mut leaf = self.level_of_leaves(view, &numbers)?;
        let known = self.store.shared.len();
        let workload = self.store.workload;
        loop {
            let root = Builder::new(&mut self.store, figure, &numbers, leaf, pixel).build(view)?;
            // resvg follows the references in the definitions too.
            let added = self.store.shared[known..].iter().chain([&root]);
            let elements: u64 = added.map(|block| block.drawn.elements).sum();
            let fits = root.drawn.references <= MOST_REFERENCES && elements <= MOST_ELEMENTS;
            if fits || !view.leaves_may_grow(leaf)? {
                return Ok(root);
            }
            self.store.forget_from(known);
            self.store.workload = workload;
            leaf += 1;
        }
    }

    /// The lowest level worth trying for a view's leaves.
    fn level_of_leaves(&mut self, view: View<'_>, numbers: &Numbers) -> Result<usize> {
        // A reference to a single cell saves nothing.
        let mut leaf = 1;
        let highest = view.highest_within(USUAL_LEAF_SIDE);
        // One colour's ink may lie in a single block, whose seams with the others are soon found.
        let has_neighbours = view.possible_inks().has(COVERED);
        while leaf < highest {
            let room = match view.count_leaves(leaf) {
                0..=1 if has_neighbours => break,
                0..=MANY_LEAVES => USUAL_LEAF_SHAPES,
                _ => ROOMY_LEAF_SHAPES,
            };
            if !self.has_room(room, view, leaf + 1, numbers)? {
                break;
            }
            leaf += 1;
        }

        // Each leaf takes a reference, so these need not be built to be found too small.
        while view.count_leaves(leaf) > MOST_REFERENCES.into() && view.leaves_may_grow(leaf)? {
            leaf += 1;
        }
        Ok(leaf)
    }

    /// Whether a view's whole top block is small enough for one path, which has no seams.
    pub fn is_one_leaf(&mut self, view: View<'_>) -> Result<bool> {
        let numbers = self.number(view);
        let side = view.top().width.max(view.top().height);
        Ok(side <= USUAL_LEAF_SIDE
            && self.has_room(USUAL_LEAF_SHAPES, view, view.level(), &numbers)?)
    }

    /// The blocks that copies refer to. Each refers only to those before it.
    pub fn into_shared(self) -> Vec<Block> {
        self.store.shared
    }

    fn number(&mut self, view: View<'_>) -> Numbers {
        let mut number = |meaning: Meaning| {
            let next = self.numbers.len();
            *self.numbers.entry(meaning).or_insert(next)
        };
        let cells = view.levels[0].cells.iter().map(|&cell| number(Meaning::Cell(cell)));
        let mut numbers: Numbers = vec![cells.collect()];
        for (below, Level { columns, symbols, .. }) in view.levels[1..].iter().enumerate() {
            let of_level = symbols.iter().map(|symbol| {
                let children = symbol.layout.iter().map(|&id| numbers[below][usize::from(id)]);
                number(Meaning::Layout(*columns, children.collect()))
            });
            numbers.push(of_level.collect());
        }
        numbers
    }

    /// Whether the blocks of a level have at most `room` shapes together.
    fn has_room(
        &mut self,
        mut room: usize,
        view: View<'_>,
        level: usize,
        numbers: &Numbers,
    ) -> Result<bool> {
        for (block, &number) in view.blocks_of(level).zip(&numbers[level]) {
            let shapes = match self.leaf_shapes.get(&number) {
                Some(&shapes) => shapes,
                None => block.shapes(room)?.len(),
            };
            // A count that ran out of room stopped early, and is not kept.
            let Some(rest) = room.checked_sub(shapes) else { return Ok(false) };
            self.leaf_shapes.insert(number, shapes);
            room = rest;
        }
        Ok(true)
    }
}

impl View<'_> {
    /// The highest level whose blocks have no longer side than this.
    fn highest_within(self, side: u64) -> usize {
        self.levels.iter().rposition(|level| level.width.max(level.height) <= side).unwrap_or(0)
    }

    /// Whether the blocks of the next level up are still small enough to be leaves.
    fn leaves_may_grow(self, level: usize) -> Result<bool> {
        if level >= self.highest_within(LARGEST_LEAF_SIDE) {
            return Ok(false);
        }
        let shapes: u128 =
            self.blocks_of(level + 1).map(View::estimate_shapes).sum::<Result<_>>()?;
        Ok(shapes <= LARGEST_LEAF_SHAPES)
    }

    fn count_leaves(self, level: usize) -> u128 {
        self.total(&mut |view| match view.symbol() {
            symbol if symbol.solid.is_some() || !symbol.inks.has(DRAWN) => Some(0),
            _ => (view.level() <= level).then_some(1),
        })
    }
}
