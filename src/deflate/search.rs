//! Choosing the best copy for one place in a band, among some distances.
//!
//! Most distances are wrong, so each is first tested on one word: the last that it would need.

use super::tokens::{FARTHEST_COPY, LONGEST_COPY, SHORTEST_COPY};

/// The bytes of that word. A shorter copy is not sought, and would hardly pay.
const WORD: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Match {
    pub length: usize,
    pub distance: usize,
    /// Bytes covered for each bit spent, in 256ths. 0 where literals would be cheaper.
    pub worth: usize,
}

impl Match {
    fn new(length: usize, distance: usize) -> Self {
        const BITS_PER_LITERAL: usize = 6;
        // Estimates: two symbols, the distance's extra bits, and the length's.
        let length_bits = if length == LONGEST_COPY { 0 } else { 3 };
        let bits = 12 + (distance.ilog2() as usize).saturating_sub(1) + length_bits;
        let pays = length >= SHORTEST_COPY && length * BITS_PER_LITERAL >= bits;
        Self { length, distance, worth: if pays { length * 256 / (bits + 1) } else { 0 } }
    }
}

pub(super) struct Search<'a> {
    band: &'a [u8],
    at: usize,
    /// The most that one copy can cover.
    wanted: &'a [u8],
    /// The bounds of a copy that could be better than the best so far.
    shortest: usize,
    farthest: usize,
    pub best: Match,
}

impl<'a> Search<'a> {
    /// For the bytes from `at`, of which the first `run` repeat the byte before.
    pub fn new(band: &'a [u8], at: usize, run: usize) -> Self {
        let wanted = &band[at..band.len().min(at + LONGEST_COPY)];
        // A copy is better than the run only if it also has the byte that ends the run.
        let shortest = WORD.max(run + 1);
        let farthest = if shortest <= wanted.len() { at.min(FARTHEST_COPY) } else { 0 };
        Self { band, at, wanted, shortest, farthest, best: Match::new(run, 1) }
    }

    /// The distances must rise.
    #[inline(always)]
    pub fn among(&mut self, distances: impl IntoIterator<Item = usize>) {
        let Self { band, at, wanted, shortest, .. } = *self;
        for distance in distances {
            if distance > self.farthest {
                break;
            }
            let earlier = &band[at - distance..];
            let ends_alike = |end: usize| wanted[end - WORD..end] == earlier[end - WORD..end];
            // A copy from farther away has to be longer.
            let longer = (self.best.length + 1).max(shortest).min(wanted.len());
            if ends_alike(shortest) && (distance < self.best.distance || ends_alike(longer)) {
                let found = Match::new(common_length(wanted, earlier), distance);
                if found.worth > self.best.worth {
                    self.best = found;
                    if found.length == wanted.len() {
                        self.farthest = distance - 1;
                    }
                }
            }
        }
    }
}

/// How many of the first bytes two slices share.
#[inline]
pub(crate) fn common_length(one: &[u8], other: &[u8]) -> usize {
    let mut length = 0;
    for (&a, &b) in one.as_chunks().0.iter().zip(other.as_chunks().0) {
        let difference = u128::from_le_bytes(a) ^ u128::from_le_bytes(b);
        if difference != 0 {
            return length + difference.trailing_zeros() as usize / 8;
        }
        length += 16;
    }
    length + one[length..].iter().zip(&other[length..]).take_while(|(a, b)| a == b).count()
}

/// Gives `visit` the bytes and the length of each run of equal pixels, which have 1, 3 or 4
/// `bytes`. Any that a pixel lacks are given as 255.
#[inline]
pub(crate) fn for_each_run(row: &[u8], bytes: usize, visit: impl FnMut(u32, usize)) {
    #[inline]
    fn of<const N: usize>(row: &[u8], mut visit: impl FnMut(u32, usize)) {
        let mut rest = row.as_chunks::<N>().0;
        while let [pixel, others @ ..] = rest {
            let length = match others.first() {
                Some(next) if next == pixel => {
                    1 + common_length(others.as_flattened(), rest.as_flattened()) / N
                }
                _ => 1,
            };
            let bytes = std::array::from_fn(|at| *pixel.get(at).unwrap_or(&u8::MAX));
            visit(u32::from_le_bytes(bytes), length);
            rest = &rest[length..];
        }
    }
    match bytes {
        1 => of::<1>(row, visit),
        3 => of::<3>(row, visit),
        _ => of::<4>(row, visit),
    }
}
