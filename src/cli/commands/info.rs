//! The facts of a pattern at one depth, for people and for scripts.

use std::path::Path;

use crate::Bitmap;
use crate::Depths;
use crate::cli::input::patterns::Loaded;
use crate::cli::terminal;
use crate::error::{Error, Result};
use crate::phrase::printable;

enum Fact {
    Text(String),
    /// May pass 2^53, where many readers of JSON begin to round numbers.
    Count(u128),
    Depth(u32),
    Real(Option<f64>),
}

pub(crate) fn describe(word: &str, depths: &Depths, as_json: bool) -> Result<String> {
    if depths.is_auto() || depths.count() > 1 {
        return Err(Error::invalid("info describes one depth", "give a number, such as 5"));
    }
    let pattern = Loaded::default().pattern(word, Path::new(""))?;
    pattern.doubt().into_iter().for_each(terminal::warn);
    let facts = facts(&Bitmap::new(&pattern, depths.deepest())?);
    Ok(if as_json {
        let members = facts.map(|(name, fact)| format!("\"{name}\": {}", fact.json()));
        format!("{{{}}}\n", members.join(", "))
    } else {
        facts.map(|(name, fact)| format!("{name:<10} {}\n", fact.plain())).concat()
    })
}

fn facts(bitmap: &Bitmap) -> [(&'static str, Fact); 9] {
    let (pattern, filled) = (bitmap.pattern(), bitmap.filled_cells());
    let [width, height] = [bitmap.width(), bitmap.height()].map(u128::from);
    [
        ("pattern", Fact::Text(pattern.name().into())),
        ("depth", Fact::Depth(bitmap.depth())),
        ("width", Fact::Count(width)),
        ("height", Fact::Count(height)),
        ("filled", Fact::Count(filled)),
        ("share", Fact::Real(Some(filled as f64 / (width * height) as f64))),
        ("deepest", Fact::Depth(pattern.deepest())),
        ("rule", Fact::Text(pattern.to_string())),
        ("dimension", Fact::Real(pattern.dimension())),
    ]
}

impl Fact {
    fn plain(&self) -> String {
        match self {
            Self::Text(text) => printable(text),
            Self::Count(count) => count.to_string(),
            Self::Depth(depth) => depth.to_string(),
            // This form has an exponent where a share is tiny.
            Self::Real(Some(number)) => format!("{number:?}"),
            Self::Real(None) => "none".into(),
        }
    }

    fn json(&self) -> String {
        match self {
            Self::Text(text) => json_string(text),
            Self::Count(_) => json_string(&self.plain()),
            Self::Real(None) => "null".into(),
            Self::Depth(_) | Self::Real(_) => self.plain(),
        }
    }
}

/// In printable ASCII, which no terminal obeys and no encoding changes.
fn json_string(text: &str) -> String {
    let escaped = text.encode_utf16().map(|unit| match u8::try_from(unit).map(char::from) {
        Ok(special @ ('"' | '\\')) => format!("\\{special}"),
        Ok(plain @ ' '..='~') => plain.into(),
        _ => format!("\\u{unit:04x}"),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
