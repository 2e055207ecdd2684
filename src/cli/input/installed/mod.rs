//! The fonts that are installed on this machine. They are scanned only when one is asked for by
//! name, or when a character is missing.

mod catalog;
mod names;
mod substitutes;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

pub(super) use names::{as_family, find};
pub(crate) use substitutes::{allow_substitutes, substitution_warning};

use super::{once, open, read_bytes};
use crate::error::Result;
use crate::text::{Face, FontSource};

/// Where a font is.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct FontLocation {
    pub path: PathBuf,
    pub face: Face,
}

/// Reads each file once, however many of its fonts are needed.
#[derive(Default)]
pub(super) struct FontReader {
    files: HashMap<PathBuf, Arc<Vec<u8>>>,
    fonts: HashMap<FontLocation, FontSource>,
}

impl FontReader {
    pub fn read(&mut self, location: FontLocation) -> Result<FontSource> {
        let read = |path: &PathBuf| {
            read_bytes(open(path)?, path, "a font", FontSource::MOST_BYTES).map(Arc::new)
        };
        once(&mut self.fonts, location, |FontLocation { path, face }| {
            Ok(FontSource::new(once(&mut self.files, path.clone(), read)?, *face))
        })
    }
}
