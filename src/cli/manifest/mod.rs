//! A TOML manifest as jobs.

mod keys;
mod syntax;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::args::FlagValues;
use super::input;
use crate::Depths;
use crate::cli::job::{Job, Origin};
use crate::error::phrase::{quoted, suggestion};
use crate::error::{Error, Result};
use keys::{DEPTH, OUTPUT, PATTERN};

/// Some 25,000 jobs. The TOML parser can take several hundred times a file's size in memory.
const LONGEST_MANIFEST: u64 = 2 << 20;

/// Every job holds a copy of the defaults. This bounds all the copies together.
const MOST_INHERITED_BYTES: usize = 64 * LONGEST_MANIFEST as usize;

pub(crate) fn read(path: &Path) -> Result<Vec<Job>> {
    const CONTENT: &str = "a manifest";
    // The names of these two have no folder, so their paths are relative to the working one.
    if input::is_standard_input(path) {
        let text = input::read_standard_input(CONTENT, LONGEST_MANIFEST)?;
        return parse(&text, Path::new(input::STANDARD_INPUT));
    }
    let name = if input::is_stream(path) { Path::new("the pipe") } else { path };
    parse(&input::read_file(path, CONTENT, LONGEST_MANIFEST)?, name)
}

pub fn parse(text: &str, path: &Path) -> Result<Vec<Job>> {
    let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let parser = ManifestParser { path, line_ends };
    let document = DeTable::parse(text).map_err(|error| parser.syntax_error(&error, text))?;

    let mut defaults = Entries::new();
    let mut tables = Vec::new();
    for (name, value) in document.get_ref() {
        match (name.get_ref().to_ascii_lowercase().as_str(), value.get_ref()) {
            ("defaults", _) => parser.add_entries(value, &mut defaults)?,
            ("job", DeValue::Array(items)) => tables.extend(items.iter()),
            ("job", _) => tables.push(value),
            _ => return Err(parser.locate(unknown_section(name.get_ref()), name.span().start)),
        }
    }
    if tables.is_empty() {
        let hint = "add a [[job]] with a pattern and an output";
        return Err(Error::invalid(format!("{} has no jobs", path.display()), hint));
    }
    // `[[job]]` and `[[Job]]` are two lists to TOML.
    tables.sort_by_key(|table| table.span().start);

    let inherited_bytes = bytes_of(&defaults);
    let mut jobs = Vec::new();
    for (number, table) in (1..).zip(tables) {
        if inherited_bytes.saturating_mul(number) > MOST_INHERITED_BYTES {
            let message =
                format!("{}: [defaults] is too long to repeat for so many jobs", path.display());
            return Err(Error::invalid(message, "split the manifest"));
        }
        jobs.push(parser.job(number, table, &defaults)?);
    }
    Ok(jobs)
}

/// About how much memory a copy of the entries takes.
fn bytes_of(entries: &Entries) -> usize {
    const BYTES_PER_STRING: usize = 24;
    entries.values().flat_map(|entry| &entry.words).map(|word| word.len() + BYTES_PER_STRING).sum()
}

fn unknown_section(name: &str) -> Error {
    let hint = suggestion(name, ["job", "defaults"]).filter(|_| keys::canonical(name).is_err());
    Error::invalid(
        format!("unknown key {} at the top level", quoted(name)),
        hint.unwrap_or("keys belong under [defaults] or [[job]]".into()),
    )
}

struct Entry {
    words: Vec<String>,
    /// Where the key is in the text.
    offset: usize,
}

type Entries = BTreeMap<&'static str, Entry>;

struct ManifestParser<'a> {
    path: &'a Path,
    line_ends: Vec<usize>,
}

