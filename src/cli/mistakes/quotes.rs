//! Single quotes, which `cmd.exe` leaves on an argument and does not group words by.

use crate::cli::args::{Flag, Kind};
use crate::error::{Error, Result};

/// Refuses arguments that stand in single quotes.
pub(crate) fn check_quotes(arguments: &[String]) -> Result<()> {
    for (index, argument) in arguments.iter().enumerate() {
        let Some(words) = in_single_quotes(&arguments[index..]) else { continue };
        let follows_caption = arguments[..index].last().is_some_and(|word| takes_a_caption(word));
        // A caption may well be in quotes, and two quotes are two characters for text.
        if words.len() == 1 && (follows_caption || argument.len() <= 2) {
            continue;
        }

        let typed = words.join(" ");
        return Err(Error::invalid(
            format!("the single quotes of {typed} have reached the command, as they do in cmd.exe"),
            format!("use double quotes: \"{}\"", &typed[1..typed.len() - 1]),
        ));
    }
    Ok(())
}

/// The words from an opening quote at the very start to the closing one, with no option between.
fn in_single_quotes(words: &[String]) -> Option<&[String]> {
    let first = words[0].strip_prefix('\'')?;
    let later = words[1..].iter().map(String::as_str).take_while(|word| !word.starts_with("--"));
    let last = [first].into_iter().chain(later).position(|word| word.ends_with('\''))?;
    Some(&words[..=last])
}

fn takes_a_caption(option: &str) -> bool {
    option.strip_prefix("--").and_then(Flag::find).is_some_and(|flag| flag.kind() == Kind::Text)
}
