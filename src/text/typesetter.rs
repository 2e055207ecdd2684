//! Turning strings into texts, each only once.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::checks::{check_length, check_text};
use super::font::FontStack;
use super::{FontSource, Text};
use crate::error::Result;
use crate::error::key::Key;
use crate::pattern::lines::lines;

/// It keeps all that it has set, so one should serve a whole picture: its layout and its frames.
pub(crate) struct Typesetter(Mutex<State>);

struct State {
    fonts: FontStack,
    known: HashMap<String, Text>,
}

impl Typesetter {
    /// The font is not read until there is text.
    pub fn new(font: FontSource) -> Self {
        Self(Mutex::new(State { fonts: FontStack::new(font), known: HashMap::new() }))
    }

    /// `option` is the one that asked for the text.
    pub fn set(&self, text: &str, option: Key) -> Result<Text> {
        check_text(option, text)?;
        check_length(option, text)?;
        self.set_checked(text, option)
    }

    pub(super) fn set_checked(&self, text: &str, option: Key) -> Result<Text> {
        let mut state = self.state();
        if let Some(known) = state.known.get(text) {
            return Ok(known.clone());
        }
        let spaced = text.trim_end().replace('\t', " ");
        let lines = lines(&spaced).map(|line| state.fonts.shape(line.text, text, option));
        let set = Text::new(lines.collect::<Result<_>>()?);
        state.known.insert(text.into(), set.clone());
        Ok(set)
    }

    /// The names of the installed fonts that have stood in for missing characters.
    #[cfg(feature = "cli")]
    pub fn substitutes(&self) -> Vec<String> {
        self.state().fonts.substitutes.clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Typesetter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Typesetter").finish_non_exhaustive()
    }
}

#[cfg(all(test, feature = "fonts"))]
mod tests {
    use super::*;
    use crate::error::key;
    use crate::geometry::Point;

    #[test]
    fn equal_texts_share_their_lines_and_all_texts_their_outlines() {
        let typesetter = Typesetter::new(FontSource::BuiltIn);
        let [one, same, other] = ["12", "12", "13"]
            .map(|text| typesetter.set(text, key::LABEL).unwrap().placed(Point::default(), 1.0));
        assert!(std::ptr::eq(one.lines(), same.lines()));

        let shared = one.glyphs().zip(other.glyphs()).map(|(a, b)| a.shape() == b.shape());
        assert_eq!(Vec::from_iter(shared), [true, false]);
    }
}
