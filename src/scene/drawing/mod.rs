//! A checked picture as layers of shapes, which is all that a vector format gets.

mod clearance;
mod forecast;
mod layers;
mod offset;
mod stroke;
mod trace;
mod transform;

use super::Scene;
use crate::bitmap::Rect;
use crate::bitmap::vector::{Blocks, Workload};
use crate::color::Color;
use crate::error::Result;
use crate::length::Length;
use crate::scene::colors::Schemes;
use crate::scene::frame::Item;
use crate::scene::layout::Bounds;
use crate::scene::marks::{Mark, Segment};
use trace::TraceKind;
pub(crate) use trace::{Subpath, Trace};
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
    /// What is drawn over them, and is not clipped.
    pub marks: Option<Group>,
    /// What the pictures are cut down to, if they would reach past it.
    pub clip: Option<[f64; 4]>,
    /// About how many shapes the layers hold. An outline has four corners for each.
    pub estimated_shapes: u128,
    pub title: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Group {
    /// From its own units, which for a picture are cells, to the drawing's.
    pub transform: Transform,
    /// Its width and height.
    pub cells: [u64; 2],
    /// From the bottom up.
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
    /// A stroke of this width, with square ends and mitred corners.
    Stroke(f64),
    /// A fill with the opacity [`TINT`](crate::scene::TINT), beside that of its colour.
    Tint,
}

#[derive(Debug)]
pub(crate) enum Content {
    Rectangle(Rect),
    /// Its parts overlap, so opacity belongs on the whole.
    Blocks(Blocks),
    /// Too many shapes or contours to hold, so they are found as they are written.
    Traced(Trace),
    /// Filled where it winds round, and what it says if it is text.
    Path(Vec<Segment>, Option<String>),
}

impl Scene {
    /// The page's sides must be short enough for a vector format.
    pub fn drawing(&self) -> Result<Drawing> {
        let sides = self.layout.sides;
        let mut workload = Workload::default();
        let mut groups = Vec::new();
        let corner_and_size = |[x, y]: Bounds| [x.start, y.start, x.length, y.length];
        let bounds = corner_and_size(self.layout.bounds);
        let clip = self.layout.visible.map(corner_and_size);
        for (item, bitmap) in self.items(0).zip(&self.bitmaps) {
            let Item { figure, index, .. } = item?;
            let cells = [figure.window.width, figure.window.height];
            let transform = Transform::of_cells(cells, self.layout.places[index]);
            let cell = [0, 1].map(|axis| {
                transform.unit[axis] * (sides[axis].length.css_pixels() / bounds[2 + axis])
            });
            groups.push(match self.options.line {
                Some(width) => self.line_group(&figure, transform, cell, width.css_pixels()),
                None => {
                    self.forecast(bitmap)?;
                    Group { transform, cells, layers: self.layers(&figure, cell, &mut workload)? }
                }
            });
        }
        let marks = self.mark_group(bounds)?;
        let layers = groups.iter().chain(&marks).flat_map(|group| &group.layers);
        let mut drawing = Drawing {
            size: sides.map(|side| side.length),
            is_sized: self.options.is_sized() || self.options.grow.is_some(),
            bounds,
            background: Some(self.colors.background)
                .filter(|colors| !colors.iter().copied().all(Color::is_invisible)),
            estimated_shapes: layers.map(Layer::estimate_shapes).sum::<Result<_>>()?,
            groups,
            marks,
            clip,
            title: self.title.clone(),
        };
        if let Some(length) = self.options.grow {
            self.grow(&mut drawing, length)?;
        }
        Ok(drawing)
    }

    /// The marks, in CSS pixels, for a drawing with these bounds.
    fn mark_group(&self, [left, top, width, height]: [f64; 4]) -> Result<Option<Group>> {
        // A hundredth of a pixel is finer than any press.
        let rounded = |pixels: f64| (pixels * 100.0).round() / 100.0;
        let layer = |mark: Mark| {
            let path = mark.path().into_iter().map(|segment| segment.rounded(rounded)).collect();
            let paint = if mark.is_tint { Paint::Tint } else { Paint::Fill };
            Layer { colors: mark.colors, paint, content: Content::Path(path, mark.text) }
        };
        let (layers, page): (Vec<Layer>, _) =
            (self.marks(0)?.into_iter().map(layer).collect(), self.layout.page_pixels());
        let transform =
            Transform { origin: [left, top], unit: [width / page[0], height / page[1]] };
        Ok((!layers.is_empty()).then(|| Group {
            transform,
            cells: page.map(|side| side.ceil() as u64),
            layers,
        }))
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
        self.groups.iter().chain(&self.marks).flat_map(|group| &group.layers)
    }

    /// About how many bytes this holds.
    pub fn footprint(&self) -> usize {
        let blocks = self.blocks().flat_map(Blocks::all);
        let blocks =
            blocks.map(|block| size_of_val(&block.shapes[..]) + size_of_val(&block.copies[..]));
        let marks = self.layers().map(|layer| {
            if let Content::Path(path, _) = &layer.content { size_of_val(&path[..]) } else { 0 }
        });
        blocks.chain(marks).chain(self.traces().map(|trace| trace.figure.stack.footprint())).sum()
    }

    /// About how many shapes a renderer has to draw, with every reference followed.
    pub fn drawn_shapes(&self) -> u128 {
        self.blocks().map(Blocks::drawn_shapes).sum::<u128>().max(self.estimated_shapes)
    }

    pub fn is_offset(&self) -> bool {
        self.traces().any(|trace| matches!(trace.kind, TraceKind::Contours(Some(_))))
    }

    pub fn is_stroked(&self) -> bool {
        self.layers().any(Layer::is_stroked)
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

    pub fn is_stroked(&self) -> bool {
        matches!(self.paint, Paint::Hairline(_) | Paint::Stroke(_))
    }

    fn estimate_shapes(&self) -> Result<u128> {
        match &self.content {
            Content::Rectangle(_) => Ok(1),
            Content::Blocks(blocks) => Ok(blocks.all().map(|b| b.shapes.len() as u128).sum()),
            Content::Traced(trace) => trace.estimate_shapes(),
            Content::Path(segments, _) => Ok(3 * segments.len() as u128),
        }
    }
}
