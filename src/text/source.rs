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
    /// Which font of a collection, from 0.
    pub(super) face: u32,
    /// It is parsed when text is first set in it.
    pub(super) parsed: OnceLock<Arc<Font>>,
}

impl FontSource {
    /// Enough for a font that covers Chinese, Japanese and Korean.
    #[cfg(feature = "fonts")]
    pub const MOST_BYTES: u64 = 64 << 20;

    pub fn new(bytes: Arc<Vec<u8>>, face: u32) -> Self {
        Self::File(Arc::new(FontFile { bytes, face, parsed: OnceLock::new() }))
    }

    pub fn first_of(bytes: &[u8]) -> Self {
        Self::new(Arc::new(bytes.into()), 0)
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
