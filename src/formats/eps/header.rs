//! The comments that tell other programs the size and the title.

use std::io::Write;

use crate::error::Result;
use crate::formats::Output;
use crate::geometry::Axes;

/// Leaves room for the keyword and one more character in a line of 255.
const LONGEST_TEXT: usize = 220;

/// `size` is in points.
pub(super) fn write(size: Axes<f64>, title: Option<&str>, mut output: &Output<'_>) -> Result<()> {
    // Rounded as the exact box is, so that noise does not add a point.
    let Axes { x: width, y: height } = size.map(|side| (side as f32).ceil());
    writeln!(output, "%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 {width} {height}")?;
    let Axes { x: width, y: height } = size.map(|side| side as f32);
    writeln!(output, "%%HiResBoundingBox: 0 0 {width} {height}")?;
    for (index, text) in title.into_iter().flat_map(lines).enumerate() {
        writeln!(output, "{} ({text})", if index == 0 { "%%Title:" } else { "%%+" })?;
    }
    output.put(b"%%LanguageLevel: 2\n%%DocumentData: Clean7Bit\n%%Pages: 1\n%%EndComments\n")
}

/// The text's UTF-8 as the insides of PostScript strings. A bare line break would end the comment,
/// and what followed would run as a program.
fn lines(text: &str) -> Vec<String> {
    let escaped = |byte: u8| match char::from(byte) {
        special @ ('(' | ')' | '\\') => format!("\\{special}"),
        plain @ ' '..='~' => plain.into(),
        _ => format!("\\{byte:03o}"),
    };
    let mut lines: Vec<String> = Vec::new();
    for character in text.chars() {
        let encoded: String = character.to_string().bytes().map(escaped).collect();
        match lines.last_mut() {
            Some(line) if line.len() < LONGEST_TEXT => *line += &encoded,
            _ => lines.push(encoded),
        }
    }
    lines
}
