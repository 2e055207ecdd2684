//! Titles and comments. The tests are strict, because a row with a slip in it must be refused,
//! and not dropped as a note.

use super::{array, cell};
use crate::pattern::lines::Line;

/// Returns the last line of the title, and the lines of the mask without blank ones around them.
pub(super) fn separate<'a>(
    lines: impl Iterator<Item = Line<'a>>,
) -> (Option<&'a str>, Vec<Line<'a>>) {
    let is_blank = |line: &Line<'_>| line.text.trim().is_empty();
    let mut body: Vec<Line<'_>> = lines.filter_map(without_comment).collect();
    while body.pop_if(|line| is_blank(line)).is_some() {}
    // The last line stays, so that text with no mask in it is refused for what it does have.
    let above_last = &body[..body.len().saturating_sub(1)];
    let start = above_last.iter().take_while(|line| is_blank(line) || is_title(line.text)).count();
    let title = body.drain(..start).rfind(|line| !is_blank(line));
    if let Some(title) = title
        && let [first, rest @ ..] = &body[..]
        && first.number == title.number + 1
        && is_underline(first.text.trim(), rest)
    {
        let blank_lines = rest.iter().take_while(|line| is_blank(line)).count();
        body.drain(..=blank_lines);
    }
    (title.map(|line| line.text), body)
}

/// Dashes are an empty row only above rows that are as wide, and have dashes too.
fn is_underline(text: &str, below: &[Line<'_>]) -> bool {
    let Some(sign) = text.chars().next().filter(|&sign| "-_=~".contains(sign)) else {
        return false;
    };
    let widths = || below.iter().map(|line| line.text.trim().chars().count());
    let is_row = widths().max() == Some(text.chars().count())
        && below.iter().any(|line| line.text.contains(sign));
    // One cell alone would be no mask.
    text.chars().all(|other| other == sign) && !is_row && widths().sum::<usize>() > 1
}

/// None if the whole line is a comment.
fn without_comment(line: Line<'_>) -> Option<Line<'_>> {
    let start = line.text.trim_start();
    let has_size = |text: &str| text.contains(|digit| matches!(digit, '2'..='9'));
    // `#` is a filled cell too, so what follows it decides.
    let is_remark = |text: &str| is_prose(text) || (text.starts_with("# ") && has_size(text));
    if ["//", "%", "```"].iter().any(|marker| start.starts_with(marker))
        || (start.starts_with('#') && is_remark(start))
    {
        return None;
    }
    let after_hash = line.text.rsplit_once(" # ").filter(|(_, remark)| is_prose(remark));
    let text = line.text.split_once(" //").or(after_hash).map_or(line.text, |(code, _)| code);
    Some(Line { text, ..line })
}

fn is_title(text: &str) -> bool {
    let opens_array = text.matches(array::OPENERS).count() > text.matches(array::CLOSERS).count();
    let is_cell = |word: &str| cell::value(word).is_some() && cell::word(word).is_some();
    let is_mostly_cells =
        2 * words(text).filter(|word| is_cell(word)).count() > words(text).count();
    let has_cell_field =
        text.split([',', ';', '\t']).any(|field| cell::word(cell::unquoted(field)).is_some());
    is_prose(text) && !opens_array && !is_mostly_cells && !has_cell_field
}

/// Whether it has two different letters that are no part of a cell. One alone, as in `xox`, is
/// more likely a sign that we do not know.
fn is_prose(text: &str) -> bool {
    let mut letters = words(text)
        .filter(|word| cell::value(word).is_none() && !is_missing_value(word))
        .flat_map(str::chars)
        .filter(|&character| character.is_alphabetic() && cell::sign(character).is_none())
        .map(|letter| letter.to_ascii_lowercase());
    letters.next().is_some_and(|first| letters.any(|letter| letter != first))
}

/// What programs write for a cell that has no value, such as `nan` or a spreadsheet's `#REF!`.
fn is_missing_value(word: &str) -> bool {
    let names = ["nan", "na", "n/a", "#n/a", "null", "none", "inf", "-inf", "infinity"];
    let is_error = word.starts_with('#') && word.ends_with(['!', '?']);
    is_error || names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;|[]{}()\"'".contains(c))
        .filter(|word| !word.is_empty())
}
