//! Text that is not a pattern.

use std::fmt;

use super::{Words, say};
use crate::error::{MaskDoubt, PatternFault, Place, RuleFault};
use crate::phrase::{grouped, quoted};

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(formatter, "line {number}"),
            Self::Statement(number) => write!(formatter, "statement {number}"),
            Self::Row(number) => write!(formatter, "row {number}"),
        }
    }
}

impl fmt::Display for MaskDoubt {
    /// One line, with the way out.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::JoinedRows { separator, meant } => write!(
                formatter,
                "the mask is one row, since '{separator}' is an empty cell; \
                 for several, write {meant}"
            ),
            Self::Spaces => formatter.write_str(
                "each space in the mask is read as an empty cell; \
                 if they only separate cells, remove them and write . for an empty one",
            ),
            Self::Indent => formatter.write_str(
                "the mask's indent is read as empty cells; \
                 remove it, or write . for each empty cell",
            ),
            Self::BlankLines => formatter.write_str(
                "the blank line after each row of the mask is read as an empty row; \
                 remove it, or fill it with dots",
            ),
            Self::Decimals => formatter.write_str(
                "each character of a number such as 1.0 is read as a cell; \
                 write the mask with only 1 and 0",
            ),
            Self::Underline { line } => write!(
                formatter,
                "line {line} is read as a row of the mask; if it underlines the title, remove it"
            ),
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
                    "the mask is {columns} by {rows} cells; \
                     at most {longest} by {longest} are allowed"
                ),
                "a mask is the picture at depth 1; the depth makes it larger",
            )
        }
        PatternFault::MaskCharacter { character, place, column } => say(
            format!("{} at {place}, column {column} of the mask", unknown(*character)),
            "a filled cell is one of * # X x 1, and an empty one a space or . - _ 0",
        ),
        PatternFault::MaskValue { text, line, cell } => say(
            format!(
                "{} at line {line}, cell {cell} of the mask is neither filled nor empty",
                quoted(text)
            ),
            "write 1 or 0 for each cell, with one row on a line and no labels or totals",
        ),
        PatternFault::ShortRow { line, cells, expected } => say(
            format!("a row at line {line} of the mask has {cells} of {expected} cells"),
            "make the rows equally long, with 0 for an empty cell",
        ),
        PatternFault::Bracket { line } => say(
            format!("a bracket at line {line} of the mask has no partner"),
            "check that the whole matrix was copied",
        ),
        PatternFault::NotOneMatrix { line } => say(
            format!("the mask has more than one list of rows, at line {line}"),
            "keep only the matrix, as in [[1, 0], [1, 1]]",
        ),
        PatternFault::EmptyMask => {
            say("the mask is empty: it has no filled cell", "mark filled cells with 1, * or #")
        }
        PatternFault::NoRule => say("the rule set has no rule", "write one such as 1->111/1.1/111"),
        PatternFault::Rule(place, fault) => {
            let words = rule_fault(fault);
            Words { message: format!("{place} of the rule set: {}", words.message), ..words }
        }
        PatternFault::SingleCell => say(
            "a mask of one cell never grows: every depth would be that cell",
            "use at least two cells, such as 101 or 10/11",
        ),
    }
}

fn rule_fault(fault: &RuleFault) -> Words {
    let noun = |&is_motif: &bool| if is_motif { "motif" } else { "rule" };
    let by = |(columns, rows): &(usize, usize)| format!("{columns} by {rows}");
    match fault {
        RuleFault::NotAStatement(text) => say(
            format!("{} has no -> and no =", quoted(text)),
            "write a rule as 1->10/11 or a motif as 1=010/111, each on one line; \
             start a comment with #",
        ),
        RuleFault::NotASymbol(text) => say(
            format!("{} is not a symbol that can be defined", quoted(text)),
            "start with one ASCII letter or digit; . is always empty",
        ),
        RuleFault::Character { character, is_motif } => say(
            format!("{} in the {}", unknown(*character), noun(is_motif)),
            match (character, is_motif) {
                ('#', _) => "a comment needs a line of its own, and a filled cell is 1",
                ('-' | '=', _) => {
                    "end each statement with ; or a new line, and write . for an empty cell"
                }
                (_, true) => "a motif has the inks 1 to 9, and . or 0 for an empty cell",
                (_, false) => {
                    "a rule has ASCII letters and digits, . for an empty cell and / between rows"
                }
            },
        ),
        RuleFault::UnevenRows { row, cells: 0, .. } => {
            say(format!("row {row} is empty"), "put / only between rows, with . for an empty cell")
        }
        RuleFault::UnevenRows { row, cells, expected } => say(
            format!("row {row} has {cells} cells and row 1 has {expected}"),
            "make the rows equally long, with . for an empty cell",
        ),
        RuleFault::TooLarge { size, longest } => say(
            format!("the grid is {}; at most {longest} by {longest} is allowed", by(size)),
            "a rule is one step; the depth makes the picture larger",
        ),
        RuleFault::OtherSize { size, expected, is_motif, earlier } => say(
            format!(
                "this {} is {}, but that of {earlier} is {}",
                noun(is_motif),
                by(size),
                by(expected)
            ),
            format!("give all {}s one size, with . for an empty cell", noun(is_motif)),
        ),
        RuleFault::Twice { symbol, is_motif, earlier } => say(
            format!("'{symbol}' is defined twice: {earlier} has its {} too", noun(is_motif)),
            "keep one of the two, or use another symbol",
        ),
        RuleFault::NeverGrows => say(
            "a rule of one cell never grows: every depth would be as large as the first",
            "use at least two cells, as in 1->10/11",
        ),
        RuleFault::NoInk => say(
            "the pattern has no ink at any depth",
            "put a letter or a digit from 1 to 9 in a rule, or such a digit in a motif",
        ),
    }
}
