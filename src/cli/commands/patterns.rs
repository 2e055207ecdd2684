//! The list of the built-in patterns.

use crate::cli::terminal::preview;
use crate::error::Result;
use crate::{Bitmap, Exporter, Pattern};

/// Each built-in pattern's name and rule, over its deepest picture that is still small.
pub(crate) fn catalogue() -> Result<String> {
    const WIDEST: u64 = 32;
    let mut entries = Vec::new();
    for pattern in Pattern::builtins() {
        let mut bitmap = Bitmap::new(&pattern, 0)?;
        let [cell_width, cell_height] = pattern.cell_shape().least_pixels();
        while let deeper = Bitmap::new(&pattern, bitmap.depth() + 1)?
            && deeper.width() * cell_width <= WIDEST
        {
            bitmap = deeper;
        }
        let exporter = Exporter::new(&bitmap).scale(cell_height as u32);
        let picture = preview::plain(&exporter.coverage()?, exporter.size()?.0 as usize);
        entries.push(format!("{} {}\n{}{picture}", pattern.name(), bitmap.depth(), rule(&pattern)));
    }
    Ok(entries.join("\n"))
}

/// The rule in lines that fit a terminal, and that read back as a rule file.
fn rule(pattern: &Pattern) -> String {
    const LONGEST_LINE: usize = 78;
    let text = pattern.to_string();
    if text == pattern.name() {
        let words = if pattern.has_blocks_in_a_grid() {
            "step k cuts the middle out of 2k + 1 by 2k + 1 squares"
        } else {
            "one copy above two"
        };
        return format!("{words}\n");
    }
    let mut lines = vec![String::new()];
    for statement in text.split_inclusive(';') {
        match lines.last_mut() {
            Some(line) if line.len() + statement.len() <= LONGEST_LINE => *line += statement,
            _ => lines.push(statement.into()),
        }
    }
    lines.join("\n") + "\n"
}
