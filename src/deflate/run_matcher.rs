//! Finds deflate's copies in a band of shaded rows.
//!
//! Such rows repeat at distances that no bitmap can tell. But they are still runs of equal pixels,
//! so indexing only the runs finds their copies with a fraction of the work of indexing every byte.
//! Every copy is verified against the bytes, so a bad guess can cost size but never a pixel.
//!
//! With this in place of zlib-rs, `carpet 5 --size 3840x2160` as PNG takes 26 million instructions
//! instead of 41 million, and 15,870 bytes instead of 23,892.

use super::search::{common_length, for_each_run};
use super::tokens::{BlockWriter, FARTHEST_COPY, LONGEST_COPY, SHORTEST_COPY, Token};

const HASH_BITS: u32 = 14;
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// How many places are tried from the short chain, and from the long one.
const TRIES: [usize; 2] = [2, 4];

/// From farther away, a copy of three single bytes costs more than they do.
const NEAR: usize = 512;

#[derive(Clone, Copy, Default)]
struct IndexedRun {
    start: u32,
    /// The last run before it whose next few runs may be the same, and whose next many. 0 is none.
    links: [u32; 2],
}

pub struct RunMatcher {
    /// The bytes of a pixel, and of a row.
    pub(super) pixel: usize,
    stride: usize,
    /// Between one that only ends the chains and one that only ends the band.
    runs: Vec<IndexedRun>,
    heads: Box<[[u32; 1 << HASH_BITS]; 2]>,
    tokens: BlockWriter,
}

#[derive(Clone, Copy, Default)]
struct RunCopy {
    length: usize,
    distance: usize,
    /// About how many bits it saves over the usual way to code its bytes.
    gain: isize,
}

impl RunMatcher {
    /// Each row may start with a byte that is no part of a pixel.
    pub fn new(pixel: usize, stride: usize) -> Self {
        Self {
            pixel,
            stride,
            runs: Vec::new(),
            heads: Box::new([[0; 1 << HASH_BITS]; 2]),
            tokens: BlockWriter::default(),
        }
    }

    /// Whether the band has runs enough for this to be faster than a general compressor.
    pub(super) fn suits(&self, band: &[u8]) -> bool {
        const SAMPLE: usize = 64;
        let mut sampled = 0;
        let mut changes = 0;
        for stretch in band.chunks(16 * SAMPLE) {
            let sample = &stretch[..stretch.len().min(SAMPLE)];
            let pairs = sample.iter().zip(sample.iter().skip(self.pixel));
            changes += pairs.filter(|(one, next)| one != next).count();
            sampled += SAMPLE;
        }

        let most_in_100 = if self.pixel == 1 { 20 } else { 40 };
        100 * changes <= most_in_100 * sampled
    }

    /// Lists the band's runs, and links each to the last that started with the same few.
    fn index(&mut self, band: &[u8]) {
        self.heads.as_flattened_mut().fill(0);
        self.runs.clear();
        self.runs.push(IndexedRun::default());

        // How many runs make the key of each chain. One byte alone says too little.
        let lengths = if self.pixel == 1 { [2, 6] } else { [1, 2] };
        // Each run's signature is shifted along as more follow, and out after so many.
        let shifts = lengths.map(|runs| 64_u32.div_ceil(runs as u32).min(63));
        let mut keys = [0_u64; 2];

        let prefix = self.stride % self.pixel;
        let pixel = self.pixel;
        let runs = &mut self.runs;
        let heads = &mut *self.heads;
        for (mut start, row) in (prefix..).step_by(self.stride).zip(band.chunks(self.stride)) {
            for_each_run(&row[prefix.min(row.len())..], pixel, |bytes, length| {
                runs.push(IndexedRun { start: start as u32, links: [0; 2] });
                start += length * pixel;

                let run = (u64::from(bytes) << 20) ^ length as u64;
                let signature = run.wrapping_mul(MULTIPLIER) >> 32;
                for chain in 0..2 {
                    keys[chain] = (keys[chain] << shifts[chain]).wrapping_add(signature);
                    let first = runs.len().saturating_sub(lengths[chain]);
                    let hash = keys[chain].wrapping_mul(MULTIPLIER) >> (64 - HASH_BITS);
                    runs[first].links[chain] =
                        std::mem::replace(&mut heads[chain][hash as usize], first as u32);
                }
            });
        }
        self.runs.push(IndexedRun { start: band.len() as u32, links: [0; 2] });
    }

