//! The space around a picture.

use std::str::FromStr;

use crate::error::{Error, Result, Value};

/// Background on every side of the picture: a number of cells, or a share of the width.
///
/// ```
/// use fractal_export::Margin;
///
/// assert_eq!("4".parse::<Margin>()?, Margin::cells(4));
/// assert_eq!("2.5%".parse::<Margin>()?, Margin::percent(2.5));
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
    /// This many cells.
    pub fn cells(cells: u64) -> Self {
        Self { cells, billionths_of_width: 0 }
    }

    /// This percentage of the picture's width. Less than nothing is no margin.
    pub fn percent(percent: f64) -> Self {
        Self { cells: 0, billionths_of_width: (percent / 100.0 * BILLION as f64).round() as u64 }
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
                .filter(|percent| {
                    (0.0..u64::MAX as f64).contains(&(percent / 100.0 * BILLION as f64).round())
                })
                .map(Self::percent),
        };
        margin.ok_or_else(|| Value::Margin(text.into()).error())
    }
}
