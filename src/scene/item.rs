//! What a frame is made of. An item says all that a back end needs in order to paint it.

use std::sync::Arc;

use super::{PixelBox, Style};
use crate::bitmap::vector::Offset;
use crate::bitmap::{FOREGROUND, Figure, Ink};
use crate::color::{Color, Themed};
use crate::geometry::{Axes, Bounds, Segment, Transform};
use crate::text::{Glyph, TextCopy};

/// The opacity of a tint, beside that of its colour.
pub(crate) const TINT: f32 = 0.3;

/// Lengths and places are in the pixels of the page, unless they say otherwise.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Figure(Box<PlacedFigure>),
    Shape(Shape),
    Text(PlacedText),
}

/// A figure in its box.
#[derive(Clone, Debug)]
pub(crate) struct PlacedFigure {
    pub figure: Figure,
    pub place: Placement,
    pub colors: InkColors,
    pub style: Style,
    pub detail: Detail,
    /// If it fades in over the item before it, how far it has.
    pub fade: Option<f32>,
    /// If it lies in an overlay, what tells it from the others. It has only letters, digits and
    /// `-`.
    pub name: Option<String>,
    /// Which of the scene's pictures it shows.
    pub picture: usize,
}

/// What a raster does about cells that are under a pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Detail {
    /// Every cell counts for what it is.
    Full,
    /// The shares of the pattern's ink are multiplied by this gain.
    Darkened(f32),
    /// A stroke takes the blocks of this level for cells.
    Coarse(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    /// From the figure's cells to the page.
    pub transform: Transform,
    /// What the figure is cut down to.
    pub clip: Option<Bounds>,
    /// The same box on whole pixels. None if nothing of it shows there.
    pub pixels: Option<PixelBox>,
}

/// The colour of each of a figure's inks.
#[derive(Clone, Debug)]
pub(crate) struct InkColors {
    pub foreground: Themed,
    /// Repeated as needed. Empty if the foreground is the only ink.
    pub palette: Arc<[Themed]>,
}

impl InkColors {
    pub fn plain(foreground: Themed) -> Self {
        Self { foreground, palette: Arc::default() }
    }

    /// The background's own ink paints nothing.
    pub fn of(&self, ink: Ink) -> Themed {
        match ink {
            0 => Color::NONE.into(),
            FOREGROUND => self.foreground,
            _ => self.palette[usize::from(ink - FOREGROUND - 1) % self.palette.len()],
        }
    }

    pub fn is_plain(&self) -> bool {
        self.palette.is_empty()
    }
}

/// A filled path. Its parts may overlap, and are painted as one.
#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub path: Vec<Segment>,
    pub paint: Paint,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Paint {
    Color(Themed),
    /// A colour at the opacity [`TINT`].
    Tint(Themed),
    /// Black on white and white on black, in a format that has no other colour.
    Opposite,
}

#[derive(Clone, Debug)]
pub(crate) struct PlacedText {
    /// What it says. Numbers along an edge say nothing to a reader who cannot see them.
    pub words: Option<String>,
    pub copies: Vec<TextCopy>,
    pub color: Themed,
}

impl PlacedText {
    /// Those that are no spaces.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> {
        self.copies.iter().flat_map(TextCopy::glyphs)
    }
}

impl PlacedFigure {
    /// How far its outline is moved outward, if at all.
    pub fn offset(&self) -> Option<Offset> {
        let growth = self.style.growth()?;
        Some(Offset { length: growth.pixels, cell: self.place.transform.unit })
    }
}

impl From<PlacedFigure> for Item {
    fn from(figure: PlacedFigure) -> Self {
        Self::Figure(figure.into())
    }
}

impl From<Shape> for Item {
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}

impl From<PlacedText> for Item {
    fn from(text: PlacedText) -> Self {
        Self::Text(text)
    }
}

impl Item {
    /// Moves a shape or a text to a page that is so many times as large. A figure gets its place
    /// from the layout of that page.
    pub(super) fn scale_mark(&mut self, factors: Axes<f64>) {
        match self {
            Self::Figure(_) => {}
            Self::Shape(Shape { path, .. }) => {
                let transform = Transform { unit: factors, ..Transform::IDENTITY };
                path.iter_mut().for_each(|segment| *segment = segment.transformed(transform));
            }
            Self::Text(PlacedText { copies, .. }) => {
                for copy in copies {
                    copy.origin = copy.origin * factors;
                    copy.size *= factors.smaller();
                }
            }
        }
    }

    /// How many lines and curves it holds. A figure's are found only while it is painted, and a
    /// glyph counts as one, since its copies share its outline.
    pub(super) fn segment_count(&self) -> usize {
        match self {
            Self::Figure(_) => 0,
            Self::Shape(shape) => shape.path.len(),
            Self::Text(text) => text.glyphs().count(),
        }
    }
}
