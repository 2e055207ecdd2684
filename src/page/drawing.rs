//! A checked picture as layers of shapes, which is all that a vector format gets.

use super::Page;
use super::colors::Schemes;
use crate::bitmap::vector::{Blocks, Corner, Effort, Merger, Scan, Tracer};
use crate::bitmap::{Figure, Rect};
use crate::error::Result;
use crate::options::{Color, Length};

#[derive(Debug)]
pub(crate) struct Drawing {
    /// The width and the height of the page.
    pub size: [Length; 2],
    /// Whether that size was asked for, and so may not be changed.
    pub is_sized: bool,
    /// The page's left, top, width and height, in cells from the top left of the window.
    pub bounds: [f64; 4],
    /// From the bottom up.
    pub layers: Vec<Layer>,
    /// About how many shapes the layers hold. An outline has four corners for each.
    pub estimated_shapes: u128,
    pub title: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Layer {
    pub colors: Schemes,
    pub content: Content,
}

#[derive(Debug)]
pub(crate) enum Content {
    Page,
    Rectangle(Rect),
    /// Its parts overlap, so opacity belongs on the whole.
    Blocks(Blocks),
    /// Too many shapes or contours to hold, so they are found as they are written.
    Traced(Trace),
}

#[derive(Debug)]
pub(crate) struct Trace {
    pub(super) figure: Figure,
    /// Whether it is hairlines around the ink, rather than shapes that fill it.
    pub is_outline: bool,
}

/// One closed part of a path.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Loop<'a> {
    Rectangle(Rect),
    Contour(&'a [Corner]),
}

impl Page<'_> {
    /// The page's sides must be short enough for a vector format.
    pub fn drawing(&self) -> Result<Drawing> {
        let page = Layer { colors: self.colors.background, content: Content::Page };
        let mut layers =
            Vec::from_iter((!page.colors.into_iter().all(Color::is_invisible)).then_some(page));
        layers.extend(self.layers(&self.figure, &mut Effort::default())?);
        let (x, y) = (self.layout.x, self.layout.y);
        let origin = 0.0 - x.margin as f64;
        Ok(Drawing {
            size: [x.length, y.length],
            is_sized: self.options.is_sized(),
            bounds: [origin, origin, x.cells() as f64, y.cells() as f64],
            estimated_shapes: layers.iter().map(Layer::estimate_shapes).sum::<Result<_>>()?,
            layers,
            title: self.options.title.clone(),
        })
    }
}

impl Drawing {
    /// About how many bytes this holds.
    pub fn footprint(&self) -> usize {
        let blocks = self.blocks().flat_map(Blocks::all);
        let blocks =
            blocks.map(|block| size_of_val(&block.shapes[..]) + size_of_val(&block.copies[..]));
        blocks.chain(self.traces().map(|trace| trace.figure.stack.footprint())).sum()
    }

    pub fn is_outline(&self) -> bool {
        self.layers.iter().any(Layer::is_outline)
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Blocks> {
        self.layers.iter().filter_map(|layer| match &layer.content {
            Content::Blocks(blocks) => Some(blocks),
            _ => None,
        })
    }

    pub fn traces(&self) -> impl Iterator<Item = &Trace> {
        self.layers.iter().filter_map(|layer| match &layer.content {
            Content::Traced(trace) => Some(trace),
            _ => None,
        })
    }
}

impl Layer {
    pub fn is_outline(&self) -> bool {
        matches!(self.content, Content::Traced(Trace { is_outline: true, .. }))
    }

    fn estimate_shapes(&self) -> Result<u128> {
        match &self.content {
            Content::Page | Content::Rectangle(_) => Ok(1),
            Content::Blocks(blocks) => Ok(blocks.all().map(|b| b.shapes.len() as u128).sum()),
            Content::Traced(trace) => trace.figure.view().estimate_shapes(),
        }
    }
}

impl Trace {
    /// Streams the path, and the share of it that is done.
    pub fn follow(
        &self,
        mut progress: impl FnMut(f64) -> Result<()>,
        mut emit: impl FnMut(Loop<'_>) -> Result<()>,
    ) -> Result<()> {
        let (mut tracer, mut merger, mut shapes) =
            (Tracer::default(), Merger::default(), Vec::new());
        Scan::new(self.figure.view()).for_each(|y, sides| {
            if self.is_outline {
                tracer.push_row(y, sides, |corners| emit(Loop::Contour(corners)))?;
            } else {
                merger.push_row(y, sides, &mut shapes);
                shapes.drain(..).map(Loop::Rectangle).try_for_each(&mut emit)?;
            }
            progress(y as f64 / self.figure.window.height as f64)
        })
    }
}
