//! Unfinished paths, which grow at both ends and join each other.
//!
//! Any two ends may be joined, as centre lines need. A contour only ever joins a tail to a head,
//! and so keeps its direction.

use std::collections::{HashMap, VecDeque};

use super::Corner;
use crate::error::{Error, Result, key, words};

/// 1 GiB of corners waiting for their path to be finished.
const MOST_OPEN_CORNERS: usize = 1 << 27;

/// The head or the tail of a chain. It stays valid when its chain is joined to another.
#[derive(Clone, Copy, Default)]
pub(super) struct End(u32);

/// The indices of a chain's two ends.
const HEAD: usize = 0;
const TAIL: usize = 1;

/// Where an [`End`] is now.
#[derive(Clone, Copy)]
struct Attachment {
    chain: u32,
    is_tail: bool,
}

struct Chain {
    /// From the head to the tail.
    corners: VecDeque<Corner>,
    ends: [End; 2],
    /// How many of the ends may still grow.
    open_ends: u8,
    /// Whether it has a corner that another edge passes too.
    may_touch_itself: bool,
}

impl Chain {
    #[inline]
    fn push(&mut self, at_tail: bool, corner: Corner) {
        if at_tail { self.corners.push_back(corner) } else { self.corners.push_front(corner) }
    }
}

/// A method that can finish a chain gives `emit` its corners, and whether it is closed.
#[derive(Default)]
pub(super) struct Chains {
    chains: Vec<Chain>,
    /// Where each end is.
    places: Vec<Attachment>,
    /// Empty chains, each with two ends that nothing refers to.
    spare: Vec<u32>,
    open_corners: usize,
}

impl Chains {
    /// Starts a chain of one corner, and returns its head and its tail.
    #[inline]
    pub fn start(&mut self, corner: Corner) -> [End; 2] {
        let index = self.spare.pop().unwrap_or_else(|| self.add_chain());
        let chain = &mut self.chains[index as usize];
        chain.corners.push_back(corner);
        chain.open_ends = 2;
        self.open_corners += 1;
        chain.ends
    }

    /// Starts a chain whose head stays at the corner, and returns its tail.
    pub fn start_tail(&mut self, corner: Corner) -> End {
        let ends = self.start(corner);
        self.chain_of(ends[HEAD]).open_ends = 1;
        ends[TAIL]
    }

    #[inline]
    pub fn extend(&mut self, end: End, corner: Corner) -> Result<()> {
        let Attachment { chain, is_tail } = self.place(end);
        self.chains[chain as usize].push(is_tail, corner);
        self.open_corners += 1;
        if self.open_corners > MOST_OPEN_CORNERS { Err(too_long()) } else { Ok(()) }
    }

    /// Has the chain cut into loops when it closes, wherever it passes a corner twice.
    pub fn mark_as_touching(&mut self, end: End) {
        self.chain_of(end).may_touch_itself = true;
    }

    /// The end grows no further.
    pub fn stop(
        &mut self,
        end: End,
        emit: impl FnMut(&[Corner], bool) -> Result<()>,
    ) -> Result<()> {
        self.chain_of(end).open_ends -= 1;
        self.emit_if_stopped(self.place(end).chain, emit)
    }

    /// Makes one chain of two, or closes a chain that has both ends.
    #[inline]
    pub fn join(
        &mut self,
        one: End,
        other: End,
        emit: impl FnMut(&[Corner], bool) -> Result<()>,
    ) -> Result<()> {
        let one = self.place(one);
        let other = self.place(other);
        if one.chain == other.chain {
            return self.close(one.chain, emit);
        }

        // The shorter chain moves into the longer, so that no corner moves often.
        let length = |place: Attachment| self.chains[place.chain as usize].corners.len();
        let (from, to) = if length(one) <= length(other) { (one, other) } else { (other, one) };
        self.move_chain(from, to);
        self.emit_if_stopped(to.chain, emit)
    }

    fn place(&self, end: End) -> Attachment {
        self.places[end.0 as usize]
    }

    fn chain_of(&mut self, end: End) -> &mut Chain {
        let index = self.place(end).chain;
        &mut self.chains[index as usize]
    }

    fn add_chain(&mut self) -> u32 {
        let chain = self.chains.len() as u32;
        let ends = [End(2 * chain), End(2 * chain + 1)];
        self.places.extend([false, true].map(|is_tail| Attachment { chain, is_tail }));
        self.chains.push(Chain {
            corners: VecDeque::new(),
            ends,
            open_ends: 0,
            may_touch_itself: false,
        });
        chain
    }

    /// Moves the corners of one chain, starting at its end `from`, onto the end `to` of another.
    fn move_chain(&mut self, from: Attachment, to: Attachment) {
        let indices = [from.chain as usize, to.chain as usize];
        let [source, target] = self.chains.get_disjoint_mut(indices).expect("two chains");
        let corners = source.corners.iter();
        let push = |&corner: &Corner| target.push(to.is_tail, corner);
        if from.is_tail {
            corners.rev().for_each(push);
        } else {
            corners.for_each(push);
        }
        target.open_ends = target.open_ends + source.open_ends - 2;
        target.may_touch_itself |= source.may_touch_itself;

        // The source's far end trades places with the end that the target has used up.
        let far = &mut source.ends[usize::from(!from.is_tail)];
        let used = &mut target.ends[usize::from(to.is_tail)];
        self.places.swap(far.0 as usize, used.0 as usize);
        std::mem::swap(far, used);
        self.recycle(from.chain);
    }

    fn close(
        &mut self,
        index: u32,
        mut emit: impl FnMut(&[Corner], bool) -> Result<()>,
    ) -> Result<()> {
        let chain = &mut self.chains[index as usize];
        let corners = chain.corners.make_contiguous();
        self.open_corners -= corners.len();
        if chain.may_touch_itself {
            emit_loops(corners, |corners| emit(corners, true))?;
        } else {
            emit(corners, true)?;
        }
        self.recycle(index);
        Ok(())
    }

    fn emit_if_stopped(
        &mut self,
        index: u32,
        mut emit: impl FnMut(&[Corner], bool) -> Result<()>,
    ) -> Result<()> {
        let chain = &mut self.chains[index as usize];
        if chain.open_ends == 0 {
            self.open_corners -= chain.corners.len();
            emit(chain.corners.make_contiguous(), false)?;
            self.recycle(index);
        }
        Ok(())
    }

    #[inline]
    fn recycle(&mut self, index: u32) {
        const KEPT_CAPACITY: usize = 16;
        let chain = &mut self.chains[index as usize];
        chain.corners.clear();
        chain.corners.shrink_to(KEPT_CAPACITY);
        chain.may_touch_itself = false;
        self.spare.push(index);
    }
}

#[cold]
fn too_long() -> Error {
    Error::limit(
        "the picture has a path too long for 1 GiB of memory",
        words!("use a smaller depth, or {}", key::CROP),
    )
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
            for passed in &corners[start + 1..length] {
                places.remove(passed);
            }
            length = start + 1;
        } else {
            places.insert(corner, length);
            corners[length] = corner;
            length += 1;
        }
    }
    emit(&corners[..length])
}
