//! Areas as whole numbers that wrap, with one for each channel of a weight.

use std::ops::{Add, Sub};

/// The whole numbers that sums are kept in.
pub(crate) trait Counter: Copy + Default + PartialEq + Send + Sync {
    /// How many bits a pixel's area may take.
    const ROOM: u32;

    fn truncate(value: u128) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, count: u8) -> Self;
    /// The value of a sum that is known to be no larger than a pixel.
    fn to_f64(self) -> f64;
}

macro_rules! counter {
    ($counter:ty, room: $room:literal, read as $read:ty) => {
        impl Counter for $counter {
            const ROOM: u32 = $room;

            fn truncate(value: u128) -> Self {
                value as Self
            }

            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            fn times(self, count: u8) -> Self {
                self.wrapping_mul(count.into())
            }

            fn to_f64(self) -> f64 {
                self as $read as f64
            }
        }
    };
}

// Read as signed, because rounding can take an empty pixel just below zero.
counter!(u32, room: 30, read as i32);
counter!(u64, room: 62, read as i64);
// Never rounded.
counter!(u128, room: 128, read as u128);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Area<L, const N: usize>(pub [L; N]);

/// An area in the rulers' own units, of which other areas are reductions.
pub(super) type Exact<const N: usize> = Area<u128, N>;

impl<L: Counter, const N: usize> Area<L, N> {
    pub fn times(self, count: u8) -> Self {
        Self(self.0.map(|sum| sum.times(count)))
    }
}

impl<const N: usize> Exact<N> {
    /// So many square units of one weight.
    pub fn weighed(units: u128, weight: [i64; N]) -> Self {
        Self(weight.map(|channel| units.wrapping_mul(i128::from(channel).cast_unsigned())))
    }

    pub fn scaled(self, factor: u64) -> Self {
        Self(self.0.map(|sum| sum.wrapping_mul(factor.into())))
    }

    /// Divided by two to the power `shift`.
    pub fn reduce<L: Counter>(self, shift: u32) -> Area<L, N> {
        Area(self.0.map(|sum| L::truncate(sum >> shift)))
    }
}

impl<L: Counter, const N: usize> Default for Area<L, N> {
    fn default() -> Self {
        Self([L::default(); N])
    }
}

impl<L: Counter, const N: usize> Add for Area<L, N> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|channel| self.0[channel].plus(other.0[channel])))
    }
}

impl<L: Counter, const N: usize> Sub for Area<L, N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|channel| self.0[channel].minus(other.0[channel])))
    }
}
