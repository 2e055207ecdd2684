//! The contest's interface, which gives the number of rows where the command takes a depth.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use crate::cli::args::ContestFigure;
use crate::cli::input::{self, STANDARD_INPUT};
use crate::cli::job::Job;
use crate::cli::terminal;
use crate::error::phrase::{listed, quoted};
use crate::error::{Error, Result};
use crate::values::whole;
use crate::{Bitmap, Depths, Exporter, Format};

const LONGEST_INPUT: u64 = 1 << 16;

fn read_rows() -> Result<String> {
    if !io::stdin().is_terminal() {
        return input::read_standard_input("the judge's input", LONGEST_INPUT);
    }
    // Someone who types N ends it with Enter, not with the end of the file.
    terminal::note("type N, the number of rows, and press Enter");
    let mut line = Vec::new();
    let read = io::stdin().lock().take(LONGEST_INPUT).read_until(b'\n', &mut line);
    read.map_err(|cause| Error::unreadable(Path::new(STANDARD_INPUT), cause))?;
    input::decode(&line)
}

/// Without `rows`, they are read from standard input.
pub(crate) fn job(figure: ContestFigure, rows: Option<String>) -> Result<Job> {
    let source = if rows.is_some() { "the last argument" } else { STANDARD_INPUT };
    let text = rows.map_or_else(read_rows, Ok)?;
    let pattern = figure.pattern();
    let bitmap = Bitmap::new(&pattern, depth_with_rows(figure, text.trim(), source)?)?;

    let name = pattern.name();
    let depth = bitmap.depth();
    if let Err(error) = Exporter::new(&bitmap).check(Format::Text) {
        let hint = format!("use a smaller N, or run 'fractal-export {name} {depth} --allow-huge'");
        return Err(error.with_hint(hint));
    }
    Ok(Job {
        patterns: vec![name.into()],
        depths: Depths::from(depth),
        outputs: vec!["-".into()],
        ..Job::default()
    })
}

fn depth_with_rows(figure: ContestFigure, text: &str, source: &str) -> Result<u32> {
    let pattern = figure.pattern();
    let sizes = figure.sizes();
    let name = pattern.name();
    let rows = whole(text, 0..=u64::MAX).ok();
    if let Some(depth) = sizes.iter().position(|&size| Some(size) == rows) {
        return Ok(depth as u32);
    }

    let Ok(number) = text.parse::<f64>() else {
        let found = if text.is_empty() { "nothing".into() } else { quoted(text) };
        let message = format!("{source} should hold N, the number of rows, but holds {found}");
        return Err(Error::invalid(
            message,
            format!("try: echo {} | fractal-export judge {name}", sizes[3]),
        ));
    };
    if let Some(size) = sizes.iter().find(|&&size| size as f64 == number && rows.is_none()) {
        let message = format!("N = {} is not written as a whole number", quoted(text));
        return Err(Error::invalid(message, format!("use {size}")));
    }

    let above = sizes.partition_point(|&size| (size as f64) < number);
    let nearest = &sizes[above.saturating_sub(1)..sizes.len().min(above + 1)];
    let message = format!("N = {} is not a number of rows that the {name} has", quoted(text));
    Err(Error::invalid(message, format!("use {}", listed(nearest, "or"))))
}
