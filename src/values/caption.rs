//! Users' text with `{pattern}` and `{depth}` in it.

use crate::error::Result;

/// What a name in braces stands for, in a title or in the name of a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Placeholder {
    Pattern,
    /// Padded with zeros to this many digits.
    Depth(usize),
}

impl Placeholder {
    /// Takes the name without its braces, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let lower = name.to_ascii_lowercase();
        match (lower.as_str(), lower.strip_prefix("depth:0").map(str::as_bytes)) {
            ("pattern", _) => Some(Self::Pattern),
            ("depth", _) => Some(Self::Depth(0)),
            (_, Some(&[digits @ b'1'..=b'9'])) => Some(Self::Depth((digits - b'0').into())),
            _ => None,
        }
    }

    pub fn value(self, pattern: &str, depth: u32) -> String {
        match self {
            Self::Pattern => pattern.into(),
            Self::Depth(digits) => format!("{depth:0digits$}"),
        }
    }
}

/// Text that goes with a picture.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Caption(String);

impl Caption {
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    pub fn read(text: &str) -> Result<Self> {
        Ok(Self::new(text))
    }

    /// Whether it has this name in braces, in any letter case.
    pub fn has_name(&self, name: &str) -> bool {
        self.filled(|own| own.eq_ignore_ascii_case(name).then(String::new)) != self.0
    }

    /// The first word in braces that is not known, and no part of a formula such as `{k}`,
    /// `x_{max}` or `\text{area}`.
    pub fn unknown_word(&self, is_known: &dyn Fn(&str) -> bool) -> Option<&str> {
        self.0.match_indices('{').find_map(|(start, _)| {
            let (word, _) = self.0[start + 1..].split_once('}')?;
            let is_word = word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
            let before = self.0[..start].trim_end_matches(char::is_alphabetic);
            let is_in_formula = before.ends_with(['_', '^', '\\', '}']);
            (is_word && !is_in_formula && !is_known(word)).then_some(word)
        })
    }

    /// The text, with each name in braces replaced if `value` knows it. Any other brace stays,
    /// since captions hold formulas.
    pub fn filled(&self, value: impl Fn(&str) -> Option<String>) -> String {
        let mut pieces = self.0.split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |filled, piece| {
            let name = piece.split_once('}');
            match name.and_then(|(name, rest)| Some((value(name)?, rest))) {
                Some((value, rest)) => filled + &value + rest,
                None => filled + "{" + piece,
            }
        })
    }
}
