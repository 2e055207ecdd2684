//! The words of a refusal or a warning.
//!
//! A message is written once, where its cause is found. It may name an option, which a program
//! knows as `dark_foreground()` and a user of the command as `--dark-fg`. So its text holds both
//! names and the option's key between control characters, and one is chosen when the text is read.
//! Users' text must therefore come in through [`phrase`](crate::error::phrase), which escapes those.

use std::fmt;

use crate::error::key::Key;
use crate::error::phrase::printable;

/// Around the names of an option, and between them.
const EDGE: char = '\u{1}';
const DIVIDER: char = '\u{2}';

/// Stands for the picture's name, which the code that finds a fault seldom knows.
pub(crate) const SUBJECT: &str = "\u{3}";

/// What a [`Message`] calls an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Naming {
    /// As the library does: `dark_foreground()`.
    Methods,
    /// As the command does: `--dark-fg`.
    Flags,
}

impl Key {
    /// The option with a value, as a hint suggests it.
    pub fn with(self, value: impl fmt::Display) -> String {
        let Self { name, flag, .. } = self;
        let value = printable(&value.to_string());
        let program = format_args!("set(\"{name}\", \"{value}\"){DIVIDER}{name}{DIVIDER}{value}");
        either(format_args!("{flag} {value}"), program)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, flag, method } = self;
        formatter.write_str(&either(flag, format_args!("{method}(){DIVIDER}{name}")))
    }
}

/// Part of a message that reads one way in the command and another in a program.
pub(crate) fn either(command: impl fmt::Display, program: impl fmt::Display) -> String {
    format!("{EDGE}{command}{DIVIDER}{program}{EDGE}")
}

/// What is wrong with a request, or doubtful about it, and the way out.
///
/// [`Display`](fmt::Display) gives [one line](Self::line) that names options as methods. The
/// wording may change between releases.
#[derive(Clone, PartialEq, Eq)]
pub struct Message {
    text: String,
    hint: Option<String>,
    key: Option<&'static str>,
}

impl Message {
    /// What is wrong.
    pub fn text(&self, naming: Naming) -> String {
        resolve(&self.text, naming)
    }

    /// What to do about it.
    pub fn hint(&self, naming: Naming) -> Option<String> {
        self.hint.as_ref().map(|hint| resolve(hint, naming))
    }

    /// The text, a semicolon and the hint.
    pub fn line(&self, naming: Naming) -> String {
        [self.text(naming)].into_iter().chain(self.hint(naming)).collect::<Vec<_>>().join("; ")
    }

    /// The option that this is about, as [`Options::set`](crate::Options::set) names it. It is
    /// `depth` for a depth.
    pub fn key(&self) -> Option<&'static str> {
        self.key
    }

    /// The same message in the words of your own interface. `name` gets each option that it
    /// mentions: its [key](Self::key), and any value that is suggested for it.
    ///
    /// ```
    /// use fractal_export::{Naming, Options};
    ///
    /// let error = Options::new().set("fg", "bleu").unwrap_err();
    /// let message = error.message().with_names(|key, _value| key.to_uppercase());
    /// assert_eq!(message.text(Naming::Methods), "FG: 'bleu' is not a colour");
    /// ```
    pub fn with_names(&self, name: impl Fn(&str, Option<&str>) -> String) -> Self {
        let rename = |text: &String| {
            let parts = text.split(EDGE).map(|part| {
                let mut names = part.split(DIVIDER);
                match names.nth(2) {
                    Some(key) => name(key, names.next()),
                    None => choose(part, Naming::Methods).into(),
                }
            });
            parts.collect()
        };
        Self { text: rename(&self.text), hint: self.hint.as_ref().map(rename), key: self.key }
    }

    pub(crate) fn new(text: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::bare(text).with_hint(hint)
    }

    pub(crate) fn bare(text: impl Into<String>) -> Self {
        Self { text: text.into(), hint: None, key: None }
    }

    pub(crate) fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub(crate) fn for_option(self, key: Key) -> Self {
        Self { key: Some(key.name), ..self }
    }

    /// Says where the fault is, such as in which file or option.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Self { text: format!("{place}: {}", self.text), ..self }
    }

    /// Fills in the [`SUBJECT`].
    pub(crate) fn about(self, subject: &str) -> Self {
        Self { text: self.text.replace(SUBJECT, subject), ..self }
    }
}

fn resolve(text: &str, naming: Naming) -> String {
    let parts = text.split(EDGE).map(|part| choose(part, naming));
    parts.collect::<String>().replace(SUBJECT, "the picture")
}

fn choose(part: &str, naming: Naming) -> &str {
    part.split(DIVIDER).nth(usize::from(naming == Naming::Methods)).unwrap_or(part)
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.line(Naming::Methods))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(formatter)
    }
}
