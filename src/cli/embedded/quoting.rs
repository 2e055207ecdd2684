//! Words as text that reads back as the same words, in a shell or in a manifest.

use super::PROGRAM;
use crate::cli::args::{Action, Flag};

/// The command with these words, for a POSIX shell or fish.
pub fn command_line(words: &[String]) -> String {
    words.iter().fold(PROGRAM.into(), |line, word| line + " " + &shell_word(word))
}

fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.,/".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    // A backslash leaves the quotes too, since fish gives it a meaning inside them.
    let spell = |c: char| if matches!(c, '\'' | '\\') { format!("'\\{c}'") } else { c.into() };
    format!("'{}'", word.chars().map(spell).collect::<String>())
}

pub(super) fn manifest_job(arguments: &[(&str, &String)], flags: &[(&Flag, String)]) -> String {
    let arguments = arguments.iter().map(|(key, text)| format!("{key} = {}\n", toml_string(text)));
    let options = flags.iter().map(|(flag, text)| match flag.action {
        Action::Switch(_) => format!("{} = true\n", flag.key),
        Action::Value(..) => format!("{} = {}\n", flag.key, toml_string(text)),
    });
    ["[[job]]\n".into()].into_iter().chain(arguments).chain(options).collect()
}

fn toml_string(text: &str) -> String {
    let spell = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        _ if c.is_control() => format!("\\u{:04x}", u32::from(c)),
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(spell).collect::<String>())
}
