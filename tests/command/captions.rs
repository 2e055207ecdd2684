//! A label for each panel, and a heading over them all.

use image::{Rgba, RgbaImage};

use crate::support::folder::{Folder, assert_refused};
use crate::support::pixels;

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
    assert_refused(&format!("carpet 1..3 {{depth}}.png {three}"), &["one panel", "second line"]);
    assert_refused(&format!("hilbert 1..3 a.png --sheet overlay --line 1 {three}"), &["one panel"]);
}

/// The boxes of a PNG's black text, from the top down, and that of its yellow figure.
fn boxes(line: &str) -> (Vec<[u32; 4]>, [u32; 4], RgbaImage) {
    let line = format!("{line} -f png --fg yellow --bg white --label-color black");
    let picture = pixels::decode(&Folder::new().run(&line).succeeds());
    let rows_of = |is_it: fn(&Rgba<u8>) -> bool| -> Vec<[u32; 4]> {
        let row = |y: u32| {
            let mut columns = (0..picture.width()).filter(|&x| is_it(&picture[(x, y)]));
            let left = columns.next()?;
            Some([left, y, columns.next_back().unwrap_or(left) + 1, y + 1])
        };
        (0..picture.height()).filter_map(row).collect()
    };
    let hull = |rows: &[[u32; 4]]| {
        let left = rows.iter().map(|row| row[0]).min().unwrap();
        let right = rows.iter().map(|row| row[2]).max().unwrap();
        [left, rows[0][1], right, rows[rows.len() - 1][3]]
    };
    let text = rows_of(|pixel| pixel[0] < 128);
    let lines = text.chunk_by(|row, next| row[3] == next[1]).map(hull).collect();
    (lines, hull(&rows_of(|pixel| pixel.0 == [255, 255, 0, 255])), picture)
}

#[test]
fn a_heading_is_centred_above_the_pictures_and_larger_than_the_labels() {
    for page in ["--width 500", "--size 400x700 --margin 20px", "--height 300", "--scale 20"] {
        let (texts, figure, picture) =
            boxes(&format!("carpet 1..2 --sheet row --heading HOH --label H {page}"));
        let [heading, labels] = texts[..] else { panic!("{page}: {texts:?}") };
        assert!(heading[1] > 0 && heading[3] < figure[1] && figure[3] < labels[1], "{page}");
        assert!((heading[0] + heading[2]).abs_diff(picture.width()) <= 2, "{page}");
        let ratio = f64::from(heading[3] - heading[1]) / f64::from(labels[3] - labels[1]);
        assert!((1.4..1.8).contains(&ratio), "{page}: {ratio}");
    }
}

#[test]
fn a_heading_grows_a_free_side_and_otherwise_shrinks_the_picture() {
    let (_, figure, picture) = boxes("carpet 2 --scale 10 --heading 'HHHH HHHH HHHH HHHH'");
    assert_eq!([figure[2] - figure[0], figure[3] - figure[1]], [90, 90]);
    assert!(picture.width() > 180 && picture.height() > 100);

    let (texts, figure, picture) =
        boxes("carpet 2 --size 300x300 --heading 'HHHH HHHH HHHH HHHH HHHH'");
    assert_eq!(picture.dimensions(), (300, 300));
    assert!(figure[3] - figure[1] < 280 && texts[0][0] > 0 && texts[0][2] < 300);
}

#[test]
fn a_heading_tells_of_all_the_patterns_and_of_the_deepest_picture() {
    let line = "carpet,vicsek 1..2 --sheet 2 --heading '{pattern} <to> {depth:02} {letter}'";
    assert_eq!(texts(line), ["carpet+vicsek &lt;to&gt; 02 b"]);
}

#[test]
fn a_heading_without_room_is_refused() {
    let long = "--heading far_too_long_for_this_page";
    assert_refused(
        &format!("carpet 2 a.png --width 60 {long}"),
        &["no room for the text of --heading"],
    );
    assert_refused(&format!("carpet 2 a.png --width 300 --font-size 30 {long}"), &["heading"]);
    assert_refused("carpet 2 a.png --size 900x60 --font-size 40 --heading a", &["heading"]);
    assert_refused("carpet 2 a.png --heading \u{7}", &["the heading has the control character"]);
}

#[test]
fn a_backslash_and_an_n_are_a_line_break_only_on_the_command_line() {
    let folder = Folder::new();
    for key in ["label", "heading", "title"] {
        for (typed, in_toml) in
            [(r"a\nb", r#""a\nb""#), (r"a\\nb", r"'a\nb'"), (r"\t\\x\N\n\", r#""\\t\\\\x\\N\n\\""#)]
        {
            let job = "[[job]]\npattern = 'carpet'\ndepth = 1\noutput = '-'\nformat = 'svg'";
            folder.write("m.toml", format!("{job}\n{key} = {in_toml}"));
            assert_eq!(
                folder.run(&format!("carpet 1 -q -f svg --{key} {typed}")).prints(),
                folder.run("batch m.toml -q").prints(),
                "--{key} {typed}"
            );
        }
    }
}
