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

impl Line<'_> {
    /// Without a comment that starts with `//`. Inside a word, those are more likely a slip.
    pub(super) fn before_slashes(self) -> Self {
        let follows_space = |&at: &usize| !self.text[..at].ends_with(|c: char| !c.is_whitespace());
        let start = self.text.match_indices("//").map(|(at, _)| at).find(follows_space);
        Self { text: &self.text[..start.unwrap_or(self.text.len())], ..self }
    }
}

/// A line ends in LF, CR or CR LF, or in CR CR LF where Windows has converted a file twice.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let texts = text.trim_start_matches('\u{feff}').split_inclusive('\n').flat_map(|line| {
        line.strip_suffix('\n').map_or(line, |line| line.trim_end_matches('\r')).split('\r')
    });
    let after_last_feed = text.ends_with('\n').then_some("");
    (1..).zip(texts.chain(after_last_feed)).map(|(number, text)| Line { number, text })
}
