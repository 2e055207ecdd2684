//! The space around a picture, or between two.

use std::{fmt, str::FromStr};

use crate::error::phrase::quoted;
use crate::error::{Error, Result};
use crate::geometry::{Length, has_comma};

/// Background around or between pictures: a number of cells, a share of the width, or a length.
///
/// ```
/// use fractal_export::{Length, Margin};
///
/// assert_eq!("4".parse::<Margin>()?, Margin::cells(4));
/// assert_eq!("2.5%".parse::<Margin>()?, Margin::percent(2.5));
/// assert_eq!("20px".parse::<Margin>()?, Margin::length(Length::pixels(20)));
/// # Ok::<(), fractal_export::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margin(pub(crate) Space<Length>);

/// A margin or a gap, whose lengths are of the type `L`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Space<L> {
    Cells(u64),
    /// Whole numbers keep a share exact on widths that a float cannot count.
    Billionths(u64),
    Length(L),
}

impl<L> Space<L> {
    pub fn map<M>(self, convert: impl FnOnce(L) -> M) -> Space<M> {
        match self {
            Self::Cells(cells) => Space::Cells(cells),
            Self::Billionths(share) => Space::Billionths(share),
            Self::Length(length) => Space::Length(convert(length)),
        }
    }
}

pub(crate) const BILLION: u64 = 1_000_000_000;

impl Margin {
    /// This many cells.
    pub fn cells(cells: u64) -> Self {
        Self(Space::Cells(cells))
    }

    /// This percentage of the picture's width. Less than nothing is no margin.
    pub fn percent(percent: f64) -> Self {
        match (percent / 100.0 * BILLION as f64).round() as u64 {
            0 => Self::default(),
            billionths => Self(Space::Billionths(billionths)),
        }
    }

    /// Exactly this long, whatever the cells: inside a size that was given, and otherwise added.
    pub fn length(length: Length) -> Self {
        Self(Space::Length(length))
    }

    pub(crate) fn as_length(self) -> Option<Length> {
        if let Space::Length(length) = self.0 { Some(length) } else { None }
    }
}

impl Default for Margin {
    fn default() -> Self {
        Self::cells(0)
    }
}

impl FromStr for Margin {
    type Err = Error;

    /// Reads a whole number of cells, a percentage such as `5%`, or a length such as `20px`.
    fn from_str(text: &str) -> Result<Self> {
        let number =
            text.trim().trim_end_matches(|c: char| c.is_alphabetic() || c == '%').trim_end();
        let amount =
            number.parse::<f64>().ok().filter(|amount| amount.is_finite() && *amount >= 0.0);
        let margin = match text.trim()[number.len()..].trim_start() {
            "" => number.parse().ok().map(Self::cells),
            "%" => amount
                .filter(|percent| percent / 100.0 * (BILLION as f64) < u64::MAX as f64)
                .map(Self::percent),
            unit if amount == Some(0.0) => {
                format!("1{unit}").parse::<Length>().ok().map(|_| Self::default())
            }
            _ if amount.is_some() => Some(Self::length(text.parse()?)),
            _ => None,
        };
        margin.ok_or_else(|| match text.contains(',') {
            true => has_comma(text),
            false => Error::invalid(
                format!("{} is not a margin", quoted(text)),
                "use a number of cells such as 4, a share of the width such as 5%, or a length \
                 such as 20px or 5mm",
            ),
        })
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Space::Cells(cells) => write!(formatter, "{cells}"),
            Space::Billionths(share) => write!(formatter, "{}%", share as f64 / 1e7),
            Space::Length(length) => formatter.write_str(&length.with_unit()),
        }
    }
}
