//! The patterns that a user names.

use std::collections::{HashMap, hash_map::Entry};
use std::path::{Path, PathBuf};

use crate::{Bitmap, Pattern};

use super::{decode, image, open, read_bytes};
use crate::cli::failure::{Failure, Result};
use crate::error::MaskDoubt;
use crate::pattern::is_rule_set;
use crate::phrase::quoted;

const LONGEST_MASK_FILE: u64 = 1 << 20;
const TEXT_EXTENSIONS: [&str; 4] = ["txt", "csv", "tsv", "json"];
const IMAGE_EXTENSIONS: [&str; 2] = ["png", "pbm"];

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

fn has_extension(word: &str, extensions: &[&str]) -> bool {
    let extension = Path::new(word).extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Returns the pattern, and a warning if it may be meant otherwise.
fn load(word: &str, folder: &Path) -> Result<(Pattern, Option<String>)> {
    let Some(path) = mask_file(word, folder) else {
        let (pattern, doubt) =
            Pattern::read_word(word).map_err(|error| match folder.join(word).is_file() {
                true => Failure::from(error).with_hint(
                    "a mask file's name must end in .txt, .csv, .tsv, .json, .png or .pbm",
                ),
                false => error.into(),
            })?;
        return Ok((pattern, doubt.map(|doubt| format!("{}: {doubt}", quoted(word)))));
    };
    let bytes = read_bytes(open(&path)?, &path, "a mask or a rule set", LONGEST_MASK_FILE)?;
    let reading = match has_extension(word, &IMAGE_EXTENSIONS) {
        true => image::parse(&bytes).map(|pattern| (pattern, None)),
        false => decode(&bytes).and_then(|text| parse_text(&text)),
    };
    let (pattern, doubt) = reading.map_err(|failure| failure.at(path.display()))?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok((pattern.named(&name), doubt.map(|doubt| format!("{}: {doubt}", path.display()))))
}

fn parse_text(text: &str) -> Result<(Pattern, Option<MaskDoubt>)> {
    Ok(if is_rule_set(text) {
        (Pattern::from_rules(text)?, None)
    } else {
        Pattern::read_mask(text)?
    })
}

/// The patterns and bitmaps of one run, each made once however many jobs name it.
#[derive(Default)]
pub(crate) struct Loaded {
    patterns: HashMap<String, (Pattern, Option<String>)>,
    bitmaps: HashMap<(String, u32), Bitmap>,
}

impl Loaded {
    /// `folder` must be the same in every call.
    pub fn pattern(&mut self, word: &str, folder: &Path) -> Result<Pattern> {
        Ok(match self.patterns.entry(word.into()) {
            Entry::Occupied(known) => known.get().0.clone(),
            Entry::Vacant(new) => new.insert(load(word, folder)?).0.clone(),
        })
    }

    /// About a pattern that has been loaded.
    pub fn warning(&self, word: &str) -> Option<String> {
        self.patterns.get(word)?.1.clone()
    }

    /// `pattern` is the one that `word` names.
    pub fn bitmap(
        &mut self,
        word: &str,
        pattern: &Pattern,
        depth: u32,
    ) -> crate::error::Result<Bitmap> {
        Ok(match self.bitmaps.entry((word.into(), depth)) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert(Bitmap::new(pattern, depth)?).clone(),
        })
    }
}
