//! A value for each of the two axes.

use std::ops::{Add, Div, Index, IndexMut, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    pub fn other(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }
}

/// Arithmetic works on each axis alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Axes<T> {
    pub x: T,
    pub y: T,
}

pub(crate) type Point = Axes<f64>;

impl<T> Axes<T> {
    pub const fn new(x: T, y: T) -> Self {
        Self { x, y }
    }

    /// The same value for both.
    pub const fn splat(value: T) -> Self
    where
        T: Copy,
    {
        Self { x: value, y: value }
    }

    /// One value for `axis`, and one for the other.
    pub fn oriented(axis: Axis, along: T, across: T) -> Self {
        match axis {
            Axis::X => Self::new(along, across),
            Axis::Y => Self::new(across, along),
        }
    }

    pub fn from_fn(mut value: impl FnMut(Axis) -> T) -> Self {
        Self { x: value(Axis::X), y: value(Axis::Y) }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Axes<U> {
        Axes { x: change(self.x), y: change(self.y) }
    }

    pub fn zip_with<U, V>(self, other: Axes<U>, mut combine: impl FnMut(T, U) -> V) -> Axes<V> {
        Axes { x: combine(self.x, other.x), y: combine(self.y, other.y) }
    }

    pub fn all(self, is_true: impl FnMut(T) -> bool) -> bool {
        self.into_iter().all(is_true)
    }

    pub fn any(self, is_true: impl FnMut(T) -> bool) -> bool {
        self.into_iter().any(is_true)
    }
}

impl<T: PartialOrd> Axes<T> {
    pub fn larger(self) -> T {
        if self.x < self.y { self.y } else { self.x }
    }

    pub fn smaller(self) -> T {
        if self.y < self.x { self.y } else { self.x }
    }
}

impl<T> Axes<Option<T>> {
    /// Both values, if both are there.
    pub fn both(self) -> Option<Axes<T>> {
        Some(Axes { x: self.x?, y: self.y? })
    }
}

impl Axes<u64> {
    pub fn to_f64(self) -> Axes<f64> {
        self.map(|count| count as f64)
    }
}

impl<T> Index<Axis> for Axes<T> {
    type Output = T;

    fn index(&self, axis: Axis) -> &T {
        match axis {
            Axis::X => &self.x,
            Axis::Y => &self.y,
        }
    }
}

impl<T> IndexMut<Axis> for Axes<T> {
    fn index_mut(&mut self, axis: Axis) -> &mut T {
        match axis {
            Axis::X => &mut self.x,
            Axis::Y => &mut self.y,
        }
    }
}

impl<T> IntoIterator for Axes<T> {
    type Item = T;
    type IntoIter = std::array::IntoIter<T, 2>;

    fn into_iter(self) -> Self::IntoIter {
        [self.x, self.y].into_iter()
    }
}

impl<T> From<[T; 2]> for Axes<T> {
    fn from([x, y]: [T; 2]) -> Self {
        Self { x, y }
    }
}

impl<T> From<(T, T)> for Axes<T> {
    fn from((x, y): (T, T)) -> Self {
        Self { x, y }
    }
}

impl<T> From<Axes<T>> for (T, T) {
    fn from(axes: Axes<T>) -> Self {
        (axes.x, axes.y)
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<T: $operator<Output = T>> $operator for Axes<T> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                self.zip_with(other, T::$method)
            }
        }

        impl $operator<f64> for Axes<f64> {
            type Output = Self;

            fn $method(self, number: f64) -> Self {
                self.$method(Self::splat(number))
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);
