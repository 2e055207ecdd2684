use crate::support::folder::{Folder, as_people_save_it};
use crate::support::oracle::{Figure, Scene};

#[test]
fn a_mask_file_opens_however_it_was_saved() {
    // The first released form of a mask. It has to open, unchanged, in every later release.
    const MASK: &str = " *#\nX\n\nx-_1\n.0\n";
    let (folder, expected) =
        (Folder::new(), Scene::new(Figure::Mask("0110/1000/0000/1001/0000".into()), 2).text());
    for mask in as_people_save_it(MASK) {
        assert_eq!(folder.write("a,b.TXT", mask).run("a,b.TXT 2").prints(), expected);
    }
}

#[test]
fn the_text_of_depth_one_is_the_mask() {
    let folder = Folder::new();
    folder.run("carpet 1 square.txt").succeeds();
    folder.run("square.txt 3 '{pattern}-{depth}.txt'").succeeds();
    assert_eq!(folder.read("square-3.txt"), Scene::new(Figure::Carpet, 3).text().as_bytes());
}

#[test]
fn a_mask_is_never_overwritten_by_its_own_picture() {
    let folder = Folder::new();
    folder.write("a.txt", "*.*").run("a.txt 2 '{pattern}.txt'").exits(2, &["destroy"]);
    assert_eq!(folder.read("a.txt"), b"*.*");
}

#[test]
fn a_wrong_mask_file_is_refused_with_the_place() {
    let folder = Folder::new();
    for (mask, phrase) in [
        ("\n**\n*o", "'o' (U+006F) at line 3, column 2"),
        ("*\t*", "(U+0009) at line 1, column 2"),
        (" \n\n", "empty"),
        (&"*".repeat(65), "65 by 1"),
        (&"*\n".repeat(65), "1 by 65"),
        (&"\n".repeat(2 << 20), "at most 1 MiB"),
    ] {
        folder.write("a.txt", mask).run("a.txt 1").exits(2, &["a.txt", phrase]);
    }
    folder.run("none.txt 1").exits(1, &["none.txt"]);
    folder.write("a.mask", "**").run("a.mask 1").exits(2, &["must end in .txt"]);
}
