//! A request that has passed the command's checks.

use std::{io::Write, ops::ControlFlow, slice};

use super::{DEPTH, Refusal, Request, about};
use crate::cli::failure::Failure;
use crate::cli::plan::{self, Task};
use crate::{Bitmap, Exporter, Plan};

pub struct Picture<'a> {
    task: Task<'a>,
    pub warnings: Vec<String>,
}

impl Request {
    /// The options that the command would refuse because they have no effect.
    pub fn unused_options(&self) -> Vec<&'static str> {
        let Ok(bitmap) = Bitmap::new(&self.pattern, 0) else { return Vec::new() };
        let exporter = Exporter::with_options(&bitmap, &self.job.settings.options);
        exporter.unused_options(&[self.format]).into_iter().map(|(key, _)| key).collect()
    }

    /// Makes every check that the command would. This may take a while.
    pub fn check(&self) -> Result<Picture<'_>, Refusal> {
        let mut work =
            plan::plan(slice::from_ref(&self.job)).map_err(|failure| self.blame(failure))?;
        let nothing = || about(DEPTH)(Failure::failed("there is no picture to draw".into()));
        Ok(Picture { task: work.tasks.pop().ok_or_else(nothing)?, warnings: work.warnings })
    }

    /// A refusal of values that do not go together is about the first option that it names.
    fn blame(&self, failure: Failure) -> Refusal {
        if self.job.depths.deepest() > self.pattern.rules.deepest() {
            return about(DEPTH)(failure);
        }
        let mut named =
            failure.message.split([' ', ',']).filter_map(|word| word.strip_prefix("--"));
        let given =
            |name: &str| self.flags.iter().map(|(flag, _)| flag.key).find(|key| *key == name);
        Refusal { key: named.find_map(given), failure }
    }
}

impl Picture<'_> {
    pub fn plan(&self) -> Plan {
        self.task.plan
    }

    pub fn to_rgba(&self) -> Result<Vec<u8>, Failure> {
        Ok(self.task.picture.exporter().to_rgba()?)
    }

    /// Writes the bytes of the command's file, and tells `progress` what share is done.
    pub fn write(
        &self,
        mut writer: impl Write,
        mut progress: impl FnMut(f64),
    ) -> Result<u64, Failure> {
        let mut tell = |done| {
            progress(done);
            ControlFlow::Continue(())
        };
        Ok(self.task.write(&mut writer, &mut tell)?)
    }
}
