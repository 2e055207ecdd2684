//! The library's one error type: a typed cause, and its words.

mod cause;
mod wording;

use std::{fmt, io, path::Path};

pub(crate) use cause::*;
pub(crate) use wording::{Voice, Words};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a request was refused or a picture could not be written.
///
/// [`Display`](fmt::Display) gives the cause and [`hint`](Self::hint) the way out. Their wording
/// may change between releases: match on [`kind`](Self::kind) instead.
pub struct Error(Box<Details>);

struct Details {
    cause: Cause,
    /// The picture that was refused, or the file that could not be written.
    #[cfg_attr(not(feature = "parser"), expect(dead_code))]
    subject: Option<String>,
    words: Words,
}

/// The sorts of [`Error`] that a program may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value is malformed, contradicts another, or cannot be held by the format.
    Invalid,
    /// The picture is past a format's limit or a guard. [`Error::is_guard`] tells which.
    TooLarge,
    /// The picture could not be written.
    Io,
    /// The progress callback asked to stop.
    Cancelled,
}

impl Error {
    /// What sort of error this is.
    pub fn kind(&self) -> ErrorKind {
        match self.0.cause {
            Cause::Value(_) | Cause::Pattern(_) | Cause::Request(_) => ErrorKind::Invalid,
            Cause::Limit(_) | Cause::Guard(..) => ErrorKind::TooLarge,
            Cause::Io(..) => ErrorKind::Io,
            Cause::Cancelled => ErrorKind::Cancelled,
        }
    }

    /// Whether the refusal is a guard's, which [`allow_huge`](crate::Exporter::allow_huge) lifts.
    pub fn is_guard(&self) -> bool {
        matches!(self.0.cause, Cause::Guard(..))
    }

    /// What to do about it. Options are named as their methods, such as `allow_huge()`.
    pub fn hint(&self) -> Option<&str> {
        self.0.words.hint.as_deref()
    }

    /// The operating system's or the writer's own error, if one was the cause.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.0.cause {
            Cause::Io(error, _) => Some(error),
            _ => None,
        }
    }

    fn new(cause: Cause, subject: Option<String>) -> Self {
        let words = Voice::Library.word(&cause, subject.as_deref());
        Self(Box::new(Details { cause, subject, words }))
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(Cause::Cancelled, None)
    }

    pub(crate) fn guard(guard: Guard, shrink: Shrink) -> Self {
        Self::new(Cause::Guard(guard, shrink), None)
    }

    pub(crate) fn obstacle(obstacle: Obstacle) -> Self {
        let kind = match obstacle {
            Obstacle::Folder => io::ErrorKind::IsADirectory,
            Obstacle::MissingFolder => io::ErrorKind::NotFound,
            Obstacle::ReadOnly => io::ErrorKind::PermissionDenied,
        };
        Self::new(
            Cause::Io(io::Error::new(kind, wording::obstacle(obstacle).0), Some(obstacle)),
            None,
        )
    }

    /// Wraps another crate's error, whose type must stay out of the public interface.
    pub(crate) fn encoder(error: impl fmt::Display) -> Self {
        io::Error::other(error.to_string()).into()
    }

    /// Names the picture in a refusal.
    pub(crate) fn about(self, picture: String) -> Self {
        if self.kind() == ErrorKind::Io { self } else { Self::new(self.0.cause, Some(picture)) }
    }

    /// Names the file in a failed write.
    pub(crate) fn writing(self, path: &Path) -> Self {
        match self.kind() {
            ErrorKind::Io => Self::new(self.0.cause, Some(path.display().to_string())),
            _ => self,
        }
    }

    /// The message and the hint for a user of the command.
    #[cfg(feature = "parser")]
    pub(crate) fn with_flags(&self) -> Words {
        Voice::Command.word(&self.0.cause, self.0.subject.as_deref())
    }
}

macro_rules! from_causes {
    ($($variant:ident($cause:ty)),*) => {$(
        impl $cause {
            pub(crate) fn error(self) -> Error {
                Error::new(Cause::$variant(self), None)
            }
        }
    )*};
}

from_causes!(Value(Value), Pattern(PatternFault), Request(Request), Limit(Limit));

/// A failed write, for use in the closure of [`Destination::write`](crate::Destination::write).
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::new(Cause::Io(cause, None), None)
    }
}

/// For functions that return [`io::Result`]. A failed write keeps its kind, and the whole error
/// can be had back with [`io::Error::downcast`].
impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        let kind = match &error.0.cause {
            Cause::Io(cause, _) => cause.kind(),
            Cause::Cancelled => io::ErrorKind::Other,
            _ => io::ErrorKind::InvalidInput,
        };
        Self::new(kind, error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.words.message)
    }
}

/// The words rather than the cause, since this is what `main` prints when it returns an error.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (formatter.debug_struct("Error"))
            .field("kind", &self.kind())
            .field("message", &self.0.words.message)
            .field("hint", &self.hint())
            .finish()
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.io_error().map(|error| error as _)
    }
}
