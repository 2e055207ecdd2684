//! What saving a file needs to know of the system. Part of the library.

pub(crate) use imp::{check_replaceable, check_writable, names_descriptors, names_device};

#[cfg(unix)]
mod imp {
    use std::fs::Metadata;
    use std::os::unix::fs::MetadataExt;
    use std::{io, path::Path};

    const STICKY: u32 = 0o1000;

    /// Asks without opening, which would wake whatever is watching the file.
    pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
        Ok(rustix::fs::access(path, rustix::fs::Access::WRITE_OK)?)
    }

    /// In a sticky folder, only root and the owner of the file or the folder may rename over it.
    pub(crate) fn check_replaceable(file: &Metadata, folder: &Path) -> io::Result<()> {
        let folder = folder.metadata()?;
        let user = rustix::process::geteuid().as_raw();
        if folder.mode() & STICKY != 0 && ![0, file.uid(), folder.uid()].contains(&user) {
            return Err(rustix::io::Errno::PERM.into());
        }
        Ok(())
    }

    /// Whether the folder's entries stand for open descriptors, which would not follow a rename.
    pub(crate) fn names_descriptors(folder: &Path) -> bool {
        folder == "/dev/fd" || (folder.starts_with("/proc") && folder.ends_with("fd"))
    }

    /// No name is special: the metadata tells a device.
    pub(crate) fn names_device(_: &Path) -> bool {
        false
    }
}

#[cfg(not(unix))]
mod imp {
    use std::path::{self, Component, Path, Prefix};
    use std::{fs::Metadata, io};

    /// Access lists decide, and only the write itself tells what they say.
    pub(crate) fn check_writable(_: &Path) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn check_replaceable(_: &Metadata, _: &Path) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn names_descriptors(_: &Path) -> bool {
        false
    }

    /// `NUL` and its like have no metadata. Made absolute, they read `\\.\NUL`.
    pub(crate) fn names_device(path: &Path) -> bool {
        let path = path::absolute(path).unwrap_or_default();
        let Some(Component::Prefix(prefix)) = path.components().next() else { return false };
        matches!(prefix.kind(), Prefix::DeviceNS(_)) && path.file_name().is_none()
    }
}
