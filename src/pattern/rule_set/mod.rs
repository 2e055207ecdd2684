//! Reading a rule set, such as `1->10/01;0->01/10`.

mod assembly;
mod statement;

use super::grid::Rules;
use super::lines::{Line, Location, lines};
use crate::error::{Error, Result};
use assembly::assemble;
use statement::Statement;

/// Whether the text is meant as a rule set rather than as a mask.
pub(crate) fn is_rule_set(text: &str) -> bool {
    without_comments(text).any(|line| line.text.contains("->") || line.text.contains('→'))
}

fn without_comments(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(|line| !line.text.trim_start().starts_with('#'))
}

/// Returns the rules, and their text on one line without spaces or comments.
pub(super) fn parse(text: &str) -> Result<(Rules, String)> {
    parse_statements(text).map_err(|error| {
        if !text.contains(['→', '{']) {
            return error;
        }
        // Wolfram's notation, or another with the same arrow. It is shown, and never guessed at.
        let ours = without_comments(text).map(|line| line.text).collect::<Vec<_>>().join(";");
        let ours: String = ours.split_whitespace().collect::<String>().replace('→', "->");
        let ours = ours
            .replace(",;", ",")
            .replace("}},", ";")
            .replace("},{", "/")
            .replace(['{', '}', ','], "");
        match parse_statements(&ours) {
            Ok((_, ours)) => error.with_hint(format!("in this notation, write '{ours}'")),
            Err(_) => error.with_hint(
                "write each rule like 1->10/11: a symbol, ->, and rows with / between them",
            ),
        }
    })
}

fn parse_statements(text: &str) -> Result<(Rules, String)> {
    let is_inline = !text.trim_end().contains(['\n', '\r']) && text.contains(';');
    let mut statements: Vec<Statement> = Vec::new();
    for Line { number: line, text } in without_comments(text) {
        for (number, text) in (1..).zip(text.split(';')).filter(|(_, text)| !text.trim().is_empty())
        {
            let place = if is_inline { Location::Statement(number) } else { Location::Line(line) };
            let statement = Statement::parse(text, place)
                .and_then(|statement| statement.check_against(&statements).map(|()| statement));
            statements.push(statement.map_err(|error| located(error, place))?);
        }
    }
    let texts: Vec<String> = statements.iter().map(|statement| statement.text.clone()).collect();
    Ok((assemble(&statements)?, texts.join(";")))
}

fn located(error: Error, place: Location) -> Error {
    error.at(format_args!("{place} of the rule set"))
}
