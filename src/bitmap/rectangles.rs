//! Ink as merged rectangles: each run of a row, grown downward while the rows below repeat it.

use super::{Rect, View};
use crate::error::Result;

#[derive(Default)]
pub(super) struct Merger {
    /// The rectangles that reach the last row, from left to right. Their heights are not set yet.
    open: Vec<Rect>,
    next: Vec<Rect>,
}

impl Merger {
    /// Takes the runs that hold from row `y` on, and emits the rectangles that end above it.
    pub fn push_row(
        &mut self,
        y: u64,
        edges: &[u64],
        mut emit: impl FnMut(Rect) -> Result<()>,
    ) -> Result<()> {
        let mut close = |rect: Rect| emit(Rect { height: y - rect.y, ..rect });
        let mut above = self.open.iter().copied().peekable();
        self.next.clear();
        for &[x, right] in edges.as_chunks::<2>().0 {
            let mut run = Rect { x, y, width: right - x, height: 0 };
            while let Some(rect) = above.next_if(|rect| rect.x <= x) {
                if (rect.x, rect.width) == (run.x, run.width) {
                    run = rect;
                } else {
                    close(rect)?;
                }
            }
            self.next.push(run);
        }
        above.try_for_each(close)?;
        std::mem::swap(&mut self.open, &mut self.next);
        Ok(())
    }
}

impl View<'_> {
    /// Emits rectangles that cover the ink without overlap, and tells `reached` of each row.
    pub fn rectangles(
        self,
        mut reached: impl FnMut(u64) -> Result<()>,
        mut emit: impl FnMut(Rect) -> Result<()>,
    ) -> Result<()> {
        let mut merger = Merger::default();
        self.scan(|y, edges| {
            merger.push_row(y, edges, &mut emit)?;
            reached(y)
        })
    }

    pub(super) fn all_rectangles(self) -> Result<Vec<Rect>> {
        let mut rectangles = Vec::new();
        let keep = |rect: Rect| {
            rectangles.push(rect);
            Ok(())
        };
        self.rectangles(|_| Ok(()), keep)?;
        Ok(rectangles)
    }

    /// About how many rectangles there are, judged from one small block.
    pub fn estimate_rectangles(self) -> Result<u128> {
        const SAMPLE_AREA: u128 = 1 << 16;
        if self.window.area() <= SAMPLE_AREA {
            return Ok(self.all_rectangles()?.len() as u128);
        }
        let sample = self.block(self.highest_level_within(SAMPLE_AREA));
        let copies = self.filled_cells().div_ceil(sample.top().filled);
        // A rectangle that crosses the whole block mostly merges with its neighbours'.
        let Rect { width, height, .. } = sample.window;
        let (crossing, inner): (Vec<Rect>, Vec<Rect>) = sample
            .all_rectangles()?
            .iter()
            .partition(|rect| rect.width == width || rect.height == height);
        let longest_side = self.window.width.max(self.window.height);
        let merged = copies.min(longest_side.into()) * crossing.len() as u128;
        Ok(copies.saturating_mul(inner.len() as u128).saturating_add(merged))
    }
}
