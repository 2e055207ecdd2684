//! Timing whole processes.

use std::path::{self, Path};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use wait4::Wait4;

use crate::likeness::Likeness;

/// The environment variable that names an earlier build of the command.
pub const EARLIER: &str = "EARLIER";

/// The command's statuses for a file that it cannot find and for a request that it refuses.
const REFUSALS: [i32; 2] = [1, 2];

/// Command lines that run one after another. `product` and `earlier` stand for builds of the
/// command, and `baseline`, `library` and `check` for parts of this program. What they leave in
/// the folder `out` is their result.
pub type Script = Vec<String>;

#[derive(Clone, Copy, Default)]
pub struct Measurement {
    pub time: Duration,
    pub peak_memory: u64,
    pub bytes: u64,
}

/// Runs the scripts in turns, so that a noisy moment hits them alike, and takes each one's median.
pub fn compare(scripts: &[&Script], folder: &Path) -> io::Result<Vec<Measurement>> {
    let mut samples = vec![Vec::new(); scripts.len()];
    let start = Instant::now();
    for round in 0..51 {
        if round >= 5 && start.elapsed() > Duration::from_secs(2) {
            break;
        }
        for (script, samples) in scripts.iter().zip(&mut samples) {
            samples.push(run(script, folder)?);
        }
    }
    let median = |mut samples: Vec<Measurement>| {
        samples.sort_by_key(|sample| sample.time);
        let peak_memory = samples.iter().map(|sample| sample.peak_memory).max().unwrap_or(0);
        Measurement { peak_memory, ..samples[samples.len() / 2] }
    };
    Ok(samples.into_iter().map(median).collect())
}

/// Runs a script and throws its result away. A refusal is an error of kind `InvalidInput`.
pub fn run(script: &Script, folder: &Path) -> io::Result<Measurement> {
    let measurement = execute(script, folder);
    fs::remove_dir_all(folder.join("out"))?;
    measurement
}

/// Runs both scripts once, untimed, and fails unless they drew what `likeness` says.
pub fn check(ours: &Script, theirs: &Script, likeness: Likeness, folder: &Path) -> io::Result<()> {
    for (script, name) in [(ours, "ours"), (theirs, "theirs")] {
        execute(script, folder)?;
        fs::rename(folder.join("out"), folder.join(name))?;
    }
    // In a process of its own, because a child's peak memory starts from its parent's.
    let verdict = run(&vec![format!("check {} ours theirs", likeness.argument())], folder);
    ["ours", "theirs"].into_iter().try_for_each(|name| fs::remove_dir_all(folder.join(name)))?;
    verdict.map(drop)
}

fn execute(script: &Script, folder: &Path) -> io::Result<Measurement> {
    let results = folder.join("out");
    fs::create_dir(&results)?;
    let mut measurement = Measurement::default();
    for line in script {
        let words: Vec<&str> = line.split_whitespace().collect();
        let (program, skipped) = match words[0] {
            "product" => (env!("CARGO_BIN_EXE_fractal-export").into(), 1),
            "earlier" => (path::absolute(env::var_os(EARLIER).unwrap_or_default())?, 1),
            "baseline" | "library" | "check" => (env::current_exe()?, 0),
            other => (other.into(), 1),
        };
        let mut command = Command::new(program);
        // Off a terminal, the product draws no progress bar.
        command
            .args(&words[skipped..])
            .current_dir(folder)
            .stderr(fs::File::create(folder.join("log"))?);
        let start = Instant::now();
        let usage = command
            .spawn()
            .map_err(|error| io::Error::other(format!("{line}: {error}")))?
            .wait4()?;
        measurement.time += start.elapsed();
        if !usage.status.success() {
            let kind = match usage.status.code() {
                Some(status) if REFUSALS.contains(&status) => io::ErrorKind::InvalidInput,
                _ => io::ErrorKind::Other,
            };
            let log = fs::read_to_string(folder.join("log"))?;
            return Err(io::Error::new(kind, format!("{line}: {log}")));
        }
        measurement.peak_memory = measurement.peak_memory.max(usage.rusage.maxrss);
    }
    for entry in fs::read_dir(&results)? {
        measurement.bytes += entry?.metadata()?.len();
    }
    Ok(measurement)
}
