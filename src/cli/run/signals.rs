//! Ending cleanly on a signal.
//!
//! A signal sets a flag, which cancels the exports and so removes their unfinished files. In case
//! the run is blocked on a pipe or on its input instead, a watcher ends the process itself.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};
use std::{ffi::c_int, thread, time::Duration};

use crate::platform::signals::{die_of, prepare_signals};

const POLL: Duration = Duration::from_millis(100);

#[derive(Clone, Default)]
pub(crate) struct Signals {
    /// The signal that came, or 0.
    number: Arc<AtomicUsize>,
    /// Shared by whoever has an unfinished file on the disk.
    staging: Arc<RwLock<()>>,
}

impl Signals {
    /// If a handler cannot be installed, its signal still ends the run, only less tidily.
    pub fn watch() -> Self {
        let signals = Self::default();
        let watcher = signals.clone();
        if thread::Builder::new().spawn(move || watcher.exit_when_signalled()).is_ok() {
            for signal in prepare_signals() {
                let number = Arc::clone(&signals.number);
                let _ = signal_hook::flag::register_usize(signal, number, signal as usize);
            }
        }
        signals
    }

    fn exit_when_signalled(&self) {
        while !self.arrived() {
            thread::sleep(POLL);
        }
        // The run's time to end by itself.
        thread::sleep(POLL);
        self.die_if_arrived();
    }

    pub fn arrived(&self) -> bool {
        self.number.load(Relaxed) != 0
    }

    /// Lets a signal that came end the process, once no unfinished file is on the disk.
    pub fn die_if_arrived(&self) {
        if self.arrived() {
            let _nothing_is_staged = self.staging.write();
            die_of(self.number.load(Relaxed) as c_int);
        }
    }

    /// Keeps the watcher from ending the process while the guard lives.
    pub fn hold_exit(&self) -> RwLockReadGuard<'_, ()> {
        self.staging.read().unwrap_or_else(PoisonError::into_inner)
    }
}
