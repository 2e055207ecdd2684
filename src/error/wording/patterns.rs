//! Text that is not a pattern.

use std::fmt;

use super::{Words, say};
use crate::error::{PatternFault, Place};
use crate::phrase::{grouped, quoted};

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(formatter, "line {number}"),
            Self::Row(number) => write!(formatter, "row {number}"),
        }
    }
}

fn unknown(character: char) -> String {
    format!("unknown character {} (U+{:04X})", quoted(&character.to_string()), u32::from(character))
}

pub(super) fn fault(fault: &PatternFault) -> Words {
    match fault {
        PatternFault::UnevenRows { text, row, cells, expected } => say(
            format!(
                "in the mask {}, row {row} has {cells} cells and row 1 has {expected}",
                quoted(text)
            ),
            "make the rows equally long, with 0 for an empty cell",
        ),
        PatternFault::MaskTooLarge { columns, rows, longest } => {
            let [columns, rows] = [columns, rows].map(|&side| grouped(side as u64));
            say(
                format!(
                    "the mask is {columns} by {rows} cells; at most {longest} by {longest} are allowed"
                ),
                "a mask is the picture at depth 1; the depth makes it larger",
            )
        }
        PatternFault::MaskCharacter { character, place, column } => say(
            format!("{} at {place}, column {column} of the mask", unknown(*character)),
            "a filled cell is one of * # X x 1, and an empty one a space or . - _ 0",
        ),
        PatternFault::EmptyMask => {
            say("the mask is empty: it has no filled cell", "mark filled cells with 1, * or #")
        }
        PatternFault::SingleCell => say(
            "a mask of one cell never grows: every depth would be that cell",
            "use at least two cells, such as 101 or 10/11",
        ),
    }
}
