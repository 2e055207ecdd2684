//! The command: arguments or a manifest become jobs, which are all checked and then run.

mod args;
mod budget;
mod compare;
mod depths;
mod failure;
mod input;
mod job;
mod judge;
mod manifest;
mod patterns;
mod plan;
mod preview;
mod progress;
mod run;
mod settings;
mod shell;
mod signals;
mod template;
mod terminal;
mod values;

use std::process::ExitCode;

use clap::Parser;

use args::{Arguments, Command};
use failure::{Failure, Result};
use job::Job;
use run::Mode;
use signals::Signals;

pub(crate) fn main() -> ExitCode {
    let signals = Signals::watch();
    let status = dispatch(&signals).unwrap_or_else(|failure| {
        terminal::report(&failure);
        failure.status
    });
    ExitCode::from(signals.exit_status().unwrap_or(status))
}

/// Returns the exit status of a run whose failures, if any, have been reported.
fn dispatch(signals: &Signals) -> Result<u8> {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return shell::show_help(error),
    };
    let print = |text: String| terminal::print(&text).map(|()| 0);
    let (jobs, mode) = match arguments.command {
        None => (vec![Job::from_arguments(arguments)], Mode::Write),
        Some(Command::Judge { figure }) => (vec![judge::read_job(figure)?], Mode::Write),
        Some(Command::Batch { manifest, check, manner }) => {
            let mut jobs = manifest::read(&manifest)?;
            jobs.iter_mut().for_each(|job| job.settings.manner.add(manner));
            (jobs, if check { Mode::Compare } else { Mode::Write })
        }
        Some(Command::Patterns) => return print(patterns::catalogue()?),
        Some(Command::Completions { shell }) => return print(shell::completions(shell)),
        Some(Command::Man) => return print(shell::manual().map_err(Failure::unwritable)?),
    };
    run::run(&plan::plan(&jobs)?, mode, signals)
}
