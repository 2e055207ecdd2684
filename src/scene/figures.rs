//! A picture's cells in their inks, each built once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Scene;
use crate::bitmap::{Bitmap, Figure, Stack};
use crate::error::Result;
use crate::pattern::{Inking, Pattern};

/// By pattern and depth. Frames and panels share them.
#[derive(Debug, Default)]
pub(super) struct Figures(Mutex<HashMap<(Pattern, u32), Figure>>);

impl Figures {
    fn lock(&self) -> MutexGuard<'_, HashMap<(Pattern, u32), Figure>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn footprint(&self) -> usize {
        self.lock().values().map(|figure| figure.stack.footprint()).sum()
    }
}

impl Scene {
    /// One of the pictures, at its own depth or a smaller one. At one more, it is the picture that
    /// a zoom fades to, whose copy has the colours of the whole.
    pub(super) fn figure(&self, picture: usize, depth: u32) -> Result<Figure> {
        let bitmap = &self.bitmaps[picture];
        let key = (bitmap.pattern().clone().named(""), depth);
        let mut figures = self.figures.lock();
        if let Some(figure) = figures.get(&key) {
            return Ok(figure.clone());
        }

        let stack = self.stack(bitmap, depth)?;
        let mut figure =
            if self.zoom.is_some() { Figure::untrimmed(stack) } else { Figure::whole(stack) };
        if let Some(window) = self.options.crop {
            figure.window = figure.view().part(window).window;
        }
        if self.options.invert {
            figure = figure.inverted();
        }
        Ok(figures.entry(key).or_insert(figure).clone())
    }

    fn stack(&self, bitmap: &Bitmap, depth: u32) -> Result<Arc<Stack>> {
        let inking = match self.colors.inking(bitmap, depth, &self.options)? {
            Inking::Filled if depth == bitmap.depth() => return Ok(Arc::clone(bitmap.stack())),
            // Depth 0 has no copies to colour, so neither has its copy.
            Inking::ByCopy(_) if bitmap.depth() == 0 => Inking::Filled,
            inking => inking,
        };
        let mut recursion = bitmap.pattern().recursion(depth, inking)?;
        if let Some(zoom) = self.zoom.as_ref().filter(|_| depth > bitmap.depth()) {
            recursion = recursion.colored_for(zoom.copy);
        }
        Ok(Arc::new(Stack::new(&recursion.turned(bitmap.turn()))))
    }
}
