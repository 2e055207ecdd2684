//! What a user has asked of a picture, before any format has had its say. A
//! [`Request`](crate::request::Request) is made of it.

mod kind;
pub(crate) mod read;
mod row;
mod table;

use std::str::FromStr;

pub use kind::Kind;
pub(crate) use row::{OutlineKind, Section, Usage, setters};
use row::{Row, Stored, definitions};
pub(crate) use table::with_options;
use table::{BOTH_SIDES, DROP_ONE, NOT_IN_A_ZOOM, ONE_WINDOW, TEXT};

use crate::color::Color;
use crate::error::key::{self, Key};
use crate::error::{Error, ErrorKind, Message, Result};
use crate::geometry::{Axes, CSS_DPI, Length, Rect};
use crate::text::FontSource;
use crate::values::{
    Caption, Characters, ColorBy, Feature, Fit, Flip, Margin, Palette, Rotation, Sheet, Size,
};

with_options!(definitions);

/// A key as the table has it, from one in any letter case and with `_` for `-`.
pub(crate) fn normalized(key: &str) -> String {
    key.trim().to_ascii_lowercase().replace('_', "-")
}

fn find_row(key: &str) -> Result<&'static Row> {
    let name = normalized(key);
    let rows = ROWS.iter().filter(|row| row.usage.section != Section::Hidden);
    let found = rows.clone().find(|row| row.key.name == name || row.usage.alias == Some(&name));
    found.ok_or_else(|| Error::unknown("key", key, rows.map(|row| row.key.name)))
}

impl Options {
    /// Black on white, one pixel a cell.
    pub fn new() -> Self {
        Self::default()
    }

    /// Refuses a mistake, unless it is in a stored file. There it is given back as a warning.
    pub(crate) fn tolerate(&self, mistake: Message) -> Result<Message> {
        if self.is_stored { Ok(mistake) } else { Err(Error::new(ErrorKind::Invalid, mistake)) }
    }

    with_options!(setters);

    fn options_mut(&mut self) -> &mut Self {
        self
    }

    /// Whether the key is that of an option which is only on or off.
    pub fn is_switch(key: &str) -> bool {
        find_row(key).is_ok_and(|row| row.usage.kind == Kind::Switch)
    }

    /// [`set`](Self::set), in place, and with several values for an option that repeats.
    pub(crate) fn read(&mut self, key: &str, texts: &[&str]) -> Result<()> {
        let Row { key, usage, read, .. } = find_row(key)?;
        read(self, texts).map_err(|error| error.at(*key).for_option(*key))?;
        self.forget_remarks(*key);
        for text in texts {
            self.mistakes.extend(read::mistaken_length(*key, usage.kind, text));
            self.warnings.extend(read::doubtful_length(*key, text));
        }
        Ok(())
    }

    /// Drops what was noticed in the text of an option, which gets another value.
    pub(crate) fn forget_remarks(&mut self, key: Key) {
        for remarks in [&mut self.mistakes, &mut self.warnings] {
            remarks.retain(|remark| remark.key() != Some(key.name));
        }
    }

    /// Whether an option is set.
    pub(crate) fn has(&self, key: Key) -> bool {
        ROWS.iter().any(|row| row.key == key && (row.is_set)(self))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn unset(&mut self, key: Key) {
        ROWS.iter().filter(|row| row.key == key).for_each(|row| (row.unset)(self));
    }

    pub(crate) fn is_sized(&self) -> bool {
        self.width.is_some() || self.height.is_some() || self.page.is_some()
    }

    /// The sides of the page that were given.
    pub(crate) fn asked_sides(&self) -> Axes<Option<Length>> {
        self.page
            .map_or(Axes::new(self.width, self.height), |size| Axes::from(size.sides).map(Some))
    }

    /// The pixels of an inch.
    pub(crate) fn resolution(&self) -> f64 {
        self.dpi.map_or(CSS_DPI, f64::from)
    }

    pub(crate) fn has_text(&self) -> bool {
        TEXT.iter().any(|&key| self.has(key))
    }

    pub(crate) fn has_marks(&self) -> bool {
        ROWS.iter().any(|row| row.usage.needs == Some(Feature::Marks) && (row.is_set)(self))
    }

    pub(crate) fn is_hairline(&self) -> bool {
        self.outline && self.line.is_none()
    }

    pub(crate) fn is_overlay(&self) -> bool {
        self.sheet == Some(Sheet::Overlay)
    }

    pub(crate) fn is_physical(&self) -> bool {
        self.lengths().any(Length::is_physical)
    }

    /// Every length that is set.
    pub(crate) fn lengths(&self) -> impl Iterator<Item = Length> + use<> {
        let spaces = [self.margin, self.gap].map(|space| space?.as_length());
        let sides = [self.width, self.height, self.font_size, self.line, self.grow]
            .into_iter()
            .chain(spaces)
            .flatten();
        sides.chain(self.page.into_iter().flat_map(|size| size.sides))
    }
}
