//! Text in fonts from Debian's packages, against HarfBuzz, poppler, Ghostscript and qpdf.

use std::fs;

use fractal_export::Format;
use image::RgbaImage;

use super::marks::RENDERERS;
use crate::support::folder::{Folder, Outcome};
use crate::support::likeness::assert_alike;
use crate::support::{fonts, pixels};

const DEJAVU: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
const LATIN_MODERN: &str = "/usr/share/texmf/fonts/opentype/public/lm/lmroman10-regular.otf";
const INTER: &str = "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf";
const LOHIT: &str = "/usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf";
const NOTO_CJK: &str = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
const KOREAN_FACE: &str = "--face-index=1";

/// The size of the text that is measured, in pixels.
const EM: f64 = 200.0;

struct Case {
    label: &'static str,
    /// For `--font`.
    font: &'static str,
    /// For `hb-shape`: the font, and the label's runs from left to right.
    face: &'static [&'static str],
    runs: &'static [&'static str],
}

const CASES: &[Case] = &[
    Case {
        label: "AVATAR To 7.\u{2009}x\u{304}",
        font: "latin modern roman",
        face: &[LATIN_MODERN],
        runs: &["AVATAR To 7.\u{2009}x\u{304}"],
    },
    Case { label: "Two Ways", font: INTER, face: &[INTER], runs: &["Two Ways"] },
    Case {
        label: "مثلث سيربنسكي", font: DEJAVU, face: &[DEJAVU], runs: &["مثلث سيربنسكي"]
    },
    Case {
        label: "שלב 12 מתוך", font: DEJAVU, face: &[DEJAVU], runs: &[" מתוך", "12", "שלב "]
    },
    Case {
        label: "त्रिकोण क्षेत्र", font: LOHIT, face: &[LOHIT], runs: &["त्रिकोण क्षेत्र"]
    },
    // No spaces: later releases of HarfBuzz than Debian's give Korean the font's wider one.
    Case {
        label: "별찍기直",
        font: "Noto Sans CJK KR",
        face: &[NOTO_CJK, KOREAN_FACE],
        runs: &["별찍기", "直"],
    },
];

/// The left, top, right and bottom of some ink, in pixels.
type Edges = [f64; 4];

/// Of each glyph that is no space, from the middle of the baseline.
fn harfbuzz_boxes(folder: &Folder, face: &[&str], runs: &[&str]) -> Vec<Edges> {
    let mut boxes = Vec::new();
    let mut cursor = 0.0;
    for run in runs {
        let mut command = folder.program("hb-shape");
        command.args(["--output-format=json", "--show-extents", "--variations=wght=400"]);
        command.arg(format!("--font-size={}", EM * 100.0)).arg(format!("--text={run}"));
        for glyph in Outcome::of(command.args(face)).prints().split('{').skip(1) {
            let field = |name: &str| {
                let (_, rest) = glyph.split_once(&format!("\"{name}\":")).unwrap();
                rest.split([',', '}']).next().unwrap().parse::<f64>().unwrap() / 100.0
            };
            let left = cursor + field("dx") + field("xb");
            let top = -field("dy") - field("yb");
            boxes.extend(
                (field("w") > 0.0).then(|| [left, top, left + field("w"), top - field("h")]),
            );
            cursor += field("ax");
        }
    }
    let centred = |[left, top, right, bottom]: Edges| {
        [left - cursor / 2.0, top, right - cursor / 2.0, bottom]
    };
    boxes.into_iter().map(centred).collect()
}

/// The centres of the pixels of a label in black, under a figure in yellow.
fn ink(picture: &RgbaImage) -> Vec<[f64; 2]> {
    let dark = picture.enumerate_pixels().filter(|(.., pixel)| pixel[0] < 200);
    dark.map(|(x, y, _)| [f64::from(x) + 0.5, f64::from(y) + 0.5]).collect()
}

/// Ink touches each side of each glyph's box, and lies nowhere else.
fn assert_placed_as_by_harfbuzz(folder: &Folder, Case { label, font, face, runs }: &Case) {
    const TOLERANCE: f64 = 1.5;
    let look = format!(
        "--width 2400 --height 900 --fg yellow --bg white --label-color black --font-size {EM}"
    );
    let png = folder.run(&format!("carpet 0 -f png {look} --label '{label}' --font '{font}'"));
    let ink = ink(&pixels::decode(&png.succeeds()));
    let boxes = harfbuzz_boxes(folder, face, runs);
    let baseline = ink[0][1] - 0.5 - boxes.iter().map(|edges| edges[1]).fold(0.0, f64::min);
    let ink: Vec<[f64; 2]> = ink.iter().map(|[x, y]| [x - 1200.0, y - baseline]).collect();

    let holds = |[left, top, right, bottom]: Edges, [x, y]: [f64; 2]| {
        (left - x).max(x - right).max(top - y).max(y - bottom) < TOLERANCE
    };
    let stray = ink.iter().find(|&&point| !boxes.iter().any(|&edges| holds(edges, point)));
    assert_eq!(stray, None, "{label}");
    for edges in boxes {
        for side in 0..4 {
            let touches = |point: &[f64; 2]| {
                holds(edges, *point) && (point[side % 2] - edges[side]).abs() < TOLERANCE
            };
            assert!(ink.iter().any(touches), "{label}: side {side} of {edges:?}");
        }
    }
}

