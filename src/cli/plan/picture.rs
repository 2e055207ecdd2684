//! What a job draws in one output.

use std::sync::Arc;

use crate::cli::job::Job;
use crate::error::Result;
use crate::values::Feature;
use crate::{Bitmap, Exporter, Format};

/// One pattern at one depth, or the several of a sheet, with its job's options.
#[derive(Clone)]
pub(crate) struct Picture<'a> {
    pub job: &'a Job,
    pub bitmaps: Arc<[Bitmap]>,
}

impl<'a> Picture<'a> {
    /// With `auto`, the bitmaps get their depths here, since the names of files need them.
    pub fn new(job: &'a Job, bitmaps: &[Bitmap]) -> Result<Self> {
        let picture = Self { job, bitmaps: bitmaps.into() };
        if !job.depths.is_auto() {
            return Ok(picture);
        }
        let drawn = picture.exporter().fitted_bitmaps(&[Feature::Animation])?;
        let fitted =
            bitmaps.iter().zip(drawn).map(|(bitmap, drawn)| bitmap.at_depth(drawn.depth()));
        Ok(Self { job, bitmaps: fitted.collect::<Result<_>>()? })
    }

    pub fn exporter_for(&self, format: Format) -> Exporter<'_> {
        let exporter = self.exporter();
        if self.job.passes_over_outline(format) { exporter.outline(false) } else { exporter }
    }

    pub fn exporter(&self) -> Exporter<'_> {
        let options = &self.job.settings.options;
        let exporter = match &*self.bitmaps {
            [bitmap] => Exporter::with_options(bitmap, options),
            bitmaps => Exporter::of_sheet(bitmaps, options),
        };
        exporter.auto_depth(self.job.depths.is_auto())
    }
}
