//! What belongs to the whole picture, and to none of its items.

use super::filled_for_all;
use crate::bitmap::Bitmap;
use crate::error::Result;
use crate::error::key::{self, Key};
use crate::geometry::CSS_DPI;
use crate::options::Options;
use crate::text::check_text;

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub title: Option<String>,
    /// Whether a pixel may not be partly one thing and partly another.
    pub is_sharp: bool,
    /// Whether a file must have its text as outlines, and without references.
    pub is_flat: bool,
    /// If the picture moves.
    pub timing: Option<Timing>,
    /// The resolution to store in the file.
    pub dpi: Option<u16>,
    /// For text: the character of an empty cell, and then those of the inks.
    pub characters: Option<Vec<String>>,
    /// Whether the size was asked for, and does not follow from the cells.
    pub is_sized: bool,
    pub lifts_guards: bool,
}

/// How long each frame shows, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    pub delay: u16,
    /// For the last frame.
    pub hold: u16,
    /// Whether each frame differs only slightly from the one before, as in a zoom.
    pub is_smooth: bool,
}

impl Settings {
    pub(super) fn new(bitmaps: &[Bitmap], options: &Options) -> Result<Self> {
        let title = options.title.as_ref().map(|title| filled_for_all(title, bitmaps));
        check_text(key::TITLE, title.as_deref().unwrap_or_default())?;
        let characters = options.chars.as_ref().map(|characters| characters.each());
        Ok(Self {
            title,
            is_sharp: options.sharp,
            is_flat: options.flat,
            timing: Timing::new(options),
            // Without a resolution, a word processor would guess the size of a physical length.
            dpi: options.dpi.or(options.is_physical().then_some(CSS_DPI as u16)),
            characters: characters.map(|each| each.into_iter().map(String::from).collect()),
            is_sized: options.is_sized(),
            lifts_guards: options.allow_huge,
        })
    }

    pub fn is_zoom(&self) -> bool {
        self.timing.is_some_and(|timing| timing.is_smooth)
    }
}

impl Timing {
    fn new(options: &Options) -> Option<Self> {
        let delay = options.delay.unwrap_or(if options.zoom { 40 } else { 700 });
        let hold = options.hold.unwrap_or(delay);
        options.is_animated().then_some(Self { delay, hold, is_smooth: options.zoom })
    }

    /// Both times, each with the option that sets it.
    pub fn delays(self) -> [(Key, u16); 2] {
        [(key::DELAY, self.delay), (key::HOLD, self.hold)]
    }
}
