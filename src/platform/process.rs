//! What a run needs to know of the system. Part of the command.

use std::ffi::c_int;

/// Whether the usual file systems take names that differ in letter case as one file.
pub(crate) const IGNORES_CASE: bool = cfg!(any(windows, target_os = "macos"));

/// Opening one of these anew would lose the descriptor's place in a file.
pub(crate) const NAMES_OF_STANDARD_OUTPUT: &[&str] =
    if cfg!(unix) { &["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"] } else { &[] };

/// Any number of pictures may go here.
pub(crate) const NULL_DEVICE: &str = if cfg!(unix) { "/dev/null" } else { "NUL" };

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
