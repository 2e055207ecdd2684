//! What to write in place of a line that is not TOML.

use super::keys::{self, BACKSLASH_HINT, PATTERN};
use crate::cli::args::Flag;

/// The quotes that word processors put in.
const CURLY_DOUBLE: [char; 3] = ['“', '”', '„'];
const CURLY_SINGLE: [char; 2] = ['‘', '’'];

/// A longer line is not repeated in a hint.
const LONGEST_SHOWN: usize = 100;

/// `message` is the parser's.
pub(super) fn hint(message: &str, line: &str) -> String {
    if message.contains("escape") || message.contains("unicode") {
        return BACKSLASH_HINT.into();
    }
    if line.starts_with("```") {
        return "remove the lines of backticks that came with the pasted text".into();
    }
    if line.contains('\u{a0}') {
        return "this line has a no-break space, as text from a web page may: type it again".into();
    }
    let line = line.trim();
    let entry = entry(line).filter(|_| line.len() <= LONGEST_SHOWN);
    if message.contains("duplicate") {
        return for_duplicate(line, entry.map(|(key, _)| key));
    }
    let general = "a manifest is TOML, where strings and ranges need quotes: depth = \"1..5\"";
    entry.and_then(|(key, value)| for_value(key, value)).unwrap_or(general.into())
}

/// The key and the value, with `=` between them or a `:` as in YAML.
fn entry(line: &str) -> Option<(&'static str, &str)> {
    let (name, value) = line.split_once(['=', ':'])?;
    Some((keys::canonical(name).ok()?, value.trim()))
}

fn for_duplicate(line: &str, key: Option<&str>) -> String {
    let names_job = line.trim_start_matches(['[', ' ']).to_ascii_lowercase().starts_with("job");
    match key {
        _ if names_job => "start every job with [[job]], in double brackets".into(),
        Some(PATTERN) => "start every job with [[job]], or give one job a list of patterns".into(),
        Some(key) if keys::takes_a_list(key) => {
            format!("give them as one list: {key} = [\"...\", \"...\"]")
        }
        _ => "keep one of the two".into(),
    }
}

fn for_value(key: &str, value: &str) -> Option<String> {
    let straight = value.replace(CURLY_DOUBLE, "\"").replace(CURLY_SINGLE, "'");
    if straight != value {
        return Some(format!("TOML has only straight quotes: {key} = {straight}"));
    }
    if Flag::find(key).is_some_and(Flag::is_switch) {
        return Some(format!("write {key} = true or {key} = false"));
    }
    let value = value.split(" #").next()?.trim_end_matches([',', ';', ' ']);
    let text = value.trim_matches(['"', '\'']);
    let is_plain = !text.is_empty() && !text.contains(['"', '[', '\\']);
    is_plain.then(|| format!("a value follows =, and text needs quotes: {key} = \"{text}\""))
}
