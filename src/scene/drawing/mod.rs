//! A checked picture as layers of shapes, which is all that a vector format gets.

mod clearance;
mod forecast;
mod layers;
mod offset;
mod transform;

use super::Scene;
use crate::bitmap::vector::{Blocks, Corner, Effort, Merger, Scan, Shape, Tracer};
use crate::bitmap::{Figure, Rect};
use crate::error::Result;
use crate::options::{Color, Length};
use crate::scene::colors::Schemes;
use crate::scene::frame::Item;
use crate::scene::layout::Bounds;
use offset::Offset;
pub(crate) use transform::{Point, Transform};

#[derive(Debug)]
pub(crate) struct Drawing {
    /// The width and the height of the page.
    pub size: [Length; 2],
    /// Whether that size or a growth was asked for, so that the page may not shrink.
    pub is_sized: bool,
    /// The page's left, top, width and height, in the drawing's own units.
    pub bounds: [f64; 4],
    pub background: Option<Schemes>,
    /// One for each picture.
    pub groups: Vec<Group>,
    /// What the pictures are cut down to, if they would reach past it.
    pub clip: Option<[f64; 4]>,
    /// About how many shapes the layers hold. An outline has four corners for each.
    pub estimated_shapes: u128,
    pub title: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Group {
    /// From the window's cells to the drawing's units.
    pub transform: Transform,
    /// The columns and rows of the window.
    pub cells: [u64; 2],
    /// From the bottom up, in cells.
    pub layers: Vec<Layer>,
}

#[derive(Debug)]
pub(crate) struct Layer {
    pub colors: Schemes,
    pub paint: Paint,
    pub content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    Fill,
    /// The thinnest stroke that a device can draw. A format that has no such stroke uses this
    /// width, in the layer's units.
    Hairline(f64),
}

#[derive(Debug)]
pub(crate) enum Content {
    Rectangle(Rect),
    /// Its parts overlap, so opacity belongs on the whole.
    Blocks(Blocks),
    /// Too many shapes or contours to hold, so they are found as they are written.
    Traced(Trace),
}

#[derive(Debug)]
pub(crate) struct Trace {
    pub(super) figure: Figure,
    /// Whether it is the contours of the ink, rather than shapes that cover it.
    pub(super) is_outline: bool,
    pub(super) offset: Option<Offset>,
}

/// One closed part of a path.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Subpath<'a> {
    Rectangle(Rect),
    Polygon(&'a [Corner]),
    /// A polygon that is moved outward, so that its corners are not whole cells.
    Offset(&'a [Corner], Offset),
}

impl Subpath<'_> {
    /// Gives `visit` a shape as the simplest subpath that it is.
    pub fn with_shape<T>(shape: Shape, visit: impl FnOnce(Subpath<'_>) -> T) -> T {
        if shape.is_rectangle() {
            visit(Subpath::Rectangle(shape.bounds()))
        } else {
            visit(Subpath::Polygon(&shape.corners()))
        }
    }

    /// Gives `visit` each corner in cells, and whether it is the first.
    pub fn each_corner(self, mut visit: impl FnMut(Point, bool) -> Result<()>) -> Result<()> {
        let mut is_first = true;
        let visit = |point: Point| visit(point, std::mem::take(&mut is_first));
        let exact = |&(x, y): &Corner| [x, y].map(f64::from);
        match self {
            Self::Rectangle(rect) => {
                Shape::from(rect).corners().iter().map(exact).try_for_each(visit)
            }
            Self::Polygon(corners) => corners.iter().map(exact).try_for_each(visit),
            Self::Offset(corners, offset) => offset.corners(corners).try_for_each(visit),
        }
    }
}

impl Scene {
    /// The page's sides must be short enough for a vector format.
    pub fn drawing(&self) -> Result<Drawing> {
        let (sides, mut effort, mut groups) = (self.layout.sides, Effort::default(), Vec::new());
        let corner_and_size = |[x, y]: Bounds| [x.start, y.start, x.length, y.length];
        let (bounds, clip) =
            (corner_and_size(self.layout.bounds), self.layout.visible.map(corner_and_size));
        for (item, bitmap) in self.frame(self.frame_count() - 1).zip(&self.bitmaps) {
            self.forecast(bitmap)?;
            let Item { figure, place } = item?;
            let cells = [figure.window.width, figure.window.height];
            let transform = Transform::of_cells(cells, place);
            let cell = [0, 1].map(|axis| {
                transform.unit[axis] * (sides[axis].length.css_pixels() / bounds[2 + axis])
            });
            groups.push(Group {
                transform,
                cells,
                layers: self.layers(&figure, cell, &mut effort)?,
            });
        }
        let layers = groups.iter().flat_map(|group| &group.layers);
        let mut drawing = Drawing {
            size: sides.map(|side| side.length),
            is_sized: self.options.is_sized() || self.options.grow.is_some(),
            bounds,
            background: Some(self.colors.background)
                .filter(|colors| !colors.iter().copied().all(Color::is_invisible)),
            estimated_shapes: layers.map(Layer::estimate_shapes).sum::<Result<_>>()?,
            groups,
            clip,
            title: self.title.clone(),
        };
        if let Some(length) = self.options.grow {
            self.grow(&mut drawing, length)?;
        }
        Ok(drawing)
    }
}

impl Drawing {
    /// The CSS pixels of the drawing's unit, across and down.
    pub fn pixels_per_unit(&self) -> [f64; 2] {
        [0, 1].map(|axis| self.size[axis].css_pixels() / self.bounds[2 + axis])
    }

    /// The drawing's units, which run down, on a page of this size whose own run up from its corner.
    pub fn transform_upward(&self, [width, height]: [f64; 2]) -> Transform {
        let [left, top, columns, rows] = self.bounds;
        let (across, down) = (width / columns, height / rows);
        Transform { origin: [0.0 - left * across, height + top * down], unit: [across, -down] }
    }

    pub fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.groups.iter().flat_map(|group| &group.layers)
    }

    /// About how many bytes this holds.
    pub fn footprint(&self) -> usize {
        let blocks = self.blocks().flat_map(Blocks::all);
        let blocks =
            blocks.map(|block| size_of_val(&block.shapes[..]) + size_of_val(&block.copies[..]));
        blocks.chain(self.traces().map(|trace| trace.figure.stack.footprint())).sum()
    }

    /// About how many shapes a renderer has to draw, with every reference followed.
    pub fn drawn_shapes(&self) -> u128 {
        self.blocks().map(Blocks::drawn_shapes).sum::<u128>().max(self.estimated_shapes)
    }

    pub fn is_offset(&self) -> bool {
        self.traces().any(|trace| trace.offset.is_some())
    }

    pub fn is_outline(&self) -> bool {
        self.layers().any(Layer::is_outline)
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Blocks> {
        self.layers().filter_map(|layer| match &layer.content {
            Content::Blocks(blocks) => Some(blocks),
            _ => None,
        })
    }

    pub fn traces(&self) -> impl Iterator<Item = &Trace> {
        self.layers().filter_map(Layer::trace)
    }
}

impl Layer {
    pub fn trace(&self) -> Option<&Trace> {
        if let Content::Traced(trace) = &self.content { Some(trace) } else { None }
    }

    pub fn is_outline(&self) -> bool {
        self.paint != Paint::Fill
    }

    fn estimate_shapes(&self) -> Result<u128> {
        match &self.content {
            Content::Rectangle(_) => Ok(1),
            Content::Blocks(blocks) => Ok(blocks.all().map(|b| b.shapes.len() as u128).sum()),
            Content::Traced(trace) => trace.figure.view().estimate_shapes(),
        }
    }
}

impl Trace {
    /// Streams the path, and the share of it that is done.
    pub fn stream(
        &self,
        mut progress: impl FnMut(f64) -> Result<()>,
        mut emit: impl FnMut(Subpath<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut tracer = self.offset.map_or_else(Tracer::default, |_| Tracer::joining_corners());
        let (mut merger, mut shapes) = (Merger::default(), Vec::new());
        Scan::new(self.figure.view()).for_each(|y, sides| {
            if self.is_outline {
                tracer.push_row(y, sides, |corners| {
                    emit(
                        self.offset
                            .map_or(Subpath::Polygon(corners), |by| Subpath::Offset(corners, by)),
                    )
                })?;
            } else {
                merger.push_row(y, sides, &mut shapes);
                shapes.drain(..).try_for_each(|shape| Subpath::with_shape(shape, &mut emit))?;
            }
            progress(y as f64 / self.figure.window.height as f64)
        })
    }
}
