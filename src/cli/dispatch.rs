//! From the process's arguments to its exit status.

use std::{env, process::ExitCode};

use clap::FromArgMatches;

use super::args::{Arguments, Command};
use super::commands::{help, info, judge, patterns};
use super::input::patterns::Loaded;
use super::job::Job;
use super::run::{self, Mode, Signals};
use super::{input, manifest, mistakes, plan, terminal};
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
    let typed: Vec<String> =
        env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    mistakes::check_quotes(&typed)?;
    let matches = help::grammar(&typed).try_get_matches();
    let arguments = match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => arguments,
        Err(error) => return help::show(error),
    };

    let print = |text: String| terminal::print(&text).map(|()| 0);
    match arguments.command {
        None => Job::from_arguments(&arguments)
            .and_then(|job| draw(job, signals))
            .map_err(|error| mistakes::explain_positionals(&arguments, error)),
        Some(Command::Judge { figure, rows }) => {
            carry_out(vec![judge::job(figure, rows)?], Mode::Write, signals)
        }
        Some(Command::Batch { manifest, check, flags }) => {
            let mut jobs = manifest::read(&manifest)?;
            jobs.iter_mut().try_for_each(|job| flags.apply(&mut job.settings))?;
            carry_out(jobs, if check { Mode::Compare } else { Mode::Write }, signals)
        }
        Some(Command::Info { pattern, depth, json }) => {
            print(info::describe(&pattern, &depth, json)?)
        }
        Some(Command::Patterns) => print(patterns::catalogue()?),
        Some(Command::Completions { shell }) => print(help::completions(shell)),
        Some(Command::Man) => print(help::manual().map_err(Error::unwritable)?),
    }
}

fn carry_out(mut jobs: Vec<Job>, mode: Mode, signals: &Signals) -> Result<u8> {
    input::options::load(&mut jobs)?;
    run::run(&plan::plan(&jobs, &mut Loaded::default())?, mode, signals)
}

/// Carries out the job of a command line.
fn draw(job: Job, signals: &Signals) -> Result<u8> {
    let mut jobs = [job];
    input::options::load(&mut jobs)?;
    // Both plans share the patterns, since a pipe can be read only once.
    let mut loaded = Loaded::default();
    let refusal = match plan::plan(&jobs, &mut loaded) {
        Ok(work) => return run::run(&work, Mode::Write, signals),
        Err(refusal) => refusal,
    };
    if !jobs[0].may_preview_after(&refusal) {
        return Err(refusal);
    }

    jobs[0].preview_instead();
    let work = plan::plan(&jobs, &mut loaded).map_err(|_| refusal)?;
    run::run(&work, Mode::Write, signals)
}
