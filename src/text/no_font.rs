//! Stands in for the fonts in a build without them, which refuses any text.

use std::{convert::Infallible, sync::Arc};

use super::{FontFile, Outline};
use crate::error::{Error, Result};
use crate::key;

pub(crate) struct Font<'a>(&'a Infallible);

impl<'a> Font<'a> {
    pub fn new(_: Option<&'a FontFile>) -> Result<Self> {
        let hint = "turn on the feature 'fonts' of fractal-export";
        Err(Error::invalid("this build has no fonts for labels and numbers", hint)
            .for_option(key::LABEL))
    }

    pub fn outline(&mut self, _: char) -> Result<Arc<Outline>> {
        match *self.0 {}
    }

    pub fn kerning(&self, _: char, _: char) -> f64 {
        match *self.0 {}
    }
}
