//! Contours that are not closed yet, which grow at both ends and join each other.

use std::collections::{HashMap, VecDeque};

use super::Corner;
use crate::error::{Error, Result};
use crate::key;

/// 1 GiB of corners waiting for their contour to close.
const MOST_OPEN_CORNERS: usize = 1 << 27;

pub(super) fn check_open_corners(count: usize) -> Result<()> {
    if count <= MOST_OPEN_CORNERS {
        return Ok(());
    }
    Err(Error::limit(
        "the picture has a path too long for 1 GiB of memory",
        format!("use a smaller depth, or {}", key::CROP),
    ))
}

/// The head or the tail of a chain. It stays valid when its chain is joined to another.
#[derive(Clone, Copy, Default)]
pub(super) struct End(u32);

#[derive(Default)]
struct Chain {
    corners: VecDeque<Corner>,
    head: End,
    tail: End,
    /// Whether it has a corner that another edge passes too.
    may_touch_itself: bool,
}

#[derive(Default)]
pub(super) struct Chains {
    chains: Vec<Chain>,
    /// The chain that each end belongs to.
    owners: Vec<usize>,
    /// Finished chains, each with two ends that nothing refers to.
    spare: Vec<usize>,
    open_corners: usize,
}

impl Chains {
    /// Puts a corner after the tail of one chain and before the head of another. Where one of the
    /// two is missing, the corner is itself an end: returns the head and the tail that it may be.
    pub fn link(
        &mut self,
        tail: Option<End>,
        corner: Corner,
        head: Option<End>,
        is_shared: bool,
        mut emit: impl FnMut(&[Corner]) -> Result<()>,
    ) -> Result<[End; 2]> {
        self.open_corners += 1;
        check_open_corners(self.open_corners)?;
        let [before, after] = [tail, head].map(|end| Some(self.owners[end?.0 as usize]));
        let index = before.or(after).unwrap_or_else(|| self.start());
        let chain = &mut self.chains[index];
        match before {
            Some(_) => chain.corners.push_back(corner),
            None => chain.corners.push_front(corner),
        }
        chain.may_touch_itself |= is_shared;
        let ends = [chain.head, chain.tail];
        if let (Some(before), Some(after)) = (before, after) {
            if before == after {
                self.open_corners -= chain.corners.len();
                let corners = chain.corners.make_contiguous();
                if chain.may_touch_itself {
                    emit_loops(corners, emit)?
                } else {
                    emit(corners)?
                }
                self.finish(index);
            } else {
                self.join(before, after);
            }
        }
        Ok(ends)
    }

    fn start(&mut self) -> usize {
        self.spare.pop().unwrap_or_else(|| {
            let [head, tail] = [0, 1].map(|offset| End(self.owners.len() as u32 + offset));
            self.owners.extend([self.chains.len(); 2]);
            self.chains.push(Chain {
                corners: VecDeque::new(),
                head,
                tail,
                may_touch_itself: false,
            });
            self.chains.len() - 1
        })
    }

    fn finish(&mut self, index: usize) {
        self.chains[index].corners.clear();
        self.chains[index].corners.shrink_to(16);
        self.chains[index].may_touch_itself = false;
        self.spare.push(index);
    }

    /// The shorter chain moves into the longer, so that no corner moves often.
    fn join(&mut self, before: usize, after: usize) {
        let [mut first, mut second] =
            [before, after].map(|index| std::mem::take(&mut self.chains[index]));
        if first.corners.len() < second.corners.len() {
            first.corners.iter().rev().for_each(|&corner| second.corners.push_front(corner));
            std::mem::swap(&mut first.corners, &mut second.corners);
        } else {
            first.corners.extend(&second.corners);
        }
        first.may_touch_itself |= second.may_touch_itself;
        std::mem::swap(&mut first.tail, &mut second.tail);
        self.owners[first.tail.0 as usize] = before;
        self.owners[second.tail.0 as usize] = after;
        (self.chains[before], self.chains[after]) = (first, second);
        self.finish(after);
    }
}

/// Cuts a contour wherever it touches itself, which geometry libraries and CAD programs refuse.
fn emit_loops(corners: &mut [Corner], mut emit: impl FnMut(&[Corner]) -> Result<()>) -> Result<()> {
    // The highest corner is on the outermost loop, which therefore closes last.
    let highest = (0..corners.len()).min_by_key(|&index| (corners[index].1, corners[index].0));
    corners.rotate_left(highest.unwrap_or(0));
    // The path so far, less its closed loops, is moved to the front.
    let mut length = 0;
    let mut places = HashMap::new();
    for index in 0..corners.len() {
        let corner = corners[index];
        if let Some(&start) = places.get(&corner) {
            emit(&corners[start..length])?;
            corners[start + 1..length].iter().for_each(|passed| _ = places.remove(passed));
            length = start + 1;
        } else {
            places.insert(corner, length);
            corners[length] = corner;
            length += 1;
        }
    }
    emit(&corners[..length])
}
