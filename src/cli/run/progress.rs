//! The progress bar and the summary, on a terminal only.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{thread, time::Duration};

use console::Term;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::Format;
use crate::cli::plan::Task;
use crate::cli::terminal;
use crate::error::phrase::{byte_size, grouped, printable};
use crate::values::Feature;

/// Work that ends sooner never shows a bar.
const PATIENCE: Duration = Duration::from_millis(250);
const REFRESH: Duration = Duration::from_millis(80);

/// The summary of a smaller picture says how to enlarge it.
const TINY_AREA: u64 = 100 * 100;

/// Workers only count. One thread reads the counts and draws, so reporting costs next to nothing.
pub(crate) struct Progress {
    /// Hidden until the work has lasted. None where there is nobody to see it.
    bar: Option<ProgressBar>,
    files: u64,
    files_done: AtomicU64,
    weight_done: AtomicU64,
    /// The names of the files being written, oldest first.
    in_hand: Mutex<Vec<String>>,
    /// It is enough to say once how to enlarge a picture.
    has_advised: AtomicBool,
}

/// A rough measure of a task's time, so that large files count for more than small ones.
fn weight(task: &Task<'_>) -> u64 {
    let pixels = task.plan.width().saturating_mul(task.plan.height());
    let bytes =
        task.plan.estimated_bytes().unwrap_or(pixels / 256).max(task.plan.estimated_memory());
    (100_000 + bytes.min(1 << 44)) >> 4
}

impl Progress {
    pub fn new(tasks: &[&Task<'_>]) -> Self {
        let is_wanted = tasks.iter().any(|task| !task.picture.job.settings.quiet);
        let would_cross_picture =
            tasks.iter().any(|task| task.path.is_none()) && io::stdout().is_terminal();
        let total = tasks.iter().map(|task| weight(task)).sum();
        let is_shown = is_wanted && io::stderr().is_terminal() && !would_cross_picture;
        let hidden_bar =
            || ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        Self {
            bar: is_shown.then(hidden_bar),
            files: tasks.len() as u64,
            files_done: AtomicU64::new(0),
            weight_done: AtomicU64::new(0),
            in_hand: Mutex::default(),
            has_advised: AtomicBool::new(false),
        }
    }

    pub fn show_during<T>(&self, work: impl FnOnce() -> T) -> T {
        let Some(bar) = &self.bar else { return work() };
        let (working, ended) = mpsc::channel::<()>();
        let draw = move || {
            let mut wait = PATIENCE;
            while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                self.refresh(bar);
                if wait == PATIENCE {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    wait = REFRESH;
                }
                // At the line's end, an echoed ^C would wrap, and the bar could not be cleared.
                let _ = Term::stderr().write_str("\r");
            }
            bar.finish_and_clear();
        };
        thread::scope(|scope| {
            // The work matters more than its bar.
            let _ = thread::Builder::new().spawn_scoped(scope, draw);
            let _working = working;
            work()
        })
    }

    fn refresh(&self, bar: &ProgressBar) {
        let columns = usize::from(Term::stderr().size().1);
        let template = match columns {
            ..48 => "{prefix}{percent}% {eta} {wide_msg}",
            _ => "{prefix}{msg} {wide_bar} {percent:>3}% {eta:>3} left",
        };
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style);
        }
        if self.files > 1 {
            bar.set_prefix(format!("{}/{} ", self.files_done.load(Relaxed), self.files));
        }
        if let Some(name) = self.in_hand().first() {
            bar.set_message(console::truncate_str(name, columns / 3, "…").into_owned());
        }
        bar.set_position(self.weight_done.load(Relaxed));
    }

    fn in_hand(&self) -> MutexGuard<'_, Vec<String>> {
        self.in_hand.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes the bar off the screen while something else is printed.
    pub fn suspend(&self, print: impl FnOnce()) {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub fn begin<'a>(&'a self, task: &'a Task<'a>) -> Meter<'a> {
        let path = task.name();
        let name = printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy());
        self.in_hand().push(name.clone());
        Meter { progress: self, task, name, counted: AtomicU64::new(0) }
    }
}

/// One task's part of the progress. Dropping it counts the task as done.
pub(crate) struct Meter<'a> {
    progress: &'a Progress,
    task: &'a Task<'a>,
    name: String,
    counted: AtomicU64,
}

impl Meter<'_> {
    pub fn advance(&self, done: f64) {
        let now = (weight(self.task) as f64 * done) as u64;
        let before = self.counted.fetch_max(now, Relaxed);
        self.progress.weight_done.fetch_add(now.saturating_sub(before), Relaxed);
    }

    /// Prints the line for a file that was written.
    pub fn summarize(&self, bytes: u64) {
        let Task { path: Some(path), plan, picture, .. } = self.task else { return };
        if picture.job.settings.quiet || !io::stderr().is_terminal() {
            return;
        }

        let name = printable(&path.to_string_lossy());
        let mut line =
            format!("{name}  {} x {}  {}", plan.width(), plan.height(), byte_size(bytes));
        if bytes >= 1024 {
            line += &format!(" ({} bytes)", grouped(bytes));
        }
        if plan.is_simplified() {
            line +=
                "\n  levels finer than a pixel are shaded or left out; --exact keeps every cell";
        }
        if is_tiny_by_default(self.task) && !self.progress.has_advised.swap(true, Relaxed) {
            line +=
                "\n  that is one pixel a cell; add --width 800 or --scale 10 for a larger picture";
        }
        self.progress.suspend(|| terminal::note(&line));
    }
}

/// Whether a raster is tiny because no size was asked for.
fn is_tiny_by_default(task: &Task<'_>) -> bool {
    let options = &task.picture.options;
    task.plan.width().saturating_mul(task.plan.height()) < TINY_AREA
        && task.format != Format::Text
        && !task.format.spec().has(Feature::Vectors)
        && !options.is_sized()
        && options.scale.is_none()
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.advance(1.0);
        self.progress.files_done.fetch_add(1, Relaxed);
        let mut in_hand = self.progress.in_hand();
        if let Some(position) = in_hand.iter().position(|name| *name == self.name) {
            in_hand.remove(position);
        }
    }
}
