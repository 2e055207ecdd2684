//! The boundary of the ink as closed contours, found in one sweep from top to bottom.
//!
//! Contours run with the ink on their right, so a stretch's left side goes up and its right side
//! goes down. On the line between two rows, the sides that end and begin there meet the horizontal
//! edges at *vertices*. Each vertex joins the edges that arrive to those that leave, which links
//! them into chains. A chain is emitted and forgotten when it closes.

use std::ops::Range;

use super::Side;
use super::chains::{Chains, End};
use crate::error::Result;
use crate::geometry::{Point, Segment};

/// `x` and `y`, in cells.
pub(crate) type Corner = (u32, u32);

/// The closed path through some corners.
pub(crate) fn polygon(corners: &[Corner]) -> impl Iterator<Item = Segment> {
    Segment::polyline(corners.iter().map(|&(x, y)| Point::new(x.into(), y.into())), true)
}

/// Where an edge goes from a vertex.
#[derive(Clone, Copy)]
enum Toward {
    Left,
    Right,
    /// Along the side with this index in the row above.
    Above(usize),
    Below(usize),
}

#[derive(Clone, Copy)]
struct Ray {
    toward: Toward,
    /// Whether the contour comes to the vertex along it, rather than leaves.
    arrives: bool,
}

/// The window's sides must fit in a [`Corner`].
#[derive(Default)]
pub(crate) struct Tracer {
    chains: Chains,
    /// The sides in the row above, at its bottom, and the end of a chain that each hangs from.
    above: Vec<Side>,
    above_ends: Vec<End>,
    below_ends: Vec<End>,
    /// The end of the chain that the horizontal edge under way belongs to.
    horizontal_end: End,
    rays: Vec<Ray>,
    joins_corners: bool,
}

impl Tracer {
    /// One for which ink that touches at a corner is one piece. Its contours pass such a corner
    /// more than once, and may go straight on there.
    pub fn joining_corners() -> Self {
        Self { joins_corners: true, ..Self::default() }
    }

    /// Takes the sides that hold from row `y` on, and emits the contours that end above it. A hole
    /// comes before what surrounds it.
    pub fn push_row(
        &mut self,
        y: u64,
        below: &[Side],
        mut emit: impl FnMut(&[Corner]) -> Result<()>,
    ) -> Result<()> {
        self.below_ends.resize(below.len(), End::default());

        // The sides at the vertex, in the row above and in the row below.
        let mut upper = 0..0;
        let mut lower = 0..0;
        while let Some(x) = leftmost(self.above.get(upper.end), below.get(lower.end)) {
            upper = sides_at(x, &self.above, upper.end);
            lower = sides_at(x, below, lower.end);
            self.find_rays(upper.clone(), lower.clone());

            let goes_straight_on = self.rays.len() == 2
                && !upper.is_empty()
                && self.above.get(upper.start) == below.get(lower.start);
            if goes_straight_on {
                self.below_ends[lower.start] = self.above_ends[upper.start];
            } else {
                self.join_rays((x as u32, y as u32), &mut emit)?;
            }
        }

        // A row with a slanted side is never followed by a repeat of itself.
        self.above.clear();
        self.above.extend(below.iter().map(|side| side.after(1)));
        std::mem::swap(&mut self.above_ends, &mut self.below_ends);
        Ok(())
    }

    /// Lists the edges at a vertex clockwise, which makes them arrive and leave in turn.
    #[inline]
    fn find_rays(&mut self, upper: Range<usize>, lower: Range<usize>) {
        // After an odd number of sides, a row is ink.
        let is_ink = |sides: usize| sides % 2 == 1;
        let ray = |toward: Toward, arrives: bool| Ray { toward, arrives };

        self.rays.clear();
        if is_ink(upper.start) != is_ink(lower.start) {
            self.rays.push(ray(Toward::Left, is_ink(lower.start)));
        }
        self.rays.extend(upper.clone().map(|side| ray(Toward::Above(side), is_ink(side))));
        if is_ink(upper.end) != is_ink(lower.end) {
            self.rays.push(ray(Toward::Right, is_ink(upper.end)));
        }
        self.rays.extend(lower.rev().map(|side| ray(Toward::Below(side), !is_ink(side))));
    }

    /// Links each edge that arrives at a vertex to one that leaves it.
    fn join_rays(
        &mut self,
        vertex: Corner,
        emit: &mut impl FnMut(&[Corner]) -> Result<()>,
    ) -> Result<()> {
        let count = self.rays.len();
        let left_end = self.horizontal_end;
        // Turning around the ink keeps apart the cells that touch only at a corner, and turning
        // around the background joins them.
        let turn = if self.joins_corners { 1 } else { count - 1 };
        let may_cut = count > 2 && !self.joins_corners;
        let first_arriving = usize::from(!self.rays[0].arrives);

        for index in (first_arriving..count).step_by(2) {
            let pair = [index, (index + turn) % count].map(|index| self.rays[index].toward);
            let [arriving, leaving] = pair.map(|toward| match toward {
                Toward::Left => Some(left_end),
                Toward::Above(side) => Some(self.above_ends[side]),
                Toward::Right | Toward::Below(_) => None,
            });
            let ends = self.link(arriving, vertex, leaving, may_cut, emit)?;
            for (toward, end) in pair.into_iter().zip(ends) {
                match toward {
                    Toward::Right => self.horizontal_end = end,
                    Toward::Below(side) => self.below_ends[side] = end,
                    Toward::Left | Toward::Above(_) => {}
                }
            }
        }
        Ok(())
    }

    /// Puts a corner after the tail of one chain and before the head of another. Where one of the
    /// two is missing, the corner is itself an end: returns the head and the tail that it may be.
    #[inline]
    fn link(
        &mut self,
        tail: Option<End>,
        corner: Corner,
        head: Option<End>,
        is_shared: bool,
        emit: &mut impl FnMut(&[Corner]) -> Result<()>,
    ) -> Result<[End; 2]> {
        let ends = match tail.or(head) {
            Some(end) => {
                self.chains.extend(end, corner)?;
                [end; 2]
            }
            None => self.chains.start(corner),
        };
        if is_shared {
            self.chains.mark_as_touching(ends[0]);
        }
        if let (Some(tail), Some(head)) = (tail, head) {
            self.chains.join(tail, head, |corners, _| emit(corners))?;
        }
        Ok(ends)
    }
}

/// The `x` of whichever side comes first.
fn leftmost(one: Option<&Side>, other: Option<&Side>) -> Option<u64> {
    match (one, other) {
        (Some(one), Some(other)) => Some(one.x.min(other.x)),
        _ => one.or(other).map(|side| side.x),
    }
}

/// The indices of the sides that are at `x`, from `start` on.
fn sides_at(x: u64, sides: &[Side], start: usize) -> Range<usize> {
    start..start + sides[start..].iter().take_while(|side| side.x == x).count()
}
