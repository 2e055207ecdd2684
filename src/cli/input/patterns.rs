//! The patterns that a user names.

use std::collections::{HashMap, hash_map::Entry};
use std::path::{Path, PathBuf};

use crate::{Bitmap, Pattern};

use crate::cli::failure::{Failure, Result};
use crate::pattern::is_rule_set;

const LONGEST_MASK_FILE: u64 = 1 << 20;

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
    Path::new(word).extension()?.eq_ignore_ascii_case("txt").then(|| folder.join(word))
}

fn load(word: &str, folder: &Path) -> Result<Pattern> {
    let Some(path) = mask_file(word, folder) else {
        return word.parse::<Pattern>().map_err(|error| match folder.join(word).is_file() {
            true => Failure::from(error).with_hint("a mask file's name must end in .txt"),
            false => error.into(),
        });
    };
    let text = super::read_file(&path, "a mask or a rule set", LONGEST_MASK_FILE)?;
    let read = if is_rule_set(&text) { Pattern::from_rules } else { Pattern::from_mask };
    let pattern = read(&text).map_err(|error| Failure::from(error).at(path.display()))?;
    Ok(pattern.named(&path.file_stem().unwrap_or_default().to_string_lossy()))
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
        Ok(match self.patterns.entry(word.into()) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert(load(word, folder)?).clone(),
        })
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
