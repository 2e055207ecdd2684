//! Patterns as data, and reading them from text.

mod builtin;
mod cell;
mod copies;
mod dimension;
mod facts;
mod grid;
mod holes;
pub(crate) mod lines;
mod mask;
mod recursion;
mod route;
mod rule_set;
mod sequence;
mod turn;
mod unknown;

use std::hash::{Hash, Hasher};
use std::{fmt, str::FromStr, sync::Arc};

pub use cell::CellShape;
pub(crate) use cell::{Cell, Ink, Inks};
pub(crate) use copies::{DEEPEST_SEARCH, OwnCopy};
#[cfg(feature = "cli")]
pub(crate) use grid::LONGEST_SIDE;
use grid::{Grid, Rules};
pub(crate) use recursion::{FOREGROUND, Inking, Recursion, palette_ink};
pub(crate) use rule_set::is_rule_set;
pub(crate) use sequence::is_sequence;
pub(crate) use turn::Turn;

use crate::error::{Error, Message, Result};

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
#[derive(Clone, Debug)]
pub struct Pattern {
    name: Arc<str>,
    /// Text that parses back to `rules`.
    text: Arc<str>,
    rules: Arc<Rules>,
    /// Those that occur at some depth, in rising order.
    inks: Arc<[u8]>,
    /// A warning that the text may have been meant otherwise.
    warning: Option<Arc<Message>>,
}

impl Pattern {
    /// The Sierpinski carpet of Baekjoon 2447.
    pub fn carpet() -> Self {
        Self::builtin(&builtin::CARPET)
    }

    /// The Sierpinski triangle of Baekjoon 2448.
    pub fn triangle() -> Self {
        Self::builtin(&builtin::TRIANGLE)
    }

    /// Every pattern that has a name.
    pub fn builtins() -> impl Iterator<Item = Self> {
        builtin::ALL.iter().map(Self::builtin)
    }

    /// Reads the text of a mask file: a grid of up to 64 by 64 cells, where each depth puts a copy
    /// of the one before on every filled cell.
    ///
    /// `*`, `#`, `X`, `x` and `1` are filled; space, `.`, `-`, `_` and `0` are empty. Short rows
    /// are padded. A common indent, trailing spaces and outer blank lines do not count.
    ///
    /// It may also be in block characters, or a matrix as a spreadsheet, NumPy, JSON or source code
    /// writes it, and may have a title and comments. Where spaces could be cells or separators,
    /// they are cells.
    ///
    /// ```
    /// use fractal_export::Pattern;
    ///
    /// for text in ["#.\n##", "1 0\n1 1", "Gasket\nx;\nx;x", "[[1, 0], [1, 1]]"] {
    ///     assert_eq!(Pattern::from_mask(text)?.to_string(), "10/11");
    /// }
    /// # Ok::<(), fractal_export::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the mask has another character or value, is a matrix with a short row, is too large, has
    /// no filled cell or is a single cell.
    pub fn from_mask(text: &str) -> Result<Self> {
        let reading = mask::parse_text(text);
        let explain = |error| color_codes(text).or(rule_set::wrong_arrow(text)).unwrap_or(error);
        reading.map(Self::of_mask).map_err(explain)
    }

    /// Reads a rule set: statements on lines of their own, or ended by `;`.
    ///
    /// `S -> GRID` makes the symbol S, a letter or a digit, become that grid of symbols at each
    /// step, and `S = MOTIF` draws it as that grid of inks. The first rule's symbol is depth 0, and
    /// `.` is empty. After a symbol in a rule, `+` turns that copy a quarter clockwise and `~`
    /// swaps its left and right. A line that starts with `#` is a comment, as is `//` and
    /// what follows it.
    ///
    /// ```
    /// use fractal_export::{Bitmap, Pattern};
    ///
    /// let pattern = Pattern::from_rules("# Thue-Morse\n1 -> 10\n0 -> 01")?;
    /// assert_eq!(Bitmap::new(&pattern, 3)?.to_string(), "*  * ** \n");
    /// # Ok::<(), fractal_export::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a statement is malformed or repeated, grids differ in size or are over 64 by 64, a
    /// quarter turn is not square, turns make over 255 symbols, or the pattern never grows or has
    /// no ink.
    pub fn from_rules(text: &str) -> Result<Self> {
        let (rules, text) =
            rule_set::parse(text).map_err(|error| color_codes(text).unwrap_or(error))?;
        let name = format!("rules-{:08x}", zlib_rs::crc32::crc32(0, text.as_bytes()));
        Ok(Self::new(&name, &text, rules))
    }

