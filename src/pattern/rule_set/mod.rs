//! Reading a rule set, such as `1->10/01;0->01/10`.

mod assembly;
mod statement;

use super::grid::Rules;
use super::lines::{Line, Location, lines};
use crate::error::{Error, Result};
use assembly::assemble;
use statement::Statement;

/// The third and the fourth are what a word processor makes of ours.
const OTHER_ARROWS: [&str; 6] = ["=>", ">", "–>", "—>", "⇒", "↦"];

/// Whether the text is meant as a rule set rather than as a mask.
pub(crate) fn is_rule_set(text: &str) -> bool {
    without_comments(text).any(|line| line.text.contains("->") || line.text.contains('→'))
}

fn without_comments(text: &str) -> impl Iterator<Item = Line<'_>> {
    let code = lines(text).filter(|line| !line.text.trim_start().starts_with('#'));
    code.map(Line::before_slashes)
}

/// Returns the rules, and their text on one line without spaces or comments.
pub(super) fn parse(text: &str) -> Result<(Rules, String)> {
    parse_statements(text).map_err(|error| match text.contains(['→', '{']) {
        true => error.with_hint(how_to_write(&in_our_notation(text))),
        false => error,
    })
}

/// The refusal of text that is no pattern, if it starts as a rule with another arrow.
pub(super) fn wrong_arrow(text: &str) -> Option<Error> {
    let first =
        without_comments(text).map(|line| line.text.trim()).find(|line| !line.is_empty())?;
    let after_symbol = first.strip_prefix(|symbol: char| symbol.is_ascii_alphanumeric())?;
    let arrow = OTHER_ARROWS.into_iter().find(|arrow| after_symbol.trim().starts_with(arrow))?;
    let cause = format!("a rule's arrow is ->, and not {arrow}");
    Some(Error::invalid(cause, how_to_write(&in_our_notation(&text.replace(arrow, "->")))))
}

/// Another notation is shown in ours, and never guessed at.
fn how_to_write(translation: &str) -> String {
    match parse_statements(translation) {
        Ok((_, ours)) => format!("in this notation, write \"{ours}\""),
        Err(_) => {
            "write each rule like 1->10/11: a symbol, ->, and rows with / between them".into()
        }
    }
}

/// Translates Wolfram's notation, or another with the same arrow.
fn in_our_notation(text: &str) -> String {
    let lines: Vec<&str> = without_comments(text).map(|line| line.text).collect();
    let compact: String = lines.join(";").split_whitespace().collect();
    compact
        .replace('→', "->")
        .replace(",;", ",")
        .replace("}},", ";")
        .replace("},{", "/")
        .replace(['{', '}', ','], "")
}

fn parse_statements(text: &str) -> Result<(Rules, String)> {
    let is_inline = !text.trim_end().contains(['\n', '\r']) && text.contains(';');
    let mut statements: Vec<Statement> = Vec::new();
    for Line { number: line, text } in without_comments(text) {
        for (number, text) in (1..).zip(text.split(';')) {
            if text.trim().is_empty() {
                continue;
            }
            let place = if is_inline { Location::Statement(number) } else { Location::Line(line) };
            let locate = |error: Error| located(error, place);
            let statement = Statement::parse(text, place).map_err(locate)?;
            statement.check_against(&statements).map_err(locate)?;
            statements.push(statement);
        }
    }

    let texts: Vec<String> = statements.iter().map(|statement| statement.text.clone()).collect();
    Ok((assemble(&statements)?, texts.join(";")))
}

fn located(error: Error, place: Location) -> Error {
    error.at(format_args!("{place} of the rule set"))
}
