//! A scene's frames as items, in the order of painting. Each is made when it is asked for.

use super::lines::sort_by_pen;
use super::{Item, PlacedFigure, Scene, Style, clearance};
use crate::bitmap::{Bitmap, Figure};
use crate::error::Result;
use crate::geometry::Transform;

impl Scene {
    pub fn frame_count(&self) -> usize {
        match &self.zoom {
            Some(zoom) => zoom.frames,
            None if self.options.animate => 1 + self.bitmaps[0].depth() as usize,
            None => 1,
        }
    }

    /// The frame that shows where nothing moves: the deepest, or the start of a zoom.
    pub fn still_frame(&self) -> usize {
        if self.zoom.is_some() { 0 } else { self.frame_count() - 1 }
    }

    /// Frames that have every ink and the greatest cost, each with how many frames it stands for.
    /// In a zoom, each frame after the second shows a part of the one before.
    pub fn typical_frames(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let count = self.frame_count();
        let last = if self.zoom.is_some() { 1 } else { count - 1 };
        (0..=last).map(move |frame| (frame, if frame == last { count - last } else { 1 }))
    }

    /// Gives `paint` a frame's items from the bottom up. Each figure is built when it is reached,
    /// so a guard can stop early.
    pub fn for_each_item(
        &self,
        frame: usize,
        mut paint: impl FnMut(Item) -> Result<()>,
    ) -> Result<()> {
        let mut lines = Vec::new();
        for figure in self.placed_figures(frame) {
            let figure = figure?;
            match figure.style {
                Style::Cells | Style::FlatCells => paint(figure.into())?,
                Style::Outline { .. } => lines.push(figure),
                Style::Line { width } => {
                    self.holes_beneath(&figure).map_or(Ok(()), |holes| paint(holes.into()))?;
                    lines.extend(self.lines_of(figure, width));
                }
            }
        }
        sort_by_pen(&mut lines);
        self.with_marks(frame, lines.into_iter().map(Item::from).collect())?
            .into_iter()
            .try_for_each(paint)
    }

    /// A frame's pictures without their marks.
    pub fn placed_figures(&self, frame: usize) -> impl Iterator<Item = Result<PlacedFigure>> {
        let pictures = (0..self.bitmaps.len())
            .map(move |picture| self.placed(frame, picture, self.depth_in(frame, picture)));
        let fading = self.zoom.as_ref().filter(|_| frame > 0).into_iter().map(move |zoom| {
            let deeper = self.placed(frame, 0, self.bitmaps[0].depth() + 1);
            let fade = Some(zoom.time(frame) as f32);
            deeper.map(|deeper| PlacedFigure { fade, ..deeper })
        });
        pictures.chain(fading)
    }

    fn placed(&self, frame: usize, picture: usize, depth: u32) -> Result<PlacedFigure> {
        let figure = self.figure(picture, depth)?;
        let mut place = self.layout.placement(picture, figure.window.size());
        if let Some(zoom) = &self.zoom {
            place.pixels = place.pixels.map(|pixels| pixels.magnified(zoom.view(frame)));
        }
        let colors =
            self.colors.of_picture(picture, &self.bitmaps[picture], depth, &self.options)?;
        let style = self.style(place.transform);
        let name = self.options.is_overlay().then(|| plain_name(&self.bitmaps[picture]));
        Ok(PlacedFigure { figure, place, colors, style, fade: None, name, picture })
    }

    /// `cells` places the figure's cells on the page.
    fn style(&self, cells: Transform) -> Style {
        let options = &self.options;
        if options.outline {
            let offset = |growth| clearance::offset(growth, cells, options);
            Style::Outline { growth: options.grow.map(offset), width: options.outline_width() }
        } else if let Some(width) = options.line {
            Style::Line { width: width.to_pixels(options.resolution()) }
        } else if options.flat {
            Style::FlatCells
        } else {
            Style::Cells
        }
    }

    /// The depth at which a frame shows one of the pictures.
    pub(super) fn depth_in(&self, frame: usize, picture: usize) -> u32 {
        if self.options.animate { frame as u32 } else { self.bitmaps[picture].depth() }
    }

    /// The bitmap of an item, if the item shows all of it.
    pub fn whole_bitmap(&self, item: &PlacedFigure) -> Option<&Bitmap> {
        self.options.crop.is_none().then(|| &self.bitmaps[item.picture])
    }

    /// An item's figure at a smaller depth.
    pub fn shallower(&self, item: &PlacedFigure, depth: u32) -> Result<Figure> {
        self.figure(item.picture, depth)
    }
}

/// Such as `hilbert-3`. It is short and plain enough for a layer in any format.
fn plain_name(bitmap: &Bitmap) -> String {
    const MOST_CHARACTERS: usize = 20;
    let name = bitmap.pattern().name().chars().take(MOST_CHARACTERS);
    let name = name.map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '-' });
    format!("{}-{}", String::from_iter(name), bitmap.depth())
}
