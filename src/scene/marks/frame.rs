//! The pictures of one frame in their places, as marks see them.

use crate::error::Result;
use crate::geometry::{Axes, Axis, Ends, Rect, Span};
use crate::scene::layout::{Layout, Page, PictureBox};
use crate::scene::pictures::{Picture, Pictures};
use crate::util::rounding::{ceil, exceeds, floor};

pub(in crate::scene) struct MarkedFrame<'a> {
    pub(super) layout: &'a Layout,
    /// Those that get marks, and are not cut off altogether.
    pub(super) pictures: Vec<MarkedPicture<'a>>,
}

pub(super) struct MarkedPicture<'a> {
    all: &'a Pictures,
    /// Its place among them.
    pub index: usize,
    /// The cells of its bitmap that are drawn.
    pub window: Rect,
    pub place: PictureBox,
}

impl<'a> MarkedFrame<'a> {
    pub fn new(pictures: &'a Pictures, layout: &'a Layout, frame: usize) -> Self {
        let placed = |index: usize| {
            let place = layout.picture_box(index)?;
            Some(MarkedPicture { all: pictures, index, window: pictures[index].window, place })
        };
        Self { layout, pictures: pictures.marked_in(frame).filter_map(placed).collect() }
    }

    pub(super) fn page(&self) -> &Page {
        &self.layout.page
    }
}

impl MarkedPicture<'_> {
    pub fn picture(&self) -> &Picture {
        &self.all[self.index]
    }

    /// The size of a cell, in pixels.
    pub fn cell(&self) -> Axes<f64> {
        self.place.window.size() / self.window.size().to_f64()
    }

    /// The cells along an axis of each level's blocks, from single cells up.
    pub fn block_sizes(&self, axis: Axis) -> Result<Vec<u64>> {
        let figure = self.all.figure(self.index)?;
        let periods = figure.view().periods().map(|size| Axes::from(size)[axis]);
        let whole = self.picture().bitmap.bounds().size()[axis];
        let mut sizes: Vec<u64> = [1].into_iter().chain(periods).chain([whole]).collect();
        sizes.dedup();
        Ok(sizes)
    }

    /// The first and the last of the cells' edges that show. Edge 0 starts the whole picture.
    pub fn shown_edges(&self, axis: Axis) -> Ends<u64> {
        let count = self.window.size()[axis];
        let whole = self.place.window[axis];
        let visible = self.place.visible[axis];
        let shown = visible.ends().map(|at| (at - whole.start) / self.cell()[axis]);

        let start = (ceil(shown.start) as u64).min(count);
        // A float cannot count the cells of a deep picture, so its last edge is not computed.
        let is_cut = exceeds(whole.end(), visible.end());
        let end = if is_cut { (floor(shown.end) as u64).min(count) } else { count };
        Ends::new(start, end).map(|edge| self.window.corner()[axis] + edge)
    }

    /// Where so many columns or rows of the whole picture lie, as far as they are in the window.
    pub fn part_on_page(&self, axis: Axis, first: u64, count: u64) -> Span {
        let corner = self.window.corner()[axis];
        let inside = Ends::new(first, first.saturating_add(count))
            .map(|edge| edge.saturating_sub(corner).min(self.window.size()[axis]));
        inside.map(|cells| self.place.window[axis].start + cells as f64 * self.cell()[axis]).into()
    }

    /// The multiples of `step` among the edges that show, each with its place.
    pub fn edges(&self, axis: Axis, step: u64) -> impl Iterator<Item = (u64, f64)> {
        let first = self.window.corner()[axis];
        let cell = self.cell()[axis];
        let origin = self.place.window[axis].start;
        let shown = self.shown_edges(axis);
        (shown.start.div_ceil(step)..=shown.end / step)
            .map(move |index| (index * step, origin + (index * step - first) as f64 * cell))
    }
}
