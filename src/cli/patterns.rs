//! The patterns that a user names, and the list of the built-in ones.

use std::path::{Path, PathBuf};

use fractal_export::{Bitmap, Exporter, Pattern};

use super::failure::{Failure, Result};
use super::{input, preview};

const LONGEST_MASK_FILE: u64 = 1 << 20;

/// The items of a comma-separated list. A mask file may have a comma in its own name.
pub(crate) fn split<'a>(list: &'a str, folder: &Path) -> Vec<&'a str> {
    if list.contains(',') && mask_file(list, folder).is_some_and(|path| path.is_file()) {
        return vec![list];
    }
    list.split(',').map(str::trim).collect()
}

/// The file that a word names, if it names one.
pub(crate) fn mask_file(word: &str, folder: &Path) -> Option<PathBuf> {
    Path::new(word).extension()?.eq_ignore_ascii_case("txt").then(|| folder.join(word))
}

pub(crate) fn load(word: &str, folder: &Path) -> Result<Pattern> {
    let Some(path) = mask_file(word, folder) else {
        return word.parse::<Pattern>().map_err(|error| match folder.join(word).is_file() {
            true => Failure::from(error).with_hint("a mask file's name must end in .txt"),
            false => error.into(),
        });
    };
    let text = input::read_file(&path, "a mask", LONGEST_MASK_FILE)?;
    let pattern =
        Pattern::from_mask(&text).map_err(|error| Failure::from(error).at(path.display()))?;
    Ok(pattern.named(&path.file_stem().unwrap_or_default().to_string_lossy()))
}

/// Each built-in pattern's name, over its deepest picture that is still small.
pub(crate) fn catalogue() -> Result<String> {
    const WIDEST: u64 = 27;
    let mut entries = Vec::new();
    for pattern in Pattern::builtins() {
        let mut bitmap = Bitmap::new(&pattern, 0)?;
        while let deeper = Bitmap::new(&pattern, bitmap.depth() + 1)?
            && deeper.width() <= WIDEST
        {
            bitmap = deeper;
        }
        let picture = preview::plain(&Exporter::new(&bitmap).coverage()?, bitmap.width() as usize);
        entries.push(format!("{} {}\n{picture}", pattern.name(), bitmap.depth()));
    }
    Ok(entries.join("\n"))
}
