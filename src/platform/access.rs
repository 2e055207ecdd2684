//! Handing a file's owner and permissions on to the file that replaces it. Part of the library.
//!
//! The new file starts closed and is opened up last, because whoever opens it in between may
//! read it for good.

pub(crate) use imp::{create_private, keep_access};

#[cfg(unix)]
mod imp {
    use std::fs::{File, Metadata, Permissions};
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
    use std::{io, path::Path};

    use crate::platform::acl::Acl;

    /// The mode also masks whatever the folder's default ACL grants.
    pub(crate) fn create_private(path: &Path) -> io::Result<File> {
        File::options().write(true).create_new(true).mode(0o600).open(path)
    }

    /// Gives `file` the access of the `earlier` one at `path`, or less if the group is not kept.
    pub(crate) fn keep_access(file: &File, path: &Path, earlier: &Metadata) -> io::Result<()> {
        // Only root may give a file away, but anyone in its group may keep that.
        let _ = fchown(file, Some(earlier.uid()), Some(earlier.gid()))
            .or_else(|_| fchown(file, None, Some(earlier.gid())));
        let has_same_group = file.metadata()?.gid() == earlier.gid();
        let mode = earlier.mode() & 0o777;
        match Acl::of(path)? {
            Some(acl) if has_same_group => acl.apply_to(file),
            Some(acl) => acl.for_another_group().apply_to(file),
            None => {
                Acl::remove_from(file)?;
                let mode = if has_same_group { mode } else { mode_for_another_group(mode) };
                file.set_permissions(Permissions::from_mode(mode))
            }
        }
    }

    /// People move between "group" and "others" in both directions, so each gets what both had.
    fn mode_for_another_group(mode: u32) -> u32 {
        let shared = (mode >> 3) & mode & 0o7;
        (mode & 0o700) | (shared << 3) | shared
    }
}

/// The standard library cannot reach access lists here, so the new file has its folder's.
#[cfg(not(unix))]
mod imp {
    use std::fs::{File, Metadata};
    use std::{io, path::Path};

    pub(crate) fn create_private(path: &Path) -> io::Result<File> {
        File::create_new(path)
    }

    pub(crate) fn keep_access(file: &File, _: &Path, earlier: &Metadata) -> io::Result<()> {
        file.set_permissions(earlier.permissions())
    }
}
