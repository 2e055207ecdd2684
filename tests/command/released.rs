//! Files that a release read, which must give the same pictures in every later one. Add to this
//! file and its folder; change nothing.

use fractal_export::Format;

use crate::support::folder::Folder;
use crate::support::pins::{self, Pin};
use crate::support::pixels;

fn stored_files() -> Folder {
    let folder = Folder::new();
    folder
        .write("figures.toml", include_str!("released/figures.toml"))
        .write("turned.txt", include_str!("released/turned.txt"))
        .write("sequence.txt", include_str!("released/sequence.txt"))
        .write("dusk.hex", include_str!("released/dusk.hex"));
    folder
}

fn hash_of_picture(request: &str) -> String {
    pins::hash([pixels::decode(&stored_files().run(&format!("{request} -f png")).succeeds())])
}

#[test]
fn a_manifest_with_marks_turns_and_a_zoom_keeps_its_pictures() {
    let folder = stored_files();
    folder.run("batch figures.toml").succeeds();
    let picture = |name| pixels::decode(&folder.read(name));

    let explained = Pin {
        size: (288, 312),
        text: &[[29, 3, 276, 13], [4, 29, 11, 279], [127, 296, 178, 308]],
        hash: "5b85918325cb1e06",
    };
    explained.assert_matches(picture("explained.png"), "explained.png");
    assert_eq!(pins::hash([picture("one-window.png")]), "6a68f83acc28094b");
    assert_eq!(pins::hash([picture("two-windows.png")]), "c5c1e936e2a2cd80");
    // A PNG passes over the default outline, so that does not exclude the line.
    assert_eq!(pins::hash([picture("centre-line.png")]), "72bd550567661779");

    let frames = pixels::frames(&folder.read("endless.png"), Format::Png);
    assert_eq!(pins::hash(frames.into_iter().map(image::Frame::into_buffer)), "61dea1a20306ba70");
}

#[test]
fn a_rule_file_with_turned_copies_keeps_its_picture() {
    assert_eq!(hash_of_picture("turned.txt 3"), "5d77a3520ff1cee1");
}

#[test]
fn a_sequence_file_keeps_its_picture() {
    assert_eq!(hash_of_picture("sequence.txt 4"), "fad0d7c4eb7555e4");
}

#[test]
fn a_palette_file_keeps_its_colours() {
    assert_eq!(hash_of_picture("carpet 4 --color-by level --palette dusk.hex"), "9fcd041a03654da7");
}