impl ManifestParser<'_> {
    fn line(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    fn locate(&self, error: Error, offset: usize) -> Error {
        error.at(format_args!("{}, line {}", self.path.display(), self.line(offset)))
    }

    fn syntax_error(&self, error: &toml::de::Error, text: &str) -> Error {
        let offset = error.span().map_or(0, |span| span.start);
        let line = text.lines().nth(self.line(offset) - 1).unwrap_or_default();
        let cause = format!("{}, in {}", error.message(), quoted(line));
        self.locate(Error::invalid(cause, syntax::hint(error.message(), line)), offset)
    }

    /// Reads the defaults.
    fn add_entries(&self, table: &Spanned<DeValue<'_>>, entries: &mut Entries) -> Result<()> {
        self.read_entries(table, entries).map_err(|(error, offset)| self.locate(error, offset))
    }

    /// Checks each value alone, so that a failure comes with the place of its key.
    fn read_entries(
        &self,
        table: &Spanned<DeValue<'_>>,
        entries: &mut Entries,
    ) -> std::result::Result<(), (Error, usize)> {
        let Some(pairs) = table.get_ref().as_table() else {
            let message = format!("expected a table, not this {}", table.get_ref().type_str());
            let hint = "write [defaults] or [[job]] on a line of its own, with the keys below it";
            return Err((Error::invalid(message, hint), table.span().start));
        };

        let mut pairs: Vec<_> = pairs.iter().collect();
        pairs.sort_by_key(|(name, _)| name.span().start);
        for (name, value) in pairs {
            let offset = name.span().start;
            self.read_entry(name.get_ref(), value.get_ref(), offset, entries)
                .map_err(|error| (error, offset))?;
        }
        Ok(())
    }

    fn read_entry(
        &self,
        name: &str,
        value: &DeValue<'_>,
        offset: usize,
        entries: &mut Entries,
    ) -> Result<()> {
        let key = keys::canonical(name)?;
        let words = keys::words(key, value)?;
        if key == DEPTH && !words.is_empty() {
            words.join(",").parse::<Depths>()?;
        } else {
            keys::apply(key, &words, &mut FlagValues::default())?;
        }

        if let Some(earlier) = entries.insert(key, Entry { words, offset }) {
            let message = format!("'{key}' is also set on line {}", self.line(earlier.offset));
            return Err(Error::invalid(message, "keep one of the two"));
        }
        Ok(())
    }

    fn job(&self, number: usize, table: &Spanned<DeValue<'_>>, defaults: &Entries) -> Result<Job> {
        let mut own = Entries::new();
        let read = self.read_entries(table, &mut own);
        let line = match read {
            Ok(()) => self.line(table.span().start),
            Err((_, offset)) => self.line(offset),
        };
        let inherited = defaults.keys().copied().filter(|key| !own.contains_key(key)).collect();
        let origin = Origin { manifest: self.path.into(), number, line, inherited };
        let mut job = Job { origin: Some(origin), ..Job::default() };

        read.map_err(|(error, _)| job.blame(error))?;
        fill(&mut job, defaults, &own).map_err(|error| job.blame(error))?;
        Ok(job)
    }
}

/// Gives a job its own entries, and the defaults for the rest.
fn fill(job: &mut Job, defaults: &Entries, own: &Entries) -> Result<()> {
    let all = defaults.iter().chain(own).map(|(key, entry)| (*key, &entry.words[..]));
    let mut all: BTreeMap<&str, &[String]> = all.collect();
    all.retain(|_, words| !words.is_empty());
    for (key, words) in &all {
        keys::apply(key, words, &mut job.settings)?;
    }

    job.settings.options.is_stored = true;

    let required = |key: &str, example: &str| {
        let missing =
            || Error::invalid(format!("'{key}' is missing"), format!("add {key} = {example}"));
        all.get(key).copied().ok_or_else(missing)
    };
    job.patterns = required(PATTERN, "\"carpet\"")?.to_vec();
    if input::patterns::words(job).into_iter().any(input::is_standard_input) {
        let hint = "write the pattern itself, or the name of its file";
        return Err(Error::invalid("a manifest's pattern cannot be standard input", hint));
    }
    job.set_depths(all.get(DEPTH).map(|words| words.join(",").parse()).transpose()?);
    if all.contains_key(OUTPUT) || !job.settings.preview {
        job.outputs = required(OUTPUT, "\"figure.png\"")?.iter().map(PathBuf::from).collect();
    }
    Ok(())
}
