//! The contest's interface, which gives the number of rows where the command takes a depth.

use std::io::{self, IsTerminal, Read};
use std::path::Path;

use clap::ValueEnum;
use fractal_export::{Bitmap, Exporter, Format, Pattern};

use super::depths::Depths;
use super::failure::{Failure, Result};
use super::job::Job;
use super::{input, values};
use crate::phrase::{listed, quoted};

const LONGEST_INPUT: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Figure {
    #[value(alias = "2447")]
    Carpet,
    #[value(alias = "2448")]
    Triangle,
}

impl Figure {
    fn pattern(self) -> Pattern {
        match self {
            Self::Carpet => Pattern::carpet(),
            Self::Triangle => Pattern::triangle(),
        }
    }
}

fn every_depth(pattern: &Pattern) -> impl Iterator<Item = Bitmap> {
    (0..).map_while(|depth| Bitmap::new(pattern, depth).ok())
}

/// Adds a question to the refusal of a depth that is one of the judge's N.
pub(crate) fn ask_if_rows_were_meant(failure: Failure, pattern: &Pattern, depth: u32) -> Failure {
    let is_judged = Figure::value_variants().iter().any(|figure| figure.pattern() == *pattern);
    match every_depth(pattern).find(|bitmap| is_judged && bitmap.height() == depth.into()) {
        Some(meant) if depth > 3 => {
            let question =
                format!("did you mean depth {}, which is the judge's N = {depth}?", meant.depth());
            let hint = failure
                .hint
                .iter()
                .fold(question, |question, hint| format!("{question} If not, {hint}"));
            failure.with_hint(hint)
        }
        _ => failure,
    }
}

pub(crate) fn read_job(figure: Figure) -> Result<Job> {
    let (mut stdin, name) = (io::stdin().lock(), Path::new("standard input"));
    let text = if stdin.is_terminal() {
        // Someone who types N ends it with Enter, not with the end of the file.
        let mut line = Vec::new();
        io::BufRead::read_until(&mut (&mut stdin).take(LONGEST_INPUT), b'\n', &mut line)
            .map_err(|cause| Failure::unreadable(name, &cause))?;
        input::decode(&line)?
    } else {
        input::read(stdin, name, "the judge's input", LONGEST_INPUT)?
    };
    let pattern = figure.pattern();
    let bitmap = with_rows(&pattern, text.trim())?;
    let (name, depth) = (pattern.name(), bitmap.depth());
    if let Err(error) = Exporter::new(&bitmap).check(Format::Text) {
        let hint = format!("use a smaller N, or run 'fractal-export {name} {depth} --allow-huge'");
        return Err(Failure::refused(error.to_string(), hint));
    }
    Ok(Job {
        patterns: vec![name.into()],
        depths: Depths::one(depth),
        outputs: vec!["-".into()],
        ..Job::default()
    })
}

fn with_rows(pattern: &Pattern, text: &str) -> Result<Bitmap> {
    let name = pattern.name();
    let sizes: Vec<u64> = every_depth(pattern).map(|bitmap| bitmap.height()).collect();
    let rows = values::whole(text, 0..=u64::MAX).ok();
    if let Some(depth) = sizes.iter().position(|&size| Some(size) == rows) {
        return Ok(Bitmap::new(pattern, depth as u32)?);
    }
    let Ok(number) = text.parse::<f64>() else {
        let found = if text.is_empty() { "nothing".into() } else { quoted(text) };
        let message =
            format!("standard input should hold N, the number of rows, but holds {found}");
        return Err(Failure::refused(
            message,
            format!("try: echo {} | fractal-export judge {name}", sizes[3]),
        ));
    };
    let above = sizes.partition_point(|&size| (size as f64) < number);
    let nearest = &sizes[above.saturating_sub(1)..sizes.len().min(above + 1)];
    let message = format!("N = {} is not a number of rows that the {name} has", quoted(text));
    Err(Failure::refused(message, format!("use {}", listed(nearest, "or"))))
}
