//! What is measured, and against what.

use crate::likeness::{Likeness, STYLE};
use crate::measure::Script;
use crate::symbols;

pub struct Case {
    pub name: String,
    /// Makes the files that a rival needs, untimed.
    pub setup: Script,
    pub product: Script,
    pub rivals: Vec<Rival>,
    /// Whether it takes so much time, memory or disk that it runs only when asked for by name.
    pub is_large: bool,
}

pub struct Rival {
    pub name: &'static str,
    pub script: Script,
    pub likeness: Likeness,
}

impl Case {
    /// `picture` is the pattern, the depth and any options.
    pub fn new(picture: &str, extension: &str) -> Self {
        let product = vec![format!("product {picture} out/a.{extension}")];
        Self {
            name: format!("`{picture}` {extension}"),
            setup: Vec::new(),
            product,
            rivals: Vec::new(),
            is_large: false,
        }
    }

    fn large(self) -> Self {
        Self { is_large: true, ..self }
    }

    fn against(self, name: &'static str, lines: &[&str]) -> Self {
        self.against_similar(name, Likeness::Same, lines)
    }

    pub fn against_similar(
        mut self,
        name: &'static str,
        likeness: Likeness,
        lines: &[&str],
    ) -> Self {
        let script = lines.iter().map(|line| line.to_string()).collect();
        self.rivals.push(Rival { name, script, likeness });
        self
    }

    /// A PNG beside the streaming baseline's, which has no options but the scale.
    fn png(figure: &str, scale: u32, likeness: Likeness) -> Self {
        let scaled = if scale > 1 { format!(" -s {scale}") } else { String::new() };
        let options = if matches!(likeness, Likeness::Styled) { STYLE } else { "" };
        Self::new(&format!("{figure}{scaled}{options}"), "png").against_similar(
            "streaming",
            likeness,
            &[&format!("baseline streaming {figure} {scale} 6 out/a.png")],
        )
    }

    /// A small PNG, also beside the baseline at the level that gives the fewest bytes.
    fn small_png(figure: &str, scale: u32) -> Self {
        let smallest = format!("baseline streaming {figure} {scale} 9 out/a.png");
        Self::png(figure, scale, Likeness::Same).against("streaming, level 9", &[&smallest])
    }

    /// The format's usual encoder starts from our PNG, and is not timed for drawing it.
    fn encoded(picture: &str, extension: &str) -> Self {
        let (name, line) = match extension {
            "webp" => ("`cwebp -lossless`", "cwebp -lossless source.png -o out/a.webp"),
            "tif" => {
                ("libtiff", "convert source.png -depth 1 -type bilevel -compress zip out/a.tif")
            }
            "bmp" => ("ImageMagick", "convert source.png -type bilevel bmp3:out/a.bmp"),
            _ => ("ImageMagick", "convert source.png out/a.gif"),
        };
        let setup = vec![format!("product {picture} source.png")];
        Self { setup, ..Self::new(picture, extension) }.against(name, &[line])
    }

    /// A PNG beside resvg's of our own SVG, and beside our file as oxipng rewrites it.
    fn everyday(picture: &str) -> Self {
        Self::redrawn(picture, Likeness::Patches(1.0))
    }

    /// The same, where resvg's picture has this likeness.
    fn redrawn(picture: &str, likeness: Likeness) -> Self {
        let setup = vec![format!("product {picture} source.svg source.png")];
        Self { setup, ..Self::new(picture, "png") }
            .against_similar("resvg", likeness, &["resvg source.svg out/a.png"])
            .against("`oxipng -o2`", &["oxipng -q -o2 source.png --out out/a.png"])
    }

    /// A chart with a label in each cell, beside the same chart without them.
    fn labelled(figure: &str, label: &str, extension: &str) -> Self {
        let chart = format!("{figure} --scale 32 --grid --numbers");
        Self::new(&format!("{chart} --cell-label {label}"), extension).against_similar(
            "ours without the labels",
            Likeness::Related,
            &[&format!("product {chart} out/a.{extension}")],
        )
    }

