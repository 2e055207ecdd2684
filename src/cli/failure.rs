//! What went wrong, the way out, and the exit status.

use std::{fmt, io, path::Path};

use crate::error::{Error, ErrorKind, Words};

pub type Result<T> = std::result::Result<T, Failure>;

/// A read or a write failed, or `--check` found a difference.
pub(crate) const FAILED: u8 = 1;
/// The request is wrong or refused.
pub(crate) const REFUSED: u8 = 2;

#[derive(Clone, Debug)]
pub struct Failure {
    pub status: u8,
    pub message: String,
    pub hint: Option<String>,
}

impl Failure {
    pub fn refused(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { status: REFUSED, message: message.into(), hint: Some(hint.into()) }
    }

    pub fn failed(message: String) -> Self {
        Self { status: FAILED, message, hint: None }
    }

    pub fn unreadable(path: &Path, cause: &io::Error) -> Self {
        Self::failed(format!("cannot read {}: {cause}", path.display()))
    }

    pub fn unwritable(cause: impl fmt::Display) -> Self {
        Self::failed(format!("cannot write to standard output: {cause}"))
    }

    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Says where the fault is, such as in which file or option.
    pub fn at(self, place: impl fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

impl From<&Error> for Failure {
    fn from(error: &Error) -> Self {
        let status = if error.kind() == ErrorKind::Io { FAILED } else { REFUSED };
        let Words { message, hint } = error.with_flags();
        Self { status, message, hint }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::from(&error)
    }
}

impl From<clap::Error> for Failure {
    /// Prefers the value parser's own words, which come with a hint.
    fn from(error: clap::Error) -> Self {
        if let Some(own) =
            std::error::Error::source(&error).and_then(|source| source.downcast_ref::<Self>())
        {
            return own.clone();
        }
        let rendered = error.render().to_string();
        let cause: Vec<&str> =
            rendered.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
        // Its advice to pass an unknown option as a value is hardly ever what is wanted.
        let mut tips = rendered.lines().filter_map(|line| line.trim().strip_prefix("tip: "));
        let tip = tips.find(|tip| !tip.starts_with("to pass"));
        let usage = rendered.lines().find_map(|line| line.strip_prefix("Usage: "));
        let form = match usage.filter(|usage| !usage.contains("<PATTERN>")) {
            Some(usage) => format!("the form is '{usage}'; --help shows the rest"),
            None => {
                "the usual form is 'fractal-export carpet 7 out.png'; --help shows the rest".into()
            }
        };
        Self::refused(cause.join(" ").trim_start_matches("error: "), tip.unwrap_or(&form))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Failure {}
