//! Following a drawing's traces in turn, each as an equal part of the progress.

use super::Output;
use crate::error::Result;
use crate::scene::{Drawing, Subpath, Trace};

pub(crate) struct Follower<'a, 'o> {
    output: &'a Output<'o>,
    count: usize,
    followed: usize,
}

impl<'a, 'o> Follower<'a, 'o> {
    pub fn new(drawing: &Drawing, output: &'a Output<'o>) -> Self {
        Self { output, count: drawing.traces().count(), followed: 0 }
    }

    pub fn follow(
        &mut self,
        trace: &Trace,
        emit: impl FnMut(Subpath<'_>) -> Result<()>,
    ) -> Result<()> {
        trace.follow(|done| self.output.progress_of(self.followed, self.count, done), emit)?;
        self.followed += 1;
        Ok(())
    }
}
