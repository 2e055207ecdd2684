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
        let mut used =
            self.freed.wait_while(lock(), is_short).unwrap_or_else(PoisonError::into_inner);
        *used += bytes;
        drop(used);

        let result = work();
        *lock() -= bytes;
        self.freed.notify_all();
        result
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
    use std::sync::mpsc;
    use std::{thread, time::Duration};

    use super::*;

    #[test]
    fn work_in_hand_never_passes_the_budget() {
        let budget = Budget::default();
        let in_hand = AtomicU64::new(0);
        thread::scope(|scope| {
            for bytes in [TOTAL_BYTES / 2 + 1, TOTAL_BYTES / 3, u64::MAX].repeat(4) {
                let budget = &budget;
                let in_hand = &in_hand;
                let counted = bytes.min(TOTAL_BYTES);
                scope.spawn(move || {
                    let total = budget.spend(bytes, || {
                        let total = in_hand.fetch_add(counted, SeqCst) + counted;
                        thread::sleep(Duration::from_millis(5));
                        in_hand.fetch_sub(counted, SeqCst);
                        total
                    });
                    assert!(total <= TOTAL_BYTES);
                });
            }
        });
        assert_eq!(*budget.used.lock().unwrap(), 0);
    }

    #[test]
    fn work_that_fits_runs_side_by_side() {
        let budget = Budget::default();
        let (started, has_started) = mpsc::channel();
        thread::scope(|scope| {
            budget.spend(TOTAL_BYTES / 2, || {
                scope.spawn(|| budget.spend(TOTAL_BYTES / 2, || started.send(())));
                has_started.recv_timeout(Duration::from_secs(60)).unwrap();
            });
        });
    }
}
