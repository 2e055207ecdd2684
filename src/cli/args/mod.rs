//! The command line's grammar.

mod flags;
mod given;

use std::{ffi::OsString, path::PathBuf};

use clap::{Parser, Subcommand, ValueEnum, ValueHint};

pub use flags::{Flag, FlagValues};

pub use crate::options::Kind;
use given::Given;

use crate::error::phrase::quoted;
use crate::error::{Error, Result};
use crate::{Depths, Format, Pattern};

pub(crate) const EXAMPLES: &str = r#"Examples:
  fractal-export carpet 7 out.png
  fractal-export triangle 3
  fractal-export sierpinski 6 figure.svg --fg teal --bg none
  fractal-export carpet auto wallpaper.png --size 1920x1080 --fit cover --color-by level
  fractal-export sierpinski 0..4 stages.svg --sheet row --width 800 --label "n = {depth}"
  fractal-export carpet 2 blocks.svg --grid --numbers --highlight 3,3,3,3
  fractal-export hilbert 4 curve.pdf --line 0.5mm --size A4
  fractal-export 101/010/101 4 --preview
  fractal-export carpet,triangle 1..5 "out/{pattern}-{depth}.png""#;

#[derive(Debug, Parser)]
#[command(
    version,
    name = "fractal-export",
    bin_name = "fractal-export",
    about = "Draws the Sierpinski carpet and other recursive patterns as pictures",
    after_long_help = EXAMPLES,
    max_term_width = 100,
    override_usage = "fractal-export <PATTERN> [DEPTH] [OUTPUT]... [OPTIONS]\n       fractal-export <COMMAND>",
    arg_required_else_help = true,
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// carpet, sierpinski or another name from 'patterns', or a mask such as 111/101/111
    ///
    /// It may also be a rule set such as "1->10/01;0->01/10", a sequence such as 11/11:carpet, a
    /// .txt, .csv, .tsv or .json file with one of those, or a mask drawn as a small .png or .pbm. A
    /// comma makes a list, and - is standard input.
    #[arg(required = true, value_hint = ValueHint::FilePath)]
    pub pattern: Option<String>,

    /// A number, a range such as 1..5, a list such as 1,3,5, or auto, the default, for the depth that suits the size
    #[arg(allow_negative_numbers = true)]
    pub depth: Option<OsString>,

    /// A file whose extension picks the format, or - for standard output, which is the default.
    /// {pattern}, {depth} and {depth:02} are filled in
    #[arg(value_name = "OUTPUT", value_hint = ValueHint::FilePath)]
    pub outputs: Vec<PathBuf>,

    /// An output, wherever it stands among the arguments. Repeat it for more
    #[arg(short = 'o', long = "output", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub named_outputs: Vec<PathBuf>,

    #[command(flatten)]
    pub flags: Given<false>,
}

impl Arguments {
    /// The pattern, the depth and the outputs, as they were typed.
    pub(crate) fn positionals(&self) -> Vec<String> {
        let depth = self.depth.iter().map(|word| word.to_string_lossy().into());
        let outputs = self.outputs.iter().map(|word| word.to_string_lossy().into());
        self.pattern.iter().cloned().chain(depth).chain(outputs).collect()
    }

    /// The depths, if any were given, and all the outputs. The second argument is an output only
    /// if it has a format's extension, so that no misspelt word becomes a file.
    pub(crate) fn depths_and_outputs(&self) -> Result<(Option<Depths>, Vec<PathBuf>)> {
        let outputs = [&self.outputs[..], &self.named_outputs].concat();
        let Some(second) = &self.depth else { return Ok((None, outputs)) };
        if Format::from_path(second).is_err() {
            return Ok((Some(second.to_string_lossy().parse()?), outputs));
        }

        let mut later = self.outputs.iter().map(|output| output.to_string_lossy());
        if let Some(depth) = later.find(|word| word.parse::<Depths>().is_ok()) {
            let cause = format!("the depth {} comes after an output", quoted(&depth));
            return Err(Error::invalid(cause, "the order is PATTERN DEPTH OUTPUT"));
        }
        Ok((None, [vec![second.into()], outputs].concat()))
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Answer Baekjoon 2447 or 2448: print the figure with N rows
    Judge {
        /// The figure to print
        #[arg(ignore_case = true)]
        figure: ContestFigure,
        /// The number of rows [default: read from standard input]
        #[arg(value_name = "N", allow_negative_numbers = true)]
        rows: Option<String>,
    },
    /// Make every picture in a TOML manifest
    Batch {
        /// The manifest, or - for standard input; its paths are relative to its own folder
        #[arg(value_hint = ValueHint::FilePath)]
        manifest: PathBuf,
        /// Write nothing; name each file that is missing or differs, and exit with 1 if any does
        #[arg(long, conflicts_with = "dry-run")]
        check: bool,
        #[command(flatten)]
        flags: Given<true>,
    },
    /// Print a pattern's size, filled cells, rule and dimension
    Info {
        /// A name, a mask or a rule set, inline or in a file. A comma makes a list
        #[arg(value_hint = ValueHint::FilePath)]
        pattern: String,
        /// A number, a range such as 1..5, or a list
        #[arg(allow_negative_numbers = true)]
        depth: Depths,
        /// Print one JSON object a line, whose counts are strings
        #[arg(long)]
        json: bool,
    },
    /// List the built-in patterns, each with a small picture
    Patterns,
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete in
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

/// A figure that the contest asks for.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ContestFigure {
    #[value(alias = "2447")]
    Carpet,
    #[value(alias = "2448")]
    Triangle,
}

impl ContestFigure {
    pub fn pattern(self) -> Pattern {
        match self {
            Self::Carpet => Pattern::carpet(),
            Self::Triangle => Pattern::triangle(),
        }
    }

    /// The judge's N, which is the number of rows, at each depth.
    pub fn sizes(self) -> Vec<u64> {
        let pattern = self.pattern();
        (0..).map_while(|depth| Some(pattern.size(depth)?.1)).collect()
    }
}
