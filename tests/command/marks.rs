//! Marks, lines and characters through the command: its files and its refusals.

use crate::support::folder::{Folder, assert_refused};
use crate::support::pixels;

const REFUSALS: &[(&str, &[&str])] = &[
    ("carpet 2 a.png --label \u{7}", &["control character"]),
    ("carpet 2 a.png --width 30 --label far_too_long", &["no room", "larger size"]),
    ("carpet 2 a.png --size 100x100 --label abc --font-size 90", &["no room", "--font-size"]),
    ("carpet 2 a.png --label a --font-size 1e9", &["20,000"]),
    ("carpet 2 a.png --label a --font-size 0", &["above zero"]),
    ("carpet 2 a.png --highlight 8,8,2,2", &["reaches outside", "9 by 9"]),
    ("carpet 2 a.png --highlight 1,1,0,1", &["1 or more"]),
    ("carpet 2 a.png --highlight 1,1", &["four numbers"]),
    ("carpet 2 a.png --highlight 8,8,1,1 --crop 0,0,3,3", &["no highlight", "--crop"]),
    ("carpet 2 a.png --grid --grid-color none", &["draw nothing"]),
    ("carpet 2 a.png --grid --grid-color currentColor", &["SVG"]),
    ("carpet 2 a.eps --grid --grid-color #f008", &["translucent"]),
    ("carpet 2 a.png --grid-color red", &["without --grid"]),
    ("carpet 2 a.png --font-size 9", &["without --label"]),
    ("sierpinski 2 a.png --grid", &["square cells", "gasket"]),
    ("sierpinski 2 a.png --line 1px", &["square cells"]),
    ("hilbert 1..2 a.png --sheet overlay --line 1 --same-scale", &["--same-scale excludes"]),
    ("carpet 2 a.txt --label a", &["--label means nothing to text"]),
    ("carpet 2 a.dxf --grid", &["means nothing to DXF"]),
    ("carpet 2 a.svg --outline --numbers", &["with --outline alone", "--line 1pt"]),
    ("carpet 2 a.pbm --label a", &["--sharp"]),
    ("carpet 2 a.png --line 0", &["above zero"]),
    ("carpet 2 a.png --width 40 --line 40 --outline", &["--line is so wide", "thinner"]),
    ("carpet 2 a.png --fill gold", &["without --outline"]),
    ("carpet 2 a.svg --outline --fill gold", &["with --outline alone", "--line 1pt"]),
    ("carpet 2 a.png --outline", &["--line 1pt"]),
    ("carpet 2 a.png --outline --line 1 --color-by copy", &["with --outline", "--fg"]),
    ("carpet 2 a.png --grid --grid-step 0", &["1 or more"]),
    ("carpet 2 a.png --grid --grid-step 2,5", &["5 of --grid-step is no multiple of 2"]),
    ("carpet 2 a.png --grid --grid-step 10,1", &["finest step first"]),
    ("carpet 2 a.png --grid-step 3", &["without --grid, --numbers or --cell-label"]),
    ("carpet 2 a.png --numbers --number-from -1", &["negative"]),
    ("carpet 2 a.png --grid --number-from 1", &["without --numbers"]),
    ("carpet 6 a.png --cell-label x", &["531,441 squares", "65,536", "--crop"]),
    ("carpet 3 a.png --cell-label {n} --width 200", &["cannot be read", "larger size"]),
    ("carpet 2 a.png --cell-label {order}", &["{order}", "branches", "hilbert"]),
    ("hilbert 15 a.png --cell-label {order} --crop 0,0,9,9", &["whole line", "smaller depth"]),
    ("sierpinski 2 a.png --cell-label x", &["square cells", "gasket"]),
    ("hilbert 3 a.png --color-by path --cell-label {char}", &["32 symbols", "--chars"]),
    ("carpet 2 a.png --cell-label x --chars ab", &["--chars means nothing"]),
    ("carpet 2 a.png --line 1 --invert", &["excludes --invert"]),
    ("carpet 2 a.txt --line 1", &["means nothing to text"]),
    ("carpet 12 a.png --line 1 --width 500 --exact", &["the guard", "auto"]),
    ("carpet 30 a.png --line 1 --width 500 --exact --allow-huge", &["too many for a line"]),
    ("hilbert 1..2 a.png --sheet overlay", &["needs --line"]),
    ("carpet 2 --chars x", &["1 of the 2", "\".#\""]),
    ("carpet 2 --chars \u{1b}x", &["control character"]),
    ("carpet 2 a.png --chars .#", &["means nothing to PNG"]),
    ("judge carpet 10", &["9 or 27"]),
];

