//! Finds deflate's copies in a band of packed rows.
//!
//! A general compressor indexes every byte, because it cannot know where a match will be. These
//! rows are long runs, and copies at distances that the bitmap tells us. So this looks only at the
//! start of each token and crosses the rest a word at a time. Distances are no more than guesses:
//! every copy is verified against the bytes, so a bad guess can cost size but never a pixel.

use std::ops::Range;

use super::search::{Match, Search, common_length};
use super::tokens::{BlockWriter, FARTHEST_COPY, LONGEST_COPY, Token};

const HASH_BITS: u32 = 11;

/// A whole copy from within this is taken at once: a nearer one would save a bit or two.
const NEAR_ENOUGH: usize = 1024;

pub struct Matcher<const PLACES: usize = 4> {
    periods: Vec<usize>,
    /// For each hash of eight bytes, the latest places where they ended a run, or else 0.
    seen: Vec<[u32; PLACES]>,
    pub(super) tokens: BlockWriter,
    /// The long stretches of a single byte.
    pub(crate) runs: Vec<Range<usize>>,
}

impl<const PLACES: usize> Matcher<PLACES> {
    /// `periods` and `stride` are as `byte_distances` takes them.
    pub fn new(periods: impl Iterator<Item = (u64, u64)>, stride: u64) -> Self {
        let in_bytes = byte_distances(periods, stride);
        let in_reach = in_bytes.filter(|distance| (2..=FARTHEST_COPY as u64).contains(distance));
        let mut periods: Vec<usize> = in_reach.map(|distance| distance as usize).collect();
        periods.sort_unstable();
        periods.dedup();
        Self {
            periods,
            seen: vec![[0; PLACES]; 1 << HASH_BITS],
            tokens: BlockWriter::default(),
            runs: Vec::new(),
        }
    }

    /// Returns the band as deflate blocks, and replaces `runs`. Nothing carries over between bands.
    pub(super) fn scan(&mut self, band: &[u8]) -> Vec<u8> {
        self.seen.fill([0; PLACES]);
        self.runs.clear();

        self.tokens.push(Token::literal(band[0]));
        let mut at = 1;
        let mut last_distance = 1;
        while at < band.len() {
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
        self.tokens.finish()
    }

    /// The best copy for the bytes from `at`, of which the first `run` repeat the byte before.
    pub(super) fn best_match(
        &mut self,
        band: &[u8],
        at: usize,
        run: usize,
        last_distance: usize,
    ) -> Match {
        let mut search = Search::new(band, at, run);
        let end = at + run;
        let seen = self.remember(band, end);
        search.among([last_distance]);
        if search.best.length < LONGEST_COPY || search.best.distance > NEAR_ENOUGH {
            search.among(self.periods.iter().copied());
            let distances = seen.into_iter().map(|place| end.saturating_sub(place as usize));
            search.among(distances.filter(|&distance| distance > 0));
        }
        search.best
    }

    /// Notes that a run ends here, and returns the places noted before for bytes like these.
    pub(super) fn remember(&mut self, band: &[u8], end: usize) -> [u32; PLACES] {
        let Some(&key) = band[end - 1..].first_chunk() else { return [0; PLACES] };
        let hash = u64::from_le_bytes(key).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS);
        let bucket = self.seen[hash as usize];
        if bucket[0] != end as u32 {
            let places = &mut self.seen[hash as usize];
            places[0] = end as u32;
            places[1..].copy_from_slice(&bucket[..PLACES - 1]);
        }
        bucket
    }
}

/// The distances at which packed rows are likely to repeat. `periods` are in bits across and rows
/// down, and `stride` is the bytes from row to row.
pub(crate) fn byte_distances(
    periods: impl Iterator<Item = (u64, u64)>,
    stride: u64,
) -> impl Iterator<Item = u64> {
    periods.flat_map(move |(bits, rows)| {
        // The first multiple that is whole bytes; then the copy above, and the one above that.
        let across = bits >> bits.trailing_zeros().min(3);
        [across, rows.saturating_mul(stride), rows.saturating_mul(2 * stride)]
    })
}

/// How many of the first bytes are `value`.
#[inline]
pub(super) fn run_length(bytes: &[u8], value: u8) -> usize {
    const STRETCH: usize = 64;
    const LONG: usize = 8 * STRETCH;
    if bytes[0] != value {
        return 0;
    }

    let is_run =
        |stretch: &&[u8; STRETCH]| stretch.iter().fold(0, |any, byte| any | (byte ^ value)) == 0;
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
