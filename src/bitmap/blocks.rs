//! Ink as blocks that refer to each other, which keeps vector files small.
//!
//! A *leaf* is a block written out as merged rectangles; the blocks above it place copies.
//! Renderers smooth each copy's edges alone, which would leave a light seam between neighbours.
//! So each block also lays *stitches* over its seams: rectangles at least two cells across,
//! wherever the cells on both sides are ink.

use std::collections::{BTreeSet, HashMap};

use super::lines::Lines;
use super::rectangles::Merger;
use super::view::ViewKey;
use super::{Rect, View};
use crate::error::{Error, Result};

/// librsvg stops at 500,000 references, counted as drawn. resvg stops at 1,000,000 nodes, and a
/// reference costs it up to three.
pub(crate) const MOST_REFERENCES: u64 = 330_000;

/// A leaf is as large as these allow: fewer seams look better, and this is still a few kilobytes.
const USUAL_LEAF_RECTANGLES: usize = 1_000;
const USUAL_LEAF_AREA: u128 = 1 << 18;

/// It grows up to these where there would be too many references.
const LARGEST_LEAF_RECTANGLES: u128 = 500_000;
const LARGEST_LEAF_AREA: u128 = 1 << 30;

/// About 128 MiB of memory, and a file that nothing would draw.
const MOST_RECTANGLES: usize = 4_000_000;
/// Bounds the search for stitches, which may find none.
const MOST_SEAM_RUNS: usize = 8 * MOST_RECTANGLES;

/// A copy of the block at index `block`, with its top left corner at `x`, `y`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub block: usize,
    pub x: u64,
    pub y: u64,
}

#[derive(Debug)]
pub(crate) struct Block {
    pub width: u64,
    pub height: u64,
    pub rectangles: Vec<Rect>,
    pub copies: Vec<Placement>,
}

#[derive(Debug)]
pub(crate) struct Blocks {
    /// Each block refers only to those before it.
    pub shared: Vec<Block>,
    /// The whole window.
    pub root: Block,
}

impl Blocks {
    pub fn all(&self) -> impl Iterator<Item = &Block> {
        self.shared.iter().chain([&self.root])
    }

    /// How many references a renderer follows to draw the root.
    pub fn references(&self) -> u64 {
        let mut counts: Vec<u64> = Vec::new();
        for block in self.all() {
            counts.push(block.copies.iter().map(|copy| 1 + counts[copy.block]).sum());
        }
        counts[self.shared.len()]
    }
}

impl View<'_> {
    /// The window's sides must be short enough for a vector format.
    pub fn blocks(self) -> Result<Blocks> {
        let mut leaf = 0;
        while leaf < self.highest_level_within(USUAL_LEAF_AREA)
            && self.block(leaf + 1).all_rectangles()?.len() <= USUAL_LEAF_RECTANGLES
        {
            leaf += 1;
        }
        // A reference to a single cell saves nothing.
        leaf = leaf.max(self.levels.iter().position(|level| level.area() > 1).unwrap_or(0));
        loop {
            let mut builder = Builder { leaf, ..Builder::default() };
            let root = builder.build(self)?;
            let blocks = Blocks { shared: builder.shared, root };
            leaf += 1;
            if blocks.references() <= MOST_REFERENCES
                || leaf > self.highest_level_within(LARGEST_LEAF_AREA)
                || self.block(leaf).estimate_rectangles()? > LARGEST_LEAF_RECTANGLES
            {
                return Ok(blocks);
            }
        }
    }
}

#[derive(Default)]
struct Builder {
    leaf: usize,
    shared: Vec<Block>,
    placed: HashMap<ViewKey, Option<Placement>>,
    lines: Lines,
    rectangle_count: usize,
}

impl Builder {
    fn build(&mut self, view: View<'_>) -> Result<Block> {
        let Rect { width, height, .. } = view.window;
        let mut block = Block { width, height, rectangles: Vec::new(), copies: Vec::new() };
        if view.level() <= self.leaf {
            self.add(&mut block, view.all_rectangles()?)?;
            return Ok(block);
        }
        if view.top().filled == view.top().area() {
            self.add(&mut block, (!view.inverted).then_some(Rect::at_origin(width, height)))?;
            return Ok(block);
        }
        let mut places = Vec::new();
        for (place, child) in view.children() {
            if let Some(copy) = self.share(child)? {
                block.copies.push(Placement { x: place.x + copy.x, y: place.y + copy.y, ..copy });
            }
            places.push(place);
        }
        if view.inverted {
            self.add(&mut block, gaps(&places, width, height)?)?;
        }
        for x in seams(places.iter().flat_map(|place| [place.x, place.right()]), width) {
            let stitches = self.lines.stitches(x, width, |lines, x| lines.column(view, x));
            self.add(&mut block, stitches.map(|(across, along)| Rect::spanning(across, along)))?;
        }
        for y in seams(places.iter().flat_map(|place| [place.y, place.bottom()]), height) {
            let stitches = self.lines.stitches(y, height, |lines, y| lines.row(view, y));
            self.add(&mut block, stitches.map(|(across, along)| Rect::spanning(along, across)))?;
        }
        Ok(block)
    }

    /// How to draw a view by reference, unless it has no ink.
    fn share(&mut self, view: View<'_>) -> Result<Option<Placement>> {
        if let Some(&placement) = self.placed.get(&view.key()) {
            return Ok(placement);
        }
        let block = self.build(view)?;
        let placement = if block.rectangles.is_empty() && block.copies.len() <= 1 {
            block.copies.first().copied()
        } else {
            self.shared.push(block);
            Some(Placement { block: self.shared.len() - 1, x: 0, y: 0 })
        };
        self.placed.insert(view.key(), placement);
        Ok(placement)
    }

    fn add(&mut self, block: &mut Block, rectangles: impl IntoIterator<Item = Rect>) -> Result<()> {
        let before = block.rectangles.len();
        block.rectangles.extend(rectangles);
        self.rectangle_count += block.rectangles.len() - before;
        if self.rectangle_count > MOST_RECTANGLES || self.lines.work > MOST_SEAM_RUNS {
            return Err(Error::too_large("the picture is too intricate for a vector format")
                .with_hint("use a smaller depth, --crop, or PNG"));
        }
        Ok(())
    }
}

/// The distinct edges that lie inside a block of this length.
fn seams(edges: impl Iterator<Item = u64>, length: u64) -> BTreeSet<u64> {
    edges.filter(|edge| (1..length).contains(edge)).collect()
}

/// What the copies at `places`, in reading order, leave uncovered.
fn gaps(places: &[Rect], width: u64, height: u64) -> Result<Vec<Rect>> {
    let mut gaps = Vec::new();
    let mut keep = |gap: Rect| {
        gaps.extend((gap.area() > 0).then_some(gap));
        Ok(())
    };
    let mut merger = Merger::default();
    merger.push_row(0, &[0, width], &mut keep)?;
    for row in places.chunk_by(|a, b| a.y == b.y) {
        let inner = row.iter().flat_map(|place| [place.x, place.right()]);
        let edges: Vec<u64> = [0].into_iter().chain(inner).chain([width]).collect();
        merger.push_row(row[0].y, &edges, &mut keep)?;
        merger.push_row(row[0].bottom(), &[0, width], &mut keep)?;
    }
    merger.push_row(height, &[], &mut keep)?;
    Ok(gaps)
}
