//! A request for pictures, from the command line or from a manifest.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::{Arguments, FlagValues};
use crate::error::{Error, Message, Result};
use crate::platform::process::NAMES_OF_STANDARD_OUTPUT;
use crate::{Depths, Format};

/// Every pattern at every depth, to every output.
#[derive(Debug, Default)]
pub struct Job {
    /// Each may be a list with commas.
    pub patterns: Vec<String>,
    pub depths: Depths,
    /// Whether the depth is `auto` only because none was given.
    pub lacks_depth: bool,
    pub outputs: Vec<PathBuf>,
    /// Whether it goes to standard output only because no output was named.
    pub lacks_output: bool,
    pub settings: FlagValues,
    pub origin: Option<Origin>,
}

/// Where in a manifest a job comes from.
#[derive(Debug)]
pub struct Origin {
    pub manifest: PathBuf,
    /// Counted from 1.
    pub number: usize,
    pub line: usize,
    /// The options taken from `[defaults]`, which need not apply to this job's formats.
    pub inherited: Vec<&'static str>,
}

impl Job {
    pub fn from_arguments(arguments: &Arguments) -> Result<Self> {
        let (depths, outputs) = arguments.depths_and_outputs()?;
        let patterns = arguments.pattern.iter().cloned().collect();
        let mut job = Self { patterns, outputs, ..Self::default() };
        job.set_depths(depths);
        arguments.flags.apply(&mut job.settings)?;
        job.lacks_output = job.outputs.is_empty() && !job.settings.preview;
        if job.lacks_output {
            job.outputs.push("-".into());
        }
        Ok(job)
    }

    /// Whether a preview may stand in for the text that was refused: a person who names neither an
    /// output nor a format wants to see the picture.
    pub(crate) fn may_preview_after(&self, refusal: &Error) -> bool {
        let text_cannot_show_it = refusal.is_clash() || !refusal.suspects().is_empty();
        self.lacks_output
            && self.settings.format.is_none()
            && text_cannot_show_it
            && io::stdout().is_terminal()
    }

    pub(crate) fn preview_instead(&mut self) {
        self.outputs.clear();
        self.settings.preview = true;
    }

    /// No depth is `auto`.
    pub(crate) fn set_depths(&mut self, given: Option<Depths>) {
        self.lacks_depth = given.is_none();
        self.depths = given.unwrap_or_else(Depths::auto);
    }

    /// The folder that the job's paths are relative to.
    pub fn folder(&self) -> &Path {
        self.origin.as_ref().and_then(|origin| origin.manifest.parent()).unwrap_or(Path::new(""))
    }

    pub fn format_of(&self, file: &Path) -> Result<Format> {
        self.settings.format.map_or_else(|| Format::from_path(file), Ok)
    }

    /// Standard output gets text, unless a format was given.
    pub(crate) fn format_of_output(&self, output: &Path) -> Result<Format> {
        match is_standard_output(output) {
            true => Ok(self.settings.format.unwrap_or(Format::Text)),
            false => self.format_of(output),
        }
    }

    pub fn inherits(&self, option: &str) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.inherited.contains(&option))
    }

    /// Names the job in a message, if it is one of a manifest's.
    pub fn locate(&self, message: Message) -> Message {
        match &self.origin {
            Some(Origin { manifest, number, line, .. }) => {
                message.at(format_args!("{}, line {line}, job {number}", manifest.display()))
            }
            None => message,
        }
    }

    pub fn blame(&self, error: Error) -> Error {
        error.reworded(|message| self.locate(message))
    }
}

pub(crate) fn is_standard_output(output: &Path) -> bool {
    output == "-" || NAMES_OF_STANDARD_OUTPUT.iter().any(|name| output == *name)
}