    fn text(figure: &str) -> Self {
        let setup = vec![format!("product {figure} source.txt")];
        Self { setup, ..Self::new(figure, "txt") }
            .against("copy", &["baseline copy source.txt out/a.txt"])
    }
}

/// 1,000 small files: both figures, at five depths, in two formats and many colours.
pub fn batch() -> (String, Case) {
    let mut manifest = String::new();
    let mut calls = Vec::new();
    for index in 0..1000 {
        let pattern = ["carpet", "triangle"][index % 2];
        let extension = ["png", "svg"][index / 2 % 2];
        let depth = index / 4 % 5;
        let color = format!("#{index:03}");
        let output = format!("out/{index}.{extension}");
        manifest += &format!(
            "[[job]]\npattern = '{pattern}'\ndepth = {depth}\noutput = '{output}'\nfg = '{color}'\n"
        );
        calls.push(format!("product {pattern} {depth} {output} --fg {color}"));
    }
    let name = "batch of 1,000 small files".into();
    let product = vec!["product batch batch.toml".into()];
    let rivals = vec![Rival { name: "1,000 calls", script: calls, likeness: Likeness::Same }];
    (manifest, Case { name, setup: Vec::new(), product, rivals, is_large: false })
}

/// Every way to turn the three copies of the gasket, beside as many plain gaskets.
fn relatives() -> Case {
    let signs = ["", "+", "++", "+++", "~", "~+", "~++", "~+++"];
    let command = |rule: &dyn Fn(usize) -> String| {
        format!(
            "product {} 7 out/{{pattern}}.png",
            (0..512).map(rule).collect::<Vec<_>>().join(",")
        )
    };
    let relative = |index: usize| {
        format!("1->1{}./1{}1{}", signs[index / 64], signs[index / 8 % 8], signs[index % 8])
    };
    // Turns that come to nothing give each gasket a name of its own.
    let nothing = |count: usize| "~~".repeat(count);
    let gasket = |index: usize| {
        format!("1->1{}./1{}1{}", nothing(index / 64), nothing(index / 8 % 8), nothing(index % 8))
    };
    let case = Case {
        name: "512 relatives of the gasket at depth 7, png".into(),
        product: vec![command(&relative)],
        ..Case::new("", "png")
    };
    case.against_similar("512 gaskets", Likeness::Related, &[&command(&gasket)])
}

/// A sheet of 1,000 panels with marks, beside one of 100.
fn marked_panels(extension: &str) -> Case {
    let command = |count: usize| {
        let marks = "--grid --numbers --label {letter} --highlight 3,3,3,3";
        let patterns = vec!["carpet"; count].join(",");
        format!("product {patterns} 2 --sheet 10 --scale 10 {marks} out/a.{extension}")
    };
    let name = format!("1,000 marked panels, {extension}");
    let case = Case { name, product: vec![command(1000)], ..Case::new("", extension) };
    case.against_similar("100 of them", Likeness::Related, &[&command(100)])
}

fn dense_mask() -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut row = || (0..64).map(|_| if rng.u8(..4) > 0 { '1' } else { '0' }).collect::<String>();
    (0..64).map(|_| row()).collect::<Vec<_>>().join("/")
}

