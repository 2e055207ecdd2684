//! From the process's arguments to its exit status.

use std::process::ExitCode;

use clap::Parser;

use super::args::{Arguments, Command};
use super::commands::{help, info, judge, patterns};
use super::run::{self, Mode, Signals};
use super::{input, job, manifest, plan, terminal};
use crate::error::{Error, Result};

pub fn main() -> ExitCode {
    let signals = Signals::watch();
    input::installed::allow_substitutes();
    let status = dispatch(&signals).unwrap_or_else(|error| {
        terminal::report(&error);
        error.status()
    });
    signals.die_if_arrived();
    ExitCode::from(status)
}

/// Returns the exit status of a run whose failures, if any, have been reported.
fn dispatch(signals: &Signals) -> Result<u8> {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return help::show(error),
    };
    let print = |text: String| terminal::print(&text).map(|()| 0);
    let (mut jobs, mode) = match arguments.command {
        None => (vec![job::Job::from_arguments(&arguments)?], Mode::Write),
        Some(Command::Judge { figure, rows }) => (vec![judge::job(figure, rows)?], Mode::Write),
        Some(Command::Batch { manifest, check, flags }) => {
            let mut jobs = manifest::read(&manifest)?;
            jobs.iter_mut().try_for_each(|job| flags.apply(&mut job.settings))?;
            (jobs, if check { Mode::Compare } else { Mode::Write })
        }
        Some(Command::Info { pattern, depth, json }) => {
            return print(info::describe(&pattern, &depth, json)?);
        }
        Some(Command::Patterns) => return print(patterns::catalogue()?),
        Some(Command::Completions { shell }) => return print(help::completions(shell)),
        Some(Command::Man) => return print(help::manual().map_err(Error::unwritable)?),
    };
    input::options::load(&mut jobs)?;
    run::run(&plan::plan(&jobs)?, mode, signals)
}
