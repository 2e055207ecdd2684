//! A slip on the command line destroys no file.

use crate::support::folder::{Folder, as_people_save_it};

/// The command and its dry run are refused with these phrases, and change no file.
#[track_caller]
fn assert_spared(folder: &Folder, line: &str, phrases: &[&str]) {
    let contents =
        || Vec::from_iter(folder.files().into_iter().map(|name| (folder.read(&name), name)));
    let before = contents();
    let message = folder.run(line).exits(2, phrases);
    assert_eq!(folder.run(&format!("{line} --dry-run")).exits(2, &["hint: "]), message);
    assert!(contents() == before, "{line}");
}

#[test]
fn text_does_not_replace_notes_a_mask_or_another_kind_of_file() {
    let folder = Folder::new();
    folder.write("ell.txt", "#.\n##").write("kite.txt", ".#.\n###\n#.#").write("3.txt", "* to do");
    folder.write("a.png", b"\x89PNG").write("half.txt", b"**\xe2\x96");
    for line in [
        "ell.txt 2 kite.txt",
        "carpet 2 new.png 3.txt",
        "carpet 1..3 {depth}.txt",
        "carpet 2 a.png -f txt",
        "carpet 2 half.txt",
        "carpet 2 3.txt --allow-huge --quiet",
    ] {
        assert_spared(&folder, line, &["other text", "delete it", ">"]);
    }
    for notes in as_people_save_it("*\nmilk\n") {
        assert_spared(folder.write("notes.txt", notes), "carpet 3 notes.txt", &["notes.txt"]);
    }
}

#[test]
fn text_replaces_a_picture_in_its_own_characters_however_that_was_saved() {
    let folder = Folder::new();
    for picture in as_people_save_it("***\n* *\n***\n").into_iter().chain([Vec::new()]) {
        folder.write("a.txt", picture).run("carpet 0 a.txt").succeeds();
        assert_eq!(folder.read("a.txt"), b"*\n");
    }
    assert_spared(&folder, "carpet 1 a.txt --chars .#", &["other text"]);
}

#[test]
fn a_command_can_be_run_twice() {
    // The start of the file that is judged ends in the middle of some of these characters.
    for options in ["", "--chars .#", "--chars ⬜⬛", "--chars ·🟥", "--chars é█ --invert -m 1"]
    {
        let folder = Folder::new();
        for pattern in ["carpet 5", "carpet 5", "pascal-3 4", "pascal-3 4"] {
            folder.run(&format!("{pattern} a.txt a.png sub/{{depth}}.txt {options}")).succeeds();
        }
    }
}

#[test]
fn two_outputs_of_one_format_in_one_folder_are_refused() {
    let folder = Folder::new();
    folder.write("a.png", "a").write("b.png", "b").write("sub/a.png", "c");
    for outputs in [
        "a.png b.png",
        "a.png x.svg ./sub/../B.PNG",
        "a.jpg b.jpeg",
        "a.png b.svg -f png",
        "new/a{depth}.png new/b{depth}.png",
    ] {
        assert_spared(&folder, &format!("carpet 3 {outputs}"), &["twice in one folder"]);
    }
    folder.run("carpet 3 a.png sub/a.png a.svg").succeeds();
    folder.run("carpet 1..3 {depth}.png").succeeds();
}

#[test]
fn a_list_of_outputs_in_one_word_is_refused() {
    for outputs in ["a.png,b.svg", "a.png;b.svg", "a.png, b.svg", "a.png,out/b.svg"] {
        assert_spared(&Folder::new(), &format!("carpet 2 {outputs}"), &["one file", "apart"]);
    }
}

#[test]
fn a_manifest_replaces_whatever_it_names() {
    let folder = Folder::new();
    let outputs = "['notes.txt', 'b.txt', 'a.png,b.svg']";
    folder.write("m.toml", format!("[[job]]\npattern = 'carpet'\ndepth = 0\noutput = {outputs}"));
    folder.write("notes.txt", "milk").run("batch m.toml").exits(0, &["warning", "one file"]);
    assert_eq!(folder.read("notes.txt"), b"*\n");
    assert_eq!(folder.files(), ["a.png,b.svg", "b.txt", "m.toml", "notes.txt"]);
}
