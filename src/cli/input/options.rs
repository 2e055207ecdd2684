//! The options whose values are in files.

use std::collections::{HashMap, hash_map::Entry};
use std::path::Path;

use super::{open, read_bytes, read_file};
use crate::cli::job::Job;
use crate::error::Result;
use crate::key;
use crate::phrase::shown;
use crate::text::FontSource;
use crate::{Options, Palette};

const LONGEST_PALETTE_FILE: u64 = 1 << 16;

/// Reads the files that the jobs' options name, each once.
pub(crate) fn load(jobs: &mut [Job]) -> Result<()> {
    let mut loaded = HashMap::new();
    for job in jobs {
        for (key, name) in job.settings.files.clone() {
            let read = match loaded.entry((key, job.folder().join(name))) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let options = read(key, &new.key().1).map_err(|error| job.blame(error))?;
                    new.insert(options)
                }
            };
            let options = &mut job.settings.options;
            options.palette = read.palette.clone().or(options.palette.take());
            options.font = read.font.clone().or(options.font.take());
        }
    }
    Ok(())
}

/// Options with only the one that the file holds.
fn read(key: &str, path: &Path) -> Result<Options> {
    if key == key::FONT.name {
        let hint = "give the path of a .ttf or .otf file, not the name of a font";
        let file = open(path).map_err(|error| {
            if path.extension().is_none() { error.with_hint(hint) } else { error }
        })?;
        return Ok(Options::new().font(read_bytes(file, path, "a font", FontSource::MOST_BYTES)?));
    }
    let text = read_file(path, "a palette", LONGEST_PALETTE_FILE)?;
    let palette = text.parse::<Palette>().map_err(|error| error.at(shown(path)))?;
    Ok(Options::new().palette(palette))
}
