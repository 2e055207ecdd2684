//! The one definition of each option, for the command line and for manifests alike.

use super::values;
use crate::cli::failure::Result;
use crate::{Format, Options};

/// What a job's options come to.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub options: Options,
    pub format: Option<Format>,
    pub preview: bool,
    pub dry_run: bool,
    pub quiet: bool,
    /// About values that were read, but hardly as they were meant.
    pub warnings: Vec<String>,
}

#[derive(Debug)]
pub struct Flag {
    /// The long name, which is also the key in a manifest.
    pub key: &'static str,
    pub alias: Option<&'static str>,
    pub short: Option<char>,
    pub help: &'static str,
    pub action: Action,
}

#[derive(Debug)]
pub enum Action {
    Switch(fn(&mut Settings) -> &mut bool),
    /// With the name of the value in the help.
    Value(&'static str, fn(&mut Settings, &str) -> Result<()>),
}

impl Flag {
    const fn new(key: &'static str, action: Action, help: &'static str) -> Self {
        Self { key, alias: None, short: None, help, action }
    }

    const fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    const fn alias(self, name: &'static str) -> Self {
        Self { alias: Some(name), ..self }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        GROUPS.iter().flat_map(|(_, flags)| *flags)
    }

    pub fn find(key: &str) -> Option<&'static Self> {
        Self::all().find(|flag| flag.key == key)
    }

    /// Whether the key names an option that takes no value.
    pub fn is_switch(key: &str) -> bool {
        Self::find(key).is_some_and(|flag| matches!(flag.action, Action::Switch(_)))
    }

    /// Sets the option. A switch ignores the text.
    pub fn apply(&self, settings: &mut Settings, text: &str) -> Result<()> {
        match self.action {
            Action::Switch(field) => *field(settings) = true,
            Action::Value(name, set) => {
                if matches!(name, "LENGTH" | "SIZE") && values::has_dotted_thousands(text) {
                    let (key, whole) = (self.key, text.replace('.', ""));
                    settings.warnings.push(format!(
                        "the dot in --{key} {text} is a decimal point; for thousands, write {whole}"
                    ));
                }
                set(settings, text)
                    .map_err(|failure| failure.at(format_args!("--{}", self.key)))?;
            }
        }
        Ok(())
    }
}

/// An action that stores a value in a field of [`Options`], as it parses or as `read` reads it.
macro_rules! option {
    ($field:ident, $name:literal) => {
        option!($field, $name, str::parse)
    };
    ($field:ident, $name:literal, $read:expr) => {
        Action::Value($name, |settings, text| {
            settings.options.$field = Some($read(text)?);
            Ok(())
        })
    };
}

macro_rules! switch {
    ($($field:ident).+) => {
        Action::Switch(|settings| &mut settings.$($field).+)
    };
}

/// The options under their headings in the help.
pub(super) static GROUPS: &[(Option<&str>, &[Flag])] = &[
    (None, OUTPUT),
    (None, RUN),
    (Some("Size"), SIZE),
    (Some("Colour"), COLOUR),
    (Some("Some formats"), SOME_FORMATS),
];

static OUTPUT: &[Flag] = &[
    Flag::new(
        "format",
        Action::Value("FORMAT", |settings, text| {
            settings.format = Some(text.parse()?);
            Ok(())
        }),
        "The format, whatever the extension: {formats}",
    )
    .short('f'),
    Flag::new(
        "preview",
        switch!(preview),
        "Draw the picture in the terminal, fitted to the window",
    ),
];

/// These change how a job runs and not what it draws, so `batch` takes them too.
pub(super) static RUN: &[Flag] = &[
    Flag::new(
        "dry-run",
        switch!(dry_run),
        "Check everything and list each file with its size; write nothing",
    )
    .short('n'),
    Flag::new(
        "allow-huge",
        switch!(options.allow_huge),
        "Lift the guards against huge output, up to the format's own limit",
    ),
    Flag::new("quiet", switch!(quiet), "Show no progress and no summary").short('q'),
];

