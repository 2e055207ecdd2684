//! Lengths with a unit.

use std::{fmt, str::FromStr};

use crate::error::phrase::{listed, quoted};
use crate::error::{Error, Result, key, words};

/// CSS's pixels per inch.
pub(crate) const CSS_DPI: f64 = 96.0;

/// A physical unit's name, and how many of it make an inch.
type Unit = (&'static str, f64);

const MILLIMETRES: Unit = ("mm", 25.4);
const INCHES: Unit = ("in", 1.0);
const POINTS: Unit = ("pt", 72.0);
const PHYSICAL_UNITS: [Unit; 4] = [MILLIMETRES, ("cm", 2.54), INCHES, POINTS];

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
    /// None for pixels.
    unit: Option<Unit>,
}

impl Length {
    /// A whole number of pixels.
    pub fn pixels(count: u32) -> Self {
        Self::from_pixels(count.into())
    }

    /// So many millimetres. An amount that is not above zero is refused when it is used.
    pub fn millimetres(amount: f64) -> Self {
        Self { amount, unit: Some(MILLIMETRES) }
    }

    /// So many inches.
    pub fn inches(amount: f64) -> Self {
        Self { amount, unit: Some(INCHES) }
    }

    /// So many points, of which an inch has 72.
    pub fn points(amount: f64) -> Self {
        Self { amount, unit: Some(POINTS) }
    }

    /// Refuses an amount that a constructor was given, and that text could not have.
    pub(crate) fn check(self) -> Result<()> {
        match self.amount {
            amount if !amount.is_finite() => Err(refusal(&self.to_string(), NOT_FINITE)),
            amount if amount < 0.0 => Err(refusal(&self.to_string(), NOT_POSITIVE)),
            _ => Ok(()),
        }
    }

    /// The same for a length that may not be zero either.
    pub(crate) fn check_positive(self) -> Result<()> {
        if self.amount == 0.0 {
            Err(refusal(&self.to_string(), NOT_POSITIVE))
        } else {
            self.check()
        }
    }

    /// With its unit, even if that is pixels.
    pub(crate) fn with_unit(self) -> String {
        format!("{self}{}", if self.is_physical() { "" } else { "px" })
    }

    pub(crate) fn from_pixels(amount: f64) -> Self {
        Self { amount, unit: None }
    }

    pub(crate) fn is_physical(self) -> bool {
        self.unit.is_some()
    }

    /// Whether it is in a unit that pens are sold in. Points are a typesetter's.
    pub(crate) fn is_in_a_pens_unit(self) -> bool {
        self.unit.is_some_and(|unit| unit != POINTS)
    }

    pub(crate) fn is_whole_pixels(self) -> bool {
        !self.is_physical() && self.amount.fract() == 0.0
    }

    pub(crate) fn to_pixels(self, dpi: f64) -> f64 {
        self.unit.map_or(self.amount, |(_, per_inch)| self.amount * dpi / per_inch)
    }

    /// The length in CSS pixels, as vector formats understand it.
    pub(crate) fn css_pixels(self) -> f64 {
        self.to_pixels(CSS_DPI)
    }

    pub(crate) fn to_millimetres(self) -> f64 {
        self.css_pixels() / CSS_DPI * MILLIMETRES.1
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        self.map(|amount| amount * factor)
    }

    /// So many CSS pixels, in this length's unit.
    pub(crate) fn with_pixels(self, pixels: f64) -> Self {
        self.map(|_| pixels / self.map(|_| 1.0).css_pixels())
    }

    /// Another amount of the same unit.
    pub(crate) fn map(self, change: impl FnOnce(f64) -> f64) -> Self {
        Self { amount: change(self.amount), ..self }
    }
}

impl FromStr for Length {
    type Err = Error;

    /// Reads a positive number, optionally followed by `px`, `mm`, `cm`, `in` or `pt`.
    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_ascii_lowercase();
        let number = lower.trim_end_matches(|c: char| !c.is_ascii_digit() && c != '.');
        let suffix = lower[number.len()..].trim_start();

        let amount = match number.parse::<f64>() {
            Ok(amount) if amount <= 0.0 => return Err(refusal(text, NOT_POSITIVE)),
            Ok(amount) if amount.is_finite() => amount,
            Err(_) if number.contains('x') => {
                use key::{HEIGHT, SIZE, WIDTH};
                let hint =
                    words!("use {} for a page, or {} and {} apart to stretch", SIZE, WIDTH, HEIGHT);
                return Err(refusal(text, "has two sides").with_hint(hint));
            }
            Err(_) if number.contains(',') => return Err(has_comma(text)),
            _ => return Err(refusal(text, NOT_FINITE)),
        };
        let unit = PHYSICAL_UNITS.into_iter().find(|(name, _)| *name == suffix);
        if unit.is_none() && !matches!(suffix, "" | "px") {
            let known = ["px"].into_iter().chain(PHYSICAL_UNITS.map(|(name, _)| name));
            let cause = format!("unknown unit {} in {}", quoted(suffix), quoted(text));
            return Err(Error::invalid(cause, format!("use {}", listed(known, "or"))));
        }
        Ok(Self { amount, unit })
    }
}

const NOT_FINITE: &str = "is not a finite number";
const NOT_POSITIVE: &str = "is not above zero";

fn refusal(text: &str, fault: &str) -> Error {
    let hint = "write a positive number and a unit, such as 8px, 120mm or 4.5in";
    Error::invalid(format!("the length {} {fault}", quoted(text)), hint)
}

pub(crate) fn has_comma(text: &str) -> Error {
    Error::invalid(
        format!("the number in {} has a comma", quoted(text)),
        "write a decimal point, as in 10.5cm, and nothing between thousands, as in 1920",
    )
}

impl fmt::Display for Length {
    /// Writes the length as SVG does, where a bare number is pixels.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Twelve digits drop the noise of a product such as 0.1 * 3.
        let amount: f64 = format!("{:.11e}", self.amount).parse().unwrap_or(self.amount);
        let unit = self.unit.map_or("", |(name, _)| name);
        if amount == 0.0 || (1e-9..1e21).contains(&amount.abs()) {
            write!(formatter, "{amount}{unit}")
        } else {
            write!(formatter, "{amount:e}{unit}")
        }
    }
}
