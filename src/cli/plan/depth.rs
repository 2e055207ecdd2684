//! The jobs for which a missing depth cannot be `auto`.

use std::path::Path;

use crate::cli::input::patterns;
use crate::cli::job::Job;
use crate::error::{Error, Result};
use crate::request;

pub(super) fn check_given(job: &Job) -> Result<()> {
    let Some(subject) = job.lacks_depth.then(|| what_needs_one(job)).flatten() else {
        return Ok(());
    };
    let hint = match job.origin {
        Some(_) => "add depth = 3".into(),
        None => format!("give one after the pattern, as in '{} 3'", job.patterns.join(",")),
    };
    Err(Error::invalid(format!("{subject} needs a depth"), hint))
}

fn what_needs_one(job: &Job) -> Option<&'static str> {
    let is_a_file =
        |word: &str| patterns::mask_file(word, job.folder()).is_some_and(|path| path.exists());
    let is_for_a_machine = |output: &Path| {
        job.format_of(output).is_ok_and(|format| {
            request::is_for_a_machine(&job.settings.options, format.spec().features)
        })
    };
    if patterns::words(job).into_iter().any(is_a_file) {
        // Otherwise `*.png` would draw one picture over another.
        Some("a pattern in a file")
    } else if job.settings.options.crop.is_some() {
        Some("a window of cells")
    } else if job.outputs.iter().any(|output| is_for_a_machine(output)) {
        // What a screen can show says nothing of what a pen or a beam can draw.
        Some("a file for a cutter or a plotter")
    } else {
        None
    }
}
