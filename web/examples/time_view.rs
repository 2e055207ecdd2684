//! The native half of the benchmark: prints the best of several times to draw a view, in ms.
//!
//! The arguments are a form as JSON, the side in pixels, and the number of runs.

use std::{env, error::Error, hint::black_box, time::Instant};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, form, side, runs] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("give a form, a side and a number of runs".into());
    };
    let (side, mut best) = (side.parse()?, f64::INFINITY);
    for _ in 0..runs.parse::<u32>()? {
        let start = Instant::now();
        black_box(
            fractal_export_web::draw(form, side, side).map_err(|problem| format!("{problem:?}"))?,
        );
        best = best.min(start.elapsed().as_secs_f64() * 1000.0);
    }
    println!("{best}");
    Ok(())
}
