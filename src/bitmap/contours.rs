//! The boundary of the ink as closed contours, found in one sweep from top to bottom.
//!
//! Contours run with the ink on their right, so a run's left side goes up and its right side goes
//! down. Where two rows differ, their sides end and are joined in pairs by horizontal edges. Each
//! edge is made once and linked into a chain, which is emitted and forgotten when it closes.

use super::{Rect, View};
use crate::error::{Error, Result};

/// A piece of a path.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    /// A whole closed rectangle.
    Rectangle(Rect),
    /// The first corner of a contour.
    Start(u64, u64),
    /// The next corner, straight across, up or down.
    Corner(u64, u64),
    Close,
}

/// 1 GiB of edges waiting for their contour to close.
const MOST_OPEN_EDGES: usize = 1 << 26;

/// A horizontal edge in a chain. Vector formats keep coordinates far below 2^32.
#[derive(Clone, Copy)]
struct Edge {
    end_x: u32,
    y: u32,
    next: u32,
    /// On a chain's first or last edge, the edge at its other end.
    far_end: u32,
}

/// A vertical side that ends or begins on the line between two rows.
#[derive(Clone, Copy)]
struct Side {
    x: u64,
    above: bool,
    /// Its place among its row's sides: even on the left of a run, odd on the right.
    index: usize,
}

#[derive(Default)]
struct Sweep {
    edges: Vec<Edge>,
    free: Vec<u32>,
    /// The sides in the row above, and the chain end that each hangs from.
    above: Vec<u64>,
    above_ends: Vec<u32>,
    below_ends: Vec<u32>,
}

type Emit<'a> = &'a mut dyn FnMut(Segment) -> Result<()>;

impl Sweep {
    fn push_row(&mut self, y: u64, below: &[u64], emit: Emit<'_>) -> Result<()> {
        self.below_ends.resize(below.len(), 0);
        // Where cells touch only at a corner, taking the right side first keeps them apart.
        let order = |sides: &[u64], index: usize| {
            (sides.get(index).copied().unwrap_or(u64::MAX), index.is_multiple_of(2))
        };
        let (mut upper, mut lower) = (0, 0);
        let mut unpaired = None;
        while upper < self.above.len() || lower < below.len() {
            let (from_above, from_below) = (order(&self.above, upper), order(below, lower));
            if from_above == from_below {
                self.below_ends[lower] = self.above_ends[upper];
                (upper, lower) = (upper + 1, lower + 1);
                continue;
            }
            let above = from_above < from_below;
            let cursor = if above { &mut upper } else { &mut lower };
            let side = Side { x: from_above.min(from_below).0, above, index: *cursor };
            *cursor += 1;
            match unpaired.take() {
                None => unpaired = Some(side),
                Some(left) => self.join(y, left, side, emit)?,
            }
        }
        below.clone_into(&mut self.above);
        std::mem::swap(&mut self.above_ends, &mut self.below_ends);
        Ok(())
    }

    fn join(&mut self, y: u64, left: Side, right: Side, emit: Emit<'_>) -> Result<()> {
        let left_arrives = left.above != left.index.is_multiple_of(2);
        let (arriving, leaving) = if left_arrives { (left, right) } else { (right, left) };
        let edge = self.add(Edge { end_x: leaving.x as u32, y: y as u32, next: 0, far_end: 0 })?;
        let (mut first, mut last) = (edge, edge);
        if arriving.above {
            let before = &mut self.edges[self.above_ends[arriving.index] as usize];
            before.next = edge;
            first = before.far_end;
        } else {
            self.below_ends[arriving.index] = edge;
        }
        if leaving.above {
            let after = self.above_ends[leaving.index];
            if after == first {
                return self.close(first, edge, emit);
            }
            self.edges[edge as usize].next = after;
            last = self.edges[after as usize].far_end;
        } else {
            self.below_ends[leaving.index] = edge;
        }
        self.edges[first as usize].far_end = last;
        self.edges[last as usize].far_end = first;
        Ok(())
    }

    fn add(&mut self, edge: Edge) -> Result<u32> {
        if let Some(index) = self.free.pop() {
            self.edges[index as usize] = edge;
            return Ok(index);
        }
        if self.edges.len() == MOST_OPEN_EDGES {
            return Err(Error::too_large("the outline has a contour too long for 1 GiB of memory")
                .with_hint("use a smaller depth, or --crop"));
        }
        self.edges.push(edge);
        Ok(self.edges.len() as u32 - 1)
    }

    fn close(&mut self, first: u32, last: u32, emit: Emit<'_>) -> Result<()> {
        let mut x = self.edges[last as usize].end_x.into();
        let mut index = first;
        loop {
            let edge = self.edges[index as usize];
            let y = edge.y.into();
            emit(if index == first { Segment::Start(x, y) } else { Segment::Corner(x, y) })?;
            x = edge.end_x.into();
            emit(Segment::Corner(x, y))?;
            self.free.push(index);
            if index == last {
                return emit(Segment::Close);
            }
            index = edge.next;
        }
    }
}

impl View<'_> {
    /// Emits each contour whole, holes before what surrounds them, and tells `reached` of each row.
    pub fn contours(
        self,
        mut reached: impl FnMut(u64) -> Result<()>,
        mut emit: impl FnMut(Segment) -> Result<()>,
    ) -> Result<()> {
        let mut sweep = Sweep::default();
        self.scan(|y, sides| {
            sweep.push_row(y, sides, &mut emit)?;
            reached(y)
        })
    }
}
