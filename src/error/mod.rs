//! The one error type, of the library and of the command.

pub(crate) mod key;
mod message;
pub(crate) mod phrase;
mod words;

use std::{fmt, io, path::Path};

pub use message::{Message, MessagePart, Naming};
pub(crate) use words::{Collector, Part, SUBJECT, Words, either, one_of, words};

use key::Key;
use phrase::{choices, quoted};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a request was refused or a picture could not be written.
///
/// [`Display`](fmt::Display) gives the cause and [`hint`](Self::hint) the way out. Their wording
/// may change between releases: match on [`kind`](Self::kind) instead. The system's reason for a
/// failed write is the error's [`source`](std::error::Error::source).
pub struct Error(Box<Details>);

struct Details {
    kind: ErrorKind,
    is_guard: bool,
    /// Whether an option is sound in itself, but does not go with another or with the picture.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    is_clash: bool,
    /// If a format cannot hold the picture, the options that may have made it so.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    suspects: Vec<Key>,
    message: Message,
    source: Option<io::Error>,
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
        self.0.kind
    }

    /// Whether the refusal is a guard's, which [`allow_huge`](crate::Exporter::allow_huge) lifts.
    pub fn is_guard(&self) -> bool {
        self.0.is_guard
    }

    /// What to do about it. Options are named as their methods, such as `allow_huge()`.
    pub fn hint(&self) -> Option<String> {
        self.0.message.hint(Naming::Methods)
    }

    /// The option that was refused, as [`Options::set`](crate::Options::set) names it. It is
    /// `depth` for a depth.
    pub fn key(&self) -> Option<&'static str> {
        self.0.message.key()
    }

    /// The cause and the hint, which can also be had in the command's words.
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// The operating system's or the writer's own error, if one was the cause.
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.source.as_ref()
    }

    pub(crate) fn new(kind: ErrorKind, message: Message) -> Self {
        Self(Box::new(Details {
            kind,
            is_guard: false,
            is_clash: false,
            suspects: Vec::new(),
            message,
            source: None,
        }))
    }

    pub(crate) fn invalid(cause: impl Into<Words>, hint: impl Into<Words>) -> Self {
        Self::new(ErrorKind::Invalid, Message::new(cause, hint))
    }

    /// A word that is none of the `known` ones. `what` is a noun, such as "pattern".
    pub(crate) fn unknown<'a>(
        what: &str,
        word: &str,
        known: impl Iterator<Item = &'a str> + Clone,
    ) -> Self {
        Self::invalid(format!("unknown {what} {}", quoted(word)), choices(word, known))
    }

    /// Past a limit that always holds.
    pub(crate) fn limit(cause: impl Into<Words>, hint: impl Into<Words>) -> Self {
        Self::new(ErrorKind::TooLarge, Message::new(cause, hint))
    }

    /// Past a limit that can be lifted. The hint gives a `way` to stay within it, and how to lift
    /// it.
    pub(crate) fn guard(cause: impl Into<Words>, way: impl Into<Words>) -> Self {
        let lifting = Part::Aside(words!("{} lifts the guard", key::ALLOW_HUGE));
        let mut error = Self::limit(cause, words!("{}{}", way, lifting));
        error.0.is_guard = true;
        error
    }

    /// `what` could not be done, for the reason that `source` gives.
    pub(crate) fn io(what: impl Into<Words>, source: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, Message::bare(what));
        error.0.source = Some(source);
        error
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, Message::bare("the export was cancelled"))
    }

    /// Wraps another crate's error, whose type must stay out of the public interface.
    pub(crate) fn encoder(error: impl fmt::Display) -> Self {
        io::Error::other(error.to_string()).into()
    }

    /// For an option that is sound in itself, but does not go with another or with the picture. A
    /// manifest's default gives way then.
    pub(crate) fn clashing(mut self, key: Key) -> Self {
        self.0.is_clash = true;
        self.for_option(key)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_clash(&self) -> bool {
        self.0.is_clash
    }

    /// For what a format cannot hold, with the likeliest cause first. A manifest's default gives way
    /// then, in that format alone.
    pub(crate) fn suspecting(mut self, options: &[Key]) -> Self {
        self.0.suspects = options.into();
        self
    }

    #[cfg(feature = "cli")]
    pub(crate) fn suspects(&self) -> &[Key] {
        &self.0.suspects
    }

    pub(crate) fn with_hint(self, hint: impl Into<Words>) -> Self {
        self.reworded(|message| message.with_hint(hint))
    }

    pub(crate) fn for_option(self, key: Key) -> Self {
        self.reworded(|message| message.for_option(key))
    }

    /// Says where the fault is, such as in which file or option.
    pub(crate) fn at(self, place: impl Into<Words>) -> Self {
        self.reworded(|message| message.at(place))
    }

    /// Names the picture in a refusal.
    pub(crate) fn about(self, picture: &str) -> Self {
        self.reworded(|message| message.about(picture))
    }

    /// Names the file in a failed write.
    pub(crate) fn writing(self, path: &Path) -> Self {
        match self.kind() {
            ErrorKind::Io => self.about(&path.to_string_lossy()),
            _ => self,
        }
    }

    /// Explains the system's error in another way, if one was the cause.
    #[cfg(feature = "cli")]
    pub(crate) fn with_other_failure(mut self, explain: impl FnOnce(io::Error) -> Self) -> Self {
        self.0.source.take().map_or(self, explain)
    }

    pub(crate) fn reworded(mut self, change: impl FnOnce(Message) -> Message) -> Self {
        self.0.message = change(self.0.message);
        self
    }
}

/// A failed write, for use in the closure of [`Destination::write`](crate::Destination::write).
impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        let is_full = source.kind() == io::ErrorKind::StorageFull;
        let error = Self::io(words!("cannot write {}", SUBJECT), source);
        if is_full { error.with_hint("free some space, or write to another disk") } else { error }
    }
}

/// For functions that return [`io::Result`]. A failed write keeps its kind, and the whole error
/// can be had back with [`io::Error::downcast`].
impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        let kind = match (error.io_error(), error.kind()) {
            (Some(source), _) => source.kind(),
            (_, ErrorKind::Cancelled) => io::ErrorKind::Other,
            _ => io::ErrorKind::InvalidInput,
        };
        Self::new(kind, error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.message.text(Naming::Methods))
    }
}

/// In words, since this is what `main` prints when it returns an error.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (formatter.debug_struct("Error"))
            .field("kind", &self.kind())
            .field("message", &self.to_string())
            .field("hint", &self.hint())
            .field("source", &self.io_error())
            .finish()
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.io_error().map(|error| error as _)
    }
}
