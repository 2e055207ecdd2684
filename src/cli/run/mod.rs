//! Carrying out checked work, on all cores.

mod budget;
mod compare;
mod progress;
mod signals;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{io, num::NonZero, ops::ControlFlow, path::Path, thread};

use super::terminal::{self, preview};
use super::{folders, input};
use crate::Destination;
use crate::cli::failure::FAILED;
use crate::cli::plan::{Task, Work};
use crate::error::phrase::{grouped, printable};
use crate::error::{Error, Result};
use budget::Budget;
use compare::{Found, compare};
use progress::Progress;
pub(crate) use signals::Signals;

/// Each may start threads of its own for a large PNG.
const MOST_WORKERS: usize = 8;

/// A picture of up to this size is drawn only once, even if it differs from the file that is there.
const MOST_BUFFERED_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Write,
    Compare,
}

/// Reports each task that fails, goes on with the others, and returns the exit status.
pub(crate) fn run(work: &Work<'_>, mode: Mode, signals: &Signals) -> Result<u8> {
    work.warnings.iter().for_each(terminal::warn);

    let is_skipped = |task: &&Task<'_>| match mode {
        Mode::Write => task.picture.job.settings.dry_run,
        Mode::Compare => task.path.is_none(),
    };
    let (skipped, tasks): (Vec<&Task<'_>>, Vec<&Task<'_>>) =
        work.tasks.iter().partition(is_skipped);
    let mut failures = if mode == Mode::Write { list(&skipped)? } else { 0 };

    let runner =
        Runner { mode, signals, progress: Progress::new(&tasks), budget: Budget::default() };
    failures += runner.progress.show_during(|| runner.run_all(&tasks));
    if signals.arrived() {
        return Ok(FAILED);
    }

    for picture in &work.previews {
        if mode == Mode::Write && !picture.job.settings.dry_run {
            terminal::print(&preview::draw(&picture.exporter())?)?;
        }
    }
    conclude(mode, failures, work.tasks.len())
}

/// The exit status, or an error that counts the failures.
fn conclude(mode: Mode, failures: usize, tasks: usize) -> Result<u8> {
    let share = format!("{} of {}", grouped(failures as u64), grouped(tasks as u64));
    match (failures, mode) {
        (0, _) => Ok(0),
        (_, Mode::Compare) => Err(Error::failed(format!("out of date: {share} files"))
            .with_hint("run the batch without --check to make them again")),
        (_, Mode::Write) if tasks > 1 => Err(Error::failed(format!("not written: {share} files"))),
        (_, Mode::Write) => Ok(FAILED),
    }
}

/// `--dry-run`. Returns the number of files that could not be written.
fn list(tasks: &[&Task<'_>]) -> Result<usize> {
    let mut listing = String::new();
    let mut failures = 0;
    for task in tasks {
        let name = printable(&task.name().to_string_lossy());
        listing += &format!("{name}  {} x {}\n", task.plan.width(), task.plan.height());
        if let Some(Err(error)) = task.path.as_deref().map(folders::check_output) {
            terminal::report(&error);
            failures += 1;
        }
    }
    terminal::print(&listing)?;
    Ok(failures)
}

/// `--check`.
fn check_fresh(path: &Path, write: impl FnOnce(&mut dyn io::Write) -> Result<u64>) -> Result<()> {
    let state = match compare(path, 0, write)? {
        Found::Same(_) => return Ok(()),
        Found::Different(_) => "differs",
        Found::Missing => "is missing",
        Found::NotAFile => "differs: it is not a regular file",
    };
    Err(Error::failed(format!("{} {state}", path.display())))
}

struct Runner<'a> {
    mode: Mode,
    signals: &'a Signals,
    progress: Progress,
    budget: Budget,
}

impl Runner<'_> {
    /// Returns the number of failures.
    fn run_all(&self, tasks: &[&Task<'_>]) -> usize {
        let next = AtomicUsize::new(0);
        let failures = AtomicUsize::new(0);
        let work = || {
            while let Some(task) = tasks.get(next.fetch_add(1, Relaxed))
                && !self.signals.arrived()
            {
                let result = self.budget.spend(task.plan.estimated_memory(), || self.run_one(task));
                if let Err(error) = result
                    && !self.signals.arrived()
                {
                    self.progress.suspend(|| terminal::report(&error));
                    failures.fetch_add(1, Relaxed);
                }
            }
        };

        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let workers = if tasks.len() > 1 { cores().min(tasks.len()).min(MOST_WORKERS) } else { 1 };
        thread::scope(|scope| {
            for _ in 1..workers {
                // If the system has no thread to give, this one does the work.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        failures.into_inner()
    }

    fn run_one(&self, task: &Task<'_>) -> Result<()> {
        let meter = self.progress.begin(task);
        let mut report = |done: f64| {
            meter.advance(done);
            if self.signals.arrived() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut write = |writer: &mut dyn io::Write| task.write(writer, &mut report);

        let written = match (&task.path, self.mode) {
            (Some(path), Mode::Compare) => return check_fresh(path, write),
            (Some(path), Mode::Write) if task.in_batch => self.update(path, write),
            (Some(path), Mode::Write) => self.save(path, write),
            (None, _) => write(&mut io::stdout().lock()),
        };
        match written {
            Ok(bytes) => meter.summarize(bytes),
            // The reader has all that it wants.
            Err(error) if error.has_cause(io::ErrorKind::BrokenPipe) => {}
            Err(error) if task.path.is_none() => {
                return Err(error.with_other_failure(Error::unwritable));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Saves the file unless it has the right bytes already, so that nothing which watches it is
    /// woken.
    fn update(
        &self,
        path: &Path,
        mut write: impl FnMut(&mut dyn io::Write) -> Result<u64>,
    ) -> Result<u64> {
        match compare(path, MOST_BUFFERED_BYTES, &mut write) {
            Ok(Found::Same(length)) => Ok(length),
            Ok(Found::Different(Some(bytes))) => self.save(path, |file| {
                file.write_all(&bytes)?;
                Ok(bytes.len() as u64)
            }),
            // A file that cannot be read may still be replaced. Any other failure comes again.
            _ => self.save(path, write),
        }
    }

    fn save(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn io::Write) -> Result<u64>,
    ) -> Result<u64> {
        // A pipe may block for ever and leaves nothing to clean up, so no signal waits for it.
        if input::is_stream(path) {
            return Destination::new(path).write(write);
        }
        folders::create_for(path)?;
        let _staging = self.signals.hold_exit();
        Destination::new(path).write(write)
    }
}
