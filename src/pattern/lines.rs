//! Text as numbered lines, whichever system ended them.

use std::fmt;

/// A place in a pattern's text, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(super) enum Location {
    Line(usize),
    /// In an inline mask.
    Row(usize),
    /// In an inline rule set.
    Statement(usize),
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(formatter, "line {number}"),
            Self::Row(number) => write!(formatter, "row {number}"),
            Self::Statement(number) => write!(formatter, "statement {number}"),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// From 1, as an editor counts.
    pub number: usize,
    pub text: &'a str,
}

/// A line ends in LF, CR or CR LF, or in CR CR LF where Windows has converted a file twice.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let texts = text.trim_start_matches('\u{feff}').split_inclusive('\n').flat_map(|line| {
        line.strip_suffix('\n').map_or(line, |line| line.trim_end_matches('\r')).split('\r')
    });
    let after_last_feed = text.ends_with('\n').then_some("");
    (1..).zip(texts.chain(after_last_feed)).map(|(number, text)| Line { number, text })
}
