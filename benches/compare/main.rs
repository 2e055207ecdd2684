//! Runs the command and its baselines as whole processes, and prints a Markdown table.
//!
//! `cargo bench` runs all but the largest cases, and `cargo bench -- WORD` those with that word in their name.
//! `EARLIER=path/to/fractal-export cargo bench` compares with that build instead of the rivals.
//! `cargo bench -- estimates` checks the estimate of memory that a guard rests on.
//! `docs/4-development/benchmark.md` says how to install the rivals.

mod baselines;
mod cases;
mod deep;
mod estimates;
mod library;
mod likeness;
mod measure;
mod symbols;

use std::{env, error::Error, fs, io, path::Path};

use cases::{Case, Rival, batch, cases};
use likeness::Likeness;
use measure::{Measurement, Script};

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
            let speed = theirs.time.div_duration_f64(ours.time);
            let bytes = ours.bytes as f64 / theirs.bytes as f64;
            let theirs = columns(theirs);
            let picture = likeness.description();
            println!("{start} | {name} | {theirs} | {speed:.2}× | {bytes:.3}× | {picture} |");
            start = "| | | |".into();
        }
    }
    Ok(())
}

fn compare_with_earlier_build(cases: &[Case], folder: &Path) -> Result<(), Box<dyn Error>> {
    println!("| work | ms | MB | bytes | earlier ms | MB | bytes | our time | our bytes |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let mut differing = 0;
    let runs_the_command = |case: &&Case| case.product[0].starts_with("product");
    for Case { name, product, .. } in cases.iter().filter(runs_the_command) {
        // An earlier build may lack the option, and draw all pictures that way.
        let earlier: Script = product
            .iter()
            .map(|line| line.replacen("product", "earlier", 1).replace(" --exact", ""))
            .collect();
        match measure::run(&earlier, folder) {
            Err(error) if error.kind() == io::ErrorKind::InvalidInput => {
                eprint!("left out, since the earlier build refuses it: {error}");
                continue;
            }
            outcome => outcome?,
        };
        let likeness = if name.contains("--color-by") { Likeness::Rounded } else { Likeness::Same };
        // A changed default must not keep the other cases from being timed.
        if let Err(error) = measure::check(product, &earlier, likeness, folder) {
            eprintln!("{name} against the earlier build: {error}");
            differing += 1;
        }
        let measured = measure::compare(&[product, &earlier], folder)?;
        let ours = measured[0];
        let theirs = measured[1];
        let time = ours.time.div_duration_f64(theirs.time);
        let bytes = ours.bytes as f64 / theirs.bytes as f64;
        println!("| {name} | {} | {} | {time:.3}× | {bytes:.3}× |", columns(ours), columns(theirs));
    }
    match differing {
        0 => Ok(()),
        _ => Err(format!("the earlier build draws another picture in {differing} cases").into()),
    }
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
    if arguments == ["estimates"] {
        return estimates::run(folder.path());
    }
    let (manifest, batch) = batch();
    fs::write(folder.path().join("batch.toml"), manifest)?;
    let mut cases = cases();
    cases.push(batch);
    if env::var_os(measure::EARLIER).is_none() {
        cases.extend(deep::cases());
    }
    cases.retain(|case| arguments.iter().all(|word| case.name.contains(word)));
    cases.retain(|case| !case.is_large || !arguments.is_empty());
    match env::var_os(measure::EARLIER) {
        Some(_) => compare_with_earlier_build(&cases, folder.path()),
        None => compare_with_rivals(&cases, folder.path()),
    }
}
