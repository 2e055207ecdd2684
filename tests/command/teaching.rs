//! Figures that explain: labels for patterns and frames, and depths at one scale.

use fractal_export::Format;

use crate::support::folder::Folder;
use crate::support::pixels::frames;

/// The labels of an SVG, as a screen reader gets them.
fn labels(svg: &[u8]) -> String {
    let svg = String::from_utf8_lossy(svg);
    let each = svg.split("aria-label=\"").skip(1).map(|rest| &rest[..rest.find('"').unwrap()]);
    each.collect()
}

#[test]
fn as_many_labels_as_patterns_go_one_to_each() {
    let folder = Folder::new();
    folder.run("carpet,vicsek 1..3 a.svg --sheet 3 --label C --label V").succeeds();
    assert_eq!(labels(&folder.read("a.svg")), "CCCVVV");

    let both_readings = ["each goes to a depth", "not to a pattern"];
    folder.run("carpet,vicsek 1..2 a.svg --sheet 2 --label C --label V").exits(0, &both_readings);
    assert_eq!(labels(&folder.read("a.svg")), "CVCV");
}

#[test]
fn repeated_labels_go_to_the_frames_in_turn() {
    let folder = Folder::new();
    let line = "--animate --width 90 --font-size 12";
    folder.run(&format!("carpet 2 a.gif a.svg {line} --label 0 --label 1 --label 2")).succeeds();
    folder.run(&format!("carpet 2 b.gif {line} --label {{depth}}")).succeeds();
    assert!(folder.read("a.gif") == folder.read("b.gif"));
    assert_eq!(frames(&folder.read("a.gif"), Format::Gif).len(), 3);
    assert_eq!(labels(&folder.read("a.svg")), "2");
}
