//! Finds deflate's copies in a band of packed rows.
//!
//! A general compressor indexes every byte, because it cannot know where a match will be. These
//! rows are long runs, and copies at distances that the bitmap tells us. So this looks only at the
//! start of each token and crosses the rest a word at a time. Distances are no more than guesses:
//! every copy is verified against the bytes, so a bad guess can cost size but never a pixel.

use std::ops::Range;

use super::tokens::{self, FARTHEST_COPY, LONGEST_COPY, SHORTEST_COPY, Token};

const HASH_BITS: u32 = 12;

/// A block ends here, so that a noisy band takes no more memory than any other.
const MOST_TOKENS: usize = 1 << 16;

/// The latest places where eight bytes with one hash ended a run. 0 is none.
type Bucket = [u32; 4];

pub struct Matcher {
    periods: Vec<usize>,
    seen: Vec<Bucket>,
    tokens: Vec<Token>,
    /// The long stretches of a single byte.
    pub(crate) runs: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Default)]
struct Match {
    length: usize,
    distance: usize,
    /// Bytes covered for each bit spent, in 256ths. 0 where literals would be cheaper.
    worth: usize,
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

impl Matcher {
    /// `periods` are in bits across and rows down, and `stride` is the bytes from row to row.
    pub fn new(periods: impl Iterator<Item = (u64, u64)>, stride: u64) -> Self {
        let in_bytes = periods.flat_map(|(bits, rows)| {
            // The first multiple that is whole bytes; then the copy above, and the one above that.
            let across = bits >> bits.trailing_zeros().min(3);
            [across, rows.saturating_mul(stride), rows.saturating_mul(2 * stride)]
        });
        let in_reach = in_bytes.filter(|distance| (2..=FARTHEST_COPY as u64).contains(distance));
        let mut periods: Vec<usize> = in_reach.map(|distance| distance as usize).collect();
        periods.sort_unstable();
        periods.dedup();
        Self {
            periods,
            seen: vec![Bucket::default(); 1 << HASH_BITS],
            tokens: Vec::new(),
            runs: Vec::new(),
        }
    }

    /// Returns the band as deflate blocks, and replaces `runs`. Nothing carries over between bands.
    pub(super) fn scan(&mut self, band: &[u8]) -> Vec<u8> {
        let mut blocks = Vec::new();
        self.seen.fill(Bucket::default());
        self.runs.clear();
        self.tokens.clear();
        self.tokens.push(Token::literal(band[0]));
        let (mut at, mut last_distance) = (1, 1);
        while at < band.len() {
            if self.tokens.len() >= MOST_TOKENS {
                blocks.extend(tokens::encode(&self.tokens));
                self.tokens.clear();
            }
            let mut run = run_length(&band[at..], band[at - 1]);
            if run >= LONGEST_COPY {
                self.tokens.push(Token::copies(LONGEST_COPY, 1, run / LONGEST_COPY));
                self.runs.push(at..at + run);
                // The rest of the run may come free with whatever follows it.
                at += run - run % LONGEST_COPY;
                run %= LONGEST_COPY;
            }
            let best = self.best_match(band, at, run, last_distance);
            if best.worth > 0 {
                self.tokens.push(Token::copies(best.length, best.distance, 1));
                at += best.length;
                if best.distance > 1 {
                    last_distance = best.distance;
                }
            } else if let Some(&byte) = band.get(at) {
                self.tokens.push(Token::literal(byte));
                at += 1;
            }
        }
        [blocks, tokens::encode(&self.tokens)].concat()
    }

    /// The best copy for the bytes from `at`, of which the first `run` repeat the byte before.
    fn best_match(&mut self, band: &[u8], at: usize, run: usize, last_distance: usize) -> Match {
        let mut best = Match::new(run, 1);
        // A copy is better than the run only if it also has the byte that ends the run.
        let end = at + run;
        let Some(&next) = band.get(end) else { return best };
        let wanted = &band[at..band.len().min(at + LONGEST_COPY)];
        let reach = at.min(FARTHEST_COPY);
        let has_next = |&distance: &usize| distance <= reach && band[end - distance] == next;
        let mut consider = |distance: usize| {
            // A copy from farther away has to be longer, which one more byte can rule out.
            let earlier = &band[at - distance..];
            if distance < best.distance || wanted.get(best.length) == Some(&earlier[best.length]) {
                let found = Match::new(common_length(wanted, earlier), distance);
                if found.worth > best.worth {
                    best = found;
                }
            }
        };
        [last_distance]
            .iter()
            .chain(&self.periods)
            .copied()
            .filter(has_next)
            .for_each(&mut consider);
        if let Some(&key) = band[end - 1..].first_chunk() {
            let hash =
                u64::from_le_bytes(key).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS);
            let bucket = &mut self.seen[hash as usize];
            let earlier =
                bucket.iter().map(|&place| place as usize).filter(|place| (1..end).contains(place));
            earlier.map(|place| end - place).filter(has_next).for_each(consider);
            if bucket[0] != end as u32 {
                *bucket = [end as u32, bucket[0], bucket[1], bucket[2]];
            }
        }
        best
    }
}

/// How many of the first bytes are `value`.
fn run_length(bytes: &[u8], value: u8) -> usize {
    const STRETCH: usize = 64;
    const LONG: usize = 8 * STRETCH;
    if bytes[0] != value {
        return 0;
    }
    let is_run =
        |stretch: &&[u8; STRETCH]| stretch.iter().fold(0, |any, byte| any | byte ^ value) == 0;
    let stretches = |bytes: &[u8]| STRETCH * bytes.as_chunks().0.iter().take_while(is_run).count();
    let mut whole = stretches(&bytes[..bytes.len().min(LONG)]);
    if whole == LONG {
        // A run equals itself a little later, which the system's comparison sees in wider steps.
        while bytes.get(whole..whole + LONG) == Some(&bytes[..LONG]) {
            whole += LONG;
        }
        whole += stretches(&bytes[whole..]);
    }
    whole + common_length(&bytes[whole..], &[value; STRETCH])
}

/// How many of the first bytes two slices share.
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