static SIZE: &[Flag] = &[
    Flag::new(
        "scale",
        option!(scale, "N", values::scale),
        "Pixels a cell: N, or NxM for N wide and M high [default: 1]",
    )
    .short('s'),
    Flag::new(
        "width",
        option!(width, "LENGTH"),
        "The whole picture's width: 800, 120mm, 12cm, 5in or 300pt. Pixels are shaded to fit",
    ),
    Flag::new(
        "height",
        option!(height, "LENGTH"),
        "The whole picture's height. One of the two keeps the proportions; both stretch",
    ),
    Flag::new(
        "size",
        option!(page, "SIZE"),
        "The page, with the picture centred: 1920x1080, 210x297mm, A4 or A4-landscape",
    ),
    Flag::new(
        "fit",
        option!(fit, "FIT"),
        "How the picture meets a page with both sides given: contain, cover, stretch or whole",
    ),
    Flag::new(
        "sharp",
        switch!(options.sharp),
        "No shades: each pixel shows the cell under its centre",
    ),
    Flag::new(
        "sheet",
        option!(sheet, "N"),
        "Put all the pictures in one output: row, column, or N to a row",
    ),
    Flag::new(
        "gap",
        option!(gap, "N"),
        "Between a sheet's panels: N cells, N% of a panel, or a length [default: 5%]",
    ),
    Flag::new(
        "dpi",
        option!(dpi, "N", values::positive_u16),
        "Pixels an inch, for physical lengths and stored in the file [default: 96]",
    ),
    Flag::new(
        "margin",
        option!(margin, "N"),
        "Background on every side: N cells, N% of the width, or a length such as 20px [default: 0]",
    )
    .short('m'),
    Flag::new(
        "crop",
        option!(crop, "X,Y,W,H", values::window),
        "Draw only this window of cells, counted from the top left",
    ),
];

static COLOUR: &[Flag] = &[
    Flag::new(
        "fg",
        option!(foreground, "COLOR"),
        "Any CSS colour; in SVG also currentColor [default: black]",
    )
    .alias("foreground"),
    Flag::new("bg", option!(background, "COLOR"), "Any CSS colour, or none [default: white]")
        .alias("background"),
    Flag::new(
        "color-by",
        option!(color_by, "WHAT"),
        "Give a colour to each symbol, each level of holes, or each copy: symbol, level or copy",
    )
    .alias("colour-by"),
    Flag::new(
        "palette",
        option!(palette, "COLORS"),
        "Those colours: a list such as navy,gold, or a scheme such as viridis or tableau10",
    ),
    Flag::new(
        "dark-fg",
        option!(dark_foreground, "COLOR"),
        "SVG: the foreground in a dark colour scheme",
    ),
    Flag::new(
        "dark-bg",
        option!(dark_background, "COLOR"),
        "SVG: the background in a dark colour scheme",
    ),
    Flag::new("invert", switch!(options.invert), "Draw the empty cells instead of the filled ones")
        .short('i'),
];

static SOME_FORMATS: &[Flag] = &[
    Flag::new(
        "title",
        option!(title, "TEXT", values::text),
        "SVG, PDF, EPS, PNG: the title, which is also an SVG's accessible name",
    ),
    Flag::new(
        "flat",
        switch!(options.flat),
        "SVG, PDF, EPS: write out every rectangle, with no references",
    ),
    Flag::new(
        "outline",
        switch!(options.outline),
        "SVG, PDF, EPS: draw only the boundary, as closed hairlines for cutters and plotters. \
         DXF always does",
    ),
    Flag::new(
        "grow",
        option!(grow, "LENGTH"),
        "Outlines: move outward by this much, such as 0.1mm, for a cutter's kerf and to join \
         corners",
    ),
    Flag::new(
        "animate",
        switch!(options.animate),
        "GIF, PNG: loop through the depths from 0 to DEPTH",
    ),
    Flag::new(
        "delay",
        option!(delay, "MS", values::positive_u16),
        "GIF, PNG: milliseconds that the animation shows each depth [default: 700]",
    ),
];
