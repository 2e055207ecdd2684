//! The facts of patterns at some depths, for people and for scripts.

use std::path::Path;

use crate::cli::input::patterns::{self, Loaded};
use crate::cli::terminal;
use crate::error::phrase::{grouped, printable};
use crate::error::{Error, Result};
use crate::{Bitmap, Depths};

enum Fact {
    Text(String),
    /// May pass 2^53, where many readers of JSON begin to round numbers.
    Count(u128),
    Counts(Vec<u128>),
    Depth(u32),
    Real(Option<f64>),
}

/// Every pattern of a list at every depth.
pub(crate) fn describe(list: &str, depths: &Depths, as_json: bool) -> Result<String> {
    const MOST_PICTURES: u128 = 100_000;
    if depths.is_auto() {
        return Err(Error::invalid(
            "info has no page for auto to fit",
            "give a number such as 5, or a range",
        ));
    }

    let words = patterns::split(list, Path::new(""));
    let mut loaded = Loaded::default();
    let mut entries = Vec::new();
    for word in &words {
        let pattern = loaded.pattern(word, Path::new(""))?;
        Bitmap::new(&pattern, depths.deepest())?;
        if words.len() as u128 * u128::from(depths.count()) > MOST_PICTURES {
            let cause =
                format!("info describes at most {} pictures in one run", grouped(MOST_PICTURES));
            return Err(Error::limit(cause, "split the list"));
        }
        if let Some(warning) = pattern.warning() {
            terminal::warn(warning);
        }

        let dimension = pattern.dimension();
        for depth in depths.iter() {
            let facts = facts(&Bitmap::new(&pattern, depth)?, dimension);
            entries.push(if as_json { json_entry(&facts) } else { plain_entry(&facts) });
        }
    }
    Ok(entries.join(if as_json { "" } else { "\n" }))
}

fn plain_entry(facts: &[(&str, Fact)]) -> String {
    facts.iter().map(|(name, fact)| format!("{name:<10} {}\n", fact.plain())).collect()
}

fn json_entry(facts: &[(&str, Fact)]) -> String {
    let member = |(name, fact): &(&str, Fact)| format!("\"{name}\": {}", fact.json());
    let members: Vec<String> = facts.iter().map(member).collect();
    format!("{{{}}}\n", members.join(", "))
}

fn facts(bitmap: &Bitmap, dimension: Option<f64>) -> [(&'static str, Fact); 10] {
    let pattern = bitmap.pattern();
    let filled = bitmap.filled_cells();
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
        ("dimension", Fact::Real(dimension)),
        ("inks", Fact::Counts(bitmap.ink_counts())),
    ]
}

impl Fact {
    fn plain(&self) -> String {
        match self {
            Self::Text(text) => printable(text),
            Self::Count(count) => count.to_string(),
            Self::Counts(counts) => {
                counts.iter().map(u128::to_string).collect::<Vec<_>>().join(" ")
            }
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
            Self::Counts(counts) => {
                let strings: Vec<String> =
                    counts.iter().map(|&count| Self::Count(count).json()).collect();
                format!("[{}]", strings.join(", "))
            }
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
