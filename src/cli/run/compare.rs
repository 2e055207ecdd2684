//! `batch --check`: whether a file is what would be written, found without writing it.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::path::Path;

use crate::error::{Error, Result};

/// A writer that takes only the bytes that the file has next.
struct Comparison {
    file: BufReader<File>,
    differs: bool,
}

impl Write for Comparison {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let stored = self.file.fill_buf()?;
        let count = stored.len().min(bytes.len());
        self.differs |= stored[..count] != bytes[..count];
        if stored.is_empty() || self.differs {
            self.differs = true;
            return Err(ErrorKind::InvalidData.into());
        }
        self.file.consume(count);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Fails unless the file has just the bytes that `write` gives.
pub(crate) fn compare(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<u64>,
) -> Result<()> {
    let stale = |state: &str| Error::failed(format!("{} {state}", path.display()));
    let unreadable = |cause: io::Error| Error::unreadable(path, cause);
    let length = match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => metadata.len(),
        // Opening a pipe would wait for ever.
        Ok(_) => return Err(stale("differs: it is not a regular file")),
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Err(stale("is missing")),
        Err(cause) => return Err(unreadable(cause)),
    };

    let file = File::open(path).map_err(unreadable)?;
    let mut comparison =
        Comparison { file: BufReader::with_capacity(1 << 16, file), differs: false };
    match write(&mut comparison) {
        Ok(written) if written == length => Ok(()),
        Err(error) if !comparison.differs => Err(error.with_other_failure(unreadable)),
        _ => Err(stale("differs")),
    }
}
