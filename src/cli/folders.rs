//! The folders that are created for outputs, and whether they could be.

use std::io::{self, ErrorKind};
use std::{fs, path::Path};

use crate::Destination;
use crate::error::{Error, Result};
use crate::platform::files::check_writable;

/// Creates the folder that `file` goes in.
pub(super) fn create_for(file: &Path) -> Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all).map_err(|cause| failure(file, cause))
}

/// Fails where creating the file's folder, or writing the file, would. Changes nothing.
pub(super) fn check_output(file: &Path) -> Result<()> {
    let Err(error) = Destination::new(file).check() else { return Ok(()) };
    let file_from_here = Path::new(".").join(file);
    let lacks_folder = file_from_here.parent().is_some_and(|folder| !folder.is_dir());
    if !(lacks_folder && error.has_cause(ErrorKind::NotFound)) {
        return Err(error);
    }
    check_creatable(&file_from_here).map_err(|cause| failure(file, cause))
}

fn check_creatable(file: &Path) -> io::Result<()> {
    let mut ancestors = file.ancestors().skip(1);
    // A link that leads nowhere counts, since it is in the way.
    let existing =
        ancestors.find(|path| path.symlink_metadata().is_ok()).ok_or(ErrorKind::NotFound)?;
    if !existing.is_dir() {
        return Err(ErrorKind::NotADirectory.into());
    }
    check_writable(existing)?;
    // Looking a name up tells whether the file system takes it: it may be too long, say.
    for name in file.iter().skip(existing.iter().count()) {
        match existing.join(name).symlink_metadata() {
            Err(cause) if cause.kind() != ErrorKind::NotFound => return Err(cause),
            _ => {}
        }
    }
    Ok(())
}

fn failure(file: &Path, cause: io::Error) -> Error {
    Error::io(format!("cannot create the folder for {}", file.display()), cause)
}
