//! The list of the built-in patterns.

use crate::cli::failure::Result;
use crate::cli::terminal::preview;
use crate::{Bitmap, Exporter, Pattern};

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
