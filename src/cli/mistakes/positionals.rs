//! A pattern, a depth and outputs that are not in that order, or not one word each.
//!
//! These are looked for only once a request has been refused, to say better why.

use std::path::Path;

use clap::{Command, CommandFactory};

use crate::cli::args::Arguments;
use crate::cli::input::{self, patterns};
use crate::cli::names::has_extension;
use crate::error::phrase::{quoted, suggestion};
use crate::error::{Error, ErrorKind, key};
use crate::{Color, Depths, Format, Pattern, Size};

/// The mistake in the arguments that led to `error`, or else that error.
pub(crate) fn explain_positionals(arguments: &Arguments, error: Error) -> Error {
    // A wrong value is the likelier cause of any stray word, as in `--fg --bg red`.
    if error.key().is_some_and(|key| key != key::DEPTH.name) {
        return error;
    }
    let words = arguments.positionals();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let [first, rest @ ..] = &words[..] else { return error };
    // With a format, any word after the depth is a fine name for a file.
    let has_depth = rest.first().is_some_and(|second| is_depth(second));
    let rest = if has_depth && arguments.flags.has("format") { &rest[..1] } else { rest };
    let words = &words[..=rest.len()];

    let mistake = space_in_list(words)
        .or_else(|| mask_in_several_words(words))
        .or_else(|| name_in_two_words(words))
        .or_else(|| several_patterns(words))
        .or_else(|| wrong_order(words))
        .or_else(|| no_pattern(first, rest))
        .or_else(|| several_depths(rest))
        .or_else(|| rest.iter().find_map(|word| stray_word(word)))
        .or_else(|| word_before_depth(words));
    mistake.unwrap_or_else(|| with_hint_for_missing_file(first, error))
}

fn is_depth(word: &str) -> bool {
    word.parse::<Depths>().is_ok()
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok()
}

/// A number is more likely a depth than a mask.
fn is_inline_pattern(word: &str) -> bool {
    !is_depth(word) && !is_number(word) && word.parse::<Pattern>().is_ok()
}

fn is_mask_file(word: &str) -> bool {
    patterns::mask_file(word, Path::new("")).is_some()
}

fn is_output(word: &str) -> bool {
    Format::from_path(word).is_ok()
}

/// `carpet, vicsek 3`, or `carpet 1, 2`.
fn space_in_list(words: &[&str]) -> Option<Error> {
    let pair = words.windows(2).find(|pair| pair[0].ends_with(',') && !is_output(pair[1]))?;
    Some(Error::invalid("a space ends a list", format!("write {}", pair.concat())))
}

/// `111 101 111 3`.
fn mask_in_several_words(words: &[&str]) -> Option<Error> {
    let width = words[0].len();
    let is_row = |word: &&str| word.len() == width && word.chars().all(|cell| "01".contains(cell));
    let rows: Vec<&str> = words.iter().copied().take_while(is_row).collect();
    (rows.len() > 2)
        .then(|| Error::invalid("a mask is one word", format!("write {}", rows.join("/"))))
}

/// `sierpinski triangle 5`.
fn name_in_two_words(words: &[&str]) -> Option<Error> {
    let name = words.get(..2)?.join("-");
    let pattern = name.parse::<Pattern>().ok()?;
    Pattern::builtins().any(|builtin| builtin == pattern).then(|| {
        let typed = quoted(&words[..2].join(" "));
        Error::invalid(
            format!("a pattern's name is one word, and {typed} is two"),
            format!("write {name}"),
        )
    })
}

/// `hilbert curve 4`, or `carpet depth 3`.
fn word_before_depth(words: &[&str]) -> Option<Error> {
    let [pattern, word, depth, ..] = words else { return None };
    (word.chars().all(char::is_alphabetic) && !is_depth(word) && is_depth(depth)).then(|| {
        Error::invalid(
            format!("{} stands between the pattern and its depth", quoted(word)),
            format!("write '{pattern} {depth}', with commas if there are several patterns"),
        )
    })
}

/// `carpet vicsek 3`, or what a shell makes of `masks/*.txt 3`.
fn several_patterns(words: &[&str]) -> Option<Error> {
    let extension = |word| Path::new(word).extension();
    let is_like_first = |word| {
        is_mask_file(word) && extension(word) == extension(words[0]) && Path::new(word).exists()
    };
    let count =
        words.iter().take_while(|&&word| is_inline_pattern(word) || is_like_first(word)).count();
    let (list, rest) = words.split_at(count);
    // Otherwise the second file may be meant as the output.
    let has_depth = rest.first().is_some_and(|word| is_depth(word));
    if count < 2 || !(has_depth || list.iter().all(|word| is_inline_pattern(word))) {
        return None;
    }

    const MOST_SHOWN: usize = 6;
    let more = if count > MOST_SHOWN { ", and so on" } else { "" };
    Some(Error::invalid(
        format!("{count} patterns stand where one argument belongs"),
        format!("put commas between them: {}{more}", list[..count.min(MOST_SHOWN)].join(",")),
    ))
}

