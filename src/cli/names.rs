//! What a word that names a file is taken for.

use std::path::Path;

pub(crate) fn has_extension(word: &str, extensions: &[&str]) -> bool {
    let extension = Path::new(word).extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}
