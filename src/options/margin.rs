//! The space around a picture.

use std::str::FromStr;

use crate::error::{Error, Result};
use crate::phrase::quoted;

/// Background on every side of the picture: a number of cells, or a share of the width.
///
/// ```
/// use fractal_export::Margin;
///
/// assert_eq!("4".parse::<Margin>()?, Margin::cells(4));
/// let share: Margin = "2.5%".parse()?;
/// # Ok::<(), fractal_export::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Margin {
    cells: u64,
    /// Whole numbers keep a share exact on widths that a float cannot count.
    billionths_of_width: u64,
}

const BILLION: u128 = 1_000_000_000;

impl Margin {
    /// This many cells. A share of the width is parsed, as in `"5%".parse()`.
    pub fn cells(cells: u64) -> Self {
        Self { cells, billionths_of_width: 0 }
    }

    /// The nearest whole number of cells, around a window this wide.
    pub(crate) fn around(self, width: u64) -> u128 {
        let share = u128::from(width) * u128::from(self.billionths_of_width);
        u128::from(self.cells) + (share + BILLION / 2) / BILLION
    }
}

impl FromStr for Margin {
    type Err = Error;

    /// Reads a whole number of cells, or a percentage such as `5%`.
    fn from_str(text: &str) -> Result<Self> {
        let margin = match text.trim().strip_suffix('%') {
            None => text.trim().parse().ok().map(Self::cells),
            Some(percent) => (percent.trim_end().parse::<f64>().ok())
                .map(|percent| (percent / 100.0 * BILLION as f64).round())
                .filter(|billionths| (0.0..u64::MAX as f64).contains(billionths))
                .map(|billionths| Self { cells: 0, billionths_of_width: billionths as u64 }),
        };
        margin.ok_or_else(|| {
            Error::invalid(format!("{} is not a margin", quoted(text)))
                .with_hint("use a number of cells such as 4, or a share of the width such as 5%")
        })
    }
}
