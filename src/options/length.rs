//! Lengths with a unit.

use std::{fmt, str::FromStr};

use crate::error::{Error, Result};
use crate::phrase::{choices, quoted};

/// CSS's pixels per inch.
pub(crate) const CSS_DPI: f64 = 96.0;

/// The physical units, and how many of each make an inch.
const PHYSICAL_UNITS: [(&str, f64); 4] = [("mm", 25.4), ("cm", 2.54), ("in", 1.0), ("pt", 72.0)];

/// A width or a height, in pixels or a physical unit.
///
/// ```
/// use fractal_export::Length;
///
/// assert_eq!("800".parse::<Length>()?, Length::pixels(800));
/// assert_eq!("12 CM".parse::<Length>()?.to_string(), "12cm");
/// # Ok::<(), fractal_export::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    amount: f64,
    /// A row of [`PHYSICAL_UNITS`], or none for pixels.
    unit: Option<(&'static str, f64)>,
}

impl Length {
    /// A whole number of pixels. Other lengths are parsed, as in `"120mm".parse()`.
    pub fn pixels(count: u32) -> Self {
        Self::from_pixels(count.into())
    }

    pub(crate) fn from_pixels(amount: f64) -> Self {
        Self { amount, unit: None }
    }

    pub(crate) fn is_physical(self) -> bool {
        self.unit.is_some()
    }

    pub(crate) fn to_pixels(self, dpi: f64) -> f64 {
        self.unit.map_or(self.amount, |(_, per_inch)| self.amount * dpi / per_inch)
    }

    /// The length in CSS pixels, as vector formats understand it.
    pub(crate) fn css_pixels(self) -> f64 {
        self.to_pixels(CSS_DPI)
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self { amount: self.amount * factor, ..self }
    }
}

impl FromStr for Length {
    type Err = Error;

    /// Reads a positive number, optionally followed by `px`, `mm`, `cm`, `in` or `pt`.
    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_ascii_lowercase();
        let number = lower.trim_end_matches(|c: char| !c.is_ascii_digit() && c != '.');
        let suffix = lower[number.len()..].trim_start();
        let refuse = |cause: &str| {
            Error::invalid(format!("the length {} {cause}", quoted(text)))
                .with_hint("write a positive number and a unit, such as 800, 120mm or 4.5in")
        };
        let amount = match number.parse::<f64>() {
            Ok(amount) if amount <= 0.0 => return Err(refuse("is not above zero")),
            Ok(amount) if amount.is_finite() => amount,
            Err(_) if number.contains('x') => {
                return Err(refuse("has two sides").with_hint("give --width and --height apart"));
            }
            _ => return Err(refuse("is not a finite number")),
        };
        let unit = PHYSICAL_UNITS.into_iter().find(|(name, _)| *name == suffix);
        if unit.is_none() && !matches!(suffix, "" | "px") {
            let names = ["px"].into_iter().chain(PHYSICAL_UNITS.map(|(name, _)| name));
            let message = format!("unknown unit {} in {}", quoted(suffix), quoted(text));
            return Err(Error::invalid(message).with_hint(choices("", names)));
        }
        Ok(Self { amount, unit })
    }
}

impl fmt::Display for Length {
    /// Writes the length as SVG does, where a bare number is pixels.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Twelve digits drop the noise of a product such as 0.1 * 3.
        let amount: f64 = format!("{:.11e}", self.amount).parse().unwrap_or(self.amount);
        write!(formatter, "{amount}{}", self.unit.map_or("", |(name, _)| name))
    }
}
