//! A file for the browser to save, within what a browser's memory allows.

use std::ops::ControlFlow;

use fractal_export::{Plan, Prepared};

use crate::capped::CappedWriter;
use crate::problem::{Problem, Result};
use crate::{forecast, invocation::Invocation};

/// The limit on the memory for the work, and again on the file, which a browser holds until it is
/// saved.
const MOST_MIB: u64 = 256;
const MOST_BYTES: u64 = MOST_MIB << 20;

/// A forecast may be this many times too high, and must not refuse a file that fits.
const FORECAST_ERROR: f64 = 1.5;

const WAY_OUT: &str = "make it smaller, or copy the command and run that";

pub fn check(invocation: &Invocation<'_>) -> Result<Prepared> {
    let picture = invocation.prepare()?;
    let plan = picture.plan();
    if plan.estimated_memory().max(plan.estimated_bytes().unwrap_or(0)) > MOST_BYTES {
        return Err(too_large());
    }
    Ok(picture)
}

/// Refuses a compressed file that is sure to grow too long.
pub fn check_length(invocation: &Invocation<'_>, plan: Plan) -> Result<()> {
    let most = MOST_BYTES as f64 * FORECAST_ERROR;
    // Compressed, a pixel takes less than a byte.
    if forecast::pixel_count(invocation, plan) < most {
        return Ok(());
    }
    match forecast::exceeds(invocation, plan, most) {
        Ok(true) => Err(too_large()),
        _ => Ok(()),
    }
}

pub fn write(picture: &Prepared, send: fn(&[u8]), progress: fn(f64)) -> Result<()> {
    let mut sink = CappedWriter::new(send, MOST_BYTES);
    let report = |done: f64| {
        progress(done);
        ControlFlow::Continue(())
    };
    match picture.write_with_progress(&mut sink, report) {
        Ok(_) => Ok(()),
        Err(_) if sink.has_overflowed() => Err(too_large()),
        Err(error) => Err(error.into()),
    }
}

fn too_large() -> Problem {
    let message = format!("this would take over {MOST_MIB} MiB of the browser's memory");
    Problem::browser_limit(message, WAY_OUT)
}
