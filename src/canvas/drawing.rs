//! The picture as layers of shapes, for vector formats.

use super::{Canvas, Scheme};
use crate::bitmap::{Blocks, Rect, Segment};
use crate::color::Color;
use crate::error::Result;

/// Which of a scheme's colours a layer has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    Background,
    Foreground,
}

/// Coordinates are cells from the top left of the window, so the page starts at minus the margin.
#[derive(Debug)]
pub(crate) enum Shape {
    Page,
    Rectangle(Rect),
    /// Its parts overlap, so opacity belongs on the whole.
    Blocks(Blocks),
    /// Filled rectangles from [`Canvas::trace`].
    Flat,
    /// Hairline contours from [`Canvas::trace`].
    Outline,
}

#[derive(Debug)]
pub(crate) struct Layer {
    pub paint: Paint,
    pub shape: Shape,
}

impl Canvas<'_> {
    /// The layers from the bottom up.
    pub fn layers(&self) -> Result<&[Layer]> {
        if let Some(layers) = self.layers.get() {
            return Ok(layers);
        }
        let layers = self.build_layers()?;
        Ok(self.layers.get_or_init(|| layers))
    }

    fn build_layers(&self) -> Result<Vec<Layer>> {
        let backgrounds = self.schemes.map(|scheme| scheme.background);
        let mut layers = Vec::new();
        let mut add = |paint: Paint, shape: Shape| layers.push(Layer { paint, shape });
        if !backgrounds.into_iter().all(Color::is_invisible) {
            add(Paint::Background, Shape::Page);
        }
        if self.options.outline {
            add(Paint::Foreground, Shape::Outline);
        } else if self.options.flat {
            add(Paint::Foreground, Shape::Flat);
        } else if self.view.inverted && backgrounds.into_iter().all(Color::is_opaque) {
            // Inverted ink has wide solid areas, whose seams no stitch hides once cells are smaller
            // than pixels. Painting the cells out of one solid sheet leaves no seam there at all.
            add(Paint::Foreground, Shape::Rectangle(self.view.without_blank_edges()));
            add(Paint::Background, Shape::Blocks(self.view.with_inversion(false).blocks()?));
        } else {
            add(Paint::Foreground, Shape::Blocks(self.view.blocks()?));
        }
        Ok(layers)
    }

    /// Streams the path of a flat or outline layer, and the share of it that is done.
    pub fn trace(
        &self,
        mut progress: impl FnMut(f64) -> Result<()>,
        mut emit: impl FnMut(Segment) -> Result<()>,
    ) -> Result<()> {
        let view = self.view;
        let reached = |y: u64| progress(y as f64 / view.window.height as f64);
        if self.options.outline {
            view.contours(reached, emit)
        } else {
            view.rectangles(reached, |rect| emit(Segment::Rectangle(rect)))
        }
    }

    /// About how many rectangles the layers hold. An outline has four corners for each.
    pub fn estimate_rectangles(&self) -> Result<u128> {
        let count = |layer: &Layer| match &layer.shape {
            Shape::Page | Shape::Rectangle(_) => Ok(1),
            Shape::Blocks(blocks) => Ok(blocks.all().map(|b| b.rectangles.len() as u128).sum()),
            Shape::Flat | Shape::Outline => self.view.estimate_rectangles(),
        };
        self.layers()?.iter().map(count).sum()
    }
}

impl Paint {
    pub fn of(self, scheme: Scheme) -> Color {
        match self {
            Self::Background => scheme.background,
            Self::Foreground => scheme.foreground,
        }
    }
}