pub fn cases() -> Vec<Case> {
    use Likeness::{Patches, Related, Same, SameSize, Styled};
    vec![
        Case::everyday("carpet 5 --size 3840x2160"),
        Case::everyday("carpet 5 --size 3840x2160 --color-by level"),
        Case::everyday("hilbert 6 --size 3840x2160 --color-by copy"),
        Case::everyday("carpet 6 --size 3840x2160 --fit cover --color-by level --palette magma"),
        Case::everyday("sierpinski 6 --size 3840x2160 --color-by copy"),
        Case::everyday("carpet 4 --width 800 --color-by level"),
        Case::everyday("carpet 5 --width 800"),
        Case::new("carpet 3 --size A2 --dpi 600 --color-by level", "png"),
        Case::new("carpet auto --width 2200 --color-by level", "png"),
        Case::new("carpet auto --width 2200 --color-by level", "bmp"),
        Case::new("carpet auto --width 2000 --color-by level", "png"),
        Case::new("carpet 7 --scale 10 --grid --label x", "png"),
        Case::everyday("carpet 6 --scale 8 --grid --label x"),
        Case::new("carpet 5 --size 3840x2160 --color-by level --label x", "png").against_similar(
            "ours without the label",
            SameSize,
            &["product carpet 5 --size 3840x2160 --color-by level out/a.png"],
        ),
        Case::new("carpet 5 --width 2160 --color-by level --label x", "png").against_similar(
            "ours without the label",
            Related,
            &["product carpet 5 --width 2160 --color-by level out/a.png"],
        ),
        Case::new("hilbert 10 --line 1px", "svg").against_similar(
            "ours at depth 9",
            Related,
            &["product hilbert 9 --line 1px out/a.svg"],
        ),
        // resvg only approximates a stroke of one pixel, and its patches are up to 5% off.
        Case::redrawn("carpet 6 --outline --line 1px --width 4000", SameSize),
        Case::new("hilbert 10 --color-by path", "png").against_similar(
            "ours by copy",
            SameSize,
            &["product hilbert 10 --color-by copy out/a.png"],
        ),
        Case::new("hilbert 30 --crop 1000000,1000000,800,600 --color-by path", "png"),
        Case::new("carpet 1 --label x --font serif", "pdf").against_similar(
            "ours in the built-in font",
            Related,
            &["product carpet 1 --label x out/a.pdf"],
        ),
        Case::new("carpet 0", "png"),
        Case::new("carpet auto --width 600 --color-by level", "png"),
        Case::new("carpet auto --width 600 --color-by level", "gif"),
        Case::new("carpet auto --width 600 --color-by level --zoom", "png"),
        Case::new("carpet auto --width 600 --color-by level --zoom", "gif"),
        Case::new("carpet auto --width 600 --color-by level --zoom --frames 500", "png").large(),
        relatives(),
        Case::labelled("vicsek 4", "{char}", "png"),
        Case::labelled("vicsek 4", "{char}", "svg"),
        Case::labelled("vicsek 4", "{char}", "pdf"),
        Case::labelled("vicsek 4", "{n}", "png"),
        Case::labelled("vicsek 4", "{n}", "svg"),
        Case::labelled("vicsek 4", "{n}", "pdf"),
        Case::labelled("vicsek 5", "{n}", "pdf"),
        marked_panels("png"),
        marked_panels("pdf"),
        Case::png("carpet 10", 1, Same),
        Case::png("carpet 10", 1, Styled),
        Case::png("carpet 9", 4, Same),
        Case::png("triangle 14", 1, Same),
        Case::png("triangle 14", 1, Styled),
        Case::png("carpet 9", 1, Same)
            .against("`GrayImage`", &["baseline gray-image carpet 9 out/a.png"]),
        Case::small_png("carpet 7", 1)
            .against("`GrayImage`", &["baseline gray-image carpet 7 out/a.png"]),
        Case::small_png("carpet 6", 1),
        Case::small_png("carpet 5", 8),
        Case::small_png("triangle 8", 1),
        Case::small_png("triangle 10", 1),
        Case::small_png("triangle 6", 4),
        Case::new("carpet 11", "png").large(),
        Case::new("carpet 12", "png").large(),
        Case::new("triangle 15", "png"),
        Case::text("carpet 8"),
        Case::text("carpet 9").large(),
        Case::text("triangle 12").large(),
        Case::text("carpet 7").against("contest-style", &["baseline contest carpet 7 out/a.txt"]),
        Case::new("carpet 10", "txt").large(),
        Case::new("triangle 13", "txt").large(),
        Case::new("carpet 20 --width 2000 --exact", "png").against_similar(
            "ours at depth 7",
            // Each further depth keeps eight ninths of the ink.
            Patches((8.0_f64 / 9.0).powi(20 - 7)),
            &["product carpet 7 --width 2000 out/a.png"],
        ),
        Case::new("carpet 9 --width 2000", "png").against_similar(
            "ours in full, then libvips",
            Patches(1.0),
            &["product carpet 9 full.png", "vips thumbnail full.png out/a.png 2000"],
        ),
        Case {
            name: "`carpet 9 --color-by level` png, in nine given colours".into(),
            ..Case::new(
                &format!("carpet 9 --color-by level --palette {}", symbols::palette()),
                "png",
            )
        }
        .against("streaming, 4 bits", &["baseline symbols carpet-by-level 9 out/a.png"]),
        Case::new("hadamard 15", "png")
            .against("streaming", &["baseline symbols hadamard 15 out/a.png"]),
        Case::new("hilbert 13", "png")
            .against("streaming", &["baseline symbols hilbert 13 out/a.png"]),
        Case::new("carpet 7 --width 2000 --color-by level", "png").against_similar(
            "ours in two colours",
            SameSize,
            &["product carpet 7 --width 2000 out/a.png"],
        ),
        Case::new("carpet 30 --width 2000 --color-by level", "png").against_similar(
            "ours at depth 7",
            SameSize,
            &["product carpet 7 --width 2000 --color-by level out/a.png"],
        ),
        Case::new("carpet 7..9 --sheet row", "png").against_similar(
            "its panels alone",
            Related,
            &[
                "product carpet 7 -s 9 out/7.png",
                "product carpet 8 -s 3 out/8.png",
                "product carpet 9 out/9.png",
            ],
        ),
        Case::new("sierpinski 9 --size 3840x2160 -m 80px", "png").against_similar(
            "its picture alone",
            Related,
            &["product sierpinski 9 --height 2000 out/a.png"],
        ),
        Case::new("triangle 12 --animate", "png"),
        Case::new("10/01 19 --flat", "svg").against_similar(
            "ours at depth 18",
            Related,
            &["product 10/01 18 --flat out/a.svg"],
        ),
        Case::new("10/01 19 --outline", "svg").against_similar(
            "ours at depth 18",
            Related,
            &["product 10/01 18 --outline out/a.svg"],
        ),
        Case {
            name: "a dense 64 × 64 mask, `--width 1 --height 1000000` png".into(),
            ..Case::new(&format!("{} 9 --width 1 --height 1000000 --exact", dense_mask()), "png")
        }
        .against_similar(
            "ours transposed",
            Related,
            &[&format!("product {} 9 --width 1000000 --height 1 --exact out/a.png", dense_mask())],
        ),
        Case::encoded("carpet 7", "tif"),
        Case::encoded("carpet 7", "bmp"),
        Case::encoded("carpet 7", "gif"),
        Case::new("carpet 8", "tif"),
        Case::new("carpet 10", "bmp").large(),
        Case::new("carpet 9", "gif").large(),
        Case::encoded("carpet 7", "webp"),
        Case::encoded("triangle 10", "webp"),
        Case::encoded("carpet 7 --width 2000", "webp"),
        Case::encoded("sierpinski 2", "webp"),
        Case::encoded("sierpinski 7", "webp"),
        Case::encoded("carpet 7 --width 1000 --color-by level", "webp"),
        Case {
            name: "all `Bitmap::rows()` of `carpet 9`".into(),
            setup: Vec::new(),
            product: vec!["library rows carpet 9 out/count".into()],
            rivals: Vec::new(),
            is_large: false,
        }
        .against_similar(
            "its PBM, to a sink",
            SameSize,
            &["library pbm carpet 9 out/count"],
        ),
    ]
}
