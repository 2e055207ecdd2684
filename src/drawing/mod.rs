//! The back end for vectors: a scene as layers of shapes, which is all that a vector format gets.

mod cells;
mod glyphs;
mod layer;
mod line;
mod line_ends;
mod outline;
mod path;
mod pens;

use std::collections::BTreeMap;
use std::mem::take;

pub(crate) use glyphs::{SharedGlyphs, glyph_segments};
pub(crate) use layer::{Content, Join, Layer, Tool};
pub(crate) use path::{Path, shape_segments};
use path::{Trace, TraceKind};
pub(crate) use pens::Pen;

use crate::bitmap::vector::{Block, Library};
use crate::color::{Color, Themed};
use crate::error::Result;
use crate::geometry::{Axes, Bounds, Transform};
use crate::scene::{Item, Page, Paint, PlacedFigure, PlacedText, Scene, Shape, Style};
use crate::text::ShapedGlyph;
use crate::util::rounding::without_noise;

#[derive(Debug)]
pub(crate) struct Drawing {
    pub page: Page,
    /// The page in its own *units*: cells if one picture fills it, and otherwise pixels.
    pub bounds: Bounds,
    /// Whether its lengths were asked for, so that the page may not shrink.
    pub is_sized: bool,
    /// As a shape beneath all the others.
    pub background: Option<Themed>,
    /// In place of that: what a screen is to show beneath a file for a machine.
    pub paper: Option<Themed>,
    /// From the bottom up.
    pub groups: Vec<Group>,
    /// The blocks that layers place copies of. Each refers only to those before it.
    pub shared_blocks: Vec<Block>,
    /// About how many shapes the layers hold. An outline has four corners for each.
    pub estimated_shapes: u128,
    pub title: Option<String>,
    /// Whether a file must have its text as outlines, and without references.
    pub is_flat: bool,
    /// If the outlines of its text are to be drawn by reference.
    pub shared_glyphs: Option<SharedGlyphs>,
}

/// Layers in one system of coordinates.
#[derive(Debug)]
pub(crate) struct Group {
    /// From its own units to those of the page.
    pub transform: Transform,
    /// How far it reaches from its origin, in its own units.
    pub size: Axes<u64>,
    /// What it is cut down to, in the units of the page.
    pub clip: Option<Bounds>,
    /// The pen that draws it, if it is a line with a width.
    pub pen: Option<Pen>,
    /// From the bottom up.
    pub layers: Vec<Layer>,
}

impl Drawing {
    /// The page's sides must be short enough for a vector format.
    pub fn new(scene: &Scene) -> Result<Self> {
        let beneath = Some(scene.background()).filter(|color| !color.is_invisible());
        let is_paper = scene.settings().is_background_paper;
        let mut drawing = Self {
            page: *scene.page(),
            bounds: scene.page().bounds(),
            is_sized: scene.settings().is_sized,
            background: beneath.filter(|_| !is_paper),
            paper: beneath.filter(|_| is_paper),
            groups: Vec::new(),
            shared_blocks: Vec::new(),
            estimated_shapes: 0,
            title: scene.title().map(String::from),
            is_flat: scene.settings().is_flat,
            shared_glyphs: None,
        };
        let mut library = Library::default();
        let mut marks = Vec::new();
        let mut reaches = BTreeMap::new();
        scene.for_each_item(0, |item| {
            match item {
                Item::Figure(item) => {
                    drawing.add_on_page(take(&mut marks));
                    reaches.extend(pens::reach(&item).map(|reach| (item.picture, reach)));
                    drawing.groups.extend(figure_groups(&item, scene, &mut library)?);
                }
                Item::Shape(shape) => marks.push(shape_layer(shape)),
                Item::Text(text) => marks.push(Layer::filled(text.color, Content::Text(text))),
            }
            Ok(())
        })?;
        drawing.add_on_page(marks);
        drawing.shared_blocks = library.into_shared();
        pens::gather(&mut drawing.groups, &Vec::from_iter(reaches.into_values()));
        if scene.is_edge_to_edge() {
            drawing.count_in_cells(scene.drawn_cells().to_f64());
        }
        drawing.is_sized |= drawing.is_offset();
        if !drawing.is_flat {
            drawing.shared_glyphs = SharedGlyphs::new(drawing.texts().flat_map(PlacedText::glyphs));
        }
        let estimate = |layer: &Layer| layer.estimate_shapes(drawing.shared_glyphs.is_some());
        let shared: usize = drawing.shared_blocks.iter().map(|block| block.shapes.len()).sum();
        drawing.estimated_shapes =
            shared as u128 + drawing.layers().map(estimate).sum::<Result<u128>>()?;
        Ok(drawing)
    }

    /// Adds a group of layers that are in the pixels of the page, if there are any.
    fn add_on_page(&mut self, layers: Vec<Layer>) {
        if layers.is_empty() {
            return;
        }
        let size = self.page.size_in_pixels().map(|side| side.ceil() as u64);
        let transform = Transform::IDENTITY;
        self.groups.push(Group { transform, size, clip: None, pen: None, layers });
    }