/// What poppler reads, without the marks that it puts around text from the right.
fn extracted(folder: &Folder) -> String {
    folder.shell("pdftotext a.pdf -").prints().replace(['\u{202a}', '\u{202b}', '\u{202c}'], "")
}

#[test]
#[ignore = "needs hb-shape and Debian's fonts"]
fn glyphs_lie_where_harfbuzz_puts_them() {
    CASES.iter().for_each(|case| assert_placed_as_by_harfbuzz(&Folder::new(), case));
}

#[test]
#[ignore = "needs hb-shape, poppler and the font Inter"]
fn a_variable_font_whose_default_is_thin_is_drawn_at_weight_400() {
    const DEFAULT_OF_FIRST_AXIS: usize = 24;
    let thinnest = (100_u32 << 16).to_be_bytes();
    let font = fonts::patched(&fs::read(INTER).unwrap(), b"fvar", DEFAULT_OF_FIRST_AXIS, &thinnest);
    let folder = Folder::new();
    folder.write("thin.ttf", font);
    let case =
        Case { label: "Two Ways", font: "thin.ttf", face: &["thin.ttf"], runs: &["Two Ways"] };
    assert_placed_as_by_harfbuzz(&folder, &case);
    assert!(
        harfbuzz_boxes(&folder, case.face, case.runs)
            != harfbuzz_boxes(&folder, &[INTER], case.runs)
    );

    // A subset would have the default weight.
    folder.run("carpet 1 a.pdf --label Two --font thin.ttf").succeeds();
    assert_eq!(extracted(&folder).trim(), "");
}

