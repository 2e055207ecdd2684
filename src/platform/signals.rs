//! Which signals end a run, and how. Part of the command.

use std::{ffi::c_int, process};

/// Returns the signals besides SIGINT and SIGTERM that should end the run.
#[cfg(unix)]
pub(crate) fn prepare_signals() -> Vec<c_int> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGXFSZ};

    // With any handler, passing the limit on file size is a failed write rather than sudden death.
    let _ = signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default());
    // A handler would undo `nohup`, and only Linux tells safe code that a hangup is being ignored.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status
        .lines()
        .find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let hangup_would_kill = ignored.is_some_and(|mask| mask >> (SIGHUP - 1) & 1 == 0);
    [SIGQUIT].into_iter().chain(hangup_would_kill.then_some(SIGHUP)).collect()
}

#[cfg(not(unix))]
pub(crate) fn prepare_signals() -> Vec<c_int> {
    Vec::new()
}

/// Ends the process as the signal would have. A shell stops its loop for a child that died of
/// Ctrl-C, but takes one that exits, even with 130, to have dealt with it.
pub(crate) fn die_of(signal: c_int) -> ! {
    // Neither Windows nor the first process of a container can die of a signal that it raises.
    if cfg!(unix) && process::id() != 1 {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    process::exit(128 + signal)
}