    /// A mask from its rows, where `true` is a filled cell. Short rows are padded.
    ///
    /// ```
    /// use fractal_export::Pattern;
    ///
    /// assert_eq!(Pattern::from_cells([[true, false], [true, true]])?.to_string(), "10/11");
    /// # Ok::<(), fractal_export::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the mask is over 64 by 64 cells, has no filled cell or is a single cell.
    pub fn from_cells(rows: impl IntoIterator<Item = impl AsRef<[bool]>>) -> Result<Self> {
        let rows =
            rows.into_iter().map(|row| row.as_ref().iter().map(|&cell| u8::from(cell)).collect());
        mask::from_rows(&rows.collect::<Vec<_>>()).map(|mask| Self::of_mask(mask.into()))
    }

    /// The same pattern under another name, for messages and file names.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The built-in name, the one given to [`named`](Self::named), a mask as `101-010`, or a short
    /// name made from a rule set's checksum.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn warning(&self) -> Option<&Message> {
        self.warning.as_deref()
    }

    #[cfg(feature = "cli")]
    pub(crate) fn with_warning(self, warning: Message) -> Self {
        Self { warning: Some(warning.into()), ..self }
    }

    /// Has any warning about the reading say where the text came from.
    #[cfg(feature = "cli")]
    pub(crate) fn read_from(self, source: impl fmt::Display) -> Self {
        Self { warning: self.warning().map(|warning| Arc::new(warning.clone().at(source))), ..self }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    fn new(name: &str, text: &str, rules: Rules) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
            inks: rules.inks().into_iter().collect(),
            warning: None,
            rules: Arc::new(rules),
        }
    }

    fn builtin(builtin: &builtin::Builtin) -> Self {
        Self::new(builtin.name, builtin.text(), builtin.rules())
    }

    fn of_mask(mask::Reading { mask, warning }: mask::Reading) -> Self {
        let [name, text] =
            ["-", "/"].map(|separator| mask.to_text(separator, |cell| char::from(b'0' + cell)));
        Self { warning: warning.map(Arc::new), ..Self::new(&name, &text, Rules::from_mask(mask)) }
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.text) == (&other.name, &other.text)
    }
}

impl Eq for Pattern {}

impl Hash for Pattern {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.name, &self.text).hash(state);
    }
}

impl FromStr for Pattern {
    type Err = Error;

    /// Reads a built-in name in any letter case, an inline mask such as `111/101/111`, a
    /// [rule set](Self::from_rules), or a sequence of masks such as `11/11:carpet`, whose first
    /// step uses the first mask, and so on until every later step uses the last.
    fn from_str(text: &str) -> Result<Self> {
        let word = text.trim();
        let dashed = word.to_ascii_lowercase().replace('_', "-");
        let typed = dashed.strip_suffix("-curve").unwrap_or(&dashed);
        let is_meant = |builtin: &&builtin::Builtin| {
            [builtin.name].iter().chain(builtin.aliases).any(|&name| name == typed)
        };
        if let Some(builtin) = builtin::ALL.iter().find(is_meant) {
            return Ok(Self::builtin(builtin));
        }
        if is_sequence(word) {
            return sequence::parse(word);
        }
        if is_rule_set(word) {
            return Self::from_rules(word);
        }
        if let Some(error) = rule_set::wrong_arrow(word) {
            return Err(error);
        }
        if mask::inline::is_attempt(word) {
            return mask::inline::parse(word).map(Self::of_mask);
        }
        Err(unknown::refusal(word))
    }
}

/// The refusal of text that is no pattern, if it was saved from a terminal in colour.
fn color_codes(text: &str) -> Option<Error> {
    let line = lines::lines(text).find(|line| line.text.contains("\u{1b}["))?;
    let cause = format!("line {} has a terminal's codes for colours", line.number);
    Some(Error::invalid(cause, "remove them, or print the text again without colour"))
}

impl fmt::Display for Pattern {
    /// Writes text that parses back to the same figure: its rule, or the name of one that has none.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.text)
    }
}
