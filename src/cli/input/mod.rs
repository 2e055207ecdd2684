//! Reading files as people save them, up to a limit.

pub(super) mod commas;
pub mod image;
pub(super) mod installed;
pub(super) mod options;
pub(super) mod patterns;

use std::collections::{HashMap, hash_map::Entry};
use std::{fs::File, hash::Hash, io::Read, path::Path};

use crate::error::phrase::byte_size;
use crate::error::{Error, Result};
use crate::pattern::lines::lines;

/// Reads a file that is `what`, such as "a manifest", and may have `limit` bytes.
pub(crate) fn read_file(path: &Path, what: &str, limit: u64) -> Result<String> {
    read(open(path)?, path, what, limit)
}

pub(crate) fn read(source: impl Read, name: &Path, what: &str, limit: u64) -> Result<String> {
    decode(&read_bytes(source, name, what, limit)?).map_err(|error| error.at(name.display()))
}

pub(crate) fn has_extension(word: &str, extensions: &[&str]) -> bool {
    let extension = Path::new(word).extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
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
    File::open(path).map_err(|cause| Error::unreadable(path, cause))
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

/// UTF-8 or UTF-16, with or without a byte-order mark, as text whose lines end in a line feed.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let refuse = |cause: String| Error::invalid(cause, "save it as plain text in UTF-8");
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let text = char::decode_utf16(pairs.iter().copied().map(unit))
            .collect::<std::result::Result<String, _>>();
        text.ok().filter(|_| odd.is_empty()).ok_or_else(|| refuse("it is not valid UTF-16".into()))
    };
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(refuse("it is in UTF-32".into())),
        // Without a mark, it can be told only by a first character that is ASCII.
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).map(String::from).map_err(|error| {
            let line =
                1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
            refuse(format!("line {line} is not valid UTF-8"))
        }),
    }?;
    Ok(lines(&text).map(|line| line.text).collect::<Vec<_>>().join("\n"))
}
