//! Access control lists: those of POSIX, which Linux keeps in an extended attribute, and the
//! extended ones of macOS. Part of the library.
//!
//! In a file that has a POSIX list, the mode's group bits are only a mask over the list's entries.
//! Copying the mode alone would give them to the whole group.

use std::{fs::File, io, path::Path};

/// A version of four bytes, then entries: a tag and rights of two bytes each, and an id of four.
/// All are little-endian.
pub(super) struct Acl(Vec<u8>);

const VERSION_BYTES: usize = 4;
const OWNING_GROUP: u8 = 0x04;
const MASK: u8 = 0x10;
const OTHERS: u8 = 0x20;

impl Acl {
    /// The new group gets nothing, and "others", who now include the old one, no more than it had.
    pub fn for_another_group(mut self) -> Self {
        let (entries, _) = self.0.get_mut(VERSION_BYTES..).unwrap_or_default().as_chunks_mut::<8>();
        let mut old_group_rights = 0o7;
        // The entries come in the order of their tags.
        for [tag, _, rights, ..] in entries {
            match *tag {
                OWNING_GROUP => old_group_rights &= std::mem::take(rights),
                MASK => old_group_rights &= *rights,
                OTHERS => *rights &= old_group_rights,
                _ => {}
            }
        }
        self
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, getxattr};
    use rustix::io::Errno;

    use super::{Acl, File, Path, io};

    const ATTRIBUTE: &str = "system.posix_acl_access";
    const MOST_ATTRIBUTE_BYTES: usize = 1 << 16;

    impl Acl {
        pub fn of(path: &Path) -> io::Result<Option<Self>> {
            let mut bytes = vec![0; MOST_ATTRIBUTE_BYTES];
            let length = if_present(getxattr(path, ATTRIBUTE, &mut bytes[..]))?;
            Ok(length.map(|length| Self(bytes[..length].into())))
        }

        /// This sets the mode too.
        pub fn apply_to(&self, file: &File) -> io::Result<()> {
            Ok(fsetxattr(file, ATTRIBUTE, &self.0, XattrFlags::empty())?)
        }

        pub fn remove_from(file: &File) -> io::Result<()> {
            if_present(fremovexattr(file, ATTRIBUTE)).map(drop)
        }
    }

    fn if_present<T>(result: Result<T, Errno>) -> io::Result<Option<T>> {
        match result {
            Err(Errno::NODATA | Errno::NOTSUP | Errno::NOENT) => Ok(None),
            result => Ok(Some(result?)),
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Acl {
    pub fn of(_: &Path) -> io::Result<Option<Self>> {
        Ok(None)
    }

    pub fn apply_to(&self, _: &File) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn remove_from(_: &File) -> io::Result<()> {
        Ok(())
    }
}

/// A list of macOS stands beside the mode, and is copied as it is. That also removes what `to` has
/// inherited from its folder.
#[cfg(target_os = "macos")]
pub(super) fn copy_extended(from: &Path, to: &Path) -> io::Result<()> {
    let entries = exacl::getfacl(from, None)?;
    // A file system that has no lists would refuse even an empty one.
    if exacl::getfacl(to, None)? == entries {
        return Ok(());
    }
    exacl::setfacl(&[to], &entries, None)
}

#[cfg(not(target_os = "macos"))]
pub(super) fn copy_extended(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}
