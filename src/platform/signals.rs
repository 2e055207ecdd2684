//! Which signals end a run, and how. Part of the command.

use std::{ffi::c_int, process};

pub(crate) use imp::prepare_signals;

/// Ends the process as the signal would have. A shell stops its loop for a child that died of
/// Ctrl-C, but takes one that exits, even with 130, to have dealt with it.
pub(crate) fn die_of(signal: c_int) -> ! {
    // Neither Windows nor the first process of a container can die of a signal that it raises.
    if cfg!(unix) && process::id() != 1 {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    process::exit(128 + signal)
}

#[cfg(unix)]
mod imp {
    use std::{ffi::c_int, fs, process::Command, sync::Arc};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    /// Prints the number of each signal that is heeded: a script cannot trap one that it
    /// inherited as ignored. POSIX fixes these four numbers.
    const PRINT_HEEDED: &str = r#"for n in 1 2 3 15; do trap "echo $n" $n; kill -$n $$; done"#;

    /// Returns the signals that should end the run. Those that the parent ignores are left out,
    /// since a handler would undo `nohup`, or expose a background job to Ctrl-C.
    pub(crate) fn prepare_signals() -> Vec<c_int> {
        // With any handler, passing the limit on file size is a failed write and not sudden death.
        let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
        // Safe code cannot call `sigaction` to ask.
        heeded_according_to_proc()
            .or_else(|| heeded_according_to_shell(PRINT_HEEDED))
            .unwrap_or_else(|| vec![SIGINT, SIGQUIT, SIGTERM])
    }

    fn heeded_according_to_proc() -> Option<Vec<c_int>> {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        let ignored = u128::from_str_radix(ignored.trim(), 16).ok()?;
        let is_heeded = |signal: &c_int| ignored & (1 << (signal - 1)) == 0;
        Some([SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(is_heeded).collect())
    }

    fn heeded_according_to_shell(script: &str) -> Option<Vec<c_int>> {
        let output = Command::new("/bin/sh").args(["-c", script]).env_clear().output().ok()?;
        let numbers = String::from_utf8(output.stdout).ok().filter(|_| output.status.success())?;
        numbers.lines().map(|number| number.parse().ok()).collect()
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn the_shell_agrees_with_proc_on_what_is_heeded() {
        let mut heeded = heeded_according_to_proc().unwrap();
        assert_eq!(heeded_according_to_shell(PRINT_HEEDED).unwrap(), heeded);
        heeded.retain(|signal| ![SIGHUP, SIGINT].contains(signal));
        let ignoring = format!("trap '' HUP INT; exec /bin/sh -c '{PRINT_HEEDED}'");
        assert_eq!(heeded_according_to_shell(&ignoring).unwrap(), heeded);
    }
}

#[cfg(not(unix))]
mod imp {
    use std::ffi::c_int;

    use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};

    pub(crate) fn prepare_signals() -> Vec<c_int> {
        vec![SIGINT, SIGBREAK, SIGTERM]
    }
}
