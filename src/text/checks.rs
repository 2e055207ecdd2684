//! What a text may hold, whatever its font.

use crate::error::key::Key;
use crate::error::phrase::grouped;
use crate::error::{Error, Result};
use crate::pattern::lines::lines;

const MOST_CHARACTERS: usize = 1_000;
const MOST_LINES: usize = 20;

/// Refuses what XML 1.0 cannot hold even when escaped, so that text is the same in every format.
pub(crate) fn check_text(option: Key, text: &str) -> Result<()> {
    let is_forbidden =
        |c: &char| matches!(c, '\0'..' ' | '\u{fffe}' | '\u{ffff}') && !"\t\n\r".contains(*c);
    let Some(code) = text.chars().find(is_forbidden).map(u32::from) else { return Ok(()) };
    let cause =
        format!("the {} has the control character U+{code:04X}, which is not text", option.name);
    Err(Error::invalid(cause, "remove it; tabs and line breaks are fine").for_option(option))
}

pub(super) fn check_length(option: Key, text: &str) -> Result<()> {
    for (count, most, what) in [
        (text.chars().count(), MOST_CHARACTERS, "characters"),
        (lines(text).count(), MOST_LINES, "lines"),
    ] {
        if count > most {
            let [count, most] = [count, most].map(|number| grouped(number as u64));
            let cause =
                format!("the {} has {count} {what}; at most {most} are allowed", option.name);
            return Err(Error::limit(cause, "shorten it").for_option(option));
        }
    }
    Ok(())
}
