//! Streams a drawing's paths one after another, and gives each an equal share of the progress.

use super::Output;
use crate::drawing::Path;
use crate::error::Result;
use crate::geometry::Segment;

pub(crate) struct PathStreamer<'a, 'o> {
    output: &'a Output<'o>,
    count: usize,
    streamed: usize,
}

impl<'a, 'o> PathStreamer<'a, 'o> {
    /// A streamer for a file of so many paths.
    pub fn new(count: usize, output: &'a Output<'o>) -> Self {
        Self { output, count, streamed: 0 }
    }

    pub fn stream(&mut self, path: &Path, emit: impl FnMut(Segment) -> Result<()>) -> Result<()> {
        path.stream(|done| self.output.progress_of(self.streamed, self.count, done), emit)?;
        self.streamed += 1;
        Ok(())
    }
}
