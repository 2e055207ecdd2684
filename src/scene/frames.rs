//! A scene's frames as items, in the order of painting. Each is made when it is asked for.

use super::marks::MarkedFrame;
use super::{Detail, Item, PlacedFigure, Scene, lines};
use crate::bitmap::{Bitmap, Figure};
use crate::error::Result;
use crate::request::Arrangement;

impl Scene {
    pub fn frame_count(&self) -> usize {
        self.pictures.frame_count()
    }

    /// The frame that shows where nothing moves.
    pub fn still_frame(&self) -> usize {
        self.pictures.still_frame()
    }

    /// Frames that have every ink and the greatest cost, each with how many frames it stands for.
    /// In a zoom, each frame after the second shows a part of the one before.
    pub fn typical_frames(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let count = self.frame_count();
        let last = if self.pictures.zoom.is_some() { 1 } else { count - 1 };
        (0..=last).map(move |frame| (frame, if frame == last { count - last } else { 1 }))
    }

    /// Gives `paint` a frame's items from the bottom up. Each figure is built when it is reached,
    /// so a guard can stop early.
    pub fn for_each_item(
        &self,
        frame: usize,
        mut paint: impl FnMut(Item) -> Result<()>,
    ) -> Result<()> {
        let mut strokes = Vec::new();
        for figure in self.visible_figures(frame) {
            let figure = figure?;
            if !figure.style.is_stroked() {
                paint(figure.into())?;
                continue;
            }
            if let Some(cells) = lines::cells_beneath(&figure, &self.request) {
                paint(cells.into())?;
            }
            strokes.extend(lines::strokes(figure, &self.request));
        }

        let strokes = strokes.into_iter().map(Item::from).collect();
        let mut items = self.marks.around(strokes, &self.marked_frame(frame), &self.offers)?;
        if let Some(layout) = &self.marks_layout {
            let factors = self.page().size_in_pixels() / layout.page.size_in_pixels();
            items.iter_mut().for_each(|item| item.scale_mark(factors));
        }
        items.into_iter().try_for_each(paint)
    }

    /// A frame's pictures without their marks, and with every cell.
    pub fn placed_figures(&self, frame: usize) -> impl Iterator<Item = Result<PlacedFigure>> {
        let pictures = (self.pictures.in_frame(frame))
            .map(move |index| Ok(self.placed(frame, index, self.pictures.figure(index)?)));
        let fading = self.pictures.zoom.iter().filter(move |_| frame > 0).map(move |zoom| {
            let deeper = self.pictures.figure_at(0, self.pictures[0].bitmap.depth() + 1)?;
            let fade = Some(zoom.time(frame) as f32);
            Ok(PlacedFigure { fade, ..self.placed(frame, 0, deeper) })
        });
        pictures.chain(fading)
    }

    fn placed(&self, frame: usize, index: usize, figure: Figure) -> PlacedFigure {
        let picture = &self.pictures[index];
        let mut place = self.layout.placement(index, figure.window.size());
        if let Some(zoom) = &self.pictures.zoom {
            place.pixels = place.pixels.map(|pixels| pixels.magnified(zoom.view(frame)));
        }
        let is_overlay = self.request.page.arrangement == Arrangement::Overlay;
        PlacedFigure {
            figure,
            place,
            colors: picture.colors.clone(),
            style: self.request.style,
            detail: Detail::Full,
            fade: None,
            name: is_overlay.then(|| plain_name(&picture.bitmap)),
            picture: index,
        }
    }

    pub(super) fn marked_frame(&self, frame: usize) -> MarkedFrame<'_> {
        MarkedFrame::new(&self.pictures, self.marks_layout.as_ref().unwrap_or(&self.layout), frame)
    }
}

/// Such as `hilbert-3`. It is short and plain enough for a layer in any format.
fn plain_name(bitmap: &Bitmap) -> String {
    const MOST_CHARACTERS: usize = 20;
    let name = bitmap.pattern().name().chars().take(MOST_CHARACTERS);
    let name = name.map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '-' });
    format!("{}-{}", String::from_iter(name), bitmap.depth())
}
