//! Outputs that are more likely a slip of the hand than a wish. A manifest, which is written with
//! care and kept, replaces whatever it names.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;

use super::defaults::SIZES;
use super::paths::identity;
use super::picture::JobPicture;
use super::task::Task;
use crate::cli::job::{Job, is_standard_output};
use crate::error::phrase::quoted;
use crate::error::{Error, ErrorKind, Message, Result};
use crate::options::read::without_unit;
use crate::values::Characters;
use crate::{Destination, Format};

/// So much of a file tells whether it is a picture.
const JUDGED_BYTES: u64 = 8 << 10;

/// Checks the outputs as they were typed.
pub(super) fn check_arguments(job: &Job) -> Result<()> {
    if job.origin.is_some() {
        return Ok(());
    }
    if let Some(message) = job.outputs.iter().find_map(|output| list_in_one_word(output)) {
        return Err(Error::new(ErrorKind::Invalid, message));
    }

    let mut earlier = HashMap::new();
    for output in job.outputs.iter().filter(|output| is_a_file(output)) {
        let Ok(format) = job.format_of(output) else { continue };
        let folder = identity(Path::new(".").join(output).parent().unwrap_or(output));
        if let Some(other) = earlier.insert((folder, format), output) {
            return Err(same_picture_twice(other, output, format));
        }
    }
    Ok(())
}

/// What there is to say of an output such as `a.png,b.svg`.
pub(super) fn list_in_one_word(output: &Path) -> Option<Message> {
    let name = output.to_string_lossy();
    let is_list = name.rsplit([',', ';']).skip(1).any(|part| Format::from_path(part).is_ok());
    is_list.then(|| {
        Message::new(
            format!("{} names one file", quoted(&name)),
            "give several outputs apart, not as a list in one word",
        )
    })
}

/// Refuses a folder named `~` or `$HOME`, which is never wanted and is dangerous to remove.
pub(super) fn check_expanded(output: &Path, job: &Job) -> Result<()> {
    let name = output.to_string_lossy();
    let first = name.split(std::path::is_separator).next().unwrap_or_default();
    let is_typed = job.origin.is_none();
    let is_variable = first.starts_with('$') || (first.starts_with('%') && first.ends_with('%'));
    let would_be_created = first != name && !Path::new(first).exists();
    if first != "~" && !(is_typed && is_variable && would_be_created) {
        return Ok(());
    }
    let hint = match is_typed {
        true => format!("write the folder's path, or put {first}/ outside the quotes"),
        false => "write the folder's whole path, or its path from the manifest's folder".into(),
    };
    Err(Error::invalid(format!("the {first} in {} is not expanded", quoted(&name)), hint))
}

/// Whether the output is a regular file, or will be one.
fn is_a_file(output: &Path) -> bool {
    let is_a_stream = matches!(Destination::new(output).check(), Ok(None));
    !is_a_stream && !is_standard_output(output)
}

/// A shell makes such outputs of `*.png`.
fn same_picture_twice(first: &Path, second: &Path, format: Format) -> Error {
    let [first, second] = [first, second].map(|path| quoted(&path.to_string_lossy()));
    Error::invalid(
        format!("{first} and {second} would be the same {format} twice in one folder"),
        "name one output of each format; a wildcard such as * names the files that are there",
    )
}

/// Refuses to write text over a file that may be someone's notes, or a mask.
pub(super) fn check_text(task: &Task<'_>) -> Result<()> {
    let job = task.picture.job;
    let Some(path) = &task.path else { return Ok(()) };
    if task.format != Format::Text || job.origin.is_some() || !would_replace(path) {
        return Ok(());
    }

    let own = job.settings.options.chars.as_ref().map_or(" *", |Characters(text)| text);
    let start = start_of(path).map_err(|cause| Error::unreadable(path, cause))?;
    if start.chars().all(|character| own.contains(character) || "\r\n".contains(character)) {
        return Ok(());
    }
    Err(Error::invalid(
        format!("{} holds other text than such a picture, and would be lost", path.display()),
        "choose another name; to replace it, delete it first, or put > before its name",
    ))
}

/// A descriptor such as `/dev/fd/3` may lead to a file, but is only appended to.
fn would_replace(path: &Path) -> bool {
    path.is_file() && is_a_file(path)
}

/// The file's first characters, without a byte-order mark or one that is cut in half.
fn start_of(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(JUDGED_BYTES).read_to_end(&mut bytes)?;
    let is_whole = (bytes.len() as u64) < JUDGED_BYTES;

    let mut decoder = UTF_8.new_decoder();
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
    let _ = decoder.decode_to_string(&bytes, &mut text, is_whole);
    Ok(text)
}

/// A DXF has no pixels, so a bare number is surely millimetres, unless another output has some.
pub(super) fn pixels_for_a_machine(
    picture: &JobPicture<'_>,
    formats: &[Format],
) -> Option<Message> {
    let settings = &picture.job.settings;
    if formats != [Format::Dxf] || settings.preview {
        return None;
    }
    let mut sides = SIZES.into_iter().filter(|&key| picture.options.has(key));
    let (key, text) = sides.find_map(|key| Some((key, settings.bare_sides.get(key.name)?)))?;
    Some(without_unit(key, text, format!("write {text}mm, or {text}px if you mean that")))
}
