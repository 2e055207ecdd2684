//! Stands in for the fonts in a build without them, which refuses any text.

use super::FontSource;
use super::glyph::ShapedLine;
use crate::error::{Error, Result};
use crate::key::Key;

pub(crate) struct Font;

impl Font {
    pub fn new(_: &FontSource) -> Result<Self> {
        Ok(Self)
    }

    pub(super) fn shape(&mut self, _: &str, option: Key) -> Result<ShapedLine> {
        let hint = "turn on the feature 'fonts' of fractal-export";
        Err(Error::invalid("this build has no fonts for labels and numbers", hint)
            .for_option(option))
    }
}
