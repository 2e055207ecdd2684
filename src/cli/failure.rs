//! The errors that only the command has, and the exit status of each.

use std::{io, path::Path};

use crate::error::{Error, ErrorKind, Message};

/// A read or a write failed, or `--check` found a difference.
pub(crate) const FAILED: u8 = 1;
/// The request is wrong or refused.
pub(crate) const REFUSED: u8 = 2;

impl Error {
    /// A failure that is no fault of the request.
    pub(super) fn failed(cause: String) -> Self {
        Self::new(ErrorKind::Io, Message::bare(cause))
    }

    pub(super) fn unreadable(path: &Path, source: io::Error) -> Self {
        let error = Self::io(format!("cannot read {}", path.display()), source);
        match path.iter().any(|name| name == "~") {
            true => error.with_hint("the ~ is not expanded, so write the folder's whole path"),
            false => error,
        }
    }

    pub(super) fn unwritable(source: io::Error) -> Self {
        Self::io("cannot write to standard output", source)
    }

    pub(super) fn has_cause(&self, kind: io::ErrorKind) -> bool {
        self.io_error().is_some_and(|cause| cause.kind() == kind)
    }

    pub(super) fn status(&self) -> u8 {
        if self.kind() == ErrorKind::Io { FAILED } else { REFUSED }
    }

    /// Prefers the value parser's own words, which come with a hint.
    pub(super) fn from_clap(error: &clap::Error) -> Self {
        let source = std::error::Error::source(error);
        if let Some(own) = source.and_then(|source| source.downcast_ref::<Self>()) {
            return Self::new(own.kind(), own.message().clone());
        }
        let rendered = error.render().to_string();
        let cause: Vec<&str> =
            rendered.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
        // Its advice to pass an unknown option as a value is hardly ever what is wanted.
        let mut tips = rendered.lines().filter_map(|line| line.trim().strip_prefix("tip: "));
        let tip = tips.find(|tip| !tip.starts_with("to pass"));
        let usage = rendered.lines().find_map(|line| line.strip_prefix("Usage: "));
        let form = match usage.filter(|usage| !usage.starts_with("fractal-export <PATTERN>")) {
            Some(usage) => format!("the form is '{usage}'; --help shows the rest"),
            None => {
                "the usual form is 'fractal-export carpet 7 out.png'; --help shows the rest".into()
            }
        };
        Self::invalid(cause.join(" ").trim_start_matches("error: "), tip.unwrap_or(&form))
    }
}
