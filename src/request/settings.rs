//! What belongs to the whole file, and to none of its items. It is all that a back end sees of a
//! request.

use super::Motion;
use super::machine::is_for_a_machine;
use crate::geometry::CSS_DPI;
use crate::options::Options;
use crate::values::{Characters, Feature};

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub motion: Motion,
    /// Whether a pixel may not be partly one thing and partly another.
    pub is_sharp: bool,
    /// Whether a file must have its text as outlines, and without references.
    pub is_flat: bool,
    /// Whether the background is only the colour of the paper, which a machine must not trace.
    pub is_background_paper: bool,
    /// The resolution to store in the file.
    pub dpi: Option<u16>,
    /// For text: the character of an empty cell, and then those of the inks.
    pub characters: Option<Vec<String>>,
    /// Whether the size was asked for, and does not follow from the cells.
    pub is_sized: bool,
    pub lifts_guards: bool,
}

impl Settings {
    pub(super) fn new(options: &Options, features: &[Feature]) -> Self {
        let characters = options.chars.as_ref().filter(|_| Feature::Characters.is_among(features));
        Self {
            motion: Motion::new(options),
            is_sharp: options.sharp,
            is_flat: options.flat,
            is_background_paper: is_for_a_machine(options, features)
                && options.background.is_none(),
            // Without a resolution, a word processor would guess the size of a physical length.
            dpi: options.dpi.or(options.is_physical().then_some(CSS_DPI as u16)),
            characters: characters.map(Characters::to_strings),
            is_sized: options.is_sized(),
            lifts_guards: options.allow_huge,
        }
    }
}
