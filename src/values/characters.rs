//! The characters that text is drawn in.

use unicode_segmentation::UnicodeSegmentation;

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
            return Err(Error::invalid(cause, "use characters that print, such as \".#\""));
        }
        match self.to_strings().len() {
            2..=MOST => Ok(()),
            count => Err(Error::invalid(
                format!(
                    "{} has {count} of the 2 to {MOST} characters that are needed",
                    quoted(&self.0)
                ),
                words!(
                    "give one for an empty cell and one for a filled cell, as in \".#\"{}",
                    either(", in quotes", "")
                ),
            )),
        }
    }

    /// Each as a reader sees it: a flag, or a letter with its accents, is one.
    pub fn to_strings(&self) -> Vec<String> {
        self.0.graphemes(true).map(String::from).collect()
    }
}
