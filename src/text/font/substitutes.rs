//! Asking for a font that has a missing character. The library has no answer of its own, and the
//! command looks among the installed fonts.

use std::sync::OnceLock;

use harfrust::Script;

use super::FontStyle;
use super::runs::{runs, script_of};
use super::shaping::{Shaped, Shaper};
use crate::text::FontSource;

/// Each tells which language a text's Han characters are in.
const COMPANIONS_OF_HAN: [Script; 4] =
    [Script::HANGUL, Script::HIRAGANA, Script::KATAKANA, Script::BOPOMOFO];

type Finder = fn(&Missing) -> Option<FontSource>;

/// Like the installed fonts, it belongs to the whole process.
static FINDER: OnceLock<Finder> = OnceLock::new();

/// What a font is needed for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Missing {
    pub character: char,
    /// That character, with any that must come from the same font.
    grapheme: String,
    pub script: Script,
    /// That of the text around it.
    pub style: FontStyle,
}

#[cfg(feature = "cli")]
pub(crate) fn find_substitutes_with(finder: Finder) {
    FINDER.get_or_init(|| finder);
}

pub(super) fn finder() -> Option<Finder> {
    FINDER.get().copied()
}

impl Missing {
    pub(super) fn new(character: char, grapheme: &str, text: &str, style: FontStyle) -> Self {
        let scripts = || text.chars().filter_map(script_of);
        let script = match script_of(character) {
            Some(own) if own != Script::HAN => Some(own),
            // Punctuation should look like the letters beside it.
            _ => (scripts().find(|script| COMPANIONS_OF_HAN.contains(script)))
                .or_else(|| scripts().find(|&script| script == Script::HAN))
                .or_else(|| scripts().find(|&script| script != Script::LATIN)),
        };
        let script = script.unwrap_or(Script::COMMON);
        Self { character, grapheme: grapheme.into(), script, style }
    }

    /// Whether a font can draw it.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn is_in(&self, source: &FontSource) -> bool {
        let Ok(mut shaper) = source.font().map(Shaper::new) else { return false };
        runs(&self.grapheme)
            .iter()
            .all(|run| matches!(shaper.shape(run), Ok(Shaped::Glyphs { .. })))
    }
}
