//! A font as the user gave it.

use std::{fmt, sync::Arc};

use crate::error::{Error, Result};
use crate::phrase::quoted;

/// The bytes of a file, which are parsed when text is set.
#[derive(Clone, PartialEq)]
pub(crate) struct FontFile(pub Arc<[u8]>);

impl FontFile {
    /// Enough for a font that covers Chinese, Japanese and Korean.
    #[cfg(feature = "fonts")]
    pub const MOST_BYTES: u64 = 64 << 20;

    /// The command reads the path itself, so this is reached only from a program.
    pub fn read(path: &str) -> Result<Self> {
        let cause = format!("the library does not read the font {}", quoted(path));
        Err(Error::invalid(cause, "read the file, and give its bytes to font()"))
    }
}

impl fmt::Debug for FontFile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "a font of {} bytes", self.0.len())
    }
}
