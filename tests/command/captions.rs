//! A label for each panel, and a heading over them all.

use crate::support::folder::{Folder, assert_refused};

/// The texts of an SVG, in the order of painting.
fn texts(line: &str) -> Vec<String> {
    let svg = Folder::new().run(&format!("{line} -f svg")).prints();
    let texts = svg.split("aria-label=\"").skip(1);
    texts.map(|rest| rest.split('"').next().unwrap().into()).collect()
}

#[test]
fn labels_go_to_the_panels_in_turn() {
    let sheet = "carpet,vicsek 1..2 --sheet 2";
    assert_eq!(texts(&format!("{sheet} --label a,b")), ["a,b"; 4]);
    assert_eq!(
        texts(&format!("{sheet} --label {{pattern}} --label n={{depth}} --label ({{letter}})")),
        ["carpet", "n=2", "(c)", "vicsek"]
    );
}

#[test]
fn a_manifest_takes_a_list_of_labels() {
    let folder = Folder::new();
    let job = "pattern = 'carpet'\ndepth = '1..2'\nsheet = 'row'\noutput = 'a.png'";
    folder
        .write("a.toml", format!("[defaults]\nlabel = 'x'\n[[job]]\n{job}\nlabel = ['a, b', 'c']"));
    folder.run("batch a.toml").succeeds();
    folder.run("carpet 1..2 b.png --sheet row --label 'a, b' --label c").succeeds();
    assert!(folder.read("a.png") == folder.read("b.png"));
}

#[test]
fn more_labels_than_panels_are_refused() {
    let three = "--label a --label b --label c";
    assert_refused(&format!("carpet 1..2 a.png --sheet row {three}"), &["3 labels for 2 panels"]);
    assert_refused(&format!("carpet 1..3 {{depth}}.png {three}"), &["one panel", "--sheet row"]);
    assert_refused(&format!("hilbert 1..3 a.png --sheet overlay --line 1 {three}"), &["one panel"]);
}

#[test]
fn a_typed_line_break_is_drawn_as_it_is_with_a_warning() {
    let outcome = Folder::new().run(r"carpet 1 -f svg --label a\nb");
    outcome.exits(0, &[r"the \n in --label", r"$'one\ntwo'"]);
    assert!(outcome.stdout().contains(r#"aria-label="a\nb""#));
}
