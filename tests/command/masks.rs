use crate::support::folder::{Folder, as_people_save_it};
use crate::support::oracle::{Figure, Scene};

#[test]
fn a_mask_file_opens_however_it_was_saved() {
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
    for name in ["a.txt", "a.csv", "a.tsv", "a.json"] {
        folder.write(name, "*.*").run(&format!("{name} 2 {name} -f txt")).exits(2, &["destroy"]);
        assert_eq!(folder.read(name), b"*.*");
    }
    folder.run("a.txt 2 '{pattern}.txt'").exits(2, &["destroy"]);
}

#[test]
fn a_wrong_mask_file_is_refused_with_the_place() {
    let folder = Folder::new();
    for (mask, phrase) in [
        ("\n**\n*o", "'o' (U+006F) at line 3, column 2"),
        ("*\u{b}*", "(U+000B) at line 1, column 2"),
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

/// Checks the picture at depth 1, and that there is one line of warning.
#[track_caller]
fn assert_warns(folder: &Folder, word: &str, mask: &str, phrase: &str) {
    let outcome = folder.run(&format!("'{word}' 1"));
    assert_eq!(outcome.exits(0, &["warning", phrase]).lines().count(), 1);
    assert_eq!(outcome.stdout(), Scene::new(Figure::Mask(mask.into()), 1).text());
}

#[test]
fn text_with_two_readings_stays_a_drawing_and_gets_a_warning() {
    let folder = Folder::new();
    for (text, mask, phrase) in [
        ("* * *\n*   *\n* * *", "10101/10001/10101", "each space"),
        ("1 1\n1 1", "101/101", "each space"),
        ("1 0 1\n1 0", "10001/10000", "each space"),
        ("* * .\n* * .", "10100/10100", "each space"),
        (" *\n *.", "010/010", "indent"),
        ("#..#\n\n####", "1001/0000/1111", "blank line"),
        ("Tee\n###\n #", "111/010", "line 2"),
        ("#. ##", "10011", "write #./##"),
    ] {
        assert_warns(folder.write("a.txt", text), "a.txt", mask, phrase);
    }
    assert_warns(&folder, "1 0 1/1   1", "10001/10001", "each space");
}

#[test]
fn ordinary_masks_get_no_warning() {
    let folder = Folder::new();
    for word in ["1-1", "1-1-1", "'* *'", "11-11/1---1", "11-11", "010-111-010", "'1 0/1 1'"] {
        folder.run(&format!("{word} 1")).succeeds();
    }
    for name in ["carpet", "vicsek", "saltire", "cantor-dust", "gasket", "h-fractal", "cantor"] {
        let text = folder.run(&format!("{name} 1")).prints();
        assert_eq!(folder.write("a.txt", &text).run("a.txt 1").prints(), text);
    }
}

#[test]
fn commas_in_an_inline_mask_are_named_as_the_cause() {
    let folder = Folder::new();
    for line in ["111,101,111 2", "111,101,111 2 a.png", "111,101,111 2 {pattern}.png"] {
        folder.run(line).exits(2, &["commas", "write 111/101/111"]);
    }
    for line in ["1,0/1,1 2", "[[1,0],[1,1]] 2"] {
        folder.run(line).exits(2, &["commas", "write 10/11"]);
    }
    folder.run("101,110 2 {pattern}.png").exits(0, &["warning", "write 101/110"]);
    assert_eq!(folder.files(), ["101.png", "110.png"]);
    folder.run("10/11,11/01 2 {pattern}.png").succeeds();
}
