//! Reading a sequence of masks, such as `1111/1111:carpet`.

use super::grid::{Grid, Rules};
use super::lines::lines;
use super::{Pattern, is_rule_set};
use crate::error::phrase::quoted;
use crate::error::{Error, Result};

const MOST_MASKS: usize = 64;

pub(crate) fn is_sequence(text: &str) -> bool {
    only_line(text).is_some_and(|line| line.contains(':'))
}

/// The one line that is no comment. In text with more, a colon is part of a note.
fn only_line(text: &str) -> Option<&str> {
    let has_several = text.trim().contains(['\n', '\r']);
    // `#` is a filled cell too.
    let is_comment = |line: &&str| has_several && line.split_whitespace().next() == Some("#");
    let code = lines(text).map(|line| line.before_slashes().text.trim());
    let mut code = code.filter(|line| !line.is_empty() && !is_comment(line));
    code.next().filter(|_| code.next().is_none())
}

pub(super) fn parse(text: &str) -> Result<Pattern> {
    let text = only_line(text).unwrap_or(text);
    if text.split(':').count() > MOST_MASKS {
        let hint = "the last mask serves for every later step, so it need not be repeated";
        return Err(Error::limit(format!("the sequence has over {MOST_MASKS} masks"), hint));
    }

    let located = |(number, word): (usize, &str)| {
        part(word.trim()).map_err(|error| error.at(format_args!("part {number} of the sequence")))
    };
    let parts: Vec<Pattern> = (1..).zip(text.split(':')).map(located).collect::<Result<_>>()?;
    let mut masks: Vec<Grid> = parts.iter().map(|part| part.rules.steps[1].clone()).collect();
    let last = masks.pop().expect("a split gives at least one part");

    let joined = |word: fn(&Pattern) -> &str, separator: &str| {
        parts.iter().map(word).collect::<Vec<_>>().join(separator)
    };
    // Windows allows no colon in the name of a file.
    let pattern = Pattern::new(
        &joined(Pattern::name, "_"),
        &joined(Pattern::text, ":"),
        Rules::from_sequence(masks, last),
    );
    Ok(Pattern { warning: parts.iter().find_map(|part| part.warning.clone()), ..pattern })
}

fn part(word: &str) -> Result<Pattern> {
    let refuse = |cause: String| {
        Err(Error::invalid(
            cause,
            "put : only between masks, each inline or by its built-in name, as in 11/11:carpet",
        ))
    };
    let is_mask =
        |pattern: &Pattern| pattern.text().chars().all(|character| "01/".contains(character));
    match word.parse::<Pattern>() {
        _ if word.is_empty() => refuse("it is empty".into()),
        _ if is_rule_set(word) => refuse(format!("{} is a rule set, and not a mask", quoted(word))),
        Ok(pattern) if !is_mask(&pattern) => refuse(format!("{} is not a mask", pattern.name())),
        Err(_) if has_extension(word) => refuse(format!("{} is a file", quoted(word))),
        parsed => parsed,
    }
}

fn has_extension(word: &str) -> bool {
    let Some((_, end)) = word.rsplit_once('.') else { return false };
    end.len() > 2 && end.chars().all(char::is_alphabetic)
}
