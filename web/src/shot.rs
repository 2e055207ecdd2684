//! A window of whole cells at one depth: what the command can draw, and what an address holds.

use std::{fmt, str::FromStr};

use crate::problem::Problem;

/// A window at one depth, written as `DEPTH:X,Y,W,H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub depth: u32,
    pub corner: [u64; 2],
    pub size: [u64; 2],
}

impl Shot {
    /// The window, as `--crop` takes it.
    pub fn window(self) -> String {
        let [[x, y], [width, height]] = [self.corner, self.size];
        format!("{x},{y},{width},{height}")
    }

    pub fn damaged() -> Problem {
        Problem::new("the view in the address is damaged", "press “Show all”, or move the picture")
            .about("view")
    }

    /// Reads `X,Y,W,H`.
    pub fn of_window(depth: u32, window: &str) -> Option<Self> {
        let numbers = window.split(',').map(|number| number.trim().parse().ok());
        let [x, y, width, height] = numbers.collect::<Option<Vec<u64>>>()?[..] else { return None };
        Some(Self { depth, corner: [x, y], size: [width, height] })
    }

    /// The first cell past the window.
    pub fn end(self, axis: usize) -> u128 {
        u128::from(self.corner[axis]) + u128::from(self.size[axis])
    }

    /// Whether two shots of one depth share a cell.
    pub fn overlaps(self, other: Self) -> bool {
        (0..2).all(|axis| {
            let start = self.corner[axis].max(other.corner[axis]);
            u128::from(start) < self.end(axis).min(other.end(axis))
        })
    }

    fn read(text: &str) -> Option<Self> {
        let (depth, window) = text.split_once(':')?;
        Self::of_window(depth.parse().ok()?, window)
    }
}

impl FromStr for Shot {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        Self::read(text).ok_or_else(Self::damaged)
    }
}

impl fmt::Display for Shot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.depth, self.window())
    }
}
