//! The options whose values are in files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::installed::{self, FontLocation, FontReader};
use super::{once, read_file};
use crate::Palette;
use crate::cli::job::Job;
use crate::error::{Result, key};
use crate::text::{Face, FontSource};

const LONGEST_PALETTE_FILE: u64 = 1 << 16;

/// Reads the files that the jobs' options name, each once.
pub(crate) fn load(jobs: &mut [Job]) -> Result<()> {
    let mut loader = Loader::default();
    for job in jobs {
        let loaded = loader.load_font(job).and_then(|()| loader.load_palette(job));
        loaded.map_err(|error| job.blame(error))?;
    }
    Ok(())
}

#[derive(Default)]
struct Loader {
    families: HashMap<String, FontLocation>,
    fonts: FontReader,
    palettes: HashMap<PathBuf, Palette>,
}

impl Loader {
    fn load_font(&mut self, job: &mut Job) -> Result<()> {
        let Some(value) = job.settings.files.get(key::FONT.name) else { return Ok(()) };
        let location = match installed::as_family(value, job.folder()) {
            None => FontLocation { path: job.folder().join(value), face: Face::default() },
            Some(name) if job.settings.options.has_text() => {
                let found = once(&mut self.families, name.into(), |name| installed::find(name))?;
                // It is now an input, which no output may replace.
                job.settings.files.insert(key::FONT.name, found.path.clone());
                found
            }
            // Without text, it counts only that a font was asked for.
            Some(_) => {
                job.settings.options.font = Some(FontSource::BuiltIn);
                return Ok(());
            }
        };
        job.settings.options.font = Some(self.fonts.read(location)?);
        Ok(())
    }

    fn load_palette(&mut self, job: &mut Job) -> Result<()> {
        let Some(name) = job.settings.files.get(key::PALETTE.name) else { return Ok(()) };
        let palette = once(&mut self.palettes, job.folder().join(name), |path| read_palette(path))?;
        job.settings.options.palette = Some(palette);
        Ok(())
    }
}

fn read_palette(path: &Path) -> Result<Palette> {
    let text = read_file(path, "a palette", LONGEST_PALETTE_FILE)?;
    text.parse::<Palette>().map_err(|error| error.at(path.display()))
}
