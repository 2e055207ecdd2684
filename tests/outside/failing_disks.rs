//! Failures of the file system that strace injects, and the calls that it sees.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::support::folder::{Folder, Outcome, PROGRAM, words};

/// Runs the command under strace, and returns the calls too.
fn traced(folder: &Folder, filter: &str, line: &str) -> (Outcome, Vec<String>) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut command = folder.program("strace");
    command.args(["-f", "-qq", "-y", "-e", filter, "-o"]).arg(log.path());
    let outcome = Outcome::of(command.arg(PROGRAM).args(words(line)));
    (outcome, fs::read_to_string(log).unwrap().lines().map(String::from).collect())
}

fn with_an_old_file() -> Folder {
    let folder = Folder::new();
    folder.write("old.png", "old");
    folder
}

#[test]
#[ignore = "needs strace"]
fn an_error_at_close_fails_the_run_and_keeps_the_old_file() {
    for line in ["carpet 3 old.png", "carpet 3 new.png"] {
        let (_, calls) = traced(&with_an_old_file(), "trace=close", line);
        let staged = 1 + calls.iter().position(|call| call.contains(".fractal-export-")).unwrap();

        let folder = with_an_old_file();
        let (outcome, _) =
            traced(&folder, &format!("inject=close:error=EDQUOT:when={staged}"), line);
        outcome.exits(1, &["cannot write", "quota"]);
        assert_eq!(folder.files(), ["old.png"]);
        assert_eq!(folder.read("old.png"), b"old");
    }
}

#[test]
#[ignore = "needs strace"]
fn an_error_at_the_sync_fails_the_run_and_keeps_the_old_file() {
    let folder = with_an_old_file();
    let (outcome, _) = traced(&folder, "inject=fsync:error=EIO", "carpet 3 old.png");
    outcome.exits(1, &["cannot write old.png", "Input/output error"]);
    assert_eq!(folder.files(), ["old.png"]);
    assert_eq!(folder.read("old.png"), b"old");
}

#[test]
#[ignore = "needs strace"]
fn a_file_system_that_cannot_sync_is_still_written_to() {
    let folder = with_an_old_file();
    traced(&folder, "inject=fsync:error=EINVAL", "carpet 3 old.png").0.succeeds();
    assert!(folder.read("old.png").starts_with(b"\x89PNG"));
}

#[test]
#[ignore = "needs strace"]
fn only_a_file_that_replaces_another_is_synced_and_before_the_other_goes() {
    let folder = with_an_old_file();
    let syncs = |line: &str| -> Vec<bool> {
        let (outcome, calls) = traced(&folder, "trace=/sync|rename", line);
        outcome.succeeds();
        calls.iter().map(|call| call.contains("sync(")).collect()
    };
    assert_eq!(syncs("carpet 3 new.png"), [false]);
    assert_eq!(syncs("carpet 3 old.png"), [true, false]);
}

#[test]
#[ignore = "needs strace"]
fn a_mode_that_is_right_already_is_not_set() {
    for (mode, status) in [(0o644, 1), (0o600, 0)] {
        let folder = with_an_old_file();
        fs::set_permissions(folder.path("old.png"), Permissions::from_mode(mode)).unwrap();
        traced(&folder, "inject=fchmod:error=EPERM", "carpet 3 old.png").0.exits(status, &[]);
    }
}
