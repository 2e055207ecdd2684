//! Part of a message, as a list of typed parts.
//!
//! A message is written once, where its cause is found. It may name an option, which a program
//! knows as `dark_foreground()` and a user of the command as `--dark-fg`, so the parts become text
//! only when the reader is known. All of that text is escaped then, so a user's can go in as it is.

use std::cell::RefCell;
use std::fmt;

use super::key::Key;
use super::phrase::printable;
use super::{MessagePart, Naming};

/// As `format!`, for [`Words`]. An option, the subject or other words are given as arguments.
macro_rules! words {
    ($template:literal $(, $part:expr)* $(,)?) => {{
        let collector = $crate::error::Collector::default();
        collector.collect(format_args!($template $(, collector.placeholder($part))*))
    }};
}

pub(crate) use words;

/// Stands for the picture's name, which the code that finds a fault seldom knows.
pub(crate) const SUBJECT: Part = Part::Subject;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Words(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// Ours or a user's.
    Text(String),
    /// With the value that a hint suggests for it, if there is one.
    Option(Key, Option<String>),
    Subject,
    /// Text that reads one way in the command and another in a program.
    Either {
        command: &'static str,
        program: &'static str,
    },
    /// Ways out, of which any one will do.
    Choice(Vec<Words>),
    /// A remark after a semicolon, which a hint can do without.
    Aside(Words),
}

pub(crate) fn either(command: &'static str, program: &'static str) -> Words {
    Part::Either { command, program }.into()
}

/// "a, b, or c". A reader who lacks the option that one of the ways needs is told only the others.
pub(crate) fn one_of(ways: impl Into<Vec<Words>>) -> Words {
    Part::Choice(ways.into()).into()
}

impl Key {
    /// The option with a value, as a hint suggests it.
    pub fn with(self, value: impl fmt::Display) -> Words {
        Part::Option(self, Some(value.to_string())).into()
    }
}

impl Words {
    /// "a, b or c", with the given last conjunction.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>, conjunction: &str) -> Self {
        Self::joined(items, &format!(" {conjunction} "))
    }

    fn joined(items: impl IntoIterator<Item = impl Into<Self>>, before_last: &str) -> Self {
        let mut list = Self::default();
        let mut items = items.into_iter().enumerate().peekable();
        while let Some((index, item)) = items.next() {
            match (index, items.peek()) {
                (0, _) => {}
                (_, Some(_)) => list.push(", "),
                (_, None) => list.push(before_last),
            }
            list.push(item);
        }
        list
    }

    pub fn push(&mut self, more: impl Into<Self>) {
        self.0.extend(more.into().0);
    }

    /// The text for one kind of reader, without anything that a terminal would obey.
    pub fn render(&self, naming: Naming) -> String {
        printable(&self.text(naming))
    }

    fn text(&self, naming: Naming) -> String {
        self.0.iter().map(|part| part.text(naming)).collect()
    }

    /// The options as they are, and all between them as a program reads it.
    pub(super) fn public_parts(&self) -> Vec<MessagePart> {
        let mut parts = Vec::new();
        for part in self.flat().0 {
            let text = printable(&part.text(Naming::Methods));
            match (part, parts.last_mut()) {
                (Part::Option(key, value), _) => {
                    let value = value.as_deref().map(printable);
                    parts.push(MessagePart::Option { key: key.name, value });
                }
                (_, Some(MessagePart::Text(earlier))) => earlier.push_str(&text),
                _ => parts.push(MessagePart::Text(text)),
            }
        }
        parts
    }

    /// The same words, without the ways out and the asides that need an option which the reader
    /// lacks. A choice with no other way stays whole.
    pub(super) fn for_reader_with(&self, has_option: &dyn Fn(&str) -> bool) -> Self {
        let is_open = |words: &Self| {
            let is_lacking =
                |part: &Part| matches!(part, Part::Option(key, _) if !has_option(key.name));
            !words.flat().0.iter().any(is_lacking)
        };
        let narrowed = |part: &Part| match part {
            Part::Choice(ways) if ways.iter().any(is_open) => {
                Some(Part::Choice(ways.iter().filter(|way| is_open(way)).cloned().collect()))
            }
            Part::Aside(remark) if !is_open(remark) => None,
            other => Some(other.clone()),
        };
        Self(self.0.iter().filter_map(narrowed).collect())
    }

    /// The same words, with each choice and aside written out.
    fn flat(&self) -> Self {
        let mut flat = Self::default();
        for part in &self.0 {
            match part {
                Part::Choice(ways) => flat.push(Self::joined(ways.clone(), ", or ").flat()),
                Part::Aside(remark) => flat.push(words!("; {}", remark.flat())),
                other => flat.push(other.clone()),
            }
        }
        flat
    }

    /// The same words, with text in place of each part for which `replacement` has some.
    pub(super) fn replace(&self, replacement: impl Fn(&Part) -> Option<String>) -> Self {
        let replaced = |part: &Part| replacement(part).map_or_else(|| part.clone(), Part::Text);
        Self(self.flat().0.iter().map(replaced).collect())
    }
}

impl Part {
    fn text(&self, naming: Naming) -> String {
        match (self, naming) {
            (Self::Text(text), _) => text.clone(),
            (Self::Choice(_) | Self::Aside(_), _) => Words::from(self.clone()).flat().text(naming),
            (Self::Subject, _) => "the picture".into(),
            (Self::Either { command, .. }, Naming::Flags) => command.to_string(),
            (Self::Either { program, .. }, Naming::Methods) => program.to_string(),
            (Self::Option(key, None), Naming::Flags) => key.flag.into(),
            (Self::Option(key, None), Naming::Methods) => format!("{}()", key.method),
            (Self::Option(key, Some(value)), Naming::Flags) => format!("{} {value}", key.flag),
            (Self::Option(key, Some(value)), Naming::Methods) => {
                format!("set(\"{}\", \"{value}\")", key.name)
            }
        }
    }
}

impl From<Part> for Words {
    fn from(part: Part) -> Self {
        Self(vec![part])
    }
}

impl From<Key> for Words {
    fn from(key: Key) -> Self {
        Part::Option(key, None).into()
    }
}

impl<T: fmt::Display> From<T> for Words {
    fn from(text: T) -> Self {
        Part::Text(text.to_string()).into()
    }
}

/// What [`words!`] formats into. The template's text and its arguments arrive in reading order.
#[derive(Default)]
pub(crate) struct Collector(RefCell<Words>);

impl Collector {
    /// Adds the argument's own parts when it is formatted, and writes no text.
    pub fn placeholder(&self, argument: impl Into<Words>) -> impl fmt::Display {
        let words = argument.into();
        fmt::from_fn(move |_| {
            self.0.borrow_mut().push(words.clone());
            Ok(())
        })
    }

    pub fn collect(&self, template: fmt::Arguments<'_>) -> Words {
        // Writing to a list cannot fail.
        let _ = fmt::write(&mut &*self, template);
        self.0.take()
    }
}

impl fmt::Write for &Collector {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.borrow_mut().push(text);
        Ok(())
    }
}
