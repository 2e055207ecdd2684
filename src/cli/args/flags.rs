//! The flags, for the command line and for manifests alike: the library's options, and the few
//! that only the command has.

use std::{collections::BTreeMap, path::PathBuf};

use crate::cli::names::has_extension;
use crate::error::{Result, key};
use crate::options::{Kind, ROWS, Section, Usage};
use crate::{Format, Options};

/// What a job's flags come to.
#[derive(Clone, Debug, Default)]
pub struct FlagValues {
    pub options: Options,
    /// The options whose values are in files that have not been read yet, by key.
    pub files: BTreeMap<&'static str, PathBuf>,
    /// The text of the page's sides that were given with no unit, by key.
    pub bare_sides: BTreeMap<&'static str, String>,
    pub format: Option<Format>,
    pub preview: bool,
    pub dry_run: bool,
    pub quiet: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Flag {
    /// The long name, which is also the key in a manifest.
    pub key: &'static str,
    pub(crate) usage: &'static Usage,
}

static OWN: [(&str, Usage); 4] = [
    (
        "format",
        Section::Output
            .value(Kind::Format, "FORMAT", "The format, whatever the extension: {formats}")
            .short('f'),
    ),
    ("preview", Section::Output.switch("Draw the picture in the terminal, fitted to the window")),
    (
        "dry-run",
        Section::Run
            .switch("Check everything and list each file with its size; write nothing")
            .short('n'),
    ),
    ("quiet", Section::Run.switch("Show no progress and no summary").short('q')),
];

impl Flag {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let options =
            ROWS.iter().filter(|row| row.key != key::DEPTH).map(|row| (row.key.name, &row.usage));
        OWN.iter()
            .map(|(key, usage)| (*key, usage))
            .chain(options)
            .map(|(key, usage)| Self { key, usage })
    }

    pub(crate) fn find(key: &str) -> Option<Self> {
        Self::all().find(|flag| flag.key == key)
    }

    /// Its other names. People try `--color` before they have read of `--fg`.
    pub(crate) fn aliases(self) -> impl Iterator<Item = &'static str> {
        let guessed: &[&str] = if self.key == key::FG.name { &["color", "colour"] } else { &[] };
        self.usage.alias.into_iter().chain(guessed.iter().copied())
    }

    pub fn kind(self) -> Kind {
        self.usage.kind
    }

    /// Whether it takes several values.
    pub fn repeats(self) -> bool {
        self.usage.repeats
    }

    /// Whether it says what is drawn, and not how the command runs.
    pub fn changes_the_picture(self) -> bool {
        !matches!(self.usage.section, Section::Output | Section::Run)
    }

    /// The keys of which it needs any to have an effect.
    pub fn prerequisites(self) -> impl Iterator<Item = &'static str> {
        self.usage.idle_without.iter().map(|key| key.name)
    }

    pub(crate) fn is_switch(self) -> bool {
        self.usage.kind == Kind::Switch
    }

    /// Sets the flag from the text of each value. A switch has none.
    pub fn apply(self, settings: &mut FlagValues, texts: &[&str]) -> Result<()> {
        match (self.key, self.usage.kind, texts) {
            (_, Kind::Format, [text]) => {
                let format = text.parse::<Format>().map_err(|error| error.at("--format"))?;
                settings.format = Some(format);
            }
            (key, Kind::Font, [path]) => _ = settings.files.insert(key, path.into()),
            (key, Kind::Palette, [path]) if has_extension(path, &["gpl", "hex"]) => {
                settings.files.insert(key, path.into());
            }
            (key, Kind::Side | Kind::Page, [text]) if has_no_unit(text) => {
                settings.options.read(key, texts)?;
                settings.bare_sides.insert(key, text.trim().into());
            }
            ("preview", ..) => settings.preview = true,
            ("dry-run", ..) => settings.dry_run = true,
            ("quiet", ..) => settings.quiet = true,
            (key, Kind::Switch, _) => settings.options.read(key, &["true"])?,
            (key, Kind::Window, _) => settings.options.read(key, &[&texts.join(";")])?,
            (key, ..) => settings.options.read(key, texts)?,
        }
        Ok(())
    }
}

/// Such as `120` or `120x80`.
fn has_no_unit(sides: &str) -> bool {
    !sides.contains(|letter: char| letter.is_alphabetic() && !matches!(letter, 'x' | 'X'))
}
