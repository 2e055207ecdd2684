//! Ending cleanly on a signal.
//!
//! A signal sets a flag, which cancels the exports and so removes their unfinished files. In case
//! the run is blocked on a pipe or on its input instead, a watcher ends the process itself.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};
use std::{thread, time::Duration};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::platform::process::prepare_signals;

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
            for signal in [SIGINT, SIGTERM].into_iter().chain(prepare_signals()) {
                let _ = signal_hook::flag::register_usize(
                    signal,
                    Arc::clone(&signals.number),
                    signal as usize,
                );
            }
        }
        signals
    }

    fn exit_when_signalled(&self) {
        loop {
            let status = self.exit_status();
            // Coming after the look at the flag, this is also the run's time to end by itself.
            thread::sleep(POLL);
            if let Some(status) = status {
                let _nothing_is_staged = self.staging.write();
                std::process::exit(status.into());
            }
        }
    }

    pub fn arrived(&self) -> bool {
        self.exit_status().is_some()
    }

    pub fn exit_status(&self) -> Option<u8> {
        Some(self.number.load(Relaxed) as u8)
            .filter(|&number| number != 0)
            .map(|number| 128 + number)
    }

    /// Keeps the watcher from ending the process while the guard lives.
    pub fn hold_exit(&self) -> RwLockReadGuard<'_, ()> {
        self.staging.read().unwrap_or_else(PoisonError::into_inner)
    }
}
