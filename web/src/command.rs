//! A download as the command that makes it, or as a job in a manifest.

use fractal_export::Options;

use crate::{invocation::Invocation, problem::Result};

/// The command, quoted for a POSIX shell or fish.
pub fn command_line(invocation: &Invocation<'_>) -> Result<String> {
    let arguments = arguments(invocation)?.map(|(_, word)| word);
    let options = invocation.options.values.iter().flat_map(|(key, text)| {
        [format!("--{key}")].into_iter().chain((!Options::is_switch(key)).then(|| text.clone()))
    });
    let words: Vec<String> = if arguments.iter().any(|word| word.starts_with('-')) {
        options.chain(["--".into()]).chain(arguments).collect()
    } else {
        arguments.into_iter().chain(options).collect()
    };
    Ok(words.iter().fold("fractal-export".into(), |line, word| line + " " + &shell_word(word)))
}

pub fn manifest_job(invocation: &Invocation<'_>) -> Result<String> {
    let line = |(key, text): (&str, String)| match Options::is_switch(key) {
        true => format!("{key} = true\n"),
        false => format!("{key} = {}\n", toml_string(&text)),
    };
    let lines = arguments(invocation)?.into_iter().chain(invocation.options.meant()).map(line);
    Ok(["[[job]]\n".into()].into_iter().chain(lines).collect())
}

fn arguments(
    Invocation { form, depths, .. }: &Invocation<'_>,
) -> Result<[(&'static str, String); 3]> {
    Ok([("pattern", form.word.clone()), ("depth", depths.clone()), ("output", form.file_name()?)])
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

fn toml_string(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        _ if c.is_control() => format!("\\u{:04x}", u32::from(c)),
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
