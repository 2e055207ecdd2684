//! What a job draws in one output.

use std::sync::Arc;

use crate::cli::job::Job;
use crate::{Bitmap, Exporter};

/// One pattern at one depth, or the several of a sheet, with its job's options.
#[derive(Clone)]
pub(crate) struct Picture<'a> {
    pub job: &'a Job,
    pub bitmaps: Arc<[Bitmap]>,
}

impl Picture<'_> {
    pub fn exporter(&self) -> Exporter<'_> {
        let options = &self.job.settings.options;
        let exporter = match &*self.bitmaps {
            [bitmap] => Exporter::with_options(bitmap, options),
            bitmaps => Exporter::of_sheet(bitmaps, options),
        };
        exporter.auto_depth(self.job.depths.is_auto())
    }
}
