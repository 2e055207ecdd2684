//! Patterns as data: a motif, and a rule that places copies.

mod builtin;
mod layout;
mod mask;

use std::{str::FromStr, sync::Arc};

pub(crate) use layout::Layout;

use crate::error::{Error, Result};
use crate::phrase::{choices, quoted};

/// A recursive figure: a motif at depth 0, and a rule that builds each depth from copies of the
/// one before. Two patterns are equal if their names are too.
///
/// ```
/// use fractal_export::Pattern;
///
/// assert_eq!("Carpet".parse::<Pattern>()?, Pattern::carpet());
/// let cantor_set: Pattern = "101".parse()?;
/// let cross = Pattern::from_mask(".#.\n###\n.#.")?;
/// assert_eq!(cross.name(), "010-111-010");
/// # Ok::<(), fractal_export::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    name: Arc<str>,
    /// The cells of depth 0.
    pub(crate) motif: Arc<Layout>,
    /// Where the copies go. Its rows stack without gaps, and copies in a row never overlap.
    pub(crate) rule: Arc<Layout>,
    /// The distance in cells between the rule's columns when it places the motif.
    pub(crate) step: u64,
    /// The factor by which that distance grows with each depth.
    pub(crate) growth: u64,
}

impl Pattern {
    /// The Sierpinski carpet of Baekjoon 2447.
    pub fn carpet() -> Self {
        builtin::CARPET.pattern()
    }

    /// The Sierpinski triangle of Baekjoon 2448.
    pub fn triangle() -> Self {
        builtin::TRIANGLE.pattern()
    }

    /// Every pattern that has a name.
    pub fn builtins() -> impl Iterator<Item = Self> {
        builtin::ALL.iter().map(builtin::Builtin::pattern)
    }

    /// Reads the text of a mask file: a grid of up to 64 by 64 cells, where each depth puts a copy
    /// of the one before on every filled cell.
    ///
    /// `*`, `#`, `X`, `x` and `1` are filled; space, `.`, `-`, `_` and `0` are empty. Short rows
    /// are padded. Trailing spaces and outer blank lines do not count.
    ///
    /// # Errors
    ///
    /// If the mask has another character, is too large, has no filled cell or is a single cell.
    pub fn from_mask(text: &str) -> Result<Self> {
        mask::parse_text(text).map(Self::from_rule)
    }

    /// The same pattern under another name, for messages and file names.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The built-in name, the one given to [`named`](Self::named), or the mask as `101-010`.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn from_rule(rule: Layout) -> Self {
        Self {
            name: mask::name(&rule).into(),
            motif: Arc::new(Layout::single()),
            step: 1,
            growth: rule.columns,
            rule: Arc::new(rule),
        }
    }
}

impl FromStr for Pattern {
    type Err = Error;

    /// Reads a built-in name in any letter case, or an inline mask such as `111/101/111`.
    fn from_str(text: &str) -> Result<Self> {
        let word = text.trim();
        let builtins = builtin::ALL.iter();
        let is_meant = |builtin: &&builtin::Builtin| {
            builtin.name.eq_ignore_ascii_case(word) || builtin.alias == Some(word)
        };
        if let Some(builtin) = builtins.clone().find(is_meant) {
            return Ok(builtin.pattern());
        }
        if mask::looks_inline(word) {
            return mask::parse_inline(word).map(Self::from_rule);
        }
        let hint = choices(word, builtins.map(|builtin| builtin.name));
        Err(Error::invalid(format!("unknown pattern {}", quoted(word))).with_hint(hint))
    }
}
