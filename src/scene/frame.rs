//! A scene's frames, each made when it is asked for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::Scene;
use super::layout::Place;
use crate::bitmap::{Bitmap, Figure, Stack};
use crate::error::Result;
use crate::pattern::{Inking, Pattern, palette_ink};

/// A figure in its box.
pub(super) struct Item {
    pub figure: Figure,
    pub place: Place,
}

/// The figures that have been built, by pattern and depth. Frames and panels share them.
#[derive(Debug, Default)]
pub(super) struct Figures(Mutex<HashMap<(Pattern, u32), Figure>>);

impl Scene {
    /// The last frame is the still picture.
    pub fn frame_count(&self) -> usize {
        1 + if self.options.animate { self.bitmaps[0].depth() as usize } else { 0 }
    }

    /// Its items, on the background. Each is built when it is reached, so a guard can stop early.
    pub(super) fn items(&self, frame: usize) -> impl Iterator<Item = Result<Item>> {
        (0..self.bitmaps.len()).map(move |index| {
            let mut figure =
                self.figure(&self.bitmaps[index], self.bitmap_in(frame, index)?.depth())?;
            if self.options.is_overlay() && self.colors.has_palette() {
                let own = palette_ink(index % self.colors.palette.len());
                figure = figure.recolored(|ink| if ink == 0 { 0 } else { own });
            }
            Ok(Item { figure, place: self.layout.places[index] })
        })
    }

    /// One of the scene's pictures, at the depth that a frame shows.
    pub(super) fn bitmap_in(&self, frame: usize, index: usize) -> Result<Bitmap> {
        let bitmap = &self.bitmaps[index];
        bitmap.at_depth(bitmap.depth() - (self.frame_count() - 1 - frame) as u32)
    }

    /// About how many bytes the figures hold that have been built.
    pub fn footprint(&self) -> usize {
        let figures = self.figures.0.lock().unwrap_or_else(PoisonError::into_inner);
        figures.values().map(|figure| figure.stack.footprint()).sum()
    }

    /// One of the scene's pictures, at its own depth or a smaller one.
    pub(super) fn figure(&self, bitmap: &Bitmap, depth: u32) -> Result<Figure> {
        let mut figures = self.figures.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (bitmap.pattern().clone().named(""), depth);
        if let Some(figure) = figures.get(&key) {
            return Ok(figure.clone());
        }
        let whole = Figure::whole(match self.colors.inking(bitmap, &self.options) {
            Inking::Filled if depth == bitmap.depth() => Arc::clone(bitmap.stack()),
            inking => Arc::new(Stack::new(&bitmap.pattern().recursion(depth, inking)?)),
        });
        let figure = Figure { window: self.options.crop.unwrap_or(whole.window), ..whole };
        let figure = if self.options.invert { figure.inverted() } else { figure };
        Ok(figures.entry(key).or_insert(figure).clone())
    }
}
