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
