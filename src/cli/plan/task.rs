//! One picture to write to one place.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::picture::JobPicture;
use crate::error::Result;
use crate::{Format, Plan, Prepared};

pub(crate) struct Task<'a> {
    pub picture: JobPicture<'a>,
    /// None for standard output.
    pub path: Option<PathBuf>,
    /// Whether it belongs to a batch, where one failure spares the other files, and a file that
    /// has the right bytes is left alone.
    pub in_batch: bool,
    pub format: Format,
    pub plan: Plan,
    /// None if keeping it would have taken too much memory.
    pub(super) prepared: Option<Box<Prepared>>,
}

impl Task<'_> {
    pub fn name(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("standard output"))
    }

    /// Returns the number of bytes written.
    pub fn write(
        &self,
        writer: &mut dyn Write,
        progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<u64> {
        match &self.prepared {
            Some(prepared) => prepared.write_with_progress(writer, progress),
            None => self.picture.exporter().write_with_progress(self.format, writer, progress),
        }
    }
}