#[test]
#[ignore = "needs poppler, qpdf and Debian's fonts"]
fn a_pdf_gives_its_labels_back_from_a_small_subset() {
    for Case { label, font, .. } in CASES {
        let folder = Folder::new();
        let sheet = "carpet 1..3 a.pdf --sheet column --width 80mm";
        folder.run(&format!("{sheet} --label '{label}' --font '{font}'")).succeeds();
        // Poppler guesses at spaces, and moves those between Hebrew and digits.
        let without_spaces = |text: &str| text.replace([' ', '\u{2009}'], "");
        let text = without_spaces(&extracted(&folder));
        assert_eq!(text.matches(&without_spaces(label)).count(), 3, "{label}: {text:?}");

        let fonts = folder.shell("pdffonts a.pdf").prints();
        assert!(fonts.contains(" CID ") && fonts.contains(" yes yes yes "), "{fonts}");
        folder.shell("qpdf --check a.pdf").succeeds();
        assert!(folder.read("a.pdf").len() < 40_000, "{label}");
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn brackets_and_backslashes_stay_text_in_a_pdf() {
    let folder = Folder::new();
    let label = r") Tj ET \( ]% <00> \";
    folder
        .run(&format!("carpet 1 a.pdf --label '{label}\n\u{202e}cba\u{202c} e\u{301}é'"))
        .succeeds();
    folder.shell("qpdf --check a.pdf").succeeds();
    assert_eq!(extracted(&folder).trim(), format!("{label}\nabc e\u{301}é"));
}

#[test]
#[ignore = "needs librsvg, poppler, Ghostscript and Debian's fonts"]
fn text_has_the_same_place_in_every_format() {
    for Case { label, font, .. } in CASES {
        let folder = Folder::new();
        let request = "carpet 1 a.png a.svg a.pdf a.eps --width 640 --font-size 64";
        folder.run(&format!("{request} --label '{label}' --font '{font}'")).succeeds();
        let png = pixels::decode(&folder.read("a.png"));
        let ghostscript = "gs -q -sDEVICE=png16m -r768 -dDownScaleFactor=8 -o - a.pdf";
        for (format, script) in RENDERERS.into_iter().chain([(Format::Pdf, ghostscript)]) {
            let drawn = pixels::decode(&folder.shell(script).succeeds());
            assert_alike(&drawn, format, &png, &(label, script));
        }
    }
}

#[test]
#[ignore = "needs the font Noto Color Emoji"]
fn a_font_of_bitmaps_is_refused() {
    let line = "carpet 1 a.png --label 😀 --font 'Noto Color Emoji'";
    Folder::new().run(line).exits(2, &["only bitmaps", "a font with outlines"]);
}

#[test]
#[ignore = "needs the font Inter"]
fn signs_stay_as_they_were_typed_beside_any_script() {
    const NON_JOINER: char = '\u{200c}';
    let folder = Folder::new();
    let picture = |label: &str| {
        folder.run(&format!("carpet 1 -f png --label '{label}' --font {INTER}")).succeeds()
    };
    for word in ["rule", "правило"] {
        let apart = picture(&format!("{word} 1-{NON_JOINER}>10 3{NON_JOINER}x{NON_JOINER}3"));
        assert!(picture(&format!("{word} 1->10 3x3")) == apart, "{word}");
    }
}

#[test]
#[ignore = "needs poppler, qpdf and the font Lohit Devanagari"]
fn a_viewer_that_copies_glyph_by_glyph_gets_the_label() {
    let folder = Folder::new();
    let label = "किताब त्रिकोण क्षेत्र कर्म";
    folder.run(&format!("carpet 1 a.pdf --label '{label}' --font {LOHIT}")).succeeds();
    let without_spans = "qpdf --qdf a.pdf - | LC_ALL=C sed s/ActualText/PassedOver/";
    let text = folder.shell(&format!("{without_spans} | pdftotext -raw - -")).prints();
    assert_eq!(text.split_whitespace().collect::<String>(), label.replace(' ', ""));
}

#[test]
#[ignore = "needs poppler"]
fn a_pdf_has_outlines_of_a_restricted_font_beside_the_text_of_another() {
    const PERMISSIONS: usize = 8;
    let folder = Folder::new();
    folder.write("a.ttf", fonts::patched(dejavu::serif::regular(), b"OS/2", PERMISSIONS, &[0, 2]));
    // Few glyphs are written out, and many are referred to.
    for panels in [1, 24] {
        let sheet = format!("{} 1 --sheet 4 --size 900x1500", vec!["carpet"; panels].join(","));
        // A PNG would not do for comparison, since it moves its panels onto whole pixels.
        let [flat, mixed] = ["--flat", ""].map(|flat| {
            let line = format!("{sheet} --label 'Sierpiński א' --font a.ttf -f pdf {flat}");
            folder.write("a.pdf", folder.run(&line).succeeds());
            pixels::decode(&folder.shell("pdftocairo -r 96 -png -singlefile a.pdf -").succeeds())
        });
        assert_eq!(extracted(&folder).split_whitespace().collect::<String>(), "א".repeat(panels));
        assert_alike(&mixed, Format::Pdf, &flat, &panels);
    }
}

#[test]
#[ignore = "needs hb-shape and the font Inter"]
fn a_named_style_of_a_variable_font_is_drawn_as_that_style() {
    let styles: [(&str, &[&str]); 2] = [
        ("Inter Light", &[INTER, "--variations=wght=300"]),
        ("Inter Bold", &[INTER, "--variations=wght=700"]),
    ];
    for (font, face) in styles {
        let case = Case { label: "Two Ways", font, face, runs: &["Two Ways"] };
        assert_placed_as_by_harfbuzz(&Folder::new(), &case);
    }
}

#[test]
#[ignore = "needs fc-list and Debian's fonts"]
fn every_name_that_fontconfig_shows_finds_a_face() {
    let folder = Folder::new();
    let names = r"%{[]family{%{family}\n}}%{family[0]} %{style[0]}\n%{[]fullname{%{fullname}\n}}";
    let list = |format: &str| format!("fc-list -f '{names}' :fontformat={format}:color=false");
    let script = format!("({}; {}) | sort -u", list("TrueType"), list("CFF"));
    let names = folder.shell(&script).prints();
    assert!(names.lines().count() > 100, "{names}");

    // A space is the one character that every font can draw.
    let job = |(index, name)| format!("[[job]]\nfont = '{name}'\noutput = '{index}.svg'\n");
    let jobs: String = names.lines().filter(|name| !name.is_empty()).enumerate().map(job).collect();
    folder
        .write("a.toml", format!("[defaults]\npattern = 'carpet'\ndepth = 1\nlabel = ' '\n{jobs}"));
    folder.run("batch a.toml --dry-run").exits(0, &[]);
}

#[test]
#[ignore = "needs poppler and Debian's fonts"]
fn a_missing_character_comes_from_a_font_that_suits_its_script() {
    for (label, font) in [
        ("⌊i/3⌋ 번째 直", "NotoSansCJKkr-Regular"),
        ("直す、2回", "NotoSansCJKjp-Regular"),
        ("第3步，直", "NotoSansCJKsc-Regular"),
        ("3 त्रिकोण", "Devanagari"),
    ] {
        let folder = Folder::new();
        folder.run(&format!("carpet 1 a.pdf --label '{label}'")).succeeds();
        assert_eq!(extracted(&folder).trim(), label);
        let fonts = folder.shell("pdffonts a.pdf").prints();
        assert_eq!(fonts.matches(" yes yes yes ").count(), 2, "{fonts}");
        assert!(fonts.contains("DejaVuSans") && fonts.contains(font), "{fonts}");
    }
}
