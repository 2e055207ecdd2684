//! The command inside another program, which has no files and no terminal.
//!
//! Its words become a [`Request`] for one picture, by the command's own parser, and that becomes a
//! [`Picture`], by the command's own checks. So the playground cannot disagree with the command.

mod facts;
mod picture;
mod quoting;

use std::path::Path;

use clap::{CommandFactory, FromArgMatches};

pub use facts::{Growth, has_shades, palette_names};
pub use picture::Picture;
pub use quoting::command_line;

use super::args::{Arguments, Flag, Settings};
use super::failure::Failure;
use super::input::patterns;
use super::job::Job;
use crate::phrase::quoted;
use crate::{Format, Pattern, Rect};

const PROGRAM: &str = "fractal-export";
const PATTERN: &str = "pattern";
const DEPTH: &str = "depth";

/// A failure, and the argument or option that it is about, by its key in a manifest.
#[derive(Debug)]
pub struct Refusal {
    pub key: Option<&'static str>,
    pub failure: Failure,
}

fn about<E: Into<Failure>>(key: &'static str) -> impl Fn(E) -> Refusal {
    move |error| Refusal { key: Some(key), failure: error.into() }
}

/// One pattern at one depth, in one format. Each value is well formed, but they may not go together.
#[derive(Debug)]
pub struct Request {
    job: Job,
    pattern: Pattern,
    format: Format,
    /// As they were typed.
    depth: String,
    output: String,
    flags: Vec<(&'static Flag, String)>,
}

impl Request {
    /// Reads the words that follow the program's name. This is quick, whatever they ask for.
    pub fn read(words: &[String]) -> Result<Self, Refusal> {
        let words = [PROGRAM].into_iter().chain(words.iter().map(String::as_str));
        let matches = Arguments::command().try_get_matches_from(words).map_err(misparsed)?;
        let arguments = Arguments::from_arg_matches(&matches).map_err(misparsed)?;
        let Some(word) = arguments.pattern.clone() else {
            let hint = "give a built-in name, a mask or a rule set";
            return Err(about(PATTERN)(Failure::refused("a command is not a pattern", hint)));
        };
        let typed = |name: &str| {
            let first = matches.get_raw(name).and_then(|mut words| words.next());
            first.unwrap_or_default().to_string_lossy().into_owned()
        };
        let (depth, output) = (typed(DEPTH), typed("outputs"));
        let flags: Vec<_> =
            arguments.flags.iter().map(|(flag, text)| (flag, text.into())).collect();
        for (flag, text) in arguments.flags.iter() {
            flag.apply(&mut Settings::default(), text).map_err(about(flag.key))?;
        }
        let mut job =
            Job::from_arguments(arguments).map_err(|failure| Refusal { key: None, failure })?;
        let pattern = one_pattern(&word, &job).map_err(about(PATTERN))?;
        if job.depths.count() > 1 {
            let message = format!("{} is several depths", quoted(&depth));
            return Err(about(DEPTH)(Failure::refused(message, "give one here, such as 5")));
        }
        let format = job.settings.format.map_or_else(|| Format::from_path(&output), Ok);
        let format = format.map_err(about("format"))?;

        // The plan then looks at neither a file nor the terminal, and every guard holds.
        job.outputs = vec!["-".into()];
        job.settings = Settings { format: Some(format), dry_run: true, ..job.settings };
        job.settings.options.allow_huge = false;
        Ok(Self { job, pattern, format, depth, output, flags })
    }

    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// None for `auto`.
    pub fn depth(&self) -> Option<u32> {
        (!self.job.depths.is_auto).then(|| self.job.depths.deepest())
    }

    pub fn window(&self) -> Option<Rect> {
        self.job.settings.options.crop
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// The same request as a `[[job]]` of a manifest.
    pub fn manifest_job(&self) -> String {
        let arguments =
            [(PATTERN, &self.job.patterns[0]), (DEPTH, &self.depth), ("output", &self.output)];
        quoting::manifest_job(&arguments, &self.flags)
    }
}

/// Of all the values, clap itself parses only the depth.
fn misparsed(error: clap::Error) -> Refusal {
    let key = (error.kind() == clap::error::ErrorKind::ValueValidation).then_some(DEPTH);
    Refusal { key, failure: error.into() }
}

fn one_pattern(word: &str, job: &Job) -> Result<Pattern, Failure> {
    if patterns::mask_file(word, Path::new("")).is_some() {
        let message = format!("{} names a file, which cannot be read here", quoted(word));
        return Err(Failure::refused(message, "give the mask or the rule set itself"));
    }
    super::input::commas::check(job)?;
    match patterns::split(word, Path::new(""))[..] {
        [pattern] => Ok(pattern.parse()?),
        _ => {
            let message = format!("the commas in {} make a list of patterns", quoted(word));
            Err(Failure::refused(message, "give one here"))
        }
    }
}