/// `carpet out.png 3`, or `3 carpet out.png`.
fn wrong_order(words: &[&str]) -> Option<Error> {
    let mut others = words.to_vec();
    let pattern = others.remove(words.iter().position(|word| is_inline_pattern(word)).unwrap_or(0));
    let (depths, outputs): (Vec<&str>, Vec<&str>) = others.iter().partition(|word| is_depth(word));
    let is_a_request = (pattern.parse::<Pattern>().is_ok() || is_mask_file(pattern))
        && depths.len() <= 1
        && outputs.iter().all(|word| is_output(word));

    let ordered = [&[pattern][..], &depths, &outputs].concat();
    (is_a_request && ordered != words).then(|| {
        Error::invalid(
            "the order of the arguments is PATTERN DEPTH OUTPUT",
            format!("write '{}'", ordered.join(" ")),
        )
    })
}

/// A first word that is no pattern, which matters more than what follows it.
fn no_pattern(first: &str, rest: &[&str]) -> Option<Error> {
    let unknown_command = |hint| Error::invalid(format!("unknown command {}", quoted(first)), hint);
    if has_extension(first, &["toml"]) {
        return Some(unknown_command(format!("put 'batch' before a manifest: batch {first}")));
    }
    let is_elsewhere =
        is_mask_file(first) || input::is_standard_input(first) || Path::new(first).is_file();
    if is_elsewhere || first.contains(',') || input::is_stream(Path::new(first)) {
        return None;
    }
    let error = first.parse::<Pattern>().err()?;

    let command = Arguments::command();
    let commands = command.get_subcommands().map(Command::get_name).chain(["--help", "--version"]);
    Some(if command.find_subcommand(first).is_some() {
        Error::invalid(format!("the command '{first}' comes after an option"), "put it first")
    } else if ["list", "ls"].contains(&first) {
        unknown_command("'fractal-export patterns' lists the patterns".into())
    } else if let Some(near) = suggestion(first, commands) {
        unknown_command(near)
    } else if is_output(first) || (is_depth(first) && !rest.iter().any(|word| is_depth(word))) {
        Error::invalid("the pattern is missing", "it comes first, as in 'carpet 3 out.png'")
    } else if ["draw", "render", "export", "generate"].contains(&first) && !rest.is_empty() {
        unknown_command(format!("the pattern comes first: {}", rest.join(" ")))
    } else {
        error
    })
}

/// `carpet 1 2 3`, `carpet 1 to 3`, or `carpet 3 800 out.png`.
fn several_depths(words: &[&str]) -> Option<Error> {
    let depths: Vec<&str> = words.iter().copied().filter(|word| is_depth(word)).collect();
    let several = match words {
        _ if depths.len() < 2 => return None,
        [first, ".." | "-" | "to", last, ..] => format!("{first}..{last}"),
        _ => depths.join(","),
    };
    Some(Error::invalid(
        format!("{} numbers stand where one depth belongs", depths.len()),
        format!("for several depths, write {several}; for a size, use --width"),
    ))
}

/// A word after the pattern that is neither a depth nor a file.
fn stray_word(word: &str) -> Option<Error> {
    if word == "-" || is_depth(word) || is_number(word) {
        return None;
    }
    let error = Format::from_path(word).err()?;
    let extension = Path::new(word).extension().unwrap_or_default().to_string_lossy();
    if extension.starts_with(char::is_alphabetic) && extension.chars().all(char::is_alphanumeric) {
        return Some(error);
    }
    let hint = if let Ok(format) = word.parse::<Format>() {
        format!("name a file, such as out.{}", format.extension())
    } else if word.parse::<Color>().is_ok() {
        format!("for a colour, write --fg {word}")
    } else if word.parse::<Size>().is_ok() {
        format!("for a size, write --size {word}")
    } else {
        return None;
    };
    Some(Error::invalid(format!("{} is neither a depth nor a file's name", quoted(word)), hint))
}

fn with_hint_for_missing_file(first: &str, error: Error) -> Error {
    let is_missing = is_mask_file(first) && !first.contains(',') && !Path::new(first).exists();
    if !is_missing || error.kind() != ErrorKind::Io || error.hint().is_some() {
        return error;
    }
    error.with_hint(match first.contains(['*', '?']) {
        true => "a wildcard makes no list: name the files with commas between them",
        false => "the first argument is the pattern, as in 'carpet 3 out.png'",
    })
}
