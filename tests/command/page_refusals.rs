//! Pages that cannot be made, and those that are probably a mistake.

use crate::support::folder::{Folder, assert_refused};

/// Each command line, and phrases of its message.
const REFUSALS: &[(&str, &[&str])] = &[
    ("carpet 2 a.png --size 100x60 -m 30px", &["margin"]),
    ("carpet 2 a.svg --size A6 -m 60mm", &["margin"]),
    ("carpet 2 a.png --width 40 -m 20px", &["margin"]),
    ("carpet 0..2 a.png --sheet row --width 100 --gap 50px", &["gap"]),
    ("carpet 0..2 a.pdf --sheet column --size A6 --gap 80mm", &["gap"]),
    ("carpet 2 a.png --fit cover", &["--fit", "--size"]),
    ("carpet 2 a.png --fit contain --width 90", &["--fit", "--size"]),
    ("carpet 2 a.png --size 90x90 --fit covre", &["cover"]),
    ("carpet 5 a.png --size 300x200 --fit whole", &["whole"]),
    ("carpet auto a.png --width 90 --crop 0,0,1,1", &["auto", "--crop"]),
    ("carpet 2 a.pdf --size A9", &["A9", "letter"]),
    ("carpet 2 a.png --size 0x10", &[]),
    ("carpet 2 a.png --size 90x90 --width 90", &["--size", "--width"]),
    ("carpet 2 a.png --size 90x90 --height 90", &["--size", "--height"]),
    ("carpet 2 a.png --width 800x600", &["--size"]),
    ("carpet 0..2 a.png --sheet 0", &["--sheet"]),
    ("carpet 0..2 a.png --sheet rwo", &["row"]),
    ("carpet 0..2 a.gif --sheet row --animate", &["--sheet", "--animate"]),
    ("carpet 1..2 a.png --sheet row --crop 0,0,1,1", &["--sheet", "--crop"]),
    ("carpet 2 a.png --gap 3", &["--gap", "--sheet"]),
    ("carpet 0..12 a.png --sheet row", &["--allow-huge"]),
    ("sierpinski 2", &["--sharp"]),
    ("sierpinski 2 a.pbm --scale 2", &["--sharp"]),
    ("carpet 2 a.pbm --size 100x100", &["--sharp"]),
    ("sierpinski 63 a.png", &["62"]),
];

#[test]
fn an_impossible_page_gets_its_cause_a_way_out_and_no_file() {
    REFUSALS.iter().for_each(|(line, phrases)| assert_refused(line, phrases));
}

#[test]
fn thousands_of_panels_meet_a_guard() {
    let masks: Vec<_> = (1..512).map(|n| format!("1{:04b}/{:05b}", n / 32, n % 32)).collect();
    let line = format!("{} 0..3 a.png --sheet 50 --width 2000", masks.join(","));
    assert_refused(&line, &["1,000", "--allow-huge"]);
    let listed = Folder::new().run(&format!("{line} --allow-huge -n")).prints();
    assert!(listed.starts_with("a.png  2000 x "), "{listed}");
}

#[test]
fn sharp_warns_of_cells_smaller_than_a_pixel() {
    let folder = Folder::new();
    for line in ["carpet 5 a.pbm --size 300x200 --sharp", "sierpinski 12 a.png --sharp"] {
        let message = folder.run(line).exits(0, &["auto"]);
        assert!(message.starts_with("warning: ") && message.lines().count() == 1, "{message}");
        folder.run(&format!("{line} --quiet")).succeeds();
    }
    assert_eq!(folder.files(), ["a.pbm", "a.png"]);
    folder.run("carpet 5 a.pbm --size 300x243 --sharp").succeeds();
    folder.run("carpet auto a.pbm --size 300x200 --sharp").succeeds();
    folder.run("sierpinski auto a.pbm --size 800x480 --sharp").succeeds();
}

#[test]
fn a_sheet_of_large_rule_sets_is_refused_before_all_are_built() {
    let symbols: Vec<char> = ('0'..='9').chain('a'..='z').chain('A'..='Z').collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut row = || (0..64).map(|_| *rng.choice(&symbols).unwrap()).collect::<String>();
    let mut rule =
        |symbol| format!("{symbol}->{}\n", (0..64).map(|_| row()).collect::<Vec<_>>().join("/"));
    let folder = Folder::new();
    folder.write("r.txt", symbols.iter().map(&mut rule).collect::<String>());
    let line = format!(
        "{} 10 a.png --sheet 20 --size 2000x1000 --color-by copy --palette red,blue -n",
        ["r.txt"; 200].join(",")
    );
    let message = folder.run(&line).exits(2, &["1 GiB", "fewer patterns"]);
    assert!(!message.contains("--size"), "{message}");
}