    /// Returns the band as deflate blocks. Nothing carries over between bands.
    pub(super) fn scan(&mut self, band: &[u8]) -> Vec<u8> {
        self.index(band);

        let mut at = 0;
        let mut next = 1;
        let mut last_distance = 1;
        while at < band.len() {
            while self.start(next) < at {
                next += 1;
            }

            let repeated = at
                .checked_sub(self.pixel)
                .map_or(0, |before| common_length(&band[at..], &band[before..]));
            if repeated >= LONGEST_COPY {
                self.tokens.push(Token::copies(LONGEST_COPY, self.pixel, repeated / LONGEST_COPY));
                at += repeated - repeated % LONGEST_COPY;
                continue;
            }

            let RunCopy { length, distance, .. } =
                self.best_match(band, at, next, [self.pixel, last_distance]);
            if distance > 0 {
                self.tokens.push(Token::copies(length, distance, 1));
                at += length;
                if distance > self.pixel {
                    last_distance = distance;
                }
            } else {
                let following = if self.start(next) == at { next + 1 } else { next };
                let end = (at + self.pixel).min(self.start(following));
                for &byte in &band[at..end] {
                    self.tokens.push(Token::literal(byte));
                }
                at = end;
            }
        }
        self.tokens.finish()
    }

    fn start(&self, run: usize) -> usize {
        self.runs[run].start as usize
    }

    /// The best copy for the bytes from `at`, or one of distance 0. `next` is the first run that
    /// does not start before them, and `likely` are distances to try in any case.
    #[inline]
    fn best_match(&self, band: &[u8], at: usize, next: usize, likely: [usize; 2]) -> RunCopy {
        let wanted = &band[at..band.len().min(at + LONGEST_COPY)];
        let mut best = RunCopy { length: SHORTEST_COPY - 1, distance: 0, gain: isize::MIN };
        for distance in likely {
            self.consider(band, at, wanted, distance, &mut best);
        }

        // A longer run than this one would do as well, and only the next run's key finds that.
        let tries_next = self.start(next) == at && self.start(next + 1) - at > 2 * self.pixel;
        for run in &self.runs[next..=next + usize::from(tries_next)] {
            let before = best.distance;
            for chain in [1, 0] {
                let mut link = run.links[chain];
                for _ in 0..TRIES[chain] {
                    let earlier = self.runs[link as usize];
                    let distance = (run.start - earlier.start) as usize;
                    if link == 0 || distance > FARTHEST_COPY {
                        break;
                    }
                    self.consider(band, at, wanted, distance, &mut best);
                    link = earlier.links[chain];
                }
                if best.distance != before {
                    break;
                }
            }
        }
        best
    }

    #[inline(always)]
    fn consider(&self, band: &[u8], at: usize, wanted: &[u8], distance: usize, best: &mut RunCopy) {
        let Some(earlier) = at.checked_sub(distance).map(|start| &band[start..]) else { return };
        // Most fail at the first byte that would make them longer.
        let last = best.length.min(wanted.len() - 1);
        if wanted[last] != earlier[last] {
            return;
        }

        let length = common_length(wanted, earlier);
        // After part of a pixel, no run's key would find the next copy.
        let (length, shortest, bits_per_byte) = match self.pixel {
            1 => (length, SHORTEST_COPY + usize::from(distance > NEAR), 2),
            3 => (length / 3 * 3, 3, 1),
            _ => (length / 4 * 4, 4, 1),
        };
        let gain = (length * bits_per_byte) as isize - distance.ilog2() as isize;
        if gain > best.gain && length >= shortest {
            *best = RunCopy { length, distance, gain };
        }
    }
}
