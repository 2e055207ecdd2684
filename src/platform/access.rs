//! Handing a file's owner and permissions on to the file that replaces it. Part of the library.
//!
//! The new file starts closed and is opened up last, because whoever opens it in between may
//! read it for good.

pub(crate) use imp::{create_private, keep_access, rename_over};

#[cfg(unix)]
mod imp {
    use std::fs::{File, Metadata, Permissions};
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
    use std::{io, path::Path};

    use tempfile::TempPath;

    use crate::platform::acl::{Acl, copy_extended};

    /// The mode also masks whatever the folder's default ACL grants.
    pub(crate) fn create_private(path: &Path) -> io::Result<File> {
        File::options().write(true).create_new(true).mode(0o600).open(path)
    }

    /// Gives `file`, which is at `staged`, the access of the `earlier` one at `path`, or less if
    /// the group is not kept.
    pub(crate) fn keep_access(
        file: &File,
        staged: &Path,
        path: &Path,
        earlier: &Metadata,
    ) -> io::Result<()> {
        copy_extended(path, staged)?;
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
                set_mode(file, mode)
            }
        }
    }

    pub(crate) fn rename_over(staged: TempPath, path: &Path) -> io::Result<()> {
        Ok(staged.persist(path)?)
    }

    /// A file system that gives all its files one mode, such as FAT, may refuse even that mode.
    fn set_mode(file: &File, mode: u32) -> io::Result<()> {
        if file.metadata()?.mode() & 0o777 == mode {
            return Ok(());
        }
        file.set_permissions(Permissions::from_mode(mode))
    }

    /// People move between "group" and "others" in both directions, so each gets what both had.
    fn mode_for_another_group(mode: u32) -> u32 {
        let shared = (mode >> 3) & mode & 0o7;
        (mode & 0o700) | (shared << 3) | shared
    }
}

/// Windows itself hands the access list on, in the call that replaces the file.
#[cfg(windows)]
mod imp {
    use std::fs::{self, File, Metadata};
    use std::os::windows::fs::OpenOptionsExt;
    use std::{io, path::Path};

    use tempfile::TempPath;
    use winsafe::{ReplaceFile, co::REPLACEFILE};

    /// It has its folder's access list for now, so nobody else may open it while it is written.
    pub(crate) fn create_private(path: &Path) -> io::Result<File> {
        File::options().write(true).create_new(true).share_mode(0).open(path)
    }

    pub(crate) fn keep_access(_: &File, _: &Path, _: &Path, _: &Metadata) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn rename_over(staged: TempPath, path: &Path) -> io::Result<()> {
        // Without a backup, a failure half way would lose the earlier file.
        let backup = staged.with_extension("old");
        // Some shares let nobody set an access list, and their files must still be replaced.
        let flags = REPLACEFILE::IGNORE_MERGE_ERRORS;
        match ReplaceFile(unicode(path)?, unicode(&staged)?, Some(unicode(&backup)?), flags) {
            Ok(()) => {
                let _ = fs::remove_file(backup);
                Ok(())
            }
            Err(code) => {
                if !path.exists() {
                    fs::rename(backup, path)?;
                }
                Err(io::Error::from_raw_os_error(code.raw().cast_signed()))
            }
        }
    }

    fn unicode(path: &Path) -> io::Result<&str> {
        path.to_str().ok_or(io::ErrorKind::InvalidFilename.into())
    }
}

#[cfg(not(any(unix, windows)))]
mod imp {
    use std::fs::{File, Metadata};
    use std::{io, path::Path};

    use tempfile::TempPath;

    pub(crate) fn create_private(path: &Path) -> io::Result<File> {
        File::create_new(path)
    }

    pub(crate) fn keep_access(_: &File, _: &Path, _: &Path, _: &Metadata) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn rename_over(staged: TempPath, path: &Path) -> io::Result<()> {
        Ok(staged.persist(path)?)
    }
}
