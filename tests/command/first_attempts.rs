//! What a new user types first does what it plainly means.

use crate::support::folder::Folder;

/// What a command prints, and the names and bytes of its files.
fn result_of(line: &str) -> (Vec<u8>, Vec<(Vec<u8>, String)>) {
    let folder = Folder::new();
    let printed = folder.run(line).succeeds();
    (printed, folder.files().into_iter().map(|name| (folder.read(&name), name)).collect())
}

#[test]
fn a_guess_with_one_plain_meaning_is_taken() {
    for (guess, meaning) in [
        ("carpet a.png", "carpet 6 a.png"),
        ("carpet", "carpet 3"),
        ("carpet a.png --width 300", "carpet 5 a.png --width 300"),
        ("carpet -o a.svg a.PNG --width 300", "carpet 5 a.svg a.PNG --width 300"),
        ("carpet --width 27", "carpet 3"),
        ("carpet 3 -o a.png", "carpet 3 a.png"),
        ("--output a.svg carpet 3 a.png -o -", "carpet 3 a.png a.svg -"),
        ("carpet 3 a.png --size 512", "carpet 3 a.png --size 512x512"),
        ("cantor 3 a.pdf --size 10cm", "cantor 3 a.pdf --size 10x10cm"),
        ("carpet 1-3,5 {depth}.png", "carpet 1,2,3,5 {depth}.png"),
        ("carpet 3 a.png --color red", "carpet 3 a.png --fg red"),
        ("carpet 3 a.png --colour red", "carpet 3 a.png --fg red"),
    ] {
        assert!(result_of(guess) == result_of(meaning), "{guess}");
    }
}

#[test]
fn a_file_a_window_and_a_machine_need_a_depth() {
    for (pattern, rest) in [
        ("ell.txt", "a.png"),
        ("carpet,ell.txt", "{pattern}.png"),
        ("carpet", "a.png --crop 0,0,9,9"),
        ("carpet", "a.dxf"),
        ("carpet", "-f dxf"),
        ("carpet", "a.pdf --outline"),
        ("hilbert", "a.png a.svg --line 0.4mm"),
    ] {
        let folder = Folder::new();
        folder.write("ell.txt", "#.\n##");
        let hint = format!("'{pattern} 3'");
        folder.run(&format!("{pattern} {rest} --width 100mm")).exits(2, &["needs a depth", &hint]);
        assert_eq!(folder.files(), ["ell.txt"]);
        folder.run(&format!("{pattern} 3 {rest} --width 100mm")).succeeds();
    }
    Folder::new().run("hilbert a.svg --line 1pt --width 100mm").succeeds();
}

#[test]
fn a_manifest_needs_no_depth_either() {
    let folder = Folder::new();
    let job = "[[job]]\npattern = 'carpet'\nwidth = '27px'\ncolor = 'red'\n";
    folder.write("m.toml", format!("{job}output = '{{depth}}.png'")).run("batch m.toml").succeeds();
    assert_eq!(folder.files(), ["3.png", "m.toml"]);
    folder.write("m.toml", format!("{job}output = 'a.dxf'"));
    folder.run("batch m.toml").exits(2, &["job 1", "add depth = 3"]);
}

#[test]
fn a_format_may_be_given_by_its_name() {
    assert_eq!(Folder::new().run("carpet 1 --format text").prints(), "***\n* *\n***\n");
}

#[test]
fn a_name_may_have_an_underscore_or_call_itself_a_curve() {
    for (typed, meant) in [("Cantor_Dust", "cantor-dust"), ("hilbert-curve", "hilbert")] {
        let [typed, meant] =
            [typed, meant].map(|name| Folder::new().run(&format!("{name} 1")).prints());
        assert_eq!(typed, meant);
    }
}
