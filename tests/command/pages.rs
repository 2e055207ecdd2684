//! Pages and sheets whose geometry was worked out by hand.

use crate::support::canvas::Canvas;
use crate::support::folder::{Folder, Outcome};
use crate::support::pixels;

/// A pattern, its depth, and its box in pixels.
type Panel = (&'static str, u32, [i32; 4]);

const PAGES: &[(&str, [u32; 2], &[Panel])] = &[
    ("carpet 2 --size 200x100", [200, 100], &[("carpet", 2, [50, 0, 100, 100])]),
    ("carpet 2 --size 2x1in", [192, 96], &[("carpet", 2, [48, 0, 96, 96])]),
    ("carpet 2 --size 200x100 --fit cover", [200, 100], &[("carpet", 2, [0, -50, 200, 200])]),
    ("carpet 2 --size 200x100 --fit stretch", [200, 100], &[("carpet", 2, [0, 0, 200, 100])]),
    ("carpet 2 --size 200x98 --fit whole", [200, 98], &[("carpet", 2, [55, 4, 90, 90])]),
    ("carpet 2 --width 200 --height 100", [200, 100], &[("carpet", 2, [0, 0, 200, 100])]),
    ("carpet 2 --width 80 --height 60 --fit contain", [80, 60], &[("carpet", 2, [10, 0, 60, 60])]),
    ("carpet 1 --size 200x100 -s 1x2", [200, 100], &[("carpet", 1, [75, 0, 50, 100])]),
    ("sierpinski-triangle 2 --size 200x201", [200, 201], &[("sierpinski", 2, [0, 14, 200, 173])]),
    // Margins.
    ("carpet 2 -s 10 -m 7px", [104, 104], &[("carpet", 2, [7, 7, 90, 90])]),
    ("carpet 2 -s 10 -m 0.25in", [138, 138], &[("carpet", 2, [24, 24, 90, 90])]),
    ("triangle 0 --width 120 -m 10px", [120, 80], &[("triangle", 0, [10, 10, 100, 60])]),
    ("carpet 2 --size 200x110 -m 1", [200, 110], &[("carpet", 2, [55, 10, 90, 90])]),
    ("carpet 1 --size 200x110 -m 5%", [200, 110], &[("carpet", 1, [50, 5, 100, 100])]),
    ("carpet 1 --width 110 -m 5%", [110, 110], &[("carpet", 1, [5, 5, 100, 100])]),
    ("carpet auto --width 120 -m 10%", [120, 120], &[("carpet", 4, [10, 10, 100, 100])]),
    ("sierpinski 0 --width 220 -m 5%", [220, 193], &[("sierpinski", 0, [10, 10, 200, 173])]),
    // Sheets.
    (
        "carpet 0,2 --sheet row -s 20",
        [369, 180],
        &[("carpet", 0, [0, 0, 180, 180]), ("carpet", 2, [189, 0, 180, 180])],
    ),
    (
        "carpet 1,2 --sheet row --width 252 --gap 10% -m 10%",
        [252, 142],
        &[("carpet", 1, [21, 21, 100, 100]), ("carpet", 2, [131, 21, 100, 100])],
    ),
    (
        "carpet 1,2 --sheet column --size 300x230 --gap 10px -m 10px",
        [300, 230],
        &[("carpet", 1, [100, 10, 100, 100]), ("carpet", 2, [100, 120, 100, 100])],
    ),
    (
        "cantor 0..2 --sheet column --scale 3x30 --gap 30px",
        [27, 150],
        &[("101", 0, [0, 0, 27, 30]), ("101", 1, [0, 60, 27, 30]), ("101", 2, [0, 120, 27, 30])],
    ),
    (
        "carpet,triangle 0..1 --sheet 2 -s 10 --gap 1",
        [230, 130],
        &[
            ("carpet", 0, [25, 0, 60, 60]),
            ("carpet", 1, [145, 0, 60, 60]),
            ("triangle", 0, [0, 70, 110, 60]),
            ("triangle", 1, [120, 70, 110, 60]),
        ],
    ),
    (
        "sierpinski 0,3 --sheet row --width 410",
        [410, 173],
        &[("sierpinski", 0, [0, 0, 200, 173]), ("sierpinski", 3, [210, 0, 200, 173])],
    ),
];

#[test]
fn every_format_has_the_picture_in_its_place() {
    let folder = Folder::new();
    for &(line, size, panels) in PAGES {
        let mut canvas = Canvas::new(size);
        for &(pattern, depth, place) in panels {
            canvas.draw(pattern, depth, place.map(f64::from));
        }
        folder.run(&format!("{line} a.png a.bmp a.tif a.webp a.gif a.jpg")).succeeds();
        let png = pixels::decode(&folder.read("a.png"));
        canvas.assert_matches(&png, 0.6, &line);
        for name in ["a.bmp", "a.tif", "a.webp", "a.gif"] {
            assert!(pixels::decode(&folder.read(name)) == png, "{name} of {line}");
        }
        canvas.assert_matches(&pixels::decode(&folder.read("a.jpg")), 25.0, &line);
        folder.run(&format!("{line} a.svg")).succeeds();
        canvas.assert_resembles(&pixels::draw_svg(&folder.read("a.svg"), Some(size.into())), &line);
    }
}

#[test]
fn paper_has_its_standard_size() {
    let folder = Folder::new();
    for (name, width, height) in [
        ("A0", 841.0, 1189.0),
        ("A1", 594.0, 841.0),
        ("A2", 420.0, 594.0),
        ("A3", 297.0, 420.0),
        ("A4", 210.0, 297.0),
        ("A5", 148.0, 210.0),
        ("A6", 105.0, 148.0),
        ("letter", 215.9, 279.4),
    ] {
        let [width, height] = [width, height].map(|side: f64| (side / 25.4 * 300.0).round());
        let listed = |size: &str| folder.run(&format!("carpet 1 a.png -n --dpi 300 --size {size}"));
        assert_eq!(listed(name).prints(), format!("a.png  {width} x {height}\n"));
        let turned = listed(&format!("{name}-landscape")).prints();
        assert_eq!(turned, format!("a.png  {height} x {width}\n"));
    }
    for size in ["A4", "210x297mm"] {
        let svg = folder.run(&format!("carpet 1 -f svg --size {size}")).prints();
        assert!(svg.contains(r#"width="210mm""#) && svg.contains(r#"height="297mm""#), "{svg}");
    }
}

#[test]
fn auto_gives_the_picture_of_the_depth_that_it_picks() {
    let folder = Folder::new();
    for (pattern, options, depth) in [
        ("carpet", "--width 243", 5),
        ("carpet", "--width 242", 4),
        ("carpet", "--size 300x100", 4),
        ("carpet", "--size 300x100 --fit cover --color-by level", 5),
        ("carpet", "--size 300x100 --fit whole", 4),
        ("carpet", "--size 100x100 -m 10px", 3),
        ("triangle", "--height 96", 5),
        ("sierpinski", "--width 300", 6),
        ("sierpinski", "--width 280", 5),
    ] {
        folder.run(&format!("{pattern} auto 'auto-{{depth}}.png' a.svg {options}")).succeeds();
        folder.run(&format!("{pattern} {depth} b.png b.svg {options}")).succeeds();
        assert!(folder.read(&format!("auto-{depth}.png")) == folder.read("b.png"), "{options}");
        let [auto, fixed] = ["a.svg", "b.svg"]
            .map(|name| pixels::darkness(&pixels::draw_svg(&folder.read(name), None)));
        pixels::assert_shares(&auto, &fixed, 0.3, &(pattern, options));
    }
}

#[test]
fn a_manifest_has_a_key_for_each_option() {
    let folder = Folder::new();
    let manifest = r#"
        [[job]]
        pattern = "carpet"
        depth = "auto"
        output = "0.png"
        size = "120x70"
        fit = "cover"
        margin = "3px"
        sharp = true

        [[job]]
        pattern = ["sierpinski", "carpet"]
        depth = "0..2"
        output = "1.svg"
        sheet = 3
        gap = "2mm"
        size = "A6-landscape"

        [[job]]
        pattern = "carpet"
        depth = [1, 2]
        output = "2.txt"
        sheet = "column"
        gap = 2
    "#;
    folder.write("m.toml", manifest).run("batch m.toml").succeeds();
    for (name, line) in [
        ("0.png", "carpet auto -f png --size 120x70 --fit cover -m 3px --sharp"),
        ("1.svg", "sierpinski,carpet 0..2 -f svg --sheet 3 --gap 2mm --size A6-landscape"),
        ("2.txt", "carpet 1,2 --sheet column --gap 2"),
    ] {
        assert!(folder.run(line).succeeds() == folder.read(name), "{line}");
    }
    folder.run("batch m.toml --check").succeeds();
}

#[test]
fn a_preview_shows_triangles_pages_and_sheets() {
    let folder = Folder::new();
    let preview = |line: &str| {
        let mut command = folder.command(&format!("{line} --preview"));
        let picture = Outcome::of(command.env("COLUMNS", "60").env("LINES", "23")).prints();
        let widest = picture.lines().map(|row| row.chars().count()).max().unwrap();
        assert!(picture.lines().count() <= 20 && widest <= 60, "{line}\n{picture}");
        assert!(picture.contains(['█', '▀', '▄']) && picture.contains(' '), "{line}\n{picture}");
        picture
    };
    for line in ["sierpinski 62", "sierpinski 0..3 --sheet row", "carpet auto --size 300x100"] {
        preview(line);
    }
    let picture = preview("sierpinski 0");
    let widths: Vec<_> = picture.lines().map(|row| row.trim().chars().count()).collect();
    assert!(widths.is_sorted() && widths[0] <= 3, "{picture}");
    // Forty half blocks high, and so 46 wide.
    assert!(widths.len() == 20 && widths[19].abs_diff(46) <= 2, "{picture}");
}

#[test]
fn with_no_size_all_outputs_share_the_shallowest_depth() {
    let folder = Folder::new();
    folder.run("carpet auto {depth}.png {depth}.txt").succeeds();
    folder.run("carpet auto {depth}.png {depth}.svg").succeeds();
    assert_eq!(folder.files(), ["3.png", "3.txt", "6.png", "6.svg"]);
}
