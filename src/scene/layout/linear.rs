//! Lengths that depend on how much the pictures are enlarged.
//!
//! Pictures are enlarged by a factor across and one down. Some spaces grow with them and some do
//! not, so each side of the page is a linear function of the two factors.

use std::ops::{Add, Mul};

use crate::geometry::{Axes, Axis};
use crate::values::Fit;

/// A length in pixels: so much of each factor, and a fixed part.
#[derive(Clone, Copy, Default)]
pub(super) struct Linear {
    factors: Axes<f64>,
    fixed: f64,
}

impl Linear {
    pub fn along(axis: Axis, pixels: f64) -> Self {
        Self { factors: Axes::oriented(axis, pixels, 0.0), fixed: 0.0 }
    }

    pub fn fixed(pixels: f64) -> Self {
        Self { fixed: pixels, ..Self::default() }
    }

    pub fn at(self, factors: Axes<f64>) -> f64 {
        self.factors.x * factors.x + self.factors.y * factors.y + self.fixed
    }

    /// The length, if it is the same at any factors.
    pub fn constant(self) -> Option<f64> {
        (self.factors == Axes::default()).then_some(self.fixed)
    }

    /// The one factor for both axes that makes this so long.
    fn factor_for(self, pixels: f64) -> f64 {
        (pixels - self.fixed) / (self.factors.x + self.factors.y)
    }
}

impl Add for Linear {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { factors: self.factors + other.factors, fixed: self.fixed + other.fixed }
    }
}

impl Mul<f64> for Linear {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        Self { factors: self.factors * times, fixed: self.fixed * times }
    }
}

/// The factors at which `page` has the sides that were `given`.
pub(super) fn solve(page: Axes<Linear>, given: Axes<Option<f64>>, fit: Fit) -> Axes<f64> {
    let alone = page.zip_with(given, |side, pixels| pixels.map(|pixels| side.factor_for(pixels)));
    match (alone.both().zip(given.y), fit) {
        (Some((alone, height)), Fit::Stretch) => {
            let rest = height - page.y.at(Axes::new(alone.x, 0.0));
            Axes::new(alone.x, rest / page.y.factors.y)
        }
        (Some((alone, _)), Fit::Cover) => Axes::splat(alone.x.max(alone.y)),
        (Some((alone, _)), _) => Axes::splat(alone.x.min(alone.y)),
        (None, _) => Axes::splat(alone.x.or(alone.y).unwrap_or(1.0)),
    }
}
