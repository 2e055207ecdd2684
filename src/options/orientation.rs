//! Turning and mirroring a whole picture.

use std::{fmt, str::FromStr};

use super::{Names, Options};
use crate::error::{Error, Result};
use crate::pattern::Turn;
use crate::phrase::quoted;

/// Which sides of a picture are swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flip {
    /// Left and right.
    Horizontal,
    /// Top and bottom.
    Vertical,
}

impl Flip {
    const NAMES: Names<Self> =
        Names(&[("horizontal", Self::Horizontal), ("vertical", Self::Vertical)]);
}

impl FromStr for Flip {
    type Err = Error;

    /// Reads a variant's name, in any letter case.
    fn from_str(text: &str) -> Result<Self> {
        Self::NAMES.read("flip", text)
    }
}

impl fmt::Display for Flip {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(Self::NAMES.of(*self))
    }
}

/// How far a picture is turned, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rotation {
    /// 90 degrees.
    Quarter = 1,
    /// 180 degrees.
    Half = 2,
    /// 270 degrees.
    ThreeQuarters = 3,
}

impl Rotation {
    const NAMES: Names<Self> =
        Names(&[("90", Self::Quarter), ("180", Self::Half), ("270", Self::ThreeQuarters)]);
}

impl FromStr for Rotation {
    type Err = Error;

    /// Reads `90`, `180` or `270`.
    fn from_str(text: &str) -> Result<Self> {
        let degrees = text.trim().trim_end_matches('°').trim_end_matches("deg");
        Self::NAMES.read("angle", degrees).map_err(|_| {
            let hint = match degrees.parse::<i32>().map(|degrees| degrees.rem_euclid(360)) {
                Ok(0) => "leave it out to keep the picture upright".into(),
                Ok(same @ (90 | 180 | 270)) => format!("turns are clockwise, so use {same}"),
                _ => "cells stay on their grid, so use 90, 180 or 270".into(),
            };
            Error::invalid(format!("{} is not 90, 180 or 270 degrees", quoted(text)), hint)
        })
    }
}

impl fmt::Display for Rotation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(Self::NAMES.of(*self))
    }
}

impl Options {
    /// The flip, and then the rotation.
    pub(crate) fn turn(&self) -> Turn {
        let flip = match self.flip {
            None => Turn::NONE,
            Some(Flip::Horizontal) => Turn::MIRROR,
            Some(Flip::Vertical) => Turn::MIRROR.then(Turn::by(2)),
        };
        flip.then(Turn::by(self.rotate.map_or(0, |rotation| rotation as u8)))
    }
}
