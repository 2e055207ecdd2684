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
