//! What saving a file needs to know of the system. Part of the library.

pub(crate) use imp::{check_writable, names_descriptors};

#[cfg(unix)]
mod imp {
    use std::{io, path::Path};

    /// Asks without opening, which would wake whatever is watching the file.
    pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
        Ok(rustix::fs::access(path, rustix::fs::Access::WRITE_OK)?)
    }

    /// Whether the folder's entries stand for open descriptors, which would not follow a rename.
    pub(crate) fn names_descriptors(folder: &Path) -> bool {
        folder == "/dev/fd" || (folder.starts_with("/proc") && folder.ends_with("fd"))
    }
}

#[cfg(not(unix))]
mod imp {
    use std::{io, path::Path};

    /// Access lists decide, and only the write itself tells what they say.
    pub(crate) fn check_writable(_: &Path) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn names_descriptors(_: &Path) -> bool {
        false
    }
}
