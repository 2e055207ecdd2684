//! What holds for files on every system. The tests in `files` need Unix.

use std::fs;

use crate::support::folder::Folder;

#[test]
fn a_missing_folder_is_created_but_not_by_a_dry_run_or_a_refused_one() {
    let folder = Folder::new();
    folder.run("carpet 1 a.png new/deeper/b.png --dry-run").succeeds();
    folder.run("carpet 1 new/b.png c.txt --width 10").exits(2, &[]);
    folder.run("carpet 1 new/ -f png").exits(1, &["is a folder"]);
    assert_eq!(folder.files(), [""; 0]);

    folder.run("carpet 1 a.png new/deeper/b.png").succeeds();
    assert_eq!(folder.files(), ["a.png", "new/deeper/b.png"]);
}

#[test]
fn a_folder_that_cannot_be_created_is_found_before_anything_is_written() {
    let folder = Folder::new();
    folder.write("file", "").run("carpet 1 a.png file/new/b.png").exits(1, &["file/new/b.png"]);
    assert_eq!(folder.files(), ["file"]);
}

#[test]
fn a_home_folder_that_no_shell_expanded_is_not_created() {
    let folder = Folder::new();
    for home in ["~", "$HOME", "%USERPROFILE%"] {
        folder.run(&format!("carpet 1 {home}/a.png")).exits(2, &["not expanded", "quotes"]);
    }
    folder.write("m.toml", "[[job]]\npattern = 'carpet'\ndepth = 1\noutput = '~/a.png'");
    folder.run("batch m.toml").exits(2, &["not expanded", "from the manifest's folder"]);
    folder.write("m.toml", "[[job]]\npattern = '~/a.txt'\ndepth = 1\noutput = 'a.png'");
    folder.run("batch m.toml").exits(1, &["not expanded", "whole path"]);
    assert_eq!(folder.files(), ["m.toml"]);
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
