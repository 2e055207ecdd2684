//! The size of the page, and where each picture goes on it. All lengths are in its pixels.
//!
//! From the outside in, a page has a margin, room around all the panels, and panels with gaps
//! between them. Each panel has room around it, and holds the box of one picture.
//!
//! [`fitting`] finds how far the pictures can be enlarged, and a raster then [`snap`]s their boxes
//! to whole pixels.

mod boxes;
mod fitting;
mod giant;
mod linear;
mod page;
mod panels;
mod pixel_box;
mod shape;
mod snap;

pub(super) use boxes::PictureBox;
pub(crate) use page::Page;
pub(crate) use pixel_box::PixelBox;
pub(super) use shape::PictureShape;

use crate::error::{Error, Result, key, words};
use crate::geometry::{Axes, Axis, Bounds, Ends, Insets, Span};
use crate::request::{Arrangement, Measure, PageRequest};
use crate::util::rounding::{ceil, is_near};
use crate::values::{Fit, Space};

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub page: Page,
    /// One for each picture.
    pub places: Vec<Place>,
    /// What the pictures are cut down to, if they would reach past it.
    pub clip: Option<Bounds>,
    /// Between the page's edge and all that is on it.
    pub margin: Axes<f64>,
    /// Between panels, where there are several.
    pub gaps: Axes<Option<f64>>,
    /// The panels across and down.
    pub counts: Axes<usize>,
    /// What just holds any of the pictures, or the part of them that shows.
    pub panel: Axes<f64>,
    /// The most that each panel could take of a side that was given.
    pub panel_limit: Axes<Option<f64>>,
}

/// What is kept free for text and strokes, inside the margin.
#[derive(Clone, Copy, Default)]
pub(super) struct Room {
    pub around_each: Insets,
    pub around_all: Insets,
    /// A panel is at least this large, however small its picture.
    pub least_panel: Axes<f64>,
}

/// A picture's box.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub bounds: Bounds,
    /// The same box on whole pixels. In a raster, the two agree.
    pixels: Axes<Ends<i128>>,
    /// The columns and rows of the picture at its deepest. Other depths are stretched to match.
    pub cells: Axes<u64>,
}

impl Layout {
    pub fn new(pictures: &[PictureShape], request: &PageRequest, room: Room) -> Result<Self> {
        let mut layout = fitting::fit(pictures, request, room)?;
        giant::count_in_integers(&mut layout, pictures, request, room);

        if request.is_raster
            && let Arrangement::Grid { columns, gap: Space::Billionths(_) } = request.arrangement
            && layout.gaps.any(|gap| gap == Some(0.0))
        {
            // The gap has rounded to nothing, and the panels would fuse.
            let arrangement = Arrangement::Grid { columns, gap: Space::Length(1.0) };
            let apart = Self::new(pictures, &PageRequest { arrangement, ..*request }, room);
            return Ok(apart.unwrap_or(layout));
        }

        // Cells of whole pixels are crisp only where a raster would put them.
        let is_in_pixels =
            |side: Option<Measure>| side.is_some_and(|side| side.given.is_whole_pixels());
        if !request.is_raster
            && request.fit() == Fit::Whole
            && request.sides().all(is_in_pixels)
            && let Ok(raster) = Self::new(pictures, &request.as_raster(), room)
        {
            return Ok(Self { page: layout.page, ..raster });
        }
        Ok(layout)
    }

    /// The size of the page inside its margin.
    pub fn inner_size(&self) -> Axes<f64> {
        self.page.size_in_pixels() - self.margin * 2.0
    }

    /// Whether the first picture's box is the whole page.
    pub fn is_filled(&self) -> bool {
        let page = self.page.size_in_pixels();
        let is_whole_side = |span: Span, side: f64| is_near(span.length / side, 1.0);
        self.places[0].bounds.zip_with(page, is_whole_side) == Axes::splat(true)
    }

    /// Adds to each side of the page, and leaves the pictures their size.
    pub fn enlarge(&mut self, by: Insets) {
        for axis in Axis::BOTH {
            let added = if self.page.is_raster { by[axis].map(ceil) } else { by[axis] };
            self.page.lengthen(axis, added.sum());
            for place in &mut self.places {
                place.bounds[axis].start += added.start;
                place.pixels[axis] = place.pixels[axis].map(|end| end + added.start as i128);
            }
        }
    }

    /// The same layout on another number of whole pixels.
    pub fn resized(&self, pixels: Axes<u64>) -> Self {
        let factors = pixels.to_f64() / self.page.size_in_pixels();
        let scaled =
            |bounds: Bounds| Bounds::at(bounds.corner() * factors, bounds.size() * factors);
        let page = Page { pixels: pixels.map(u128::from), is_raster: true, ..self.page };
        // Each edge is rounded by itself, so that it stays beneath the marks that lie on it.
        let rounded = |span: Span| Span::from(span.ends().map(|end| page.snap(end)));
        let place = |place: &Place| {
            Place::new(scaled(place.bounds).map(rounded), place.cells, &page, self.gaps)
        };
        let places = self.places.iter().map(place).collect();
        Self { page, places, clip: self.clip.map(scaled), ..*self }
    }
}

impl Place {
    fn new(exact: Bounds, cells: Axes<u64>, page: &Page, gaps: Axes<Option<f64>>) -> Self {
        let pixels = Axes::from_fn(|axis| {
            snap::rounded(exact[axis], gaps[axis].is_some(), page.whole_pixels()[axis])
        });
        let bounds = if page.is_raster { pixels.map(snap::to_span) } else { exact };
        Self { bounds, pixels, cells }
    }
}

/// The refusal of a page with a side that would be such a length.
pub(crate) fn side_error(length: &str) -> Error {
    let hint = words!("use another {}, {} or {}", key::WIDTH, key::HEIGHT, key::SCALE);
    Error::invalid(format!("a side of the picture would be {length}"), hint)
}
