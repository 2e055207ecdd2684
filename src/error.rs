//! The library's one error type.

use std::{fmt, io, path::Path};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a request was refused or a picture could not be written.
///
/// [`Display`](fmt::Display) gives the cause and [`hint`](Self::hint) the way out. Their wording
/// may change between releases: match on [`kind`](Self::kind) instead.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    hint: Option<String>,
    io: Option<io::Error>,
}

/// The sorts of [`Error`] that a program may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value is malformed, contradicts another, or cannot be held by the format.
    Invalid,
    /// The picture is past a format's limit or a guard.
    TooLarge,
    /// The picture could not be written.
    Io,
    /// The progress callback asked to stop.
    Cancelled,
}

impl Error {
    /// What sort of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What to do about it. Options are named as the command spells them, such as `--allow-huge`.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// The operating system's or the writer's own error, if one was the cause.
    pub fn io_error(&self) -> Option<&io::Error> {
        self.io.as_ref()
    }

    fn new(kind: ErrorKind, message: String) -> Self {
        Self { kind, message, hint: None, io: None }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message.into())
    }

    pub(crate) fn too_large(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::TooLarge, message.into())
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "the export was cancelled".into())
    }

    /// Wraps another crate's error, whose type must stay out of the public interface.
    pub(crate) fn encoder(error: impl fmt::Display) -> Self {
        io::Error::other(error.to_string()).into()
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Names the file in a failed write.
    pub(crate) fn writing(mut self, path: &Path) -> Self {
        if let Some(cause) = &self.io {
            self.message = format!("cannot write {}: {cause}", path.display());
        }
        self
    }
}

/// A failed write, for use in the closure of [`Destination::write`](crate::Destination::write).
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        let message = format!("cannot write the picture: {cause}");
        let hint = match cause.kind() {
            io::ErrorKind::StorageFull => Some("free some space, or write to another disk".into()),
            _ => None,
        };
        Self { kind: ErrorKind::Io, message, hint, io: Some(cause) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
