//! Requests that could be drawn, but that nobody means. A stored manifest still opens with them.

use crate::support::folder::{Folder, assert_refused};

/// A job, its mistake as a key and a value, and the value that the hint gives.
const MISTAKES: &[(&str, &str, &str, &str)] = &[
    ("a.png", "size", "8.5x11", "8.5x11in"),
    ("a.svg", "width", "12.5", "12.5in"),
    ("a.png", "width", "1.920", "1920"),
    ("a.dxf", "width", "120", "120mm"),
    ("a.dxf", "size", "120x80", "120x80px"),
    ("a.dxf", "grow", "0.1", "0.1mm"),
];

#[test]
fn a_mistake_is_refused_with_a_hint_that_works() {
    for (output, key, value, meant) in MISTAKES {
        let line = format!("carpet 2 {output} --scale 9 --{key}");
        assert_refused(&format!("{line} {value}"), &[meant]);
        assert_refused(&format!("{line} {value} --dry-run"), &[meant]);
        Folder::new().run(&format!("{line} {meant}")).succeeds();
    }
}

#[test]
fn in_a_manifest_a_mistake_is_a_warning() {
    for (output, key, value, meant) in MISTAKES {
        let folder = Folder::new();
        let job = format!("pattern = 'carpet'\ndepth = 2\noutput = '{output}'\n{key} = '{value}'");
        folder.write("m.toml", format!("[[job]]\n{job}"));
        folder.run("batch m.toml").exits(0, &["warning", meant]);
        assert_eq!(folder.files().len(), 2);
    }
}

#[test]
fn a_machine_cannot_cover_its_page() {
    for job in ["a.svg --line 0.4mm", "a.pdf --outline", "a.dxf"] {
        let line = format!("hilbert 3 {job} --size A4 --fit");
        assert_refused(&format!("{line} cover"), &["off the page", "--fit contain"]);
        Folder::new().run(&format!("{line} contain")).succeeds();
    }
    for job in ["a.svg --line 1pt", "a.pdf --line 0.4mm"] {
        Folder::new().run(&format!("hilbert 3 {job} --size A4 --fit cover")).succeeds();
    }

    let job =
        "[[job]]\npattern = 'hilbert'\ndepth = 3\noutput = 'a.svg'\nline = '1mm'\nsize = 'A4'";
    let folder = Folder::new();
    folder.write("m.toml", format!("{job}\nfit = 'cover'"));
    folder.run("batch m.toml").exits(0, &["warning", "off the page"]);
}

#[test]
fn beside_a_picture_a_dxf_takes_its_pixels() {
    Folder::new().run("carpet 2 a.dxf a.png --width 120").succeeds();
}
