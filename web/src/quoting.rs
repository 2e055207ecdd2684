//! Words as text that reads back as the same words, in a shell or in a manifest.

/// The command with these words, for a POSIX shell or fish.
pub fn command_line(words: impl Iterator<Item = String>) -> String {
    words.fold("fractal-export".into(), |line, word| line + " " + &shell_word(&word))
}

fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.,/".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    // A backslash leaves the quotes too, since fish gives it a meaning inside them.
    let escape = |c: char| if matches!(c, '\'' | '\\') { format!("'\\{c}'") } else { c.into() };
    format!("'{}'", word.chars().map(escape).collect::<String>())
}

pub fn toml_string(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        _ if c.is_control() => format!("\\u{:04x}", u32::from(c)),
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
