//! A writer that fails past a length, since that of a compressed file is not known before.

use std::io::{self, Write};

pub struct CappedWriter {
    send: fn(&[u8]),
    length: u64,
    most: u64,
}

impl CappedWriter {
    /// Hands at most so many bytes to `send`.
    pub fn new(send: fn(&[u8]), most: u64) -> Self {
        Self { send, length: 0, most }
    }

    pub fn has_overflowed(&self) -> bool {
        self.length > self.most
    }
}

impl Write for CappedWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.length += bytes.len() as u64;
        if self.has_overflowed() {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        (self.send)(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
