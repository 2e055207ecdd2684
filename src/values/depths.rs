//! A depth, a range of them, a list, or `auto`.

use std::{ops::RangeInclusive, str::FromStr};

use super::whole;
use crate::error::phrase::quoted;
use crate::error::{Error, Result, either, key, words};

/// Depths as the command takes them: `5`, `1..5` or `1-5`, `1,3,5` or `auto`.
///
/// ```
/// use fractal_export::Depths;
///
/// assert_eq!("1..3, 7".parse::<Depths>()?.iter().collect::<Vec<_>>(), [1, 2, 3, 7]);
/// assert!("auto".parse::<Depths>()?.is_auto());
/// # Ok::<(), fractal_export::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Depths {
    /// Ranges stay ranges, so that an enormous one costs nothing to refuse.
    ranges: Vec<RangeInclusive<u32>>,
    is_auto: bool,
}

impl From<u32> for Depths {
    fn from(depth: u32) -> Self {
        Self { ranges: vec![depth..=depth], is_auto: false }
    }
}

impl Depths {
    pub(crate) fn auto() -> Self {
        Self { is_auto: true, ..Self::from(0) }
    }

    /// Whether the page is to [pick the depth](crate::Options::auto_depth). The one depth is then
    /// 0.
    pub fn is_auto(&self) -> bool {
        self.is_auto
    }

    /// The depths, in the order given.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.ranges.iter().cloned().flatten()
    }

    /// How many there are.
    pub fn count(&self) -> u64 {
        self.ranges.iter().map(|range| u64::from(range.end() - range.start()) + 1).sum()
    }

    /// The greatest of them.
    pub fn deepest(&self) -> u32 {
        self.ranges.iter().map(|range| *range.end()).max().unwrap_or(0)
    }
}

impl FromStr for Depths {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("auto") {
            return Ok(Self::auto());
        }
        let ranges = text.split(',').map(parse_range).collect::<Result<_>>();
        Ok(Self { ranges: ranges.map_err(|error| error.for_option(key::DEPTH))?, is_auto: false })
    }
}

fn parse_range(text: &str) -> Result<RangeInclusive<u32>> {
    let other_range = ["...", "…", "–", ":"].iter().find_map(|sign| text.split_once(sign));
    if let Some((Ok(first), Ok(last))) =
        other_range.map(|(a, b)| (a.trim().parse::<u32>(), b.trim().parse::<u32>()))
    {
        let message = format!("the depth range {} needs two dots", quoted(text));
        return Err(Error::invalid(message, format!("write {first}..{last}")));
    }
    let is_number = |text: &str| text.trim().parse::<u32>().is_ok();
    let dashed = text.split_once('-').filter(|&(first, last)| is_number(first) && is_number(last));
    let dotted = text.split_once("..=").or(text.split_once(".."));
    let (first, last) = dotted.or(dashed).unwrap_or((text, text));
    let (first, last) = (parse_depth(first)?, parse_depth(last)?);
    if first > last {
        let message = format!("the depth range {} runs backward", quoted(text));
        return Err(Error::invalid(message, format!("write {last}..{first}")));
    }
    Ok(first..=last)
}

fn parse_depth(text: &str) -> Result<u32> {
    let depth = whole(text, 0..=u32::MAX.into()).map_err(|error| {
        let hint = match text.trim().parse::<f64>() {
            Ok(number) if number < 64.0 => error.hint().unwrap_or_default().into(),
            Ok(_) => "sides must fit in 64 bits: the deepest carpet is 40, and triangle 61".into(),
            Err(_) => {
                let give = either("the order is PATTERN DEPTH OUTPUT, with", "give");
                words!("{} a depth such as 5, 1..5, 1,3,5 or auto", give)
            }
        };
        Error::invalid(format!("the depth {error}"), hint)
    })?;
    Ok(depth as u32)
}
