//! Which bands have to be made, and which reuse an earlier one, within a bound on memory.
//!
//! This is decided before the work is handed out, so no two threads make the same band. A band
//! compresses to the same bytes whenever it is made, so what is kept changes only the time.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::deflate::Piece;
use crate::error::Result;
use crate::raster::Band;

const MOST_BYTES: usize = 12 << 20;
const ENTRY_BYTES: usize = 128;

/// Bounds a task in which nearly every band is reused.
const MOST_JOBS: usize = 256;

/// A band's place in the file.
pub(super) struct BandJob {
    /// None if an earlier job makes the piece.
    rows: Option<Range<u64>>,
    piece: Arc<OnceLock<Piece>>,
}

impl BandJob {
    /// Makes the piece, if that falls to this job.
    pub fn fill(&self, make: impl FnOnce(Range<u64>) -> Result<Piece>) -> Result<()> {
        if let Some(rows) = self.rows.clone() {
            let piece = make(rows)?;
            self.piece.get_or_init(|| piece);
        }
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Cache {
    /// By a band's identity and height.
    pieces: HashMap<(Vec<u64>, u64), Arc<OnceLock<Piece>>>,
    bytes: usize,
}

impl Cache {
    /// Jobs for the next bands, of which at most `count` have to be made. None at the end.
    pub fn take(
        &mut self,
        bands: impl Iterator<Item = Band>,
        count: usize,
    ) -> Option<Vec<BandJob>> {
        let mut jobs = Vec::new();
        let mut new = 0;
        for band in bands.take(MOST_JOBS) {
            let job = self.job(band);
            new += usize::from(job.rows.is_some());
            jobs.push(job);
            if new == count {
                break;
            }
        }
        (!jobs.is_empty()).then_some(jobs)
    }

    fn job(&mut self, Band { rows, identity }: Band) -> BandJob {
        let key = identity.map(|identity| (identity, rows.end - rows.start));
        if let Some(piece) = key.as_ref().and_then(|key| self.pieces.get(key)) {
            return BandJob { rows: None, piece: Arc::clone(piece) };
        }
        let piece = Arc::default();
        self.pieces.extend(key.map(|key| (key, Arc::clone(&piece))));
        BandJob { rows: Some(rows), piece }
    }

    /// A job's piece. It and every job before it must have been filled.
    pub fn collect<'a>(&mut self, job: &'a BandJob) -> &'a Piece {
        let piece = job.piece.get().expect("jobs are collected in turn");
        if job.rows.is_some() {
            self.bytes += piece.deflated.capacity() + ENTRY_BYTES;
            // Equal bands cluster, so starting afresh loses little.
            if self.bytes > MOST_BYTES {
                *self = Self::default();
            }
        }
        piece
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn band(identity: Option<u64>, height: u64) -> Band {
        Band { rows: 7..7 + height, identity: identity.map(|number| vec![number]) }
    }

    /// Whether a band of a fifth of the cache's size had to be made.
    fn is_made(cache: &mut Cache, identity: Option<u64>, height: u64) -> bool {
        let job = cache.job(band(identity, height));
        let adler = identity.unwrap_or(0) as u32;
        let mut is_made = false;
        let make = |_| {
            is_made = true;
            Ok(Piece { deflated: vec![0; MOST_BYTES / 5 - ENTRY_BYTES], adler, length: height })
        };
        job.fill(make).unwrap();
        let piece = cache.collect(&job);
        assert_eq!((piece.adler, piece.length), (adler, height));
        is_made
    }

    #[test]
    fn only_a_band_of_the_same_identity_and_height_is_reused() {
        let mut cache = Cache::default();
        let bands = [(Some(1), 5), (Some(1), 5), (Some(1), 6), (Some(2), 5), (None, 5), (None, 5)];
        let made = bands.map(|(identity, height)| is_made(&mut cache, identity, height));
        assert_eq!(made, [true, false, true, true, true, true]);
    }

    #[test]
    fn a_full_cache_starts_afresh() {
        let mut cache = Cache::default();
        let made = [1, 2, 3, 4, 5, 1, 6, 1, 1].map(|number| is_made(&mut cache, Some(number), 1));
        assert_eq!(made, [true, true, true, true, true, false, true, true, false]);
        assert_eq!(cache.pieces.len(), 1);
    }

    #[test]
    fn a_band_that_is_still_being_made_is_not_ordered_again() {
        let mut cache = Cache::default();
        let mut bands = [1, 1, 2, 1, 2, 3, 3].map(|number| band(Some(number), 1)).into_iter();
        let tasks = std::iter::from_fn(|| cache.take(&mut bands, 1));
        let makes = |task: Vec<BandJob>| task.iter().map(|job| job.rows.is_some()).collect();
        let made: Vec<Vec<bool>> = tasks.map(makes).collect();
        assert_eq!(made, [&[true][..], &[false, true], &[false, false, true], &[false]]);
    }
}
