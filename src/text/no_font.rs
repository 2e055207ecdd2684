//! Stands in for the fonts in a build without them, which refuses any text.

use super::glyph::ShapedLine;
use super::{FontSource, Subset};
use crate::error::key::Key;
use crate::error::{Error, Result};

pub(crate) struct Font;

impl Font {
    pub fn new(_: &FontSource) -> Result<Self> {
        Ok(Self)
    }

    pub fn subset(&self, _: &[u16]) -> Option<Subset> {
        None
    }

    pub(super) fn shape(&mut self, _: &str, option: Key) -> Result<ShapedLine> {
        let hint = "turn on the feature 'fonts' of fractal-export";
        Err(Error::invalid("this build has no fonts for labels and numbers", hint)
            .for_option(option))
    }
}
