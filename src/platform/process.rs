//! What a run needs to know of the system. Part of the command.

/// Whether the usual file systems take names that differ in letter case as one file.
pub(crate) const IGNORES_CASE: bool = cfg!(any(windows, target_os = "macos"));

/// Opening one of these anew would lose the descriptor's place in a file.
pub(crate) const NAMES_OF_STANDARD_OUTPUT: &[&str] =
    if cfg!(unix) { &["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"] } else { &[] };

pub(crate) const NAMES_OF_STANDARD_INPUT: &[&str] =
    if cfg!(unix) { &["/dev/stdin", "/dev/fd/0"] } else { &[] };

pub(crate) const END_OF_INPUT_KEYS: &str = if cfg!(unix) { "Ctrl-D" } else { "Ctrl-Z and Enter" };

/// Any number of pictures may go here.
pub(crate) const NULL_DEVICE: &str = if cfg!(unix) { "/dev/null" } else { "NUL" };
