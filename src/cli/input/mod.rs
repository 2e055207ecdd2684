//! Reading files as people save them, up to a limit.

pub(super) mod commas;
pub mod image;
pub(super) mod installed;
pub(super) mod options;
pub(super) mod patterns;

use std::collections::{HashMap, hash_map::Entry};
use std::io::{self, IsTerminal, Read};
use std::{fs::File, hash::Hash, path::Path};

use encoding_rs::UTF_8;

use super::terminal;
use crate::error::phrase::byte_size;
use crate::error::{Error, Result};
use crate::pattern::lines::lines;
use crate::platform::process::{END_OF_INPUT_KEYS, NAMES_OF_STANDARD_INPUT};

/// What messages call it.
pub(crate) const STANDARD_INPUT: &str = "standard input";

pub(crate) fn is_standard_input(word: impl AsRef<Path>) -> bool {
    ["-"].iter().chain(NAMES_OF_STANDARD_INPUT).any(|name| word.as_ref() == *name)
}

/// Whether the path is a pipe or a device, such as a shell makes of `<(...)`.
pub(crate) fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

pub(crate) fn read_standard_input(what: &str, limit: u64) -> Result<String> {
    read(announced(io::stdin().lock()), Path::new(STANDARD_INPUT), what, limit)
}

/// Reads a file that is `what`, such as "a manifest", and may have `limit` bytes.
pub(crate) fn read_file(path: &Path, what: &str, limit: u64) -> Result<String> {
    read(open(path)?, path, what, limit)
}

fn read(source: impl Read, name: &Path, what: &str, limit: u64) -> Result<String> {
    decode(&read_bytes(source, name, what, limit)?).map_err(|error| error.at(name.display()))
}

/// The value for a key, which is loaded the first time that it is asked for.
fn once<K: Eq + Hash, V: Clone>(
    known: &mut HashMap<K, V>,
    key: K,
    load: impl FnOnce(&K) -> Result<V>,
) -> Result<V> {
    match known.entry(key) {
        Entry::Occupied(entry) => Ok(entry.get().clone()),
        Entry::Vacant(entry) => {
            let value = load(entry.key())?;
            Ok(entry.insert(value).clone())
        }
    }
}

fn open(path: &Path) -> Result<File> {
    File::open(path).map(announced).map_err(|cause| Error::unreadable(path, cause))
}

/// Waiting on a terminal in silence would look like a hang.
fn announced<S: IsTerminal>(source: S) -> S {
    if source.is_terminal() {
        terminal::note(&format!("reading what you type; end it with {END_OF_INPUT_KEYS}"));
    }
    source
}

/// Stops just past the limit, so an endless source is refused as quickly as a long one.
fn read_bytes(source: impl Read, name: &Path, what: &str, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| Error::unreadable(name, cause))?;
    if bytes.len() as u64 > limit {
        let message =
            format!("{} is too long: {what} may have at most {}", name.display(), byte_size(limit));
        return Err(Error::invalid(message, format!("check that it really is {what}")));
    }
    Ok(bytes)
}

/// UTF-8, or what a byte-order mark names, as text whose lines end in a line feed.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    let is_garbled = |character: char| {
        character == '\0' || (is_malformed && character == char::REPLACEMENT_CHARACTER)
    };
    if let Some(line) = lines(&text).find(|line| line.text.contains(is_garbled)) {
        let cause = format!("line {} is not text in {}", line.number, encoding.name());
        return Err(Error::invalid(cause, "save it as plain text in UTF-8"));
    }
    Ok(lines(&text).map(|line| line.text).collect::<Vec<_>>().join("\n"))
}
