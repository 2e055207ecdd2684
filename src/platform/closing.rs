//! Learning whether a file was really written. Part of the library.
//!
//! With a quota or on a network, a write may fail only when the file is synced or closed. Dropping
//! a [`File`] would lose that error.

use std::{fs::File, io};

/// Closes a file. One that is to replace another is put on the disk first, or a loss of power could
/// leave neither.
pub(crate) fn close(file: File, replaces_another: bool) -> io::Result<()> {
    if replaces_another
        && let Err(error) = file.sync_all()
        && !imp::means_cannot_sync(&error)
    {
        return Err(error);
    }
    imp::close(file)
}

#[cfg(unix)]
mod imp {
    use std::{fs::File, io};

    use rustix::io::Errno;

    pub(super) fn close(file: File) -> io::Result<()> {
        Ok(nix::unistd::close(file)?)
    }

    /// Some file systems have no way to sync, which is no failure of the write.
    pub(super) fn means_cannot_sync(error: &io::Error) -> bool {
        matches!(Errno::from_io_error(error), Some(Errno::INVAL | Errno::NOTSUP | Errno::NOSYS))
    }
}

#[cfg(not(unix))]
mod imp {
    use std::{fs::File, io};

    /// Closing reports no write here.
    pub(super) fn close(_: File) -> io::Result<()> {
        Ok(())
    }

    pub(super) fn means_cannot_sync(error: &io::Error) -> bool {
        error.kind() == io::ErrorKind::Unsupported
    }
}