    /// Makes the cells of the one picture the page's units, so that its shapes need no transform.
    fn count_in_cells(&mut self, cells: Axes<f64>) {
        let cell = self.bounds.size() / cells;
        let in_cells = |pixels: Axes<f64>| (pixels / cell).map(without_noise);
        for Group { transform, clip, .. } in &mut self.groups {
            *transform =
                Transform { origin: in_cells(transform.origin), unit: in_cells(transform.unit) };
            *clip = clip.map(|clip| Bounds::at(in_cells(clip.corner()), in_cells(clip.size())));
        }
        self.bounds = Bounds::at(Axes::default(), cells);
    }

    /// The page's units, which run down, on a page of this size whose own run up from its corner.
    pub fn transform_upward(&self, size: Axes<f64>) -> Transform {
        let unit = size / self.bounds.size();
        Transform { origin: Axes::new(0.0, size.y), unit: Axes::new(unit.x, -unit.y) }
    }

    pub fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.groups.iter().flat_map(|group| &group.layers)
    }

    /// The layers' own blocks.
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.layers().filter_map(|layer| match &layer.content {
            Content::Block(block) => Some(block),
            _ => None,
        })
    }

    pub fn texts(&self) -> impl Iterator<Item = &PlacedText> {
        self.layers().filter_map(|layer| match &layer.content {
            Content::Text(text) => Some(text),
            _ => None,
        })
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.layers().filter_map(Layer::path)
    }

    /// About how many bytes this holds.
    pub fn footprint(&self) -> usize {
        let blocks = self.blocks().chain(&self.shared_blocks);
        let blocks =
            blocks.map(|block| size_of_val(&block.shapes[..]) + size_of_val(&block.copies[..]));
        let texts = self.texts().map(|text| text.glyphs().count() * size_of::<ShapedGlyph>());
        blocks.chain(self.paths().map(Path::footprint)).chain(texts).sum()
    }

    /// About how many shapes a renderer has to draw, with every reference followed.
    pub fn drawn_shapes(&self) -> u128 {
        self.blocks()
            .map(|block| u128::from(block.drawn.shapes))
            .sum::<u128>()
            .max(self.estimated_shapes)
    }

    /// How many references to blocks a renderer has to follow.
    pub fn block_references(&self) -> u64 {
        self.blocks().map(|block| block.drawn.references).sum()
    }

    pub fn is_offset(&self) -> bool {
        self.paths().any(Path::is_offset)
    }

    pub fn is_stroked(&self) -> bool {
        self.layers().any(|layer| layer.tool.is_stroke())
    }
}

impl Group {
    /// The group of an item's strokes, whose `width` is in these units.
    fn of_strokes(
        item: &PlacedFigure,
        units_per_cell: Axes<f64>,
        width: f64,
        layers: Vec<Layer>,
    ) -> Self {
        let PlacedFigure { figure, place, .. } = item;
        let size = figure.window.size().to_f64() * units_per_cell + 8.0 * width;
        Self {
            transform: Transform { unit: place.transform.unit / units_per_cell, ..place.transform },
            size: size.map(|side| side.ceil() as u64),
            clip: place.clip,
            pen: None,
            layers,
        }
    }
}

fn figure_groups(item: &PlacedFigure, scene: &Scene, library: &mut Library) -> Result<Vec<Group>> {
    let PlacedFigure { figure, place, colors, .. } = item;
    // In CSS pixels.
    let cell = place.transform.unit;
    let painting = cells::Painting { colors, background: scene.background(), cell };
    let of_cells = |layers: Vec<Layer>| {
        let size = figure.window.size();
        vec![Group { transform: place.transform, size, clip: place.clip, pen: None, layers }]
    };
    Ok(match item.style {
        Style::Cells => of_cells(painting.layers(figure, library)?),
        Style::FlatCells => of_cells(painting.flat_layers(figure)),
        // A cutter has no pens, but it can tell the pictures of an overlay apart.
        Style::Outline { width: None, .. } if item.name.is_none() => {
            vec![outline::group(item, cell, None)]
        }
        Style::Outline { width, .. } => pens::split(outline::group(item, cell, width), item),
        Style::Line { width } => pens::split(line::group(item, cell, width), item),
    })
}

/// A cell's width over its height. A stroked path has that in its own coordinates, since a
/// transform that stretched the cells would stretch the stroke too.
fn stretch(cell: Axes<f64>) -> f64 {
    // Less than this does not show in a stroke, and whole numbers make a shorter file.
    const SLIGHT: f64 = 0.01;
    let stretch = cell.x / cell.y;
    if (stretch - 1.0).abs() > SLIGHT { stretch } else { 1.0 }
}

fn shape_layer(Shape { path, paint }: Shape) -> Layer {
    let (color, tool) = match paint {
        Paint::Color(color) => (color, Tool::Fill),
        Paint::Tint(color) => (color, Tool::Tint),
        // Every vector format that holds shapes has colours.
        Paint::Opposite => (Color::BLACK.into(), Tool::Fill),
    };
    let segments = path.into_iter().map(|segment| segment.rounded(on_a_hundredth));
    Layer { color, tool, content: Content::Path(Path::Held(segments.collect())) }
}

/// A hundredth of a pixel is finer than any press.
fn on_a_hundredth(pixels: f64) -> f64 {
    (pixels * 100.0).round() / 100.0
}
