//! Rounding and comparing lengths that carry the noise of floating point.
//!
//! Three ninths of 300 pixels may come out as 99.99999999999999, and must still count as 100. Every
//! function here takes a number within that noise of a whole one, or of a tie, as exactly that.

/// In pixels or cells: far more than the noise of any page, and far less than shows.
const NOISE: f64 = 1e-7;

pub(crate) fn floor(number: f64) -> f64 {
    (number + NOISE).floor()
}

pub(crate) fn ceil(number: f64) -> f64 {
    (number - NOISE).ceil()
}

/// A tie rounds up.
pub(crate) fn round(number: f64) -> f64 {
    (number + NOISE).round()
}

/// The whole number that this is near, or else the number itself.
pub(crate) fn without_noise(number: f64) -> f64 {
    if is_near(number, number.round()) { number.round() + 0.0 } else { number }
}

pub(crate) fn is_near(one: f64, other: f64) -> bool {
    (one - other).abs() <= NOISE
}

/// Whether a number is over a limit by more than noise.
pub(crate) fn exceeds(number: f64, limit: f64) -> bool {
    number > limit + NOISE
}
