//! Whole numbers.

use std::{num::IntErrorKind, ops::RangeInclusive};

use crate::error::phrase::{grouped, listed, quoted};
use crate::error::{Error, Result};

/// Reads a whole number in a range, or names the nearest one.
pub(crate) fn whole(text: &str, range: RangeInclusive<u64>) -> Result<u64> {
    let text = text.trim();
    let least = *range.start();
    let most = *range.end();
    let refuse = |cause: &str, hint: String| {
        Err(Error::invalid(format!("{} is {cause}", quoted(text)), hint))
    };
    let too_large = || refuse("too large", format!("use at most {}", grouped(most)));
    let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
    match (text.parse::<u64>(), number) {
        (Ok(value), _) if range.contains(&value) => Ok(value),
        (Err(error), _) if *error.kind() == IntErrorKind::PosOverflow => too_large(),
        (_, Some(number)) if number < 0.0 => refuse("negative", format!("use {least} or more")),
        (_, Some(number)) if number < least as f64 => {
            refuse("too small", format!("use {least} or more"))
        }
        (_, Some(number)) if number > most as f64 => too_large(),
        (_, Some(number)) => {
            let mut nearest = vec![number.floor().abs(), number.ceil().abs()];
            nearest.dedup();
            refuse("not written as a whole number", format!("use {}", listed(nearest, "or")))
        }
        (_, None) => {
            refuse("not a whole number", format!("use digits alone, such as {}", least + 3))
        }
    }
}
