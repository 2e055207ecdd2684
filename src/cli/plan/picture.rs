//! What a job draws in one output.

use std::path::PathBuf;
use std::sync::Arc;

use crate::cli::job::Job;
use crate::error::Result;
use crate::values::Feature;
use crate::{Bitmap, Exporter, Format, Options};

/// One pattern at one depth, or the several of a sheet or an animation, with its job's options.
#[derive(Clone)]
pub(crate) struct JobPicture<'a> {
    pub job: &'a Job,
    /// The job's, without the defaults that have given way.
    pub options: Arc<Options>,
    pub bitmaps: Arc<[Bitmap]>,
}

impl<'a> JobPicture<'a> {
    /// With `auto`, the bitmaps get their depths here, since the names of files need them.
    pub fn new(job: &'a Job, options: &Arc<Options>, bitmaps: &[Bitmap]) -> Result<Self> {
        let mut picture = Self { job, options: Arc::clone(options), bitmaps: bitmaps.into() };
        if job.depths.is_auto() {
            let at_depth = |(bitmap, depth): (&Bitmap, u32)| bitmap.at_depth(depth);
            let fitted = bitmaps.iter().zip(picture.auto_depths()?).map(at_depth);
            picture.bitmaps = fitted.collect::<Result<_>>()?;
        }
        Ok(picture)
    }

    /// For each bitmap, the shallowest that any output would pick. Only text differs from the rest.
    fn auto_depths(&self) -> Result<Vec<u32>> {
        let is_text =
            |output: &PathBuf| self.job.format_of_output(output).ok() == Some(Format::Text);
        let outputs = &self.job.outputs;
        let kinds: [(bool, &[Feature]); 2] = [
            (outputs.iter().any(is_text), Format::Text.spec().features),
            (self.job.settings.preview || !outputs.iter().all(is_text), &[Feature::Animation]),
        ];

        let mut depths = vec![u32::MAX; self.bitmaps.len()];
        for (_, features) in kinds.into_iter().filter(|&(is_written, _)| is_written) {
            let fitted = self.exporter().auto_depth(true).fitted_bitmaps(features)?;
            for (depth, bitmap) in depths.iter_mut().zip(fitted) {
                *depth = bitmap.depth().min(*depth);
            }
        }
        Ok(depths)
    }

    pub fn exporter(&self) -> Exporter<'_> {
        let options = &*self.options;
        match &*self.bitmaps {
            [bitmap] => Exporter::with_options(bitmap, options),
            bitmaps if options.sheet.is_some() => Exporter::of_sheet(bitmaps, options),
            bitmaps => Exporter::of_frames(bitmaps, options),
        }
    }
}
