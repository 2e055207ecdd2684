//! The checks that concern all of a run's outputs together.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use super::task::Task;
use crate::Destination;
use crate::cli::folders;
use crate::cli::input::{STANDARD_INPUT, is_standard_input, patterns};
use crate::cli::job::Job;
use crate::error::{Error, Result};
use crate::platform::process::{IGNORES_CASE, NAMES_OF_STANDARD_INPUT, NULL_DEVICE};

pub(super) fn check_files(tasks: &[Task<'_>], jobs: &[Job]) -> Result<()> {
    // For each file, the task that writes it, or none if the run reads it.
    let mut users: HashMap<PathBuf, Option<&Task<'_>>> =
        inputs(jobs).iter().map(|input| (identity(input), None)).collect();

    let mut files = Vec::new();
    let mut unwritable = None;
    for task in tasks {
        let Some(path) = task.path.as_ref().filter(|path| *path != Path::new(NULL_DEVICE)) else {
            continue;
        };
        let file = Destination::new(path).check().unwrap_or_else(|_| {
            // A batch finds this again when the file's turn comes, and goes on with the others.
            if !task.in_batch && unwritable.is_none() {
                unwritable = folders::check_output(path).err();
            }
            None
        });
        let file = file.map_or_else(|| identity(path), fold_case);
        if let Some(other) = users.insert(file.clone(), Some(task)) {
            return Err(task.picture.job.blame(clash(task, other)));
        }
        files.push((task, file));
    }

    for (task, file) in files {
        let writer_of = |folder: &Path| users.get(folder).copied().flatten();
        if let Some(folder) = file.ancestors().skip(1).find_map(writer_of) {
            let message = format!("{} would be both a file and a folder", folder.name().display());
            return Err(task.picture.job.blame(Error::invalid(message, "rename one of the two")));
        }
    }
    unwritable.map_or(Ok(()), Err)
}

/// The files that the jobs read.
fn inputs(jobs: &[Job]) -> Vec<PathBuf> {
    let mut inputs = Vec::new();
    for job in jobs {
        let folder = job.folder();
        let manifest = job.origin.as_ref().map(|origin| &origin.manifest);
        let words = patterns::words(job);
        if manifest.is_some_and(|name| name == STANDARD_INPUT)
            || words.iter().any(is_standard_input)
        {
            // These lead to the file that it was redirected from, if any.
            inputs.extend(NAMES_OF_STANDARD_INPUT.iter().map(PathBuf::from));
        }
        inputs.extend(manifest.cloned());
        inputs.extend(job.settings.files.values().map(|name| folder.join(name)));
        inputs.extend(words.iter().filter_map(|word| patterns::mask_file(word, folder)));
    }
    inputs.sort();
    inputs.dedup();
    inputs
}

pub(super) fn check_standard_output(tasks: &[Task<'_>], has_preview: bool) -> Result<()> {
    let mut printed = tasks.iter().filter(|task| task.path.is_none());
    // A preview takes the one place.
    let allowed = if has_preview { 0 } else { 1 };
    match printed.nth(allowed) {
        None => Ok(()),
        Some(task) => Err(task.picture.job.blame(Error::invalid(
            "standard output takes one picture",
            "name files instead, as in \"out/{pattern}-{depth}.png\"",
        ))),
    }
}

/// `other` is the task that writes the same file, or none if the run reads that file.
fn clash(task: &Task<'_>, other: Option<&Task<'_>>) -> Error {
    let path = task.name().display();
    let message = match other.map(|other| &other.picture.job.origin) {
        None => format!("writing {path} would destroy a file that this run reads"),
        Some(Some(origin)) => {
            format!("{path} is also written by job {} (line {})", origin.number, origin.line)
        }
        Some(None) => format!("{path} would be written twice"),
    };
    Error::invalid(message, "give each output a name of its own")
}

/// What all the paths to one file or folder have in common.
pub(super) fn identity(path: &Path) -> PathBuf {
    fold_case(resolve(path))
}

/// An absolute path with no links in it, as far as it exists.
fn resolve(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| {
        let mut resolved = PathBuf::new();
        for component in std::path::absolute(path).unwrap_or_default().components() {
            if component == Component::ParentDir {
                resolved.pop();
            } else {
                resolved.push(component);
                resolved = resolved.canonicalize().unwrap_or(resolved);
            }
        }
        resolved
    })
}

fn fold_case(path: PathBuf) -> PathBuf {
    if IGNORES_CASE { path.to_string_lossy().to_lowercase().into() } else { path }
}
