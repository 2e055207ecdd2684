//! The list of the built-in patterns.

use crate::cli::terminal::preview;
use crate::error::Result;
use crate::{Bitmap, Exporter, Pattern};

/// Two entries stand side by side in 80 columns.
const ENTRY_WIDTH: usize = 40;
const WIDEST_PICTURE: u64 = 32;

/// What stands for a rule that is too long to read at a glance.
const DESCRIPTIONS: [(&str, &str); 8] = [
    ("triangle", "the contest's triangle of asterisks"),
    ("sierpinski", "the familiar triangle"),
    ("pascal-3", "Pascal's triangle modulo 3"),
    ("t-square", "a half-size square on each corner"),
    ("hilbert", "a curve that fills the square"),
    ("peano", "a curve that fills it in thirds"),
    ("moore", "the closed relative of hilbert"),
    ("wallis", "a carpet cut in 3, 5, 7 and so on"),
];

pub(crate) fn catalogue() -> Result<String> {
    let entries: Vec<String> = Pattern::builtins().map(entry).collect::<Result<_>>()?;
    let rows: String = entries.chunks(2).map(side_by_side).collect();
    Ok(rows + "'fractal-export info hilbert 3' prints a pattern's whole rule and its counts.\n")
}

/// A pattern's name and rule, over its deepest picture that is still small.
fn entry(pattern: Pattern) -> Result<String> {
    let mut bitmap = Bitmap::new(&pattern, 0)?;
    let [cell_width, cell_height] = pattern.cell_shape().least_pixels();
    while let deeper = Bitmap::new(&pattern, bitmap.depth() + 1)?
        && deeper.width() * cell_width <= WIDEST_PICTURE
    {
        bitmap = deeper;
    }
    let exporter = Exporter::new(&bitmap).scale(cell_height as u32);
    let picture = preview::plain(&exporter.coverage()?, exporter.size()?.0 as usize);

    let name = pattern.name();
    let description = DESCRIPTIONS.iter().find(|(described, _)| *described == name);
    let rule = description.map_or(pattern.text(), |(_, description)| description);
    Ok(format!("{name} {}\n{rule}\n{picture}", bitmap.depth()))
}

/// The entries in columns, with a blank line below.
fn side_by_side(entries: &[String]) -> String {
    let height = entries.iter().map(|entry| entry.lines().count()).max().unwrap_or(0);
    let line = |number: usize| {
        let cells = entries.iter().map(|entry| entry.lines().nth(number).unwrap_or_default());
        let line: String = cells.map(|cell| format!("{cell:ENTRY_WIDTH$}")).collect();
        format!("{}\n", line.trim_end())
    };
    (0..=height).map(line).collect()
}
