//! What a job draws in one output.

use std::sync::Arc;

use crate::cli::job::Job;
use crate::error::Result;
use crate::feature::Feature;
use crate::{Bitmap, Exporter, Format, key};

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
        let drawn = picture.exporter().drawn_bitmaps(job.settings.options.zoom)?;
        let fitted =
            bitmaps.iter().zip(drawn).map(|(bitmap, drawn)| bitmap.at_depth(drawn.depth()));
        Ok(Self { job, bitmaps: fitted.collect::<Result<_>>()? })
    }

    /// The same for one format. An outline from `[defaults]` is meant for the vector files.
    pub fn exporter_for(&self, format: Format) -> Exporter<'_> {
        let is_passed_over =
            self.job.inherits(key::OUTLINE.name) && !format.spec().has(Feature::Vectors);
        if is_passed_over { self.exporter().outline(false) } else { self.exporter() }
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
