//! Building one layer's blocks, from the leaves up.
//!
//! Polygons meet only at points, and need no stitches. But a block may hold only one *half*
//! of one. It hands that up to the block that has the other half too.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::blocks::Instance;
use super::stitches::Stitcher;
use super::{Block, DRAWN, Merger, Side, Trapezoid};
use crate::bitmap::runs::Orientation;
use crate::bitmap::{Figure, View};
use crate::error::Result;
use crate::geometry::{Axes, Rect};

/// About 200 MB of memory, and a file that nothing would draw.
const MOST_SHAPES: usize = 4_000_000;

/// For each level and symbol of a stack, a number that stands for what the symbol draws.
pub(super) type Numbers = Vec<Vec<usize>>;

/// All that has been built for a page.
#[derive(Default)]
pub(super) struct BlockStore {
    pub shared: Vec<Block>,
    /// The index of a shared block, by a hash of its contents.
    indices: HashMap<u64, usize>,
    /// By a symbol's number and the part of its block that shows.
    placed: HashMap<(Recipe, usize, Rect), Placed>,
    pub workload: Workload,
}

/// What has gone into all the blocks of a page, which has one limit however many layers it has.
#[derive(Clone, Copy, Default)]
pub(super) struct Workload {
    /// The shapes and copies of all the blocks.
    shapes: usize,
    /// The runs that the search for stitches has found.
    runs: usize,
}

/// All that decides a block, beside its cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Recipe {
    /// The level of the leaves.
    leaf: usize,
    cut: Orientation,
    /// The cells of a pixel.
    pixel: Axes<u64>,
}

/// How to draw a view by reference.
#[derive(Clone)]
struct Placed {
    /// None if the view has no ink.
    copy: Option<Instance>,
    /// The halves that the copy leaves out.
    halves: Vec<Trapezoid>,
}

impl BlockStore {
    /// Drops the shared blocks from this index on.
    pub fn forget_from(&mut self, first: usize) {
        self.shared.truncate(first);
        self.indices.retain(|_, index| *index < first);
        self.placed.retain(|_, placed| placed.copy.is_none_or(|copy| copy.block < first));
    }

    /// The index of a block among the shared ones, which it joins if it is new.
    fn index_of(&mut self, block: Block) -> usize {
        // A block that the window cuts may have lost nothing but blank cells.
        let mut hasher = DefaultHasher::new();
        (&block.shapes, &block.copies).hash(&mut hasher);
        let is_same = |other: &Block| other.shapes == block.shapes && other.copies == block.copies;
        let known = self.indices.get(&hasher.finish()).copied();
        known.filter(|&index| is_same(&self.shared[index])).unwrap_or_else(|| {
            self.indices.insert(hasher.finish(), self.shared.len());
            self.shared.push(block);
            self.shared.len() - 1
        })
    }
}

pub(super) struct Builder<'a> {
    store: &'a mut BlockStore,
    numbers: &'a Numbers,
    recipe: Recipe,
    stitcher: Stitcher<'a>,
}

/// What a block is made of.
#[derive(Default)]
struct BlockParts {
    shapes: Vec<Trapezoid>,
    copies: Vec<Instance>,
}

impl<'a> Builder<'a> {
    pub fn new(
        store: &'a mut BlockStore,
        figure: &'a Figure,
        numbers: &'a Numbers,
        leaf: usize,
        pixel: Axes<u64>,
    ) -> Self {
        let mut stitcher = Stitcher::new(figure.view(), pixel);
        stitcher.work = store.workload.runs;
        Self { store, numbers, recipe: Recipe { leaf, cut: figure.stack.cut, pixel }, stitcher }
    }

    pub fn build(mut self, view: View<'_>) -> Result<Block> {
        let BlockParts { shapes, copies } = self.parts(view)?;
        self.store.workload.runs = self.stitcher.work;
        Ok(Block::new(view.window, shapes, copies, &self.store.shared))
    }

    fn parts(&mut self, view: View<'_>) -> Result<BlockParts> {
        let mut block = BlockParts::default();
        let symbol = view.symbol();
        if view.level() <= self.recipe.leaf || symbol.solid.is_some() || !symbol.inks.has(DRAWN) {
            self.add(&mut block, view.shapes(MOST_SHAPES)?)?;
            let underlaps = self.stitcher.underlaps(view)?;
            self.add(&mut block, underlaps)?;
        } else {
            self.add_children(&mut block, view)?;
        }
        Ok(block)
    }

