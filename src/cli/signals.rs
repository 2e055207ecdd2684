//! Ending cleanly on a signal. All that is specific to Unix is here.
//!
//! A signal sets a flag, which cancels the exports and so removes their unfinished files. In case
//! the run is blocked on a pipe or on its input instead, a watcher ends the process itself.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};
use std::{thread, time::Duration};

use signal_hook::consts::{SIGINT, SIGTERM};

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
            for signal in [SIGINT, SIGTERM].into_iter().chain(prepare_system()) {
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

/// Returns this system's further signals that should end the run.
#[cfg(unix)]
fn prepare_system() -> Vec<c_int> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGXFSZ};

    // With any handler, passing the limit on file size is a failed write rather than sudden death.
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
    // A handler would undo `nohup`, and only Linux tells safe code that a hangup is being ignored.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status
        .lines()
        .find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let hangup_would_kill = ignored.is_some_and(|mask| mask >> (SIGHUP - 1) & 1 == 0);
    [SIGQUIT].into_iter().chain(hangup_would_kill.then_some(SIGHUP)).collect()
}

#[cfg(not(unix))]
fn prepare_system() -> Vec<c_int> {
    Vec::new()
}
