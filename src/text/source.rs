//! A font as the user gave it.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::Font;
use crate::error::phrase::quoted;
use crate::error::{Error, Result};

#[derive(Clone, Default, PartialEq)]
pub(crate) enum FontSource {
    #[default]
    BuiltIn,
    File(Arc<FontFile>),
}

pub(crate) struct FontFile {
    pub(super) bytes: Arc<Vec<u8>>,
    pub(super) face: Face,
    /// It is parsed when text is first set in it.
    pub(super) parsed: OnceLock<Arc<Font>>,
}

/// One of the fonts in a file.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Face {
    /// In a collection, from 0.
    pub index: u32,
    pub instance: FontInstance,
}

/// How a variable font is drawn. Any other font has only one instance.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) enum FontInstance {
    /// At the regular weight, or the nearest that it has.
    #[default]
    Regular,
    /// As its maker left it, which may be at its thinnest weight.
    Default,
    /// As one of the styles that it names, counted from 0.
    Named(u32),
}

impl FontSource {
    /// Enough for a collection that has Chinese, Japanese and Korean in all its weights.
    #[cfg(feature = "fonts")]
    pub const MOST_BYTES: u64 = 256 << 20;

    pub fn new(bytes: Arc<Vec<u8>>, face: Face) -> Self {
        Self::File(Arc::new(FontFile { bytes, face, parsed: OnceLock::new() }))
    }

    pub fn first_of(bytes: &[u8]) -> Self {
        Self::new(Arc::new(bytes.into()), Face::default())
    }

    /// The command finds and reads a font itself, so this is reached only from a program.
    pub fn read(name: &str) -> Result<Self> {
        let cause = format!("the library does not read the font {}", quoted(name));
        Err(Error::invalid(cause, "read the file, and give its bytes to font()"))
    }
}

impl PartialEq for FontFile {
    fn eq(&self, other: &Self) -> bool {
        self.face == other.face && self.bytes == other.bytes
    }
}

impl fmt::Debug for FontSource {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn => formatter.write_str("the built-in font"),
            Self::File(file) => write!(formatter, "a font of {} bytes", file.bytes.len()),
        }
    }
}
