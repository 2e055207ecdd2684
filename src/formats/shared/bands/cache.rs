//! Compressed bands that the threads share, within a bound.
//!
//! A band compresses to the same bytes whenever it is made, so what is kept here changes only the
//! time, never the file.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::deflate::Piece;
use crate::error::Result;
use crate::page::Band;

const MOST_BYTES: usize = 12 << 20;
const ENTRY_BYTES: usize = 128;

#[derive(Default)]
pub(super) struct Cache(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    /// By a band's identity and height.
    pieces: HashMap<(Vec<u64>, u64), Arc<Piece>>,
    bytes: usize,
}

impl Cache {
    pub fn get_or_make(
        &self,
        band: &Band,
        make: impl FnOnce() -> Result<Piece>,
    ) -> Result<Arc<Piece>> {
        let Some(identity) = band.identity.clone() else { return make().map(Arc::new) };
        let key = (identity, band.rows.end - band.rows.start);
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(piece) = lock().pieces.get(&key) {
            return Ok(Arc::clone(piece));
        }
        let piece = Arc::new(make()?);
        let bytes = piece.deflated.capacity() + ENTRY_BYTES;
        let mut entries = lock();
        // Equal bands cluster, so starting afresh loses little.
        if entries.bytes + bytes > MOST_BYTES {
            *entries = Entries::default();
        }
        entries.bytes += bytes;
        entries.pieces.insert(key, Arc::clone(&piece));
        Ok(piece)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a band of a quarter of the cache's size had to be made.
    fn is_made(cache: &Cache, identity: Option<u64>, height: u64) -> bool {
        let band = Band { rows: 7..7 + height, identity: identity.map(|number| vec![number]) };
        let (mut is_made, adler) = (false, identity.unwrap_or(0) as u32);
        let make = || {
            is_made = true;
            Ok(Piece { deflated: vec![0; MOST_BYTES / 4 - ENTRY_BYTES], adler, length: height })
        };
        let piece = cache.get_or_make(&band, make).unwrap();
        assert_eq!((piece.adler, piece.length), (adler, height));
        is_made
    }

    #[test]
    fn only_a_band_of_the_same_identity_and_height_is_reused() {
        let cache = Cache::default();
        let bands = [(Some(1), 5), (Some(1), 5), (Some(1), 6), (Some(2), 5), (None, 5), (None, 5)];
        let made = bands.map(|(identity, height)| is_made(&cache, identity, height));
        assert_eq!(made, [true, false, true, true, true, true]);
    }

    #[test]
    fn a_full_cache_starts_afresh() {
        let cache = Cache::default();
        let made = [1, 2, 3, 4, 1, 5, 5, 1].map(|identity| is_made(&cache, Some(identity), 1));
        assert_eq!(made, [true, true, true, true, false, true, false, true]);
        assert_eq!(cache.0.lock().unwrap().bytes, MOST_BYTES / 2);
    }
}
