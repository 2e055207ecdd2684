//! Finds the copies in an image.
//!
//! Only *edges* are indexed: places where a pixel differs from the one before. A copy that is
//! better than a run must have the edge that ends the run, so nothing is lost, and runs cost no
//! look-ups. Every copy is verified against the pixels, so a bad guess can cost size but never a
//! pixel.

use super::chains::HashChains;
use super::distances::{Distances, FARTHEST_COPY};
use super::{Image, REPORT_INTERVAL};
use crate::deflate::common_length;
use crate::error::Result;
use crate::util::memory::reserved;

/// The format allows 1. This bounds the number of steps, and so the memory.
const SHORTEST_COPY: usize = 3;
const LONGEST_COPY: usize = 4096;

/// How many places are tried from each chain.
const SHORT_TRIES: usize = 4;
const LONG_TRIES: usize = 32;

/// Estimates: a copy's two symbols, and a pixel that is left to whatever comes next.
const BITS_PER_COPY: usize = 10;
const BITS_PER_PIXEL: usize = 2;

/// Some literal pixels, and then a copy unless its length is 0.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub literals: u16,
    pub length: u16,
    pub distance_number: u32,
}

impl Step {
    pub fn literals(count: usize) -> Self {
        Self { literals: count as u16, length: 0, distance_number: 0 }
    }
}

/// The most bytes that matching so many pixels takes.
pub(super) fn memory(pixels: u64) -> u64 {
    most_steps(pixels) * size_of::<Step>() as u64 + 2 * HashChains::memory(pixels)
}

fn most_steps(pixels: u64) -> u64 {
    pixels / SHORTEST_COPY as u64 + 1
}

/// `periods` are distances that are worth trying everywhere.
pub(super) fn steps<const N: usize>(
    image: &Image<N>,
    periods: Vec<usize>,
    report: impl Fn(f64) -> Result<()>,
) -> Result<Vec<Step>> {
    let mut matcher = CopyFinder::new(image, periods);
    let count = image.pixels.len();
    let mut steps = reserved(most_steps(count as u64))?;
    let mut at = 0;
    let mut literals = 0;
    let mut next_report = 0;
    let mut ahead = None;
    while at < count {
        if at >= next_report {
            report(at as f64 / count as f64)?;
            next_report = at + REPORT_INTERVAL;
        }
        let found = ahead.take().or_else(|| matcher.best_match(at));
        // A copy gives way to a better one that starts a pixel later.
        if let Some(found) = found.filter(|found| found.length < LONGEST_COPY) {
            let to_beat = found.worth + CopyFinder::<N>::BITS_PER_LITERAL as isize / 2;
            ahead = matcher.best_match(at + 1).filter(|next| next.worth > to_beat);
        }
        match found.filter(|_| ahead.is_none()) {
            Some(Candidate { length, distance, .. }) => {
                let distance_number = matcher.distances.number(distance) as u32;
                steps.push(Step { literals, length: length as u16, distance_number });
                matcher.last_distance = distance;
                (at, literals) = (at + length, 0);
            }
            None => (at, literals) = (at + 1, literals + 1),
        }
        if literals == u16::MAX || (at == count && literals > 0) {
            steps.push(Step::literals(std::mem::take(&mut literals).into()));
        }
    }
    Ok(steps)
}

#[derive(Clone, Copy)]
struct Candidate {
    length: usize,
    distance: usize,
    /// About how many bits it saves over the usual way to code its pixels.
    worth: isize,
}

struct CopyFinder<'a, const N: usize> {
    pixels: &'a [[u8; N]],
    distances: Distances,
    periods: Vec<usize>,
    last_distance: usize,
    /// By the first few pixels, which finds short copies nearby.
    short: HashChains,
    /// By many pixels, which finds long copies that the short chains would bury.
    long: HashChains,
    /// The edges before this place are in the chains.
    indexed: usize,
}

