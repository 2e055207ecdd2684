//! Lines that are not finished yet. Unlike a contour's chain, a strand has no direction.

use std::collections::VecDeque;

use super::Corner;
use super::chains::check_open_corners;
use crate::error::Result;

/// An end of a strand that may still grow. It stays valid when its strand is joined to another.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct End(usize);

#[derive(Default)]
struct Strand {
    corners: VecDeque<Corner>,
    /// At the front and at the back, unless it has stopped there.
    ends: [Option<End>; 2],
}

impl Strand {
    fn push(&mut self, side: usize, corner: Corner) {
        if side == 0 { self.corners.push_front(corner) } else { self.corners.push_back(corner) }
    }
}

/// Gives `emit` the corners of each finished strand, and whether it is closed.
pub(super) struct Strands<F> {
    emit: F,
    strands: Vec<Strand>,
    /// The strand that each end belongs to.
    owners: Vec<usize>,
    spare_strands: Vec<usize>,
    spare_ends: Vec<End>,
    open_corners: usize,
}

impl<F: FnMut(&[Corner], bool) -> Result<()>> Strands<F> {
    pub fn new(emit: F) -> Self {
        let (strands, owners, spare_strands, spare_ends) = Default::default();
        Self { emit, strands, owners, spare_strands, spare_ends, open_corners: 0 }
    }

    pub fn dot(&mut self, at: Corner) -> Result<()> {
        (self.emit)(&[at], false)
    }

    /// A strand of one corner, which grows at so many ends.
    pub fn start<const N: usize>(&mut self, corner: Corner) -> [End; N] {
        let index = self.spare_strands.pop().unwrap_or(self.strands.len());
        self.strands.resize_with(self.strands.len().max(index + 1), Strand::default);
        self.strands[index].corners.push_back(corner);
        self.open_corners += 1;
        std::array::from_fn(|count| {
            let end = self.spare_ends.pop().unwrap_or(End(self.owners.len()));
            self.owners.resize(self.owners.len().max(end.0 + 1), 0);
            (self.owners[end.0], self.strands[index].ends[1 - count]) = (index, Some(end));
            end
        })
    }

    /// The strand of an end, and the side of it that that is.
    fn locate(&self, end: End) -> (usize, usize) {
        let index = self.owners[end.0];
        (index, usize::from(self.strands[index].ends[1] == Some(end)))
    }

    fn release(&mut self, end: End) -> (usize, usize) {
        let (index, side) = self.locate(end);
        self.strands[index].ends[side] = None;
        self.spare_ends.push(end);
        (index, side)
    }

    pub fn extend(&mut self, end: End, corner: Corner) -> Result<()> {
        let (index, side) = self.locate(end);
        self.strands[index].push(side, corner);
        self.open_corners += 1;
        check_open_corners(self.open_corners)
    }

    pub fn stop(&mut self, end: End) -> Result<()> {
        let (index, _) = self.release(end);
        self.emit_if_finished(index, false)
    }

    /// The shorter strand moves into the longer, so that no corner moves often.
    pub fn join(&mut self, one: End, other: End) -> Result<()> {
        let mut both = [one, other].map(|end| self.release(end));
        both.sort_by_key(|&(index, _)| self.strands[index].corners.len());
        let [(shorter, from), (longer, to)] = both;
        if shorter != longer {
            let Strand { mut corners, ends } = std::mem::take(&mut self.strands[shorter]);
            while let Some(corner) =
                if from == 0 { corners.pop_front() } else { corners.pop_back() }
            {
                self.strands[longer].push(to, corner);
            }
            self.strands[longer].ends[to] =
                ends[1 - from].inspect(|end| self.owners[end.0] = longer);
            self.spare_strands.push(shorter);
        }
        self.emit_if_finished(longer, shorter == longer)
    }

    fn emit_if_finished(&mut self, index: usize, is_closed: bool) -> Result<()> {
        let Strand { corners, ends: [None, None] } = &mut self.strands[index] else {
            return Ok(());
        };
        (self.emit)(corners.make_contiguous(), is_closed)?;
        self.open_corners -= corners.len();
        corners.clear();
        corners.shrink_to(16);
        self.spare_strands.push(index);
        Ok(())
    }
}
