//! A scene's frames, each made when it is asked for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::Scene;
use super::zoom::Lens;
use crate::bitmap::{Bitmap, Figure, Stack};
use crate::error::Result;
use crate::pattern::{Inking, Pattern, palette_ink};

/// A figure in its box.
pub(super) struct Item {
    pub figure: Figure,
    /// The picture of the scene whose box that is.
    pub index: usize,
    /// In a zoom, the part of the figure that fills the box.
    pub lens: Option<Lens>,
    /// If it fades in over the item before it, how far it has.
    pub fade: Option<f32>,
}

/// The figures that have been built, by pattern and depth. Frames and panels share them.
#[derive(Debug, Default)]
pub(super) struct Figures(Mutex<HashMap<(Pattern, u32), Figure>>);

impl Scene {
    pub fn frame_count(&self) -> usize {
        match &self.zoom {
            Some(zoom) => zoom.frames,
            None => 1 + if self.options.animate { self.bitmaps[0].depth() as usize } else { 0 },
        }
    }

    /// The frame that shows where nothing moves: the deepest, or the start of a zoom.
    pub fn still_frame(&self) -> usize {
        if self.zoom.is_some() { 0 } else { self.frame_count() - 1 }
    }

    /// Frames that have every ink and the greatest cost, each with how many frames it stands for.
    /// In a zoom, each frame after the second shows a part of the one before.
    pub fn typical_frames(&self) -> impl Iterator<Item = (usize, usize)> {
        let count = self.frame_count();
        let last = if self.zoom.is_some() { 1 } else { count - 1 };
        (0..=last).map(move |frame| (frame, if frame == last { count - last } else { 1 }))
    }

    /// A frame's items, on the background. Each is built when it is reached, so a guard can stop early.
    pub(super) fn items(&self, frame: usize) -> impl Iterator<Item = Result<Item>> {
        let lens = self.zoom.as_ref().map(|zoom| zoom.lens(frame));
        let pictures = (0..self.bitmaps.len()).map(move |index| {
            let mut figure =
                self.figure(&self.bitmaps[index], self.bitmap_in(frame, index)?.depth())?;
            if self.options.is_overlay() && self.colors.has_palette() {
                let own = palette_ink(index % self.colors.palette.len());
                figure = figure.recolored(|ink| if ink == 0 { 0 } else { own });
            }
            Ok(Item { figure, index, lens, fade: None })
        });
        let deeper = self.zoom.iter().filter(move |_| frame > 0).map(move |zoom| {
            let figure = self.figure(&self.bitmaps[0], self.bitmaps[0].depth() + 1)?;
            Ok(Item { figure, index: 0, lens, fade: Some(zoom.time(frame) as f32) })
        });
        pictures.chain(deeper)
    }

    /// One of the scene's pictures, at the depth that a frame shows.
    pub(super) fn bitmap_in(&self, frame: usize, index: usize) -> Result<Bitmap> {
        let bitmap = &self.bitmaps[index];
        bitmap.at_depth(if self.options.animate { frame as u32 } else { bitmap.depth() })
    }

    /// About how many bytes the figures hold that have been built.
    pub fn footprint(&self) -> usize {
        let figures = self.figures.0.lock().unwrap_or_else(PoisonError::into_inner);
        figures.values().map(|figure| figure.stack.footprint()).sum()
    }

    /// One of the scene's pictures, at its own depth or a smaller one. At one more, it is the picture
    /// that a zoom fades to, whose copy has the colours of the whole.
    pub(super) fn figure(&self, bitmap: &Bitmap, depth: u32) -> Result<Figure> {
        let mut figures = self.figures.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (bitmap.pattern().clone().named(""), depth);
        if let Some(figure) = figures.get(&key) {
            return Ok(figure.clone());
        }
        let stack = match self.colors.inking(bitmap, &self.options) {
            Inking::Filled if depth == bitmap.depth() => Arc::clone(bitmap.stack()),
            inking => {
                // Depth 0 has no copies to colour, so neither has its copy.
                let has_no_copies = matches!(inking, Inking::ByCopy(_)) && bitmap.depth() == 0;
                let recursion = bitmap
                    .pattern()
                    .recursion(depth, if has_no_copies { Inking::Filled } else { inking })?;
                let recursion = match &self.zoom {
                    Some(zoom) if depth > bitmap.depth() => recursion.colored_for(zoom.copy),
                    _ => recursion,
                };
                Arc::new(Stack::new(&recursion.turned(bitmap.turn())))
            }
        };
        let mut figure =
            if self.zoom.is_some() { Figure::untrimmed(stack) } else { Figure::whole(stack) };
        figure.window =
            self.options.crop.map_or(figure.window, |window| figure.view().part(window).window);
        let figure = if self.options.invert { figure.inverted() } else { figure };
        Ok(figures.entry(key).or_insert(figure).clone())
    }
}
