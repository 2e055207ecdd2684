//! Every message of the library: what was asked, why not, and what to do.

mod patterns;
mod requests;
mod sizes;
mod values;

use std::io;

use super::cause::{Cause, Key, Obstacle};

pub(crate) struct Words {
    pub message: String,
    pub hint: Option<String>,
}

fn say(message: impl Into<String>, hint: impl Into<String>) -> Words {
    Words { message: message.into(), hint: Some(hint.into()) }
}

/// Who is told, which decides what an option is called.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Voice {
    Library,
    #[cfg_attr(not(feature = "parser"), expect(dead_code))]
    Command,
}

impl Voice {
    pub(super) fn word(self, cause: &Cause, subject: Option<&str>) -> Words {
        let subject = subject.unwrap_or("the picture");
        match cause {
            Cause::Value(value) => self.value(value),
            Cause::Pattern(fault) => patterns::fault(fault),
            Cause::Request(request) => self.request(request, subject),
            Cause::Limit(limit) => self.limit(limit, subject),
            Cause::Guard(guard, shrink) => self.guard(guard, *shrink, subject),
            Cause::Io(error, known) => {
                let is_full = error.kind() == io::ErrorKind::StorageFull;
                let hint = (known.map(|known| obstacle(known).1))
                    .or(is_full.then_some("free some space, or write to another disk"));
                Words {
                    message: format!("cannot write {subject}: {error}"),
                    hint: hint.map(String::from),
                }
            }
            Cause::Cancelled => Words { message: "the export was cancelled".into(), hint: None },
        }
    }

    /// `--dark-fg`, or `dark_foreground()`.
    fn option(self, key: Key) -> String {
        match (self, key) {
            (Self::Command, "auto") => "the depth auto".into(),
            (Self::Command, _) => format!("--{key}"),
            (Self::Library, "auto") => "auto_depth()".into(),
            (Self::Library, "size") => "page()".into(),
            (Self::Library, _) => {
                key.replace('-', "_").replace("fg", "foreground").replace("bg", "background") + "()"
            }
        }
    }

    fn options<const N: usize>(self, keys: [Key; N]) -> [String; N] {
        keys.map(|key| self.option(key))
    }

    /// For an example with values in it.
    fn either(self, command: &'static str, library: &'static str) -> &'static str {
        if self == Self::Library { library } else { command }
    }
}

/// The cause and the way out.
pub(super) fn obstacle(obstacle: Obstacle) -> (&'static str, &'static str) {
    match obstacle {
        Obstacle::Folder => ("it is a folder", "name a file in it"),
        Obstacle::MissingFolder => ("its folder does not exist", "create the folder first"),
        Obstacle::ReadOnly => ("the file is read-only", "make it writable, or choose another name"),
    }
}