impl<'a, const N: usize> CopyFinder<'a, N> {
    const BITS_PER_LITERAL: usize = if N == 1 { 6 } else { 10 };
    const SHORT_KEY: usize = if N == 1 { 4 } else { 3 };
    const LONG_KEY: usize = if N == 1 { 16 } else { 10 };

    fn new(image: &'a Image<N>, mut periods: Vec<usize>) -> Self {
        periods.extend([1, image.width]);
        periods.retain(|distance| (1..=FARTHEST_COPY).contains(distance));
        periods.sort_unstable();
        periods.dedup();
        Self {
            pixels: &image.pixels,
            distances: Distances::new(image.width),
            periods,
            last_distance: 1,
            short: HashChains::new(image.pixels.len()),
            long: HashChains::new(image.pixels.len()),
            indexed: 1,
        }
    }

    /// The best copy for the pixels from `at`, if one is cheaper than literals.
    fn best_match(&mut self, at: usize) -> Option<Candidate> {
        self.index_up_to(at);
        let wanted = &self.pixels[at..self.pixels.len().min(at + LONGEST_COPY)];
        let mut best: Option<Candidate> = None;
        for &distance in self.periods.iter().chain([&self.last_distance]) {
            self.consider(wanted, at, distance, &mut best);
        }
        if best.is_some_and(|best| best.length == wanted.len()) {
            return best;
        }
        let edge = at + 1 + common_pixels(wanted.get(1..)?, wanted);
        for (chains, key_length, tries) in
            [(&self.long, Self::LONG_KEY, LONG_TRIES), (&self.short, Self::SHORT_KEY, SHORT_TRIES)]
        {
            let Some(key) = self.key(edge, key_length) else { continue };
            let distances = chains.places(key).take(tries).map(|place| edge - place);
            for distance in distances.take_while(|&distance| distance <= FARTHEST_COPY) {
                self.consider(wanted, at, distance, &mut best);
            }
            // The short chains know of nothing this long that the long ones do not.
            if best.is_some_and(|best| at + best.length >= edge + Self::LONG_KEY) {
                break;
            }
        }
        best
    }

    fn consider(
        &self,
        wanted: &[[u8; N]],
        at: usize,
        distance: usize,
        best: &mut Option<Candidate>,
    ) {
        let Some(source) = at.checked_sub(distance).map(|start| &self.pixels[start..]) else {
            return;
        };
        // Most candidates fail at the last pixel that they need to draw level.
        let last = best.map_or(SHORTEST_COPY, |best| best.length) - 1;
        if wanted.get(last) != source.get(last) {
            return;
        }
        let length = common_pixels(wanted, source);
        let bits = BITS_PER_COPY + (self.distances.number(distance) | 1).ilog2() as usize;
        let worth = (length * BITS_PER_PIXEL) as isize - bits as isize;
        let pays = length >= SHORTEST_COPY && length * Self::BITS_PER_LITERAL > bits;
        if pays && best.is_none_or(|best| worth > best.worth) {
            *best = Some(Candidate { length, distance, worth });
        }
    }

    fn index_up_to(&mut self, at: usize) {
        for edge in self.indexed..=at.min(self.pixels.len() - 1) {
            if self.pixels[edge] != self.pixels[edge - 1] {
                if let Some(key) = self.key(edge, Self::SHORT_KEY) {
                    self.short.insert(key, edge);
                }
                if let Some(key) = self.key(edge, Self::LONG_KEY) {
                    self.long.insert(key, edge);
                }
            }
        }
        self.indexed = self.indexed.max(at + 1);
    }

    /// So many pixels from the one before an edge.
    fn key(&self, edge: usize, length: usize) -> Option<&'a [u8]> {
        self.pixels.get(edge - 1..edge - 1 + length).map(<[_]>::as_flattened)
    }
}

/// How many of the first pixels two slices share.
fn common_pixels<const N: usize>(one: &[[u8; N]], other: &[[u8; N]]) -> usize {
    common_length(one.as_flattened(), other.as_flattened()) / N
}
