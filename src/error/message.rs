//! The words of a refusal or a warning.

use std::fmt;

use super::key::Key;
use super::{Part, Words, words};

/// What a [`Message`] calls an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Naming {
    /// As the library does: `dark_foreground()`.
    Methods,
    /// As the command does: `--dark-fg`.
    Flags,
}

/// A piece of a [`Message`], for an interface that shows options in a way of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MessagePart {
    /// Text to show as it is.
    Text(String),
    /// An option that the message mentions.
    Option {
        /// Its name, as [`Options::set`](crate::Options::set) takes it.
        key: &'static str,
        /// The value that is meant, if one is.
        value: Option<String>,
    },
}

/// What is wrong with a request, or doubtful about it, and the way out.
///
/// [`Display`](fmt::Display) gives [one line](Self::line) that names options as methods. The
/// wording may change between releases. Control characters in a user's text are escaped.
#[derive(Clone, PartialEq, Eq)]
pub struct Message {
    text: Words,
    hint: Option<Words>,
    key: Option<&'static str>,
}

impl Message {
    /// What is wrong.
    pub fn text(&self, naming: Naming) -> String {
        self.text.render(naming)
    }

    /// What to do about it.
    pub fn hint(&self, naming: Naming) -> Option<String> {
        self.hint.as_ref().map(|hint| hint.render(naming))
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

    /// What is wrong, with the options apart from the text around them.
    pub fn text_parts(&self) -> Vec<MessagePart> {
        self.text.public_parts()
    }

    /// What to do about it, in the same form. `has_option` tells by [key](Self::key) which options
    /// your users can set. Of several ways out, those that need another option are left out.
    ///
    /// ```
    /// use fractal_export::{Bitmap, Exporter, Format, MessagePart, Pattern};
    ///
    /// let bitmap = Bitmap::new(&Pattern::carpet(), 14)?;
    /// let error = Exporter::new(&bitmap).check(Format::Png).unwrap_err();
    /// let hint = error.message().hint_parts(|key| key == "crop").unwrap();
    /// let crop = MessagePart::Option { key: "crop", value: None };
    /// assert_eq!(hint, [MessagePart::Text("use a smaller depth, or ".into()), crop]);
    /// # Ok::<(), fractal_export::Error>(())
    /// ```
    pub fn hint_parts(&self, has_option: impl Fn(&str) -> bool) -> Option<Vec<MessagePart>> {
        self.hint.as_ref().map(|hint| hint.for_reader_with(&has_option).public_parts())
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
        let rename = |words: &Words| {
            words.replace(|part| match part {
                Part::Option(key, value) => Some(name(key.name, value.as_deref())),
                Part::Either { program, .. } => Some(program.to_string()),
                _ => None,
            })
        };
        Self { text: rename(&self.text), hint: self.hint.as_ref().map(rename), key: self.key }
    }

    pub(crate) fn new(text: impl Into<Words>, hint: impl Into<Words>) -> Self {
        Self::bare(text).with_hint(hint)
    }

    pub(crate) fn bare(text: impl Into<Words>) -> Self {
        Self { text: text.into(), hint: None, key: None }
    }

    pub(crate) fn with_hint(self, hint: impl Into<Words>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub(crate) fn for_option(self, key: Key) -> Self {
        Self { key: Some(key.name), ..self }
    }

    /// Says where the fault is, such as in which file or option.
    pub(crate) fn at(self, place: impl Into<Words>) -> Self {
        Self { text: words!("{}: {}", place, self.text), ..self }
    }

    /// Fills in the [`SUBJECT`](super::SUBJECT).
    pub(crate) fn about(self, subject: &str) -> Self {
        Self {
            text: self.text.replace(|part| (*part == Part::Subject).then(|| subject.into())),
            ..self
        }
    }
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
