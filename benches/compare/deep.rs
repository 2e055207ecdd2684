//! Pictures whose cells are under a pixel, each beside the work that it should cost little more than.

use fractal_export::{Bitmap, Exporter, Format, Length, Pattern};

use crate::cases::{Case, Rival};
use crate::likeness::Likeness::{Related, SameSize};

const WIDTH: u32 = 800;

/// Each draws the file `NAME.svg` or `NAME.pdf` as a PNG in `out`.
const VIEWERS: [(&str, &str); 4] = [
    ("resvg", "resvg NAME.svg out/a.png"),
    ("librsvg", "rsvg-convert NAME.svg -o out/a.png"),
    (
        "Chromium",
        "chromium-headless-shell --no-sandbox --disable-gpu --disable-background-networking \
         --window-size=800,800 --screenshot=out/a.png NAME.svg",
    ),
    ("poppler", "pdftocairo -r 96 -png -singlefile NAME.pdf out/a"),
];

pub fn cases() -> Vec<Case> {
    let mut cases = vec![
        darkened("carpet 20"),
        darkened("sierpinski 12"),
        darkened("vicsek 7 --color-by copy"),
        darkened("cantor-dust 40 --invert"),
    ];
    for (pattern, visible, deep) in [("carpet", 6, [7, 40]), ("hilbert", 8, [9, 12])] {
        for style in ["--line 1px", "--line 1px --outline"] {
            cases.extend(deep.map(|depth| stroked(pattern, depth, visible, style)));
        }
    }
    for extension in ["png", "svg", "pdf"] {
        for picture in ["8", "10 --width 800", "20 --width 800", "12 --width 800 --line 1px"] {
            cases.push(along_a_path(picture, extension));
        }
    }
    cases.push(along_a_path("10 --line 0.1mm --size A1", "svg"));
    cases.extend(Pattern::builtins().flat_map(|pattern| viewed(&pattern)));
    cases
}

fn darkened(picture: &str) -> Case {
    let picture = format!("{picture} --width {WIDTH}");
    let exact = format!("product {picture} --exact out/a.png");
    deep(Case::new(&picture, "png").against_similar("ours, not darkened", SameSize, &[&exact]))
}

/// At the depth `visible`, the pattern's cells are a pixel.
fn stroked(pattern: &str, depth: u32, visible: u32, style: &str) -> Case {
    let picture = |depth: u32| format!("{pattern} {depth} --width {WIDTH} {style}");
    let shallow = format!("product {} out/a.png", picture(visible));
    deep(Case::new(&picture(depth), "png").against_similar(
        "ours, with cells of a pixel",
        SameSize,
        &[&shallow],
    ))
}

fn along_a_path(picture: &str, extension: &str) -> Case {
    let by_copy = format!("product hilbert {picture} --color-by copy out/a.{extension}");
    let case = Case::new(&format!("hilbert {picture} --color-by path"), extension);
    deep(case.against_similar("ours by copy", Related, &[&by_copy]))
}

fn deep(case: Case) -> Case {
    Case { name: format!("deep: {}", case.name), ..case }
}

/// What each viewer takes for a pattern's two slowest files: the deepest that keeps every cell, and
/// the deepest of all.
fn viewed(pattern: &Pattern) -> Vec<Case> {
    let keeps_every_cell = |&depth: &u32| {
        let plan = Bitmap::new(pattern, depth).and_then(|bitmap| {
            Exporter::new(&bitmap).width(Length::pixels(WIDTH)).check(Format::Svg)
        });
        plan.is_ok_and(|plan| !plan.is_simplified())
    };
    let last_whole = (0..).take_while(keeps_every_cell).last().unwrap_or(0);

    let case = |depth: u32, (viewer, line): (&str, &str)| {
        let picture = format!("{} {depth}", pattern.name());
        let files = |picture: &str, name: &str| {
            format!("product {picture} {name}.svg {name}.pdf --width {WIDTH}")
        };
        Case {
            name: format!("viewer: `{picture}` in {viewer}"),
            setup: vec![files(&picture, "ours"), files("carpet 7", "carpet")],
            product: vec![line.replace("NAME", "ours")],
            rivals: vec![Rival {
                name: "`carpet 7`",
                script: vec![line.replace("NAME", "carpet")],
                likeness: Related,
            }],
            is_large: true,
        }
    };
    [last_whole, pattern.deepest()]
        .into_iter()
        .flat_map(|depth| VIEWERS.map(|viewer| case(depth, viewer)))
        .collect()
}
