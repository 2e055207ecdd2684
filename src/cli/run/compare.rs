//! Whether a file already has the bytes that would be written, found without touching it.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::path::Path;

use crate::error::{Error, Result};

/// What is at a path, compared with a picture.
pub(super) enum Found {
    /// A file of this length, with the picture's bytes.
    Same(u64),
    /// A file with other bytes. The picture's own are here if they were few enough to keep.
    Different(Option<Vec<u8>>),
    Missing,
    NotAFile,
}

/// Compares the file with what `write` gives. Up to `room` bytes of that are kept, so that a small
/// picture which differs need not be drawn again.
pub(super) fn compare(
    path: &Path,
    room: usize,
    write: impl FnOnce(&mut dyn Write) -> Result<u64>,
) -> Result<Found> {
    let unreadable = |cause: io::Error| Error::unreadable(path, cause);
    let length = match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => metadata.len(),
        // Opening a pipe would wait for ever.
        Ok(_) => return Ok(Found::NotAFile),
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Found::Missing),
        Err(cause) => return Err(unreadable(cause)),
    };

    let file = BufReader::with_capacity(1 << 16, File::open(path).map_err(unreadable)?);
    let mut comparison = Comparison { file, differs: false, kept: Some(Vec::new()), room };
    match write(&mut comparison) {
        Ok(written) if written == length && !comparison.differs => Ok(Found::Same(length)),
        Ok(_) => Ok(Found::Different(comparison.kept)),
        Err(_) if comparison.differs => Ok(Found::Different(None)),
        Err(error) => Err(error.with_other_failure(unreadable)),
    }
}

/// A writer that fails once there is nothing left to learn or to keep.
struct Comparison {
    file: BufReader<File>,
    differs: bool,
    /// All that was written, until that is more than `room`.
    kept: Option<Vec<u8>>,
    room: usize,
}

impl Comparison {
    fn file_goes_on_with(&mut self, mut bytes: &[u8]) -> io::Result<bool> {
        while !bytes.is_empty() {
            let stored = self.file.fill_buf()?;
            let count = stored.len().min(bytes.len());
            if count == 0 || stored[..count] != bytes[..count] {
                return Ok(false);
            }
            self.file.consume(count);
            bytes = &bytes[count..];
        }
        Ok(true)
    }
}

impl Write for Comparison {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.differs = self.differs || !self.file_goes_on_with(bytes)?;
        self.kept.take_if(|kept| kept.len() + bytes.len() > self.room);
        match &mut self.kept {
            Some(kept) => kept.extend(bytes),
            None if self.differs => return Err(ErrorKind::InvalidData.into()),
            None => {}
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
