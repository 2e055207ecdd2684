//! Numbers, lists and users' text as messages write them.

use std::fmt::Display;

use super::{Naming, Words};

/// A whole number with commas between the thousands.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    let mut text = number.into().to_string();
    for position in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(position, ',');
    }
    text
}

/// "1 cell" or "2 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

/// A size in the largest binary unit that it fills.
pub(crate) fn byte_size(bytes: impl Into<u128>) -> String {
    const UNITS: [&str; 6] = ["KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
    let bytes = bytes.into();
    let power = (bytes.max(1).ilog2() as usize / 10).min(UNITS.len());
    if power == 0 {
        return format!("{bytes} bytes");
    }
    let amount = format!("{:.1}", bytes as f64 / 1024_f64.powi(power as i32));
    format!("{} {}", amount.trim_end_matches(".0"), UNITS[power - 1])
}

/// A user's text in quotes, and cut short.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let start: String = text.chars().take(LONGEST).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    // Text pasted from a web page often has one of these, and it looks like any other space.
    format!("'{}{ellipsis}'", start.replace('\u{a0}', "\\u{a0}"))
}

/// The text without anything that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders_text {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// [A list](Words::list) that names no option.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    Words::list(items, conjunction).render(Naming::Methods)
}

/// "did you mean ...?" for the candidate that `word` is most likely a slip for.
pub(crate) fn suggestion<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    let word: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
    let letters = word.trim_start_matches('-').chars().count();
    let tolerance = 1 + letters / 7;
    candidates
        .into_iter()
        .map(|candidate| {
            let slips = strsim::osa_distance(&word, candidate);
            // Of equally near words, people more often get the start right.
            (slips, word.chars().next() != candidate.chars().next(), candidate)
        })
        .filter(|&(slips, _, candidate)| {
            slips <= tolerance
                || (letters >= 3 && candidate.starts_with(&word))
                || word.rsplit(' ').next() == Some(candidate)
        })
        .min()
        .map(|(_, _, candidate)| format!("did you mean '{candidate}'?"))
}

/// A suggestion if one is near, and otherwise all the choices.
pub(crate) fn choices<'a>(word: &str, candidates: impl Iterator<Item = &'a str> + Clone) -> String {
    suggestion(word, candidates.clone())
        .unwrap_or_else(|| format!("use {}", listed(candidates, "or")))
}

/// As [`choices`], for an extension. Extensions are so short that another letter makes another
/// format, so only letters that are swapped, doubled or left out count as a slip.
pub(crate) fn extension_choices(word: &str, known: &[&str]) -> String {
    let word = word.to_ascii_lowercase();
    let has_its_letters = |candidate: &&str| {
        let is_within = |one: &str, other: &str| one.chars().all(|letter| other.contains(letter));
        is_within(&word, candidate)
            && (word.len() + 1 == candidate.len() || is_within(candidate, &word))
    };
    suggestion(&word, known.iter().copied().filter(has_its_letters))
        .unwrap_or_else(|| format!("use {}", listed(known, "or")))
}

/// A character in quotes with its code point, since many look alike.
pub(crate) fn character_name(character: char) -> String {
    format!("{} (U+{:04X})", quoted(&character.to_string()), u32::from(character))
}
