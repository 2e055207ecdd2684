//! About how many shapes a picture has, judged from small blocks.

use std::ops::Range;

use super::Trapezoid;
use crate::bitmap::runs::{Orientation, Run, RunFinder};
use crate::bitmap::{Cell, Ink, View};
use crate::error::Result;
use crate::geometry::Rect;

/// The cells of a block that is a sample, and of all such blocks together where inks are many.
const LARGEST_SAMPLE: u128 = 1 << 16;
const ALL_SAMPLES: u128 = 1 << 18;

impl View<'_> {
    /// About how many shapes cover the ink [`DRAWN`](super::DRAWN).
    pub fn estimate_shapes(self) -> Result<u128> {
        self.estimate(LARGEST_SAMPLE, |block| {
            Ok(block.shapes(usize::MAX)?.into_iter().map(Trapezoid::bounds).collect())
        })
    }

    /// About how many shapes a viewer draws for all the inks. Where there is no background, the
    /// lowest ink is one rectangle beneath the others.
    pub fn estimate_shapes_of_all_inks(self) -> Result<u128> {
        let beneath = self.inks().iter().next().unwrap_or(0);
        let sample = (ALL_SAMPLES / self.most_symbols() as u128).min(LARGEST_SAMPLE / 4);
        let mut finder = RunFinder::new(self, Orientation::Row);
        self.estimate(sample, |block| block.rectangles_over(beneath, &mut finder))
    }

    /// `shapes_of` gives the box of each shape in a view of up to `sample` cells.
    fn estimate(
        self,
        sample: u128,
        mut shapes_of: impl FnMut(Self) -> Result<Vec<Rect>>,
    ) -> Result<u128> {
        if self.window.area() <= sample {
            return Ok(shapes_of(self)?.len() as u128);
        }
        let level = self.levels.iter().rposition(|level| level.area() <= sample).unwrap_or(0);

        // A shape that crosses a whole block mostly merges with its neighbours'.
        let mut inner = Vec::new();
        let mut crossing = 0;
        for block in self.blocks_of(level) {
            let Rect { width, height, .. } = block.window;
            let shapes = shapes_of(block)?;
            let is_inner = |shape: &&Rect| shape.width < width && shape.height < height;
            let count = shapes.iter().filter(is_inner).count();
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
        let crossed_blocks = over_blocks(&|_| 1).min(longest_side.into());
        Ok(inner.saturating_add(crossed_blocks * crossing))
    }

    /// Each run of a higher ink than `beneath`, grown downward while it stays the same.
    fn rectangles_over(self, beneath: Ink, finder: &mut RunFinder<'_>) -> Result<Vec<Rect>> {
        let mut runs = Vec::new();
        let mut rectangles: Vec<Rect> = Vec::new();
        // The runs of the row above, each with the index of its rectangle.
        let mut above: Vec<(Range<u64>, Cell, usize)> = Vec::new();
        for y in 0..self.window.height {
            finder.find(self, y, &mut runs)?;
            let mut earlier = std::mem::take(&mut above).into_iter().peekable();
            let mut start = 0;
            for &Run { end, cell } in &runs {
                let columns = std::mem::replace(&mut start, end)..end;
                // Two split cells of opposite slopes make one triangle.
                if cell.upper.max(cell.lower) <= beneath || cell.slope > 0 {
                    continue;
                }
                while earlier.next_if(|(other, ..)| other.start < columns.start).is_some() {}
                let same = earlier.next_if(|other| other.0 == columns && other.1 == cell);
                let index = same.map_or(rectangles.len(), |(.., index)| index);
                match rectangles.get_mut(index) {
                    Some(rectangle) => rectangle.height += 1,
                    None => rectangles.push(Rect::spanning(columns.clone(), y..y + 1)),
                }
                above.push((columns, cell, index));
            }
        }
        Ok(rectangles)
    }
}
