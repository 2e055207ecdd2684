//! The size of the page, and where each picture goes on it.

mod arrangement;
mod boxes;
mod edge_to_edge;
mod linear;
mod page;
mod pixel_box;
mod shape;
mod snap;

use std::ops::Add;

pub(super) use boxes::PictureBox;
pub(crate) use page::Page;
pub(crate) use pixel_box::PixelBox;
pub(super) use shape::PictureShape;

use crate::error::{Error, Result, SUBJECT, key, words};
use crate::geometry::{Axes, Axis, Bounds, Insets, Length};
use crate::options::Options;
use crate::pattern::CellShape;
use crate::values::{Fit, Margin};

/// Absorbs the noise of a quotient that should be whole.
pub(super) const NOISE: f64 = 1e-9;

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub page: Page,
    /// One for each picture.
    pub places: Vec<Place>,
    /// What the pictures are cut down to, if they would reach past it.
    pub clip: Option<Bounds>,
    /// The pixels between panels, where there are several.
    pub gaps: Axes<Option<f64>>,
    /// Whether a margin that is a share was rounded to whole cells.
    pub has_margin_in_cells: bool,
    /// How many panels a row has.
    pub columns: usize,
    /// The size of a panel in pixels, or of the part of it that shows.
    pub panel: Axes<f64>,
    /// How much more each panel could take of a side that was given.
    pub spare: Axes<Option<f64>>,
    /// The pixels that a line across all the pictures may take.
    pub inner_width: f64,
}

/// The pixels that are kept free for text and strokes, inside the margin.
#[derive(Clone, Copy, Default)]
pub(super) struct Room {
    pub around_each: Insets,
    pub around_all: Insets,
}

/// A picture's box, in the units of the page.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub bounds: Bounds,
    /// The columns and rows of the picture at its deepest. Other depths are stretched to match.
    pub cells: Axes<u64>,
    /// So many of those cells are background inside the box, on every side.
    pub margin: u64,
}

impl Layout {
    pub fn new(
        pictures: &[PictureShape],
        options: &Options,
        is_raster: bool,
        room: Room,
    ) -> Result<Self> {
        let margin = margin_in_cells(pictures[0], options)?;
        if let (Some(margin), None | Some(Fit::Stretch)) = (margin, options.fit) {
            let insets = room.around_each.each_side(room.around_all, f64::add);
            return edge_to_edge::lay_out(pictures[0].cells, margin, options, is_raster, insets);
        }
        let arrange =
            |options: &Options| arrangement::arrange(pictures, margin, options, is_raster, room);
        let layout = arrange(options)?;
        if is_raster && options.gap.is_none() && layout.gaps.any(|gap| gap == Some(0.0)) {
            // The usual gap has rounded to nothing, and the panels would fuse.
            let gap = Margin::length(Length::pixels(1));
            return Ok(arrange(&options.clone().gap(gap)).unwrap_or(layout));
        }
        let is_in_pixels = |side: Option<Length>| side.is_some_and(Length::is_whole_pixels);
        if !is_raster && options.fit == Some(Fit::Whole) && options.asked_sides().all(is_in_pixels)
        {
            // Cells of whole pixels are crisp only where a raster would put them.
            if let Ok(raster) = Self::new(pictures, options, true, room) {
                return Ok(layout.on_the_pixels_of(&raster));
            }
        }
        Ok(layout)
    }

    /// Adds pixels to each side of the page, and leaves the pictures their size.
    pub fn enlarge(&mut self, by: Insets) {
        if !self.page.is_raster {
            return self.page.enlarge(by);
        }
        // A raster always starts at pixel 0, so its pictures move.
        for axis in Axis::BOTH {
            let added = by[axis].map(|pixels| (pixels - NOISE).ceil());
            self.page.pixels[axis] += added.sum() as u128;
            self.page.bounds[axis].length += added.sum();
            self.places.iter_mut().for_each(|place| place.bounds[axis].start += added.start);
        }
    }

    fn on_the_pixels_of(mut self, raster: &Self) -> Self {
        for (picture, place) in self.places.iter_mut().enumerate() {
            place.bounds = raster.pixel_box(picture).map_or(place.bounds, |pixels| pixels.window());
        }
        Self { gaps: raster.gaps, panel: raster.panel, ..self }
    }
}

/// The margin, if it is a whole number of cells or is rounded to one.
fn margin_in_cells(picture: PictureShape, options: &Options) -> Result<Option<u64>> {
    let is_exact = options.page.is_some()
        || options.sheet.is_some()
        || options.auto_depth
        || options.zoom
        || picture.cell_shape != CellShape::Square;
    let cells = options.margin.unwrap_or_default().in_cells(picture.cells.x).filter(|_| !is_exact);
    cells.map(u64::try_from).transpose().map_err(|_| {
        let hint = words!("use a smaller {}", key::MARGIN);
        Error::limit("the margin has too many cells to count in 64 bits", hint)
            .for_option(key::MARGIN)
    })
}

fn no_room() -> Error {
    let hint = words!("use a larger size, or a smaller {} or {}", key::MARGIN, key::GAP);
    Error::invalid(words!("the page has no room left for {}", SUBJECT), hint)
}

/// The refusal of a page with a side that would be such a length.
pub(crate) fn side_error(length: &str) -> Error {
    let hint = words!("use another {}, {} or {}", key::WIDTH, key::HEIGHT, key::SCALE);
    Error::invalid(format!("a side of the picture would be {length}"), hint)
}
