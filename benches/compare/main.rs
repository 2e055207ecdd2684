//! Runs the command and its baselines as whole processes, and prints a Markdown table.
//!
//! `cargo bench` runs every case, and `cargo bench -- WORD` those with that word in their name.
//! One case needs libvips's `vips` command.

mod baselines;
mod measure;

use std::{env, error::Error, fs};

use measure::{Measurement, Script};

struct Case {
    name: String,
    /// Makes the files that a rival needs, untimed.
    setup: Script,
    product: Script,
    rivals: Vec<(&'static str, Script)>,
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

    fn against(mut self, name: &'static str, lines: &[&str]) -> Self {
        self.rivals.push((name, lines.iter().map(|line| line.to_string()).collect()));
        self
    }

    /// A PNG beside the streaming baseline's, which has no options but the scale.
    fn png(figure: &str, scale: u32, options: &str, level: u8) -> Self {
        let scaled = if scale > 1 { format!(" -s {scale}") } else { String::new() };
        let name = if level == 9 { "streaming, level 9" } else { "streaming" };
        Self::new(&format!("{figure}{scaled}{options}"), "png")
            .against(name, &[&format!("baseline streaming {figure} {scale} {level} out/a.png")])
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
    (manifest, Case { name, setup: Vec::new(), product, rivals: vec![("1,000 calls", calls)] })
}

fn cases() -> Vec<Case> {
    const STYLED: &str = " -m 5 -i --fg navy --bg ivory";
    vec![
        Case::png("carpet 10", 1, "", 6),
        Case::png("carpet 10", 1, STYLED, 6),
        Case::png("carpet 9", 4, "", 6),
        Case::png("triangle 14", 1, "", 6),
        Case::png("triangle 14", 1, STYLED, 6),
        Case::png("carpet 9", 1, "", 6)
            .against("`GrayImage`", &["baseline gray-image carpet 9 out/a.png"]),
        Case::png("carpet 7", 1, "", 9)
            .against("`GrayImage`", &["baseline gray-image carpet 7 out/a.png"]),
        Case::png("carpet 5", 8, "", 9),
        Case::png("triangle 10", 1, "", 9),
        Case::png("triangle 6", 4, "", 9),
        Case::new("carpet 11", "png"),
        Case::new("carpet 12", "png"),
        Case::new("triangle 15", "png"),
        Case::text("carpet 9"),
        Case::text("triangle 12"),
        Case::text("carpet 7").against("contest-style", &["baseline contest carpet 7 out/a.txt"]),
        Case::new("carpet 10", "txt"),
        Case::new("triangle 13", "txt"),
        Case::new("carpet 20 --width 2000", "png")
            .against("ours at depth 7", &["product carpet 7 --width 2000 out/a.png"]),
        Case::new("carpet 9 --width 2000", "png").against(
            "ours in full, then libvips",
            &["product carpet 9 full.png", "vips thumbnail full.png out/a.png 2000"],
        ),
    ]
}

fn columns(measurement: Measurement) -> String {
    let Measurement { time, peak_memory, bytes } = measurement;
    format!("{:.1} | {:.1} | {bytes}", time.as_secs_f64() * 1e3, peak_memory as f64 / 1e6)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    if let ["baseline", baseline @ ..] = &arguments[..] {
        return baselines::run(baseline);
    }
    let folder = tempfile::tempdir()?;
    let (manifest, batch) = batch();
    fs::write(folder.path().join("batch.toml"), manifest)?;
    println!("| work | ms | MB | bytes | against | ms | MB | bytes | our speed | our bytes |");
    println!("|---|--:|--:|--:|---|--:|--:|--:|--:|--:|");
    for case in cases().into_iter().chain([batch]) {
        if !arguments.iter().all(|word| case.name.contains(word)) {
            continue;
        }
        measure::run(&case.setup, folder.path())?;
        let scripts: Vec<&Script> = [&case.product]
            .into_iter()
            .chain(case.rivals.iter().map(|(_, script)| script))
            .collect();
        let measured = measure::compare(&scripts, folder.path())?;
        let ours = measured[0];
        let mut start = format!("| {} | {}", case.name, columns(ours));
        if case.rivals.is_empty() {
            println!("{start} | | | | | | |");
        }
        for ((name, _), &theirs) in case.rivals.iter().zip(&measured[1..]) {
            let (speed, bytes) =
                (theirs.time.div_duration_f64(ours.time), ours.bytes as f64 / theirs.bytes as f64);
            println!("{start} | {name} | {} | {speed:.2}× | {bytes:.3}× |", columns(theirs));
            start = "| | | |".into();
        }
    }
    Ok(())
}