    /// Places a view's children in its block, and stitches the seams between them.
    fn add_children(&mut self, block: &mut BlockParts, view: View<'_>) -> Result<()> {
        let mut halves = Vec::new();
        let mut solids = Vec::new();
        let mut columns = BTreeSet::new();
        let mut rows = BTreeSet::new();
        for (place, child) in view.children() {
            let solid = child.symbol().solid;
            solids.push((place, solid == Some(DRAWN)));
            if solid.is_none() {
                let Placed { copy, halves: cut } = self.share(child)?;
                halves.extend(cut.into_iter().map(|half| half.moved(place.x, place.y)));
                if let Some(copy) = copy {
                    block.copies.push(copy.moved(place.x, place.y));
                }
            }
            columns.insert(place.x);
            rows.insert(place.y);
        }

        self.store.workload.shapes += block.copies.len();
        self.add(block, joined(halves))?;
        self.add(block, merged(&solids, view.window.height))?;

        for (line, seams) in [(Orientation::Column, columns), (Orientation::Row, rows)] {
            for seam in seams.into_iter().skip(1) {
                let stitches = self.stitcher.stitches(view, line, seam)?;
                self.add(block, stitches)?;
            }
        }
        Ok(())
    }

    fn share(&mut self, view: View<'_>) -> Result<Placed> {
        let key = (self.recipe, self.numbers[view.level()][usize::from(view.id)], view.window);
        if let Some(known) = self.store.placed.get(&key) {
            return Ok(known.clone());
        }

        let BlockParts { mut shapes, copies } = self.parts(view)?;
        let Rect { width, height, .. } = view.window;
        let is_half = |shape: &mut Trapezoid| is_half(*shape, self.recipe.cut, width, height);
        let halves = shapes.extract_if(.., is_half).collect();

        let copy = if shapes.is_empty() && copies.len() <= 1 {
            copies.first().copied()
        } else {
            let block = Block::new(view.window, shapes, copies, &self.store.shared);
            Some(Instance { block: self.store.index_of(block), x: 0, y: 0 })
        };
        let placed = Placed { copy, halves };
        self.store.placed.insert(key, placed.clone());
        Ok(placed)
    }

    fn add(&mut self, block: &mut BlockParts, shapes: Vec<Trapezoid>) -> Result<()> {
        self.store.workload.shapes += shapes.len();
        if self.store.workload.shapes > MOST_SHAPES {
            return Err(super::too_intricate());
        }
        block.shapes.extend(shapes);
        Ok(())
    }
}

/// Whether a shape is half of a polygon that the border of its block cuts.
fn is_half(shape: Trapezoid, cut: Orientation, width: u64, height: u64) -> bool {
    if shape.is_rectangle() {
        return false;
    }
    match cut {
        Orientation::Column => {
            let borders = [0, width].map(Side::upright);
            shape.sides.iter().any(|side| borders.contains(side))
        }
        Orientation::Row => {
            let [left, right] = shape.sides;
            let is_wide = |rows: u64| left.after(rows).x != right.after(rows).x;
            (shape.y == 0 && is_wide(0))
                || (shape.y + shape.height == height && is_wide(shape.height))
        }
    }
}

/// Makes one shape of each two halves that share their upright side.
fn joined(mut halves: Vec<Trapezoid>) -> Vec<Trapezoid> {
    halves.sort_by_key(|half| (half.y, half.height, half.sides));
    halves.dedup_by(|right, left| {
        let fits = (left.y, left.height, left.sides[1]) == (right.y, right.height, right.sides[0]);
        if fits {
            left.sides[1] = right.sides[1];
        }
        fits
    });
    halves
}

/// Shapes that cover the chosen ones among a block's children, which come in reading order.
fn merged(children: &[(Rect, bool)], height: u64) -> Vec<Trapezoid> {
    let mut merger = Merger::default();
    let mut shapes = Vec::new();
    for row in children.chunk_by(|(one, _), (next, _)| one.y == next.y) {
        let mut sides = Vec::new();
        for stretch in row.chunk_by(|(_, one), (_, next)| one == next) {
            let (first, is_chosen) = stretch[0];
            let (last, _) = stretch[stretch.len() - 1];
            if is_chosen {
                sides.extend([first.x, last.right()].map(Side::upright));
            }
        }
        merger.push_row(row[0].0.y, &sides, &mut shapes);
    }
    merger.push_row(height, &[], &mut shapes);
    shapes
}
