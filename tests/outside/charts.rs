//! Worksheets, charts and plots, as other programs measure and read them.

use crate::support::folder::Folder;
use crate::support::pixels;

#[test]
#[ignore = "needs ezdxf and Shapely"]
fn an_outline_has_the_area_of_shapelys_stroke() {
    const WIDTH: f64 = 7.3;
    let script = format!(
        "
import ezdxf
from shapely.geometry import LinearRing
from shapely.ops import unary_union
ring = lambda line: LinearRing([(point.x * 96 / 25.4, point.y * 96 / 25.4) for point in line.points()])
print(unary_union([ring(line).buffer({WIDTH} / 2) for line in ezdxf.readfile('a.dxf').modelspace()]).area)
"
    );
    for figure in [
        "carpet 3 --scale 20",
        "hilbert 2 --scale 5x30",
        "sierpinski 4 --scale 40",
        "sierpinski 3 --scale 60 --rotate 90 --grow 3px",
        "carpet 30 --crop 100,200,20,15 --scale 12 --invert",
    ] {
        let folder = Folder::new();
        folder.run(&format!("{figure} -q --outline --line {WIDTH}px a.dxf a.png a.svg")).succeeds();
        let expected: f64 = folder.python(&script).prints().trim().parse().unwrap();
        for file in
            [pixels::decode(&folder.read("a.png")), pixels::draw_svg(&folder.read("a.svg"), None)]
        {
            let area: f64 = pixels::darkness(&file).iter().sum();
            assert!((area / expected - 1.0).abs() < 0.01, "{figure}: {area}, not {expected}");
        }
    }
}

/// The words of a PDF along its top, and down its left side.
fn numbers(line: &str) -> [String; 2] {
    let folder = Folder::new();
    // Poppler drops a word whose baseline is the edge of the page.
    folder.run(&format!("{line} --numbers --margin 2px a.pdf")).succeeds();
    let text = folder.shell("pdftotext -raw a.pdf -").prints();
    let (top, side) = text.trim().split_once('\n').unwrap();
    [top, side].map(|words| words.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[test]
#[ignore = "needs poppler"]
fn numbers_count_the_finest_squares_from_the_first_number() {
    for (line, expected) in [
        ("carpet 1 --number-from 1", "1 2 3"),
        ("hilbert 2 --grid-step 3", "0 1 2 3"),
        ("hilbert 2 --grid-step 5 --number-from 7", "7 8 9"),
        ("vicsek 4 --width 180mm --grid-step 1,10 --number-from 1", "10 20 30 40 50 60 70 80"),
        ("vicsek 4 --width 180mm --grid-step 1,10", "0 10 20 30 40 50 60 70 80"),
        ("vicsek 4 --width 180mm --number-from 1", "1 10 19 28 37 46 55 64 73"),
        ("carpet 30 --crop 163,163,4,4 --grid-step 2 --number-from 1", "82 83 84"),
    ] {
        assert_eq!(numbers(line), [expected; 2], "{line}");
    }
    // Numbers are wider than they are high.
    let large = numbers("vicsek 4 --width 180mm --grid-step 1 --number-from 1 --font-size 60");
    assert_eq!(large, ["20 40 60 80", "10 20 30 40 50 60 70 80"]);
}

#[test]
#[ignore = "needs Tesseract and poppler"]
fn a_worksheets_heading_and_labels_are_read_back() {
    let folder = Folder::new();
    let sheet = "sierpinski 1..2 a.png a.pdf --sheet row --width 1200 --outline --line 1pt";
    folder
        .run(&format!("{sheet} --heading 'Colour me' --label '{{filled}} triangles' --label Nine"))
        .succeeds();
    for script in ["pdftotext a.pdf -", "tesseract a.png - --psm 11 2>/dev/null"] {
        let text = folder.shell(script).prints();
        let is_read = |words: &&str| text.contains(words);
        assert!(["Colour me", "3 triangles", "Nine"].iter().all(is_read), "{script}: {text}");
    }
}

#[test]
#[ignore = "needs vpype"]
fn vpype_finds_a_layer_for_each_pen() {
    for (line, expected) in [
        ("hilbert 1..3 --sheet overlay", &["1 hilbert-1", "2 hilbert-2", "3 hilbert-3"][..]),
        (
            "hilbert 2..3 --sheet row --color-by copy --palette red,blue",
            &["1 #ff0000", "2 #0000ff"],
        ),
        ("moore 1,2 --sheet overlay --size 90x60mm --grid", &["1 moore-1", "2 moore-2", "3 marks"]),
        (
            "hilbert 1..5 --sheet row --grid --label x --highlight 0,0,3,3 -q",
            &["1 #000000", "2 marks"],
        ),
    ] {
        let folder = Folder::new();
        folder.run(&format!("{line} --line 0.3mm a.svg")).succeeds();
        let report = folder.shell("vpype read a.svg stat").prints();
        let names = report.lines().filter_map(|line| line.trim().strip_prefix("vp_name: "));
        let names = names.map(|name| name.trim_matches('\''));
        assert_eq!(Vec::from_iter(names), expected, "{report}");
        assert!(report.contains(&format!("Layer count: {}\n", expected.len())), "{report}");
    }
}

#[test]
#[ignore = "needs ezdxf"]
fn each_picture_of_an_overlay_has_a_layer_in_a_dxf() {
    let folder = Folder::new();
    folder.write("a<\n0>é.txt", "11\n1.");
    folder
        .run("'hilbert,a<\n0>é.txt' 1,2 --sheet overlay --line 0.3mm --width 90mm a.dxf")
        .succeeds();
    let script = "
import ezdxf
document = ezdxf.readfile('a.dxf')
audit = document.audit()
assert not audit.errors and not audit.fixes
used = sorted({line.dxf.layer for line in document.modelspace()})
print(*used, *(document.layers.get(name).color for name in used))
";
    assert_eq!(
        folder.python(script).prints(),
        "1-HILBERT-1 2-HILBERT-2 3-A--0---1 4-A--0---2 1 2 3 4\n"
    );
}

#[test]
#[ignore = "needs vpype"]
fn vpype_gets_the_whole_path_and_not_the_paper() {
    let length = |job: &str| -> f64 {
        let folder = Folder::new();
        folder.run(&format!("{job} a.svg")).succeeds();
        let report = folder.shell("vpype read a.svg stat").prints();
        let total = report.lines().rev().find_map(|line| line.trim().strip_prefix("Length: "));
        total.unwrap().parse::<f64>().unwrap() * 25.4 / 96.0
    };
    // The outer contour, and three levels of holes.
    let contours = 400.0 * (1.0 + 1.0 / 3.0 + 8.0 / 9.0 + 64.0 / 27.0);
    assert!((length("carpet 3 --outline --width 100mm") - contours).abs() < 0.1);

    let plot = "hilbert 4 --line 0.4mm --size A4 --margin 15mm";
    assert_eq!(length(plot), length(&format!("{plot} --bg none")));
    assert!(length(&format!("{plot} --bg white")) > length(plot) + 200.0);
}

#[test]
#[ignore = "needs vpype"]
fn the_hairlines_of_a_sheet_are_one_layer() {
    let folder = Folder::new();
    folder.run("carpet 1..3 a.svg --outline --sheet row --width 200mm").succeeds();
    assert!(folder.shell("vpype read a.svg stat").prints().contains("Layer count: 1\n"));
}
