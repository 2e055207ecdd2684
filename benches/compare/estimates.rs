//! A plan's estimate of memory against what seeded requests really take.

use std::{error::Error, path::Path, process::Command};

use fastrand::Rng;
use fractal_export::{Bitmap, Exporter, Format, Pattern};
use wait4::Wait4;

const REQUESTS: u64 = 60;

/// What any picture may take beyond its estimate.
const USUAL_BYTES: f64 = 40e6;

/// Prints the largest ratio of truth to estimate, and fails if that is over two.
pub fn run(folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut worst = (0.0, String::new());
    for mut rng in (0..REQUESTS).map(Rng::with_seed) {
        let pattern = rng.choice(Pattern::builtins().collect::<Vec<_>>()).ok_or("no patterns")?;
        let width = rng.u64(2_000..7_000);
        let most_cells = (width as f64 * 2_f64.powi(rng.i32(-6..12))) as u64;
        let fits =
            |&depth: &u32| pattern.size(depth).is_some_and(|(columns, _)| columns <= most_cells);
        let bitmap = Bitmap::new(&pattern, (0..).take_while(fits).last().unwrap_or(0))?;
        let formats =
            [Format::Png, Format::Png, Format::Tiff, Format::Gif, Format::WebP, Format::Jpeg];
        let format = formats[rng.usize(..formats.len())];
        let (key, value) = [("fg", "navy"), ("color-by", "copy")][rng.usize(..2)];
        let plan = Exporter::new(&bitmap)
            .set("width", &width.to_string())?
            .set(key, value)?
            .check(format)?;
        let line = format!(
            "{} {} a.{} --width {width} --{key} {value}",
            pattern.name(),
            bitmap.depth(),
            format.extension()
        );
        let mut command = Command::new(env!("CARGO_BIN_EXE_fractal-export"));
        let usage = command.args(line.split(' ')).arg("-q").current_dir(folder).spawn()?.wait4()?;
        if !usage.status.success() {
            return Err(format!("{line} failed").into());
        }
        let ratio = usage.rusage.maxrss as f64 / (plan.estimated_memory() as f64 + USUAL_BYTES);
        if ratio > worst.0 {
            worst = (ratio, line);
        }
    }
    let (ratio, line) = worst;
    println!(
        "Of {REQUESTS} requests, the memory was at most {ratio:.2} times its estimate: `{line}`"
    );
    if ratio > 2.0 { Err("an estimate is too low".into()) } else { Ok(()) }
}
