//! A picture's place among the pixels of the page.

use std::ops::Range;

use crate::bitmap::sampling::{Alignment, Viewport, resample};
use crate::bitmap::{Figure, Rect, View};
use crate::scene::layout::{Layout, Place, Span, rounded};

#[derive(Clone, Debug)]
pub(crate) struct Panel {
    pub figure: Figure,
    /// The page's pixel at which it begins to show, across and down.
    pub origin: [u64; 2],
    pub viewports: [Viewport; 2],
    /// If it fades in over the panel before it, how far it has.
    pub fade: Option<f32>,
}

impl Panel {
    /// The pixels of the page that it shows in, along one axis.
    pub fn pixels(&self, axis: usize) -> Range<u64> {
        self.origin[axis]..self.origin[axis] + self.viewports[axis].shown
    }

    pub fn cells(&self, axis: usize) -> u64 {
        [self.figure.window.width, self.figure.window.height][axis]
    }

    /// The pixels of a cell along one axis, if no pixel lies across a boundary.
    pub fn scale(&self, axis: usize) -> Option<u64> {
        self.viewports[axis]
            .scale(self.cells(axis))
            .filter(|_| !self.figure.view().has_split_cells())
    }

    pub fn axis(&self, axis: usize) -> Option<Alignment> {
        Alignment::new(self.viewports[axis], self.cells(axis))
    }

    /// Both axes, if its cells are large enough to be shaded from their runs.
    pub fn axes_for_runs(&self) -> Option<[Alignment; 2]> {
        Some([self.axis(0)?, self.axis(1)?]).filter(|&axes| resample::suits(axes))
    }

    /// Whether cells are so far below a pixel that, once shaded, no two rows are known to be equal.
    pub fn has_tiny_cells(&self) -> bool {
        self.axes_for_runs().is_none() && !self.axis(1).is_some_and(|down| down.has_large_cells())
    }

    /// The cells that are not cut off.
    pub fn shown(&self) -> View<'_> {
        let window = self.figure.window;
        let [columns, rows] = [0, 1].map(|axis| {
            let Viewport { pixels, skipped, shown, parts, .. } = self.viewports[axis];
            let [pixels, start, end, cells] =
                [pixels, skipped, skipped + shown * parts, self.cells(axis)].map(u128::from);
            let first = [window.x, window.y][axis];
            first + (start * cells / pixels) as u64..first + (end * cells).div_ceil(pixels) as u64
        });
        self.figure.view().cropped(Rect::spanning(columns, rows))
    }

    /// Whether it has so many large symbols that its rows hardly repeat or compress.
    pub fn is_noisy(&self) -> bool {
        self.figure.stack.footprint() > 1 << 16
    }

    /// About how many bytes the tables take that are made of its rules, if it is resampled.
    pub fn memory_for_rules(&self) -> u128 {
        const BYTES_PER_BYTE_OF_STACK: u128 = 32;
        u128::from(!self.is_whole_pixels())
            * self.figure.stack.footprint() as u128
            * BYTES_PER_BYTE_OF_STACK
    }

    pub fn is_whole_pixels(&self) -> bool {
        self.scale(0).and(self.scale(1)).is_some()
    }
}

impl Layout {
    /// The origin and the viewports of a box, on a page of `size` pixels. None if it is cut off
    /// altogether.
    pub(crate) fn on_pixels(
        &self,
        place: Place,
        size: [u64; 2],
    ) -> Option<([u64; 2], [Viewport; 2])> {
        let [across, down] = [0, 1].map(|axis| {
            let pixels = |span: Span, has_neighbours: bool| match span == self.bounds[axis] {
                // A page may have more pixels than a float can count.
                true => 0..i128::from(size[axis]),
                // The zoom is other than 1 only for a preview.
                false => rounded(
                    span,
                    size[axis] as f64 / self.bounds[axis].length,
                    has_neighbours,
                    size[axis],
                ),
            };
            let length =
                |start: i128, end: i128| end.saturating_sub(start).clamp(0, u64::MAX.into()) as u64;
            let whole = pixels(place.area[axis], self.gaps[axis].is_some());
            let (inset, viewport) = Viewport::with_margin(
                length(whole.start, whole.end),
                place.margin,
                place.cells[axis],
            );
            let whole = whole.start + i128::from(inset)..whole.end - i128::from(inset);
            let shown = pixels(self.visible.unwrap_or(self.bounds)[axis], false);
            let (start, end) = (whole.start.max(shown.start), whole.end.min(shown.end));
            let skipped = length(whole.start, start);
            let shown = length(start, end);
            (start < end).then_some((start as u64, Viewport { skipped, shown, ..viewport }))
        });
        let (across, down) = (across?, down?);
        Some(([across.0, down.0], [across.1, down.1]))
    }
}
