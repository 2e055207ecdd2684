//! What holds for files on every system. The tests in `files` need Unix.

use std::fs;

use crate::support::folder::Folder;

#[test]
fn a_missing_folder_is_found_before_anything_is_written() {
    let folder = Folder::new();
    folder
        .run("carpet 1 a.png missing/b.png")
        .exits(1, &["missing/b.png", "folder does not exist"]);
    folder.run("carpet 1 missing/ -f png").exits(1, &["is a folder"]);
    assert_eq!(folder.files(), [""; 0]);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = Folder::new();
    folder.write("a.txt", "old");
    let mut permissions = fs::metadata(folder.path("a.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("a.txt"), permissions).unwrap();
    folder.run("carpet 0 a.txt").exits(1, &["a.txt", "read-only"]);
    assert_eq!(folder.read("a.txt"), b"old");
}

#[test]
fn names_that_differ_in_case_are_one_file_on_windows_and_macos() {
    let folder = Folder::new();
    folder.write("m.toml", "[[job]]\npattern = 'carpet'\ndepth = 0\noutput = ['a.txt', 'A.txt']");
    let outcome = folder.run("batch m.toml");
    if cfg!(any(windows, target_os = "macos")) {
        outcome.exits(2, &["also written"]);
        assert_eq!(folder.files(), ["m.toml"]);
    } else {
        outcome.succeeds();
        assert_eq!(folder.files(), ["A.txt", "a.txt", "m.toml"]);
    }
}
