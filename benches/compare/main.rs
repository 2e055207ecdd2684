//! Runs the command and its baselines as whole processes, and prints a Markdown table.
//!
//! `cargo bench` runs every case, and `cargo bench -- WORD` those with that word in their name.
//! `EARLIER=path/to/fractal-export cargo bench` compares with that build instead of the rivals.
//! One case needs libvips's `vips` command, and the WebP cases need `cwebp`.

mod baselines;
mod library;
mod likeness;
mod measure;
mod symbols;

use std::{env, error::Error, fs, io, path::Path};

use likeness::{Likeness, STYLE};
use measure::{Measurement, Script};

struct Case {
    name: String,
    /// Makes the files that a rival needs, untimed.
    setup: Script,
    product: Script,
    rivals: Vec<Rival>,
}

struct Rival {
    name: &'static str,
    script: Script,
    likeness: Likeness,
}

impl Case {
    /// `picture` is the pattern, the depth and any options.
    fn new(picture: &str, extension: &str) -> Self {
        let product = vec![format!("product {picture} out/a.{extension}")];
        Self {
            name: format!("`{picture}` {extension}"),
            setup: Vec::new(),
            product,
            rivals: Vec::new(),
        }
    }

    fn against(self, name: &'static str, lines: &[&str]) -> Self {
        self.against_similar(name, Likeness::Same, lines)
    }

    fn against_similar(mut self, name: &'static str, likeness: Likeness, lines: &[&str]) -> Self {
        let script = lines.iter().map(|line| line.to_string()).collect();
        self.rivals.push(Rival { name, script, likeness });
        self
    }

    /// A PNG beside the streaming baseline's, which has no options but the scale.
    fn png(figure: &str, scale: u32, likeness: Likeness, level: u8) -> Self {
        let scaled = if scale > 1 { format!(" -s {scale}") } else { String::new() };
        let options = if matches!(likeness, Likeness::Styled) { STYLE } else { "" };
        let name = if level == 9 { "streaming, level 9" } else { "streaming" };
        Self::new(&format!("{figure}{scaled}{options}"), "png").against_similar(
            name,
            likeness,
            &[&format!("baseline streaming {figure} {scale} {level} out/a.png")],
        )
    }

    /// `cwebp` starts from our PNG, and is not timed for drawing it.
    fn webp(picture: &str) -> Self {
        let setup = vec![format!("product {picture} source.png")];
        Self { setup, ..Self::new(picture, "webp") }
            .against("`cwebp -lossless`", &["cwebp -lossless source.png -o out/a.webp"])
    }

    fn text(figure: &str) -> Self {
        let setup = vec![format!("product {figure} source.txt")];
        Self { setup, ..Self::new(figure, "txt") }
            .against("copy", &["baseline copy source.txt out/a.txt"])
    }
}

/// 1,000 small files: both figures, at five depths, in two formats and many colours.
fn batch() -> (String, Case) {
    let (mut manifest, mut calls) = (String::new(), Vec::new());
    for index in 0..1000 {
        let (pattern, extension) =
            (["carpet", "triangle"][index % 2], ["png", "svg"][index / 2 % 2]);
        let (depth, color, output) =
            (index / 4 % 5, format!("#{index:03}"), format!("out/{index}.{extension}"));
        manifest += &format!(
            "[[job]]\npattern = '{pattern}'\ndepth = {depth}\noutput = '{output}'\nfg = '{color}'\n"
        );
        calls.push(format!("product {pattern} {depth} {output} --fg {color}"));
    }
    let (name, product) =
        ("batch of 1,000 small files".into(), vec!["product batch batch.toml".into()]);
    let rivals = vec![Rival { name: "1,000 calls", script: calls, likeness: Likeness::Same }];
    (manifest, Case { name, setup: Vec::new(), product, rivals })
}

