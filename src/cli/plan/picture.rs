//! What a job draws in one output.

use std::sync::Arc;

use super::template::fill_title;
use crate::cli::job::Job;
use crate::{Bitmap, Exporter};

/// One pattern at one depth, or the several of a sheet, with its job's options.
#[derive(Clone)]
pub(crate) struct Picture<'a> {
    pub job: &'a Job,
    pub bitmaps: Arc<[Bitmap]>,
}

impl Picture<'_> {
    /// For `{pattern}`: in a sheet, the names of all its patterns.
    pub fn name(&self) -> String {
        let mut names: Vec<&str> =
            self.bitmaps.iter().map(|bitmap| bitmap.pattern().name()).collect();
        names.dedup();
        names.join("+")
    }

    /// For `{depth}`: in a sheet, the deepest.
    pub fn depth(&self) -> u32 {
        self.bitmaps.iter().map(Bitmap::depth).max().unwrap_or(0)
    }

    pub fn exporter(&self) -> Exporter<'_> {
        let options = &self.job.settings.options;
        let exporter = match &*self.bitmaps {
            [bitmap] => Exporter::with_options(bitmap, options),
            bitmaps => Exporter::of_sheet(bitmaps, options),
        };
        let exporter = exporter.auto_depth(self.job.depths.is_auto);
        match &options.title {
            Some(title) => exporter.title(fill_title(title, &self.name(), self.depth())),
            None => exporter,
        }
    }
}
