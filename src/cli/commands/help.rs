//! Help, completions and the manual page. All but the summary come from the definition of the
//! arguments.

use std::io::{self, Write};

use clap::{ColorChoice, Command, CommandFactory, error::ErrorKind};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::args::{Arguments, EXAMPLES};
use crate::cli::failure::REFUSED;
use crate::cli::mistakes::explain_clap;
use crate::cli::terminal;
use crate::error::Result;

/// What `-h` shows: one screen, which clap's list of the options would not fit.
const SUMMARY: &str = include_str!("summary.txt");

/// The grammar, with the help that the `typed` arguments may ask for.
pub(crate) fn grammar(typed: &[String]) -> Command {
    let wants_summary = typed.is_empty() || typed.iter().any(|word| word == "-h");
    let command = Arguments::command();
    if wants_summary { command.override_help(SUMMARY) } else { command }
}

/// Clap hands over help and the version as errors. Prints those, and passes the real ones on.
pub(crate) fn show(error: clap::Error) -> Result<u8> {
    let status = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => 0,
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => REFUSED,
        _ => return Err(explain_clap(&error)),
    };

    // Clap's own choice would colour even a dumb terminal where CI is set.
    let shows_color = terminal::stdout_shows_color();
    let color = if shows_color { ColorChoice::Always } else { ColorChoice::Never };
    let help = error.with_cmd(&Arguments::command().color(color));
    terminal::forgive_closed_pipe(help.print())?;
    Ok(status)
}

pub(crate) fn completions(shell: Shell) -> String {
    // The generator panics when a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "fractal-export", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// One page, with the commands on it rather than on pages of their own that nobody would install.
pub(crate) fn manual() -> io::Result<String> {
    let mut command = Arguments::command().before_help(None);
    command.build();
    let main = Man::new(command.clone());

    let mut page = Vec::new();
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    write_verbatim(&mut page, ".SH SYNOPSIS", &usage(&mut command))?;
    write_verbatim(&mut page, ".SH EXAMPLES", EXAMPLES.trim_start_matches("Examples:\n"))?;
    main.render_options_section(&mut page)?;

    writeln!(page, ".SH COMMANDS")?;
    for subcommand in command.get_subcommands_mut().filter(|command| command.get_name() != "help") {
        write_subcommand(&mut page, subcommand)?;
    }

    let statuses = "0: done\n1: a read or a write failed, or --check found a difference\n\
                    2: the request is wrong or refused\n128 + N: ended by signal N";
    write_verbatim(&mut page, ".SH EXIT STATUS", statuses)?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}

fn write_subcommand(page: &mut Vec<u8>, command: &mut Command) -> io::Result<()> {
    let heading = format!(".SS {}", command.get_name());
    write_verbatim(page, &heading, &usage(command))?;

    let part = Man::new(command.clone().mut_arg("help", |help| help.hide(true)));
    let mut text = Vec::new();
    part.render_description_section(&mut text)?;
    part.render_options_section(&mut text)?;
    // Its sections become paragraphs.
    for line in String::from_utf8_lossy(&text).lines() {
        writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    Ok(())
}

fn usage(command: &mut Command) -> String {
    command.render_usage().to_string().replace("Usage:", "")
}

fn write_verbatim(page: &mut Vec<u8>, heading: &str, text: &str) -> io::Result<()> {
    writeln!(page, "{heading}\n.nf")?;
    for line in text.lines() {
        writeln!(page, "{}", line.trim().replace('-', "\\-").replace('\'', "\\(aq"))?;
    }
    writeln!(page, ".fi")
}
