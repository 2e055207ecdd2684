//! Ink as merged rectangles: each stretch of a row, grown downward while the rows below repeat it.

use super::Scan;
use crate::bitmap::{Rect, View};
use crate::error::Result;

#[derive(Default)]
pub(crate) struct Merger {
    /// The rectangles that reach the last row, from left to right. Their heights are not set yet.
    open: Vec<Rect>,
    next: Vec<Rect>,
}

impl Merger {
    /// Takes the sides that hold from row `y` on, and emits the rectangles that end above it.
    pub fn push_row(&mut self, y: u64, sides: &[u64], ended: &mut Vec<Rect>) {
        let close = |rect: Rect| Rect { height: y - rect.y, ..rect };
        let mut above = self.open.iter().copied().peekable();
        self.next.clear();
        for &[x, right] in sides.as_chunks::<2>().0 {
            let mut run = Rect { x, y, width: right - x, height: 0 };
            while let Some(rect) = above.next_if(|rect| rect.x <= x) {
                if (rect.x, rect.width) == (run.x, run.width) {
                    run = rect;
                } else {
                    ended.push(close(rect));
                }
            }
            self.next.push(run);
        }
        ended.extend(above.map(close));
        std::mem::swap(&mut self.open, &mut self.next);
    }
}

impl View<'_> {
    /// Shapes that cover the ink without overlap. It stops early once there are more than `most`.
    pub(super) fn shapes(self, most: usize) -> Result<Vec<Rect>> {
        let (mut scan, mut merger, mut shapes) = (Scan::new(self), Merger::default(), Vec::new());
        while shapes.len() <= most
            && let Some((y, sides)) = scan.next_row()?
        {
            merger.push_row(y, sides, &mut shapes);
        }
        Ok(shapes)
    }

    /// About how many shapes there are, judged from small blocks.
    pub fn estimate_shapes(self) -> Result<u128> {
        const SAMPLE_AREA: u128 = 1 << 16;
        if self.window.area() <= SAMPLE_AREA {
            return Ok(self.shapes(usize::MAX)?.len() as u128);
        }
        let level = self.levels.iter().rposition(|level| level.area() <= SAMPLE_AREA).unwrap_or(0);
        // A shape that crosses a whole block mostly merges with its neighbours'.
        let (mut inner, mut crossing) = (Vec::new(), 0);
        for block in self.blocks_of(level) {
            let (Rect { width, height, .. }, shapes) = (block.window, block.shapes(usize::MAX)?);
            let count = shapes.iter().filter(|s| s.width < width && s.height < height).count();
            inner.push(count as u128);
            crossing = crossing.max((shapes.len() - count) as u128);
        }
        let over_blocks = |count: &dyn Fn(Self) -> u128| {
            self.total(&mut |view| match view.symbol().solid {
                Some(ink) => Some((ink != 0).into()),
                None => (view.level() == level).then(|| count(view)),
            })
        };
        let inner = over_blocks(&|view| {
            (inner[usize::from(view.id)] * view.window.area()).div_ceil(view.top().area())
        });
        let longest_side = self.window.width.max(self.window.height);
        Ok(inner.saturating_add(over_blocks(&|_| 1).min(longest_side.into()) * crossing))
    }
}
