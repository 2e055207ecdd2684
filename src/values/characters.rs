//! The characters that text is drawn in.

use crate::error::phrase::{character_name, printable, quoted};
use crate::error::{Error, Result, either, words};

/// As many as a palette has colours.
const MOST: usize = 250;

/// The one for an empty cell, and then those for the inks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Characters(pub String);

impl Characters {
    pub fn read(text: &str) -> Result<Self> {
        let characters = Self(text.into());
        characters.check().map(|()| characters)
    }

    pub fn check(&self) -> Result<()> {
        let is_obeyed = |character: &char| {
            printable(&character.to_string()).starts_with('\\') && *character != '\\'
        };
        if let Some(control) = self.0.chars().find(is_obeyed) {
            let cause = format!("{} is a control character", character_name(control));
            return Err(Error::invalid(cause, "use characters that print, such as '.#'"));
        }
        match self.each().len() {
            2..=MOST => Ok(()),
            count => Err(Error::invalid(
                format!(
                    "{} has {count} of the 2 to {MOST} characters that are needed",
                    quoted(&self.0)
                ),
                words!(
                    "give one for an empty cell and one for a filled cell, as in '.#'{}",
                    either(", in quotes", "")
                ),
            )),
        }
    }

    /// Each with any accent or emoji style that follows it.
    pub fn each(&self) -> Vec<&str> {
        let starts =
            self.0.char_indices().filter(|&(at, character)| at == 0 || !is_attached(character));
        let starts: Vec<usize> = starts.map(|(at, _)| at).chain([self.0.len()]).collect();
        starts.windows(2).map(|ends| &self.0[ends[0]..ends[1]]).collect()
    }
}

/// An accent, a variation selector or a skin tone.
fn is_attached(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}' | '\u{fe00}'..='\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}')
}
