//! A depth, a range of them, a list, or `auto`.

use std::{ops::RangeInclusive, str::FromStr};

use super::values::whole;
use crate::cli::failure::{Failure, Result};
use crate::phrase::quoted;

/// Ranges stay ranges, so that an enormous one costs nothing to refuse.
#[derive(Clone, Debug, Default)]
pub struct Depths {
    ranges: Vec<RangeInclusive<u32>>,
    /// Whether the page picks the depth. Until it has, the depth is 0.
    pub is_auto: bool,
}

impl Depths {
    pub fn one(depth: u32) -> Self {
        Self { ranges: vec![depth..=depth], is_auto: false }
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.ranges.iter().cloned().flatten()
    }

    pub fn count(&self) -> u64 {
        self.ranges.iter().map(|range| u64::from(range.end() - range.start()) + 1).sum()
    }

    pub fn deepest(&self) -> u32 {
        self.ranges.iter().map(|range| *range.end()).max().unwrap_or(0)
    }
}

impl FromStr for Depths {
    type Err = Failure;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("auto") {
            return Ok(Self { is_auto: true, ..Self::one(0) });
        }
        Ok(Self {
            ranges: text.split(',').map(parse_range).collect::<Result<_>>()?,
            is_auto: false,
        })
    }
}

fn parse_range(text: &str) -> Result<RangeInclusive<u32>> {
    let other_range = ["...", "…", "-", "–", ":"].iter().find_map(|sign| text.split_once(sign));
    if let Some((Ok(first), Ok(last))) =
        other_range.map(|(a, b)| (a.trim().parse::<u32>(), b.trim().parse::<u32>()))
    {
        let message = format!("the depth range {} needs two dots", quoted(text));
        return Err(Failure::refused(message, format!("write {first}..{last}")));
    }
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let (first, last) = (parse_depth(first)?, parse_depth(last)?);
    if first > last {
        let message = format!("the depth range {} runs backward", quoted(text));
        return Err(Failure::refused(message, format!("write {last}..{first}")));
    }
    Ok(first..=last)
}

fn parse_depth(text: &str) -> Result<u32> {
    let depth = whole(text, 0..=u32::MAX.into()).map_err(|failure| {
        let failure = Failure { message: format!("the depth {failure}"), ..failure };
        match text.trim().parse::<f64>() {
            Ok(number) if number < 64.0 => failure,
            Ok(_) => failure
                .with_hint("sides must fit in 64 bits: the deepest carpet is 40, and triangle 61"),
            Err(_) => failure.with_hint(
                "the order is PATTERN DEPTH OUTPUT, with a depth such as 5, 1..5, 1,3,5 or auto",
            ),
        }
    })?;
    Ok(depth as u32)
}