fn cases() -> Vec<Case> {
    use Likeness::{Patches, Same, SameSize, Styled};
    vec![
        Case::png("carpet 10", 1, Same, 6),
        Case::png("carpet 10", 1, Styled, 6),
        Case::png("carpet 9", 4, Same, 6),
        Case::png("triangle 14", 1, Same, 6),
        Case::png("triangle 14", 1, Styled, 6),
        Case::png("carpet 9", 1, Same, 6)
            .against("`GrayImage`", &["baseline gray-image carpet 9 out/a.png"]),
        Case::png("carpet 7", 1, Same, 9)
            .against("`GrayImage`", &["baseline gray-image carpet 7 out/a.png"]),
        Case::png("carpet 5", 8, Same, 9),
        Case::png("triangle 10", 1, Same, 9),
        Case::png("triangle 6", 4, Same, 9),
        Case::new("carpet 11", "png"),
        Case::new("carpet 12", "png"),
        Case::new("triangle 15", "png"),
        Case::text("carpet 9"),
        Case::text("triangle 12"),
        Case::text("carpet 7").against("contest-style", &["baseline contest carpet 7 out/a.txt"]),
        Case::new("carpet 10", "txt"),
        Case::new("triangle 13", "txt"),
        Case::new("carpet 20 --width 2000", "png").against_similar(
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
        Case::webp("carpet 7"),
        Case::webp("triangle 10"),
        Case::webp("carpet 7 --width 2000"),
        Case::webp("sierpinski 7"),
        Case::webp("carpet 7 --width 1000 --color-by level"),
        Case {
            name: "all `Bitmap::rows()` of `carpet 9`".into(),
            setup: Vec::new(),
            product: vec!["library rows carpet 9 out/count".into()],
            rivals: Vec::new(),
        }
        .against_similar(
            "its PBM, to a sink",
            SameSize,
            &["library pbm carpet 9 out/count"],
        ),
    ]
}

fn columns(measurement: Measurement) -> String {
    let Measurement { time, peak_memory, bytes } = measurement;
    format!("{:.1} | {:.1} | {bytes}", time.as_secs_f64() * 1e3, peak_memory as f64 / 1e6)
}

fn compare_with_rivals(cases: &[Case], folder: &Path) -> Result<(), Box<dyn Error>> {
    println!(
        "| work | ms | MB | bytes | against | ms | MB | bytes | our speed | our bytes | its picture |"
    );
    println!("|---|--:|--:|--:|---|--:|--:|--:|--:|--:|---|");
    for case in cases {
        measure::run(&case.setup, folder)?;
        for rival in &case.rivals {
            measure::check(&case.product, &rival.script, rival.likeness, folder)
                .map_err(|error| format!("{} against {}: {error}", case.name, rival.name))?;
        }
        let scripts: Vec<&Script> = [&case.product]
            .into_iter()
            .chain(case.rivals.iter().map(|rival| &rival.script))
            .collect();
        let measured = measure::compare(&scripts, folder)?;
        let ours = measured[0];
        let mut start = format!("| {} | {}", case.name, columns(ours));
        if case.rivals.is_empty() {
            println!("{start} | | | | | | | |");
        }
        for (Rival { name, likeness, .. }, &theirs) in case.rivals.iter().zip(&measured[1..]) {
            let (speed, bytes) =
                (theirs.time.div_duration_f64(ours.time), ours.bytes as f64 / theirs.bytes as f64);
            let (theirs, picture) = (columns(theirs), likeness.description());
            println!("{start} | {name} | {theirs} | {speed:.2}× | {bytes:.3}× | {picture} |");
            start = "| | | |".into();
        }
    }
    Ok(())
}

fn compare_with_earlier_build(cases: &[Case], folder: &Path) -> Result<(), Box<dyn Error>> {
    println!("| work | ms | MB | bytes | earlier ms | MB | bytes | our time | our bytes |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let runs_the_command = |case: &&Case| case.product[0].starts_with("product");
    for Case { name, product, .. } in cases.iter().filter(runs_the_command) {
        let earlier: Script =
            product.iter().map(|line| line.replacen("product", "earlier", 1)).collect();
        match measure::run(&earlier, folder) {
            Err(error) if error.kind() == io::ErrorKind::InvalidInput => {
                eprintln!("left out, since the earlier build refuses it: {name}");
                continue;
            }
            outcome => outcome?,
        };
        measure::check(product, &earlier, Likeness::Same, folder)
            .map_err(|error| format!("{name} against the earlier build: {error}"))?;
        let measured = measure::compare(&[product, &earlier], folder)?;
        let (ours, theirs) = (measured[0], measured[1]);
        let (time, bytes) =
            (ours.time.div_duration_f64(theirs.time), ours.bytes as f64 / theirs.bytes as f64);
        println!("| {name} | {} | {} | {time:.2}× | {bytes:.3}× |", columns(ours), columns(theirs));
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match &arguments[..] {
        ["baseline", baseline @ ..] => return baselines::run(baseline),
        ["library", work, pattern, depth, path] => {
            return library::run(work, pattern, depth.parse()?, path);
        }
        ["check", how, ours, theirs] => {
            return likeness::check(how, ours.as_ref(), theirs.as_ref());
        }
        _ => {}
    }
    let folder = tempfile::tempdir()?;
    let (manifest, batch) = batch();
    fs::write(folder.path().join("batch.toml"), manifest)?;
    let mut cases = cases();
    cases.push(batch);
    cases.retain(|case| arguments.iter().all(|word| case.name.contains(word)));
    match env::var_os(measure::EARLIER) {
        Some(_) => compare_with_earlier_build(&cases, folder.path()),
        None => compare_with_rivals(&cases, folder.path()),
    }
}
