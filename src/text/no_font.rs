//! Stands in for the fonts in a build without them, which refuses any text.

use super::{FontSource, ShapedLine, Subset};
use crate::error::key::Key;
use crate::error::{Error, Result};

#[derive(Debug, PartialEq)]
pub(crate) struct Font;

impl Font {
    pub fn subset(&self, _: &[u16]) -> Option<Subset> {
        None
    }
}

pub(super) struct FontStack;

impl FontStack {
    pub fn new(_: FontSource) -> Self {
        Self
    }

    pub fn shape(&mut self, _: &str, _: &str, option: Key) -> Result<ShapedLine> {
        let hint = "turn on the feature 'fonts' of fractal-export";
        Err(Error::invalid("this build has no fonts for labels and numbers", hint)
            .for_option(option))
    }
}
