//! Files that appear whole or not at all.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::platform::access::{create_private, keep_access, rename_over};
use crate::platform::closing::close;
use crate::platform::files::{check_replaceable, check_writable, names_descriptors, names_device};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A path to write a picture to.
///
/// A file is written beside its final place and then renamed, so an earlier file survives any
/// failure. Overwriting keeps the permissions, the access list and, where allowed, the owner and
/// the group; a group that cannot be kept passes its rights to no other. It follows a symbolic
/// link, and a read-only file is not replaced. Pipes and devices are written directly. A file
/// that replaces another is synced to the disk first.
///
/// ```
/// use fractal_export::{Bitmap, Destination, Exporter, Format, Pattern};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("figure.dat");
/// let bitmap = Bitmap::new(&Pattern::triangle(), 3)?;
/// Destination::new(path).write(|file| Exporter::new(&bitmap).write(Format::Svg, file))?;
/// # Ok::<(), fractal_export::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Destination {
    path: PathBuf,
}

enum Target {
    Stream,
    /// A regular file at the end of any links, and the one that is there now.
    File(PathBuf, Option<Metadata>),
}

impl Destination {
    /// Names the path. Nothing is opened yet.
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self { path: path.as_ref().into() }
    }

    /// Makes the checks that writing would, and changes nothing. Returns the absolute path of the
    /// file that would be written, or `None` for a pipe or a device.
    ///
    /// # Errors
    ///
    /// If the folder is missing or not writable, or the path is a folder or a read-only file.
    pub fn check(&self) -> Result<Option<PathBuf>> {
        Ok(match self.target()? {
            Target::Stream => None,
            Target::File(path, _) => Some(path),
        })
    }

    /// Lets `fill` write the file, and keeps it only if that succeeds.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check), and if `fill` or the file system fails.
    pub fn write<T>(&self, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        let written = match self.target()? {
            // Appending keeps what a redirected `/dev/stdout` already holds.
            Target::Stream => (OpenOptions::new().append(true).open(&self.path))
                .map_err(Error::from)
                .and_then(|mut stream| fill(&mut stream)),
            Target::File(path, earlier) => replace(&path, earlier, fill),
        };
        written.map_err(|error| error.writing(&self.path))
    }

    fn target(&self) -> Result<Target> {
        find_target(&self.path).map_err(|error| error.writing(&self.path))
    }
}

fn find_target(path: &Path) -> Result<Target> {
    if names_device(path) {
        return stream(path);
    }
    let is_folder = || obstacle(ErrorKind::IsADirectory, "it is a folder", "name a file in it");
    let earlier = match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => return Err(is_folder()),
        Ok(metadata) if !metadata.is_file() => return stream(path),
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(is_folder());
    }
    // Links are followed one by one, because the file at their end need not exist yet.
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let (folder, name) = path.parent().zip(path.file_name()).ok_or_else(is_folder)?;
        let folder = resolve_folder(folder)?;
        if names_descriptors(&folder) {
            return stream(&path);
        }
        path = folder.join(name);
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) => break,
        }
    }
    let folder = path.parent().unwrap_or(&path);
    if let Some(metadata) = &earlier {
        if metadata.permissions().readonly() {
            return Err(obstacle(
                ErrorKind::PermissionDenied,
                "the file is read-only",
                "make it writable, or choose another name",
            ));
        }
        // Renaming asks only the folder, so this is what protects another user's file.
        check_writable(&path)?;
        check_replaceable(metadata, folder)?;
    }
    check_writable(folder)?;
    Ok(Target::File(path, earlier))
}

/// A failure of which we know more than the system's error would say.
fn obstacle(kind: ErrorKind, cause: &str, hint: &str) -> Error {
    Error::from(io::Error::new(kind, cause)).with_hint(hint)
}

fn stream(path: &Path) -> Result<Target> {
    check_writable(path)?;
    Ok(Target::Stream)
}

/// The folder's path without links, where the system can tell it. A Windows RAM disk cannot.
fn resolve_folder(folder: &Path) -> Result<PathBuf> {
    match fs::metadata(folder) {
        Ok(metadata) if metadata.is_dir() => {
            Ok(folder.canonicalize().unwrap_or_else(|_| folder.into()))
        }
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Err(obstacle(
            ErrorKind::NotFound,
            "its folder does not exist",
            "create the folder first",
        )),
    }
}

fn replace<T>(
    path: &Path,
    earlier: Option<Metadata>,
    fill: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    // Opened here and not by `tempfile`, which would make a new picture private too.
    let create = |staged: &Path| match earlier {
        Some(_) => create_private(staged),
        None => File::create_new(staged),
    };
    let (mut file, staged) = tempfile::Builder::new()
        .prefix(".fractal-export-")
        .suffix(".tmp")
        .make_in(path.parent().unwrap_or(path), create)?
        .into_parts();
    if let Some(earlier) = &earlier {
        keep_access(&file, &staged, path, earlier)?;
    }
    let result = fill(&mut file);
    // Windows can neither rename nor remove an open file.
    let closed = close(file, earlier.is_some() && result.is_ok());
    let value = result?;
    closed?;
    match earlier {
        Some(_) => rename_over(staged, path)?,
        None => staged.persist(path).map_err(io::Error::from)?,
    }
    Ok(value)
}
