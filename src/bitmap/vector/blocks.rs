//! Ink as blocks that refer to each other, which keeps vector files small.
//!
//! A *leaf* is a block written out as merged shapes. The blocks above it place copies, and lay
//! stitches over the seams between them.
//!
//! Polygons meet only at points, and need no stitches. But a block may hold only one *half*
//! of one. It hands that up to the block that has the other half too.

use std::collections::{BTreeSet, HashMap};

use super::stitches::{MOST_WORK, Stitcher};
use super::{DRAWN, Merger, Side, Trapezoid};
use crate::bitmap::View;
use crate::bitmap::runs::Orientation;
use crate::bitmap::view::ViewKey;
use crate::error::Result;
use crate::geometry::Rect;

/// librsvg stops at 500,000 references, counted as drawn. resvg stops at 1,000,000 elements, and a
/// reference costs it about three.
pub(crate) const MOST_REFERENCES: u64 = 330_000;
const MOST_ELEMENTS: u64 = 990_000;

/// Leaves are as large as these allow: fewer seams look better, and this is still a few kilobytes.
const USUAL_LEAF_SHAPES: usize = 1_000;
const USUAL_LEAF_SIDE: u64 = 1 << 13;

/// They grow up to these where there would be too many references.
const LARGEST_LEAF_SHAPES: u128 = 500_000;
const LARGEST_LEAF_SIDE: u64 = 1 << 18;

/// About 200 MB of memory, and a file that nothing would draw.
const MOST_SHAPES: usize = 4_000_000;

/// What has gone into all the blocks of a page, which has one limit however many layers it has.
#[derive(Clone, Copy, Default)]
pub(crate) struct Workload {
    shapes: usize,
    runs: usize,
}

impl Workload {
    /// How much of the limit on the search for stitches has been used.
    pub fn share(self) -> f64 {
        self.runs as f64 / MOST_WORK as f64
    }
}

/// A copy of the block at index `block`, with its top left corner at `x`, `y`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Instance {
    pub block: usize,
    pub x: u64,
    pub y: u64,
}

impl Instance {
    fn moved(self, x: u64, y: u64) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }
}

#[derive(Debug)]
pub(crate) struct Block {
    pub width: u64,
    pub height: u64,
    pub shapes: Vec<Trapezoid>,
    pub copies: Vec<Instance>,
}

#[derive(Debug)]
pub(crate) struct Blocks {
    /// Each block refers only to those before it.
    pub shared: Vec<Block>,
    /// The whole window.
    pub root: Block,
}

impl Blocks {
    pub fn of_rectangle(rect: Rect) -> Self {
        let (width, height) = (rect.right(), rect.bottom());
        let root = Block { width, height, shapes: vec![rect.into()], copies: Vec::new() };
        Self { shared: Vec::new(), root }
    }

    pub fn all(&self) -> impl Iterator<Item = &Block> {
        self.shared.iter().chain([&self.root])
    }

    /// The same, so many cells to the right and down.
    pub fn moved(mut self, x: u64, y: u64) -> Self {
        for shape in &mut self.root.shapes {
            *shape = shape.moved(x, y);
        }
        for copy in &mut self.root.copies {
            *copy = copy.moved(x, y);
        }
        self
    }

    /// For each block and last for the root, its `own` count and those of all that it draws.
    fn totals(&self, own: impl Fn(&Block) -> usize) -> Vec<u64> {
        let mut totals: Vec<u64> = Vec::new();
        for block in self.all() {
            let drawn: u64 = block.copies.iter().map(|copy| totals[copy.block]).sum();
            totals.push(own(block) as u64 + drawn);
        }
        totals
    }

    /// How many shapes a renderer fills to draw the root.
    pub fn drawn_shapes(&self) -> u128 {
        self.totals(|block| block.shapes.len())[self.shared.len()].into()
    }

    /// How many references a renderer follows to draw the root.
    pub fn references(&self) -> u64 {
        self.totals(|block| block.copies.len())[self.shared.len()]
    }

    /// About how many elements resvg makes. It follows the references in unplaced blocks too.
    fn elements(&self) -> u64 {
        let own = |Block { shapes, copies, .. }: &Block| {
            usize::from(!shapes.is_empty()) + usize::from(!copies.is_empty()) + copies.len()
        };
        self.totals(own).iter().sum()
    }
}

