//! Inks, and what one cell holds.

use std::ops::BitOr;

use super::Turn;
use crate::geometry::{Axes, Ends};

/// What a cell is drawn in. 0 is the background.
pub(crate) type Ink = u8;

/// What a pattern's cells look like when they are not stretched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CellShape {
    /// A square.
    Square,
    /// The box of the left or the right half of an equilateral triangle.
    HalfTriangle,
}

impl CellShape {
    /// The width and the height of a cell, where the side of its square or its triangle is 1.
    pub fn size(self) -> [f64; 2] {
        match self {
            Self::Square => [1.0; 2],
            Self::HalfTriangle => [0.5, 0.75_f64.sqrt()],
        }
    }

    /// The fewest pixels in which a cell shows, across and down, as for the depth `auto`.
    pub fn least_pixels(self) -> [u64; 2] {
        match self {
            Self::Square => [1; 2],
            // A triangle needs a few pixels to look like one.
            Self::HalfTriangle => [2, 4],
        }
    }
}

/// One ink, or two with a diagonal between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    /// The inks along the top and along the bottom.
    pub upper: Ink,
    pub lower: Ink,
    /// How far the diagonal moves right on its way down: 1, -1, or 0 if the inks are the same.
    pub slope: i8,
}

impl Cell {
    pub fn solid(ink: Ink) -> Self {
        Self { upper: ink, lower: ink, slope: 0 }
    }

    pub fn split(upper: Ink, lower: Ink, slope: i8) -> Self {
        Self { upper, lower, slope: if upper == lower { 0 } else { slope } }
    }

    pub fn is_split(self) -> bool {
        self.slope != 0
    }

    pub fn turned(self, turn: Turn) -> Self {
        let sides =
            Axes::new(Ends::new(self.left(), self.right()), Ends::new(self.upper, self.lower));
        let Ends { start: upper, end: lower } = turn.sides(sides).y;
        Self { upper, lower, slope: if turn.swaps_diagonals() { -self.slope } else { self.slope } }
    }

    pub fn left(self) -> Ink {
        if self.slope < 0 { self.upper } else { self.lower }
    }

    pub fn right(self) -> Ink {
        if self.slope < 0 { self.lower } else { self.upper }
    }
}

/// A set of inks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Inks([u64; 4]);

impl Inks {
    pub fn of(ink: Ink) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == usize::from(ink / 64)) << (ink % 64)))
    }

    pub fn has(self, ink: Ink) -> bool {
        self | Self::of(ink) == self
    }

    /// The background's, if there is no other.
    pub fn highest(self) -> Ink {
        self.iter().last().unwrap_or(0)
    }

    /// In rising order.
    pub fn iter(self) -> impl Iterator<Item = Ink> + Clone {
        (0..).zip(self.0).flat_map(|(word, bits): (u32, u64)| {
            // Each step clears the lowest bit that is set.
            let rests = std::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
            let rests = rests.take_while(|&rest| rest != 0);
            rests.map(move |rest| (64 * word + rest.trailing_zeros()) as Ink)
        })
    }
}

impl BitOr for Inks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl FromIterator<Inks> for Inks {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::default(), Self::bitor)
    }
}
