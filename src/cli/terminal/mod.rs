//! Printing, and what the terminal can show.

pub(super) mod preview;

use std::env;
use std::io::{self, ErrorKind, Write};

use console::{Style, Term};

use crate::error::phrase::printable;
use crate::error::{Error, Message, Naming, Result};

/// Writes to standard output. A reader that has gone is no failure.
pub(crate) fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    forgive_closed_pipe(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

pub(crate) fn forgive_closed_pipe(result: io::Result<()>) -> Result<()> {
    match result {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(Error::unwritable(cause)),
        _ => Ok(()),
    }
}

/// Writes a line to standard error, in one piece. If that fails there is nobody left to tell.
pub(crate) fn note(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

fn label() -> Style {
    Style::new().bold().force_styling(stderr_shows_color())
}

pub(crate) fn warn(warning: &Message) {
    note(&format!("{} {}", label().yellow().apply_to("warning:"), warning.line(Naming::Flags)));
}

pub(crate) fn report(error: &Error) {
    let label = label();
    let cause = error.message().text(Naming::Flags);
    let source = error.io_error().map(|source| format!(": {source}")).unwrap_or_default();
    let mut text =
        format!("{} {}", label.clone().red().apply_to("error:"), cause + &printable(&source));
    if let Some(hint) = error.message().hint(Naming::Flags) {
        text += &format!("\n  {} {}", label.cyan().apply_to("hint:"), hint);
    }
    note(&text);
}

pub(crate) fn stdout_shows_color() -> bool {
    shows_color(&Term::stdout(), console::colors_enabled())
}

pub(crate) fn stderr_shows_color() -> bool {
    shows_color(&Term::stderr(), console::colors_enabled_stderr())
}

/// Corrects what `console` detected. By the convention, `NO_COLOR` beats every other variable,
/// but only if it is not empty.
fn shows_color(stream: &Term, detected: bool) -> bool {
    let is_color_terminal = || {
        stream.is_term()
            && env::var_os("TERM").is_some_and(|name| name != "dumb")
            && env::var_os("CLICOLOR").is_none_or(|value| value != "0")
    };
    match env::var_os("NO_COLOR") {
        None => detected,
        Some(value) => value.is_empty() && (detected || is_color_terminal()),
    }
}

/// The colours that standard output can show.
#[derive(Clone, Copy)]
pub(crate) enum ColorDepth {
    Palette256,
    True,
}

pub(crate) fn color_depth() -> Option<ColorDepth> {
    let is_true = env::var("COLORTERM").is_ok_and(|value| matches!(&*value, "truecolor" | "24bit"));
    let depth = if is_true { ColorDepth::True } else { ColorDepth::Palette256 };
    stdout_shows_color().then_some(depth)
}

/// The window's columns and lines. Off a terminal, those in the environment, or else 80 by 24.
pub(crate) fn size() -> (u16, u16) {
    let variable = |name: &str, default: u16| {
        env::var(name)
            .ok()
            .and_then(|value| value.parse().ok())
            .filter(|&n| n > 0)
            .unwrap_or(default)
    };
    match Term::stdout().size_checked() {
        Some((lines, columns)) => (columns, lines),
        None => (variable("COLUMNS", 80), variable("LINES", 24)),
    }
}
