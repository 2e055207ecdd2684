//! The patterns that a user names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::{Bitmap, Pattern};

use super::{STANDARD_INPUT, decode, image, is_standard_input, is_stream};
use super::{once, open, read_bytes, read_standard_input};
use crate::cli::job::Job;
use crate::cli::names::has_extension;
use crate::error::Result;
use crate::error::phrase::quoted;
use crate::pattern::{is_rule_set, is_sequence};

const CONTENT: &str = "a mask or a rule set";
const LONGEST_MASK_FILE: u64 = 1 << 20;
const TEXT_EXTENSIONS: [&str; 4] = ["txt", "csv", "tsv", "json"];
const IMAGE_EXTENSIONS: [&str; 2] = ["png", "pbm"];

/// The word for each of a job's patterns.
pub(crate) fn words(job: &Job) -> Vec<&str> {
    job.patterns.iter().flat_map(|list| split(list, job.folder())).collect()
}

/// The items of a comma-separated list. A mask file may have a comma in its own name, and a
/// rule set of several lines in its comments.
pub(crate) fn split<'a>(list: &'a str, folder: &Path) -> Vec<&'a str> {
    let is_file = || mask_file(list, folder).is_some_and(|path| path.is_file());
    if list.contains(',') && ((list.contains('\n') && is_rule_set(list)) || is_file()) {
        return vec![list];
    }
    list.split(',').map(str::trim).collect()
}

/// The file that a word names, if it names one.
pub(crate) fn mask_file(word: &str, folder: &Path) -> Option<PathBuf> {
    (has_extension(word, &TEXT_EXTENSIONS) || has_extension(word, &IMAGE_EXTENSIONS))
        .then(|| folder.join(word))
}

fn load(word: &str, folder: &Path) -> Result<Pattern> {
    if is_standard_input(word) {
        let text = read_standard_input(CONTENT, LONGEST_MASK_FILE)?;
        return Ok(located(parse_text(&text), Path::new(STANDARD_INPUT))?.named("stdin"));
    }
    if let Some(path) = mask_file(word, folder) {
        return load_file(&path, has_extension(word, &IMAGE_EXTENSIONS));
    }

    let path = folder.join(word);
    match word.parse::<Pattern>() {
        Ok(pattern) => Ok(pattern.read_from(quoted(word))),
        Err(_) if is_stream(&path) => load_file(&path, false),
        Err(error) if path.is_file() => {
            Err(error
                .with_hint("a mask file's name must end in .txt, .csv, .tsv, .json, .png or .pbm"))
        }
        Err(error) => Err(error),
    }
}

fn load_file(path: &Path, is_image: bool) -> Result<Pattern> {
    let bytes = read_bytes(open(path)?, path, CONTENT, LONGEST_MASK_FILE)?;
    let pattern = match is_image {
        true => image::parse(&bytes),
        false => decode(&bytes).and_then(|text| parse_text(&text)),
    };
    Ok(located(pattern, path)?.named(&path.file_stem().unwrap_or_default().to_string_lossy()))
}

/// Has an error or a warning say where the pattern came from.
fn located(pattern: Result<Pattern>, source: &Path) -> Result<Pattern> {
    Ok(pattern.map_err(|error| error.at(source.display()))?.read_from(source.display()))
}

fn parse_text(text: &str) -> Result<Pattern> {
    if is_rule_set(text) {
        return Pattern::from_rules(text);
    }
    Pattern::from_mask(text)
        .or_else(|error| if is_sequence(text) { text.parse() } else { Err(error) })
}

/// The patterns and bitmaps of one run, each made once however many jobs name it.
#[derive(Default)]
pub(crate) struct Loaded {
    patterns: HashMap<String, Pattern>,
    bitmaps: HashMap<(String, u32), Bitmap>,
}

impl Loaded {
    /// `folder` must be the same in every call.
    pub fn pattern(&mut self, word: &str, folder: &Path) -> Result<Pattern> {
        once(&mut self.patterns, word.into(), |word| load(word, folder))
    }

    /// `pattern` is the one that `word` names.
    pub fn bitmap(&mut self, word: &str, pattern: &Pattern, depth: u32) -> Result<Bitmap> {
        once(&mut self.bitmaps, (word.into(), depth), |_| Bitmap::new(pattern, depth))
    }
}
