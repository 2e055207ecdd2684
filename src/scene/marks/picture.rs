//! One picture of a frame, as marks see it.

use super::Lettering;
use crate::bitmap::{Bitmap, Figure};
use crate::error::Result;
use crate::geometry::{Axes, Axis, Ends, Rect};
use crate::scene::layout::PictureBox;
use crate::scene::{PlacedText, Scene};
use crate::text::Typesetter;

pub(super) struct MarkedPicture<'a> {
    pub scene: &'a Scene,
    /// Its place among the scene's pictures.
    pub index: usize,
    /// At the depth that the frame shows.
    pub bitmap: Bitmap,
    /// The cells of the bitmap that are drawn.
    pub window: Rect,
    pub place: PictureBox,
    figure: Figure,
}

impl<'a> MarkedPicture<'a> {
    /// None if it is cut off altogether.
    pub fn new(scene: &'a Scene, frame: usize, index: usize) -> Result<Option<Self>> {
        let bitmap = scene.bitmaps[index].at_depth(scene.depth_in(frame, index))?;
        let figure = scene.figure(index, bitmap.depth())?;
        let window = scene.options.window(&bitmap);
        let place = scene.layout.picture_box(index);
        Ok(place.map(|place| Self { scene, index, bitmap, window, place, figure }))
    }

    /// Its numbers and its label.
    pub fn texts(&self, font: &Typesetter, lettering: Lettering) -> Result<Vec<PlacedText>> {
        let mut texts = Vec::new();
        for axis in Axis::BOTH.into_iter().filter(|_| self.scene.options.numbers) {
            texts.push(self.numbers(axis, font, lettering)?);
        }
        texts.extend(self.label(font, lettering)?);
        Ok(texts)
    }

    /// The size of a cell, in pixels.
    pub fn cell(&self) -> Axes<f64> {
        self.place.window.size() / self.window.size().to_f64()
    }

    /// The cells along an axis of each level's blocks, from single cells up.
    pub fn block_sizes(&self, axis: Axis) -> Vec<u64> {
        let periods = self.figure.view().periods().map(|size| Axes::from(size)[axis]);
        let whole = self.bitmap.bounds().size()[axis];
        let mut sizes: Vec<u64> = [1].into_iter().chain(periods).chain([whole]).collect();
        sizes.dedup();
        sizes
    }

    /// The first and the last of the cells' edges that show. Edge 0 starts the whole picture.
    pub fn shown_edges(&self, axis: Axis) -> Ends<u64> {
        let count = self.window.size()[axis];
        let origin = self.place.window[axis].start;
        let shown = self.place.visible[axis].ends().map(|at| (at - origin) / self.cell()[axis]);
        let start = ((shown.start - 1e-6).ceil() as u64).min(count);
        let reaches_the_end = shown.end > count as f64 * (1.0 - 1e-12);
        let end = if reaches_the_end { count } else { (shown.end + 1e-6) as u64 };
        Ends::new(start, end).map(|edge| self.window.corner()[axis] + edge)
    }

    /// The multiples of `step` among those edges, each with its place.
    pub fn edges(&self, axis: Axis, step: u64) -> impl Iterator<Item = (u64, f64)> {
        let first = self.window.corner()[axis];
        let cell = self.cell()[axis];
        let origin = self.place.window[axis].start;
        let shown = self.shown_edges(axis);
        (shown.start.div_ceil(step)..=shown.end / step)
            .map(move |index| (index * step, origin + (index * step - first) as f64 * cell))
    }
}
