//! The boundary of the ink as closed contours, found in one sweep from top to bottom.
//!
//! Contours run with the ink on their right, so a stretch's left side goes up and its right side
//! goes down. On the line between two rows, the sides that end and begin there meet the horizontal
//! edges at *vertices*. Each vertex joins the edges that arrive to those that leave, which links
//! them into chains. A chain is emitted and forgotten when it closes.

use super::Side;
use super::chains::{Chains, End};
use crate::error::Result;

/// `x` and `y`, in cells.
pub(crate) type Corner = (u32, u32);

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
    /// The same for the horizontal edge that is under way.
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
        let (mut upper, mut lower) = (0, 0);
        while let Some(x) =
            self.above.get(upper).into_iter().chain(below.get(lower)).map(|side| side.x).min()
        {
            let at_x = |sides: &[Side]| sides.iter().take_while(|side| side.x == x).count();
            let next_upper = upper + at_x(&self.above[upper..]);
            let next_lower = lower + at_x(&below[lower..]);
            // After an odd number of sides, a row is ink.
            let is_ink = |sides: usize| sides % 2 == 1;
            let ray = |toward: Toward, arrives: bool| Ray { toward, arrives };
            // Clockwise, which makes them arrive and leave in turn.
            self.rays.clear();
            if is_ink(upper) != is_ink(lower) {
                self.rays.push(ray(Toward::Left, is_ink(lower)));
            }
            self.rays
                .extend((upper..next_upper).map(|side| ray(Toward::Above(side), is_ink(side))));
            if is_ink(next_upper) != is_ink(next_lower) {
                self.rays.push(ray(Toward::Right, is_ink(next_upper)));
            }
            self.rays.extend(
                (lower..next_lower).rev().map(|side| ray(Toward::Below(side), !is_ink(side))),
            );
            let goes_straight_on = self.rays.len() == 2
                && upper < next_upper
                && self.above.get(upper) == below.get(lower);
            if goes_straight_on {
                self.below_ends[lower] = self.above_ends[upper];
            } else {
                self.join_rays((x as u32, y as u32), &mut emit)?;
            }
            (upper, lower) = (next_upper, next_lower);
        }
        // A row with a slanted side is never followed by a repeat of itself.
        self.above.clear();
        self.above.extend(below.iter().map(|side| side.after(1)));
        std::mem::swap(&mut self.above_ends, &mut self.below_ends);
        Ok(())
    }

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
        for index in (usize::from(!self.rays[0].arrives)..count).step_by(2) {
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
