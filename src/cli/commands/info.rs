//! The facts of patterns at some depths, for people and for scripts.

use std::io::{self, IsTerminal};
use std::path::Path;

use jzon::{JsonValue, object::Object};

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
    let object: Object = facts.iter().map(|(name, fact)| (name, fact.json())).collect();
    // JSON leaves some of the characters that a terminal obeys as they are.
    let line = if io::stdout().is_terminal() { printable(&object.dump()) } else { object.dump() };
    line + "\n"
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

    fn json(&self) -> JsonValue {
        match self {
            Self::Text(text) => text.as_str().into(),
            Self::Count(count) => count.to_string().into(),
            Self::Counts(counts) => counts.iter().map(u128::to_string).collect::<Vec<_>>().into(),
            Self::Depth(depth) => (*depth).into(),
            Self::Real(number) => (*number).into(),
        }
    }
}
