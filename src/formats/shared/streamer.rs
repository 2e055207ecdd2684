//! Streams a drawing's traced paths one after another, and gives each an equal share of the progress.

use super::Output;
use crate::error::Result;
use crate::scene::{Drawing, Subpath, Trace};

pub(crate) struct PathStreamer<'a, 'o> {
    output: &'a Output<'o>,
    count: usize,
    streamed: usize,
}

impl<'a, 'o> PathStreamer<'a, 'o> {
    pub fn new(drawing: &Drawing, output: &'a Output<'o>) -> Self {
        Self { output, count: drawing.traces().count(), streamed: 0 }
    }

    /// For a format that streams all the paths several times.
    pub fn in_pass(self, pass: usize, passes: usize) -> Self {
        Self { streamed: pass * self.count, count: passes * self.count, ..self }
    }

    pub fn stream(
        &mut self,
        trace: &Trace,
        emit: impl FnMut(Subpath<'_>) -> Result<()>,
    ) -> Result<()> {
        trace.stream(|done| self.output.progress_of(self.streamed, self.count, done), emit)?;
        self.streamed += 1;
        Ok(())
    }
}