impl View<'_> {
    /// The window's sides must be short enough for a vector format. The halves of any polygon meet
    /// along a line that runs as `cut` does.
    pub fn blocks(self, cut: Orientation, workload: &mut Workload) -> Result<Blocks> {
        // A reference to a single cell saves nothing.
        let mut leaf = 1;
        while leaf < self.highest_within(USUAL_LEAF_SIDE) && self.makes_usual_leaves(leaf + 1)? {
            leaf += 1;
        }

        // Each leaf takes a reference, so these need not be built to be found too small.
        while self.count_leaves(leaf) > MOST_REFERENCES.into() && self.leaves_may_grow(leaf)? {
            leaf += 1;
        }

        loop {
            let mut builder = Builder::new(self, leaf, cut, *workload);
            let root = builder.build(self)?;
            let blocks = Blocks { root, shared: builder.shared };
            let fits = blocks.references() <= MOST_REFERENCES && blocks.elements() <= MOST_ELEMENTS;
            if fits || !self.leaves_may_grow(leaf)? {
                *workload = Workload { shapes: builder.shapes, runs: builder.stitcher.work };
                return Ok(blocks);
            }
            leaf += 1;
        }
    }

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

    /// Whether the whole top block is small enough for one path, which has no seams.
    pub fn is_one_leaf(self) -> Result<bool> {
        let side = self.top().width.max(self.top().height);
        Ok(side <= USUAL_LEAF_SIDE && self.makes_usual_leaves(self.level())?)
    }

    fn makes_usual_leaves(self, level: usize) -> Result<bool> {
        let mut room = USUAL_LEAF_SHAPES;
        for block in self.blocks_of(level) {
            let Some(rest) = room.checked_sub(block.shapes(room)?.len()) else { return Ok(false) };
            room = rest;
        }
        Ok(true)
    }
}

struct Builder<'a> {
    /// The level of the leaves.
    leaf: usize,
    cut: Orientation,
    shared: Vec<Block>,
    placed: HashMap<ViewKey, (Option<Instance>, Vec<Trapezoid>)>,
    stitcher: Stitcher<'a>,
    /// How many shapes and copies all the blocks have.
    shapes: usize,
}

impl<'a> Builder<'a> {
    fn new(view: View<'a>, leaf: usize, cut: Orientation, workload: Workload) -> Self {
        let mut stitcher = Stitcher::new(view);
        stitcher.work = workload.runs;
        Self {
            leaf,
            cut,
            shared: Vec::new(),
            placed: HashMap::new(),
            stitcher,
            shapes: workload.shapes,
        }
    }

    fn build(&mut self, view: View<'_>) -> Result<Block> {
        let Rect { width, height, .. } = view.window;
        let mut block = Block { width, height, shapes: Vec::new(), copies: Vec::new() };
        let symbol = view.symbol();
        if view.level() <= self.leaf || symbol.solid.is_some() || !symbol.inks.has(DRAWN) {
            self.add(&mut block, view.shapes(MOST_SHAPES)?)?;
            let underlaps = self.stitcher.underlaps(view)?;
            self.add(&mut block, underlaps)?;
        } else {
            self.add_children(&mut block, view)?;
        }
        Ok(block)
    }

    /// Places a view's children in its block, and stitches the seams between them.
    fn add_children(&mut self, block: &mut Block, view: View<'_>) -> Result<()> {
        let mut halves = Vec::new();
        let mut solids = Vec::new();
        let mut columns = BTreeSet::new();
        let mut rows = BTreeSet::new();
        for (place, child) in view.children() {
            let solid = child.symbol().solid;
            solids.push((place, solid == Some(DRAWN)));
            if solid.is_none() {
                let (copy, cut) = self.share(child)?;
                halves.extend(cut.into_iter().map(|half| half.moved(place.x, place.y)));
                if let Some(copy) = copy {
                    block.copies.push(copy.moved(place.x, place.y));
                }
            }
            columns.insert(place.x);
            rows.insert(place.y);
        }

        self.shapes += block.copies.len();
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

    /// How to draw a view by reference, unless it has no ink, and the halves that that leaves out.
    fn share(&mut self, view: View<'_>) -> Result<(Option<Instance>, Vec<Trapezoid>)> {
        if let Some(known) = self.placed.get(&view.key()) {
            return Ok(known.clone());
        }

        let mut block = self.build(view)?;
        let Rect { width, height, .. } = view.window;
        let is_half = |shape: &mut Trapezoid| is_half(*shape, self.cut, width, height);
        let halves: Vec<Trapezoid> = block.shapes.extract_if(.., is_half).collect();

        let instance = if block.shapes.is_empty() && block.copies.len() <= 1 {
            block.copies.first().copied()
        } else {
            Some(Instance { block: self.index_of(block), x: 0, y: 0 })
        };
        self.placed.insert(view.key(), (instance, halves.clone()));
        Ok((instance, halves))
    }

    /// The index of a block among the shared ones, which it joins if it is new.
    fn index_of(&mut self, block: Block) -> usize {
        // A block that the window cuts may have lost nothing but blank cells.
        let is_same = |other: &Block| other.shapes == block.shapes && other.copies == block.copies;
        self.shared.iter().position(is_same).unwrap_or_else(|| {
            self.shared.push(block);
            self.shared.len() - 1
        })
    }

    fn add(&mut self, block: &mut Block, shapes: Vec<Trapezoid>) -> Result<()> {
        self.shapes += shapes.len();
        if self.shapes > MOST_SHAPES {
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
