//! Turning and mirroring a whole picture.

use std::str::FromStr;

use super::names::names;
use crate::error::phrase::quoted;
use crate::error::{Error, Result};
use crate::pattern::Turn;

/// Which sides of a picture are swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flip {
    /// Left and right.
    Horizontal,
    /// Top and bottom.
    Vertical,
}

names!(Flip, "flip" { Horizontal: "horizontal", Vertical: "vertical" });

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

names!(Rotation { Quarter: "90", Half: "180", ThreeQuarters: "270" });

impl FromStr for Rotation {
    type Err = Error;

    /// Reads `90`, `180` or `270`.
    fn from_str(text: &str) -> Result<Self> {
        let degrees = text.trim().trim_end_matches('°').trim_end_matches("deg");
        Self::from_name("angle", degrees).map_err(|_| {
            let hint = match degrees.parse::<i32>().map(|degrees| degrees.rem_euclid(360)) {
                Ok(0) => "leave it out to keep the picture upright".into(),
                Ok(same @ (90 | 180 | 270)) => format!("turns are clockwise, so use {same}"),
                _ => "cells stay on their grid, so use 90, 180 or 270".into(),
            };
            Error::invalid(format!("{} is not 90, 180 or 270 degrees", quoted(text)), hint)
        })
    }
}

/// The flip, and then the rotation.
pub(crate) fn turn(flip: Option<Flip>, rotation: Option<Rotation>) -> Turn {
    let flip = match flip {
        None => Turn::NONE,
        Some(Flip::Horizontal) => Turn::MIRROR,
        Some(Flip::Vertical) => Turn::MIRROR.then(Turn::by(2)),
    };
    flip.then(Turn::by(rotation.map_or(0, |rotation| rotation as u8)))
}
