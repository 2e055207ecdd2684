//! A bound on the memory that tasks take together.

use std::sync::{Condvar, Mutex, PoisonError};

const TOTAL_BYTES: u64 = 256 << 20;

#[derive(Default)]
pub(crate) struct Budget {
    used: Mutex<u64>,
    freed: Condvar,
}

impl Budget {
    /// Waits until `bytes` are free, and holds them during `work`. Work that needs more than the
    /// whole budget runs alone.
    pub fn spend<T>(&self, bytes: u64, work: impl FnOnce() -> T) -> T {
        let bytes = bytes.min(TOTAL_BYTES);
        let lock = || self.used.lock().unwrap_or_else(PoisonError::into_inner);
        let is_short = |used: &mut u64| *used + bytes > TOTAL_BYTES;
        *self.freed.wait_while(lock(), is_short).unwrap_or_else(PoisonError::into_inner) += bytes;
        let result = work();
        *lock() -= bytes;
        self.freed.notify_all();
        result
    }
}
