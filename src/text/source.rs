//! A font as the user gave it.

use std::{fmt, sync::Arc};

use crate::error::phrase::quoted;
use crate::error::{Error, Result};

/// It is parsed when text is set.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum FontSource {
    #[default]
    BuiltIn,
    File {
        bytes: Arc<Vec<u8>>,
        /// Which font of a collection, from 0.
        face: u32,
    },
}

impl FontSource {
    /// Enough for a font that covers Chinese, Japanese and Korean.
    #[cfg(feature = "fonts")]
    pub const MOST_BYTES: u64 = 64 << 20;

    pub fn first_of(bytes: &[u8]) -> Self {
        Self::File { bytes: Arc::new(bytes.into()), face: 0 }
    }

    /// The command finds and reads a font itself, so this is reached only from a program.
    pub fn read(name: &str) -> Result<Self> {
        let cause = format!("the library does not read the font {}", quoted(name));
        Err(Error::invalid(cause, "read the file, and give its bytes to font()"))
    }
}

impl fmt::Debug for FontSource {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn => formatter.write_str("the built-in font"),
            Self::File { bytes, face } => write!(formatter, "font {face} of {} bytes", bytes.len()),
        }
    }
}
