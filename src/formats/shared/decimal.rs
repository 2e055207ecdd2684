//! Coordinates as text.

use std::fmt;

/// Written to six places at most, and never with an exponent.
#[derive(Clone, Copy)]
pub(crate) struct Decimal(pub f64);

impl Decimal {
    /// How many different ones there are from one whole number to the next.
    pub const STEPS: f64 = 1e6;
}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Most are whole, and those are written several times as fast.
        let whole = self.0 as i32;
        if f64::from(whole) == self.0 {
            return whole.fmt(formatter);
        }
        // Adding zero takes the sign off a negative one.
        ((self.0 * Self::STEPS).round() / Self::STEPS + 0.0).fmt(formatter)
    }
}