#[test]
fn a_wrong_mark_gets_its_cause_and_a_way_out() {
    REFUSALS.iter().for_each(|(line, phrases)| assert_refused(line, phrases));
    assert_refused(&format!("carpet 2 a.png --label {}", "a".repeat(1001)), &["1,000"]);
    assert_refused(&format!("carpet 2 a.png --highlight {}", "0,0,1,1;".repeat(101)), &["100"]);
}

#[test]
fn a_font_is_read_beside_its_manifest_and_never_overwritten() {
    let folder = Folder::new();
    folder.write("in/font.svg", dejavu::sans::bold()).write("in/words.ttf", "no font");
    let job = "pattern = 'carpet'\ndepth = 2\nlabel = 'a'\nfont = 'font.svg'\noutput = 'a.png'";
    folder.write("in/a.toml", format!("[[job]]\n{job}\nhighlight = ['0,0,1,1', '3,3,3,3']"));
    folder.run("batch in/a.toml").succeeds();
    folder
        .run("carpet 2 b.png --label a --font in/font.svg --highlight 0,0,1,1;3,3,3,3")
        .succeeds();
    assert!(folder.read("in/a.png") == folder.read("b.png"));
    folder.run("carpet 2 in/font.svg --label a --font in/font.svg").exits(2, &["destroy"]);
    folder.run("carpet 2 c.png --label a --font in/words.ttf").exits(2, &["no TrueType"]);
    assert!(folder.read("in/font.svg") == dejavu::sans::bold());
}

#[test]
fn a_mark_is_passed_over_if_another_output_takes_it() {
    let folder = Folder::new();
    folder.run("carpet 1 a.txt a.svg --label a --grid --chars .#").succeeds();
    assert_eq!(folder.read("a.txt"), b"###\n#.#\n###\n");
}

#[test]
fn the_judge_takes_n_as_an_argument() {
    let folder = Folder::new();
    assert_eq!(folder.run("judge 2447 9").prints(), folder.feed("judge 2447", b"9").prints());
}

#[test]
fn highlights_take_their_colours_in_turn_and_the_smaller_keeps_its_tint() {
    let windows = "--highlight 4,4,1,1;3,3,3,3;1,1,1,1";
    let line = format!(
        "carpet 2 -f png --scale 30 {windows} --highlight-color red --highlight-color blue"
    );
    let picture = pixels::decode(&Folder::new().run(&line).succeeds());
    let middle_of = |x: u32, y: u32| picture[(30 * x + 15, 30 * y + 15)].0;
    let [red, blue] = [[255, 179, 179, 255], [179, 179, 255, 255]];
    assert_eq!([middle_of(4, 4), middle_of(3, 4), middle_of(1, 1)], [red, blue, red]);
    assert_eq!([picture[(120, 135)].0, picture[(90, 135)].0], [[255, 0, 0, 255], [0, 0, 255, 255]]);
    assert_refused(&format!("{line} --highlight-color tan --highlight-color teal"), &["at most 3"]);
}

#[test]
fn a_grid_rules_its_steps_and_draws_the_later_ones_heavier() {
    let line = "11/11 3 -f png --scale 20 --fg yellow --grid --grid-color black --grid-step 2,6";
    let picture = pixels::decode(&Folder::new().run(line).succeeds());
    let dark: Vec<u32> = (0..160).filter(|&x| picture[(x, 10)][0] == 0).collect();
    assert_eq!(dark, [0, 1, 2, 40, 80, 119, 120, 121, 157, 158, 159]);
}

#[test]
fn a_step_that_is_too_fine_gets_a_warning() {
    let line = "carpet 4 a.png --width 200 --grid --grid-step 1,9";
    Folder::new().run(line).exits(0, &["step of 1 is under 4 pixels"]);
}

#[test]
fn a_grid_of_steps_is_faint_beneath_a_line() {
    for (colors, expected) in [("--fg red", 191), ("--fg red --bg black", 64), ("--fg black", 191)]
    {
        let line = format!("hilbert 1 -f png --scale 20 --line 2px --grid --grid-step 3 {colors}");
        let picture = pixels::decode(&Folder::new().run(&line).succeeds());
        assert_eq!(picture[(60, 10)].0, [expected, expected, expected, 255], "{colors}");
    }
}
