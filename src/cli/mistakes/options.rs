//! Options that clap refuses. Its own suggestions are often far from what was typed.

use clap::error::{ContextKind, ErrorKind};

use crate::Format;
use crate::cli::args::{Flag, Kind};
use crate::error::Error;
use crate::error::phrase::{quoted, suggestion};

/// Options that people expect, and what does their job here.
const EXPECTED: &[(&[&str], &str)] = &[
    (
        &["--depth", "-d", "--level", "--levels", "--iterations", "--order", "--depths"],
        "the depth comes after the pattern, as in 'carpet 3 out.png'",
    ),
    (
        &["--pattern", "-p", "--type", "--fractal"],
        "the pattern comes first, as in 'carpet 3 out.png'",
    ),
    (&["-w"], "use --width"),
    (&["-c"], "use --fg for one colour, or --color-by for several"),
    (
        &["--colors", "--colours", "--cmap", "--gradient", "--rainbow"],
        "use --color-by level, copy or path, with --palette for the colours",
    ),
    (&["--dark"], "use --bg black, and the figure turns white"),
    (&["--ascii"], "name no file for text in the terminal, or one such as out.txt"),
    (&["--paper"], "use --size"),
    (
        &["--landscape", "--portrait", "--orientation"],
        "put it after a paper's name, as in --size A4-landscape",
    ),
    (&["--line-width", "--stroke", "--stroke-width"], "use --line"),
    (&["--mask"], "a mask stands in place of the pattern, as in '101/010/101 3 out.png'"),
    (&["--transparent"], "use --bg none"),
    (&["--resolution"], "use --width or --size for the pixels, or --dpi for print"),
    (
        &["--caption", "--text"],
        "use --label for text under each picture, or --heading for text above",
    ),
    (&["--list"], "'fractal-export patterns' lists the patterns"),
    (&["-v"], "use --version"),
];

pub(crate) fn explain_clap(error: &clap::Error) -> Error {
    let typed = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let clearer = match error.kind() {
        ErrorKind::UnknownArgument => unknown_option(&typed),
        ErrorKind::InvalidValue => missing_color(&typed),
        _ => None,
    };
    clearer.unwrap_or_else(|| Error::from_clap(error))
}

fn unknown_option(typed: &str) -> Option<Error> {
    let flags: Vec<String> = Flag::all().map(|flag| format!("--{}", flag.key)).collect();
    let flags = || flags.iter().map(String::as_str).chain(["--output"]);
    let hint = match EXPECTED.iter().find(|(names, _)| names.contains(&typed)) {
        Some((_, hint)) => hint.to_string(),
        // Clap's message names the form of a command that does not take this.
        None if !typed.starts_with("--") || flags().any(|flag| flag == typed) => return None,
        None if let Ok(format) = typed[2..].parse::<Format>() => {
            format!("the output's extension picks the format, as in out.{}", format.extension())
        }
        None => suggestion(typed, flags()).unwrap_or("--help lists the options".into()),
    };
    Some(Error::invalid(format!("unknown option {}", quoted(typed)), hint))
}

/// `usage` is the option with the name of its value, such as `--fg <COLOR>`.
fn missing_color(usage: &str) -> Option<Error> {
    let (option, _) = usage.split_once(' ')?;
    let flag = Flag::find(option.strip_prefix("--")?)?;
    matches!(flag.kind(), Kind::Color | Kind::Palette).then(|| {
        Error::invalid(
            format!("{option} has no colour after it"),
            format!("a shell takes # for the start of a comment, so write {option} \"#ff0000\""),
        )
    })
}
