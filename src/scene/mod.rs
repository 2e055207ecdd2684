//! What a picture shows, whatever its format.
//!
//! A scene is a [`Page`] and *frames* of [`Item`]s. A plain picture is one frame of one item. Sizes,
//! places, colours and the order of painting are decided here, once, so that all formats agree. The
//! back ends `raster` and `drawing` only translate them.
//!
//! [`Scene::new`] makes one from a [`Request`] in four steps:
//!
//! 1. The bitmaps become [`pictures`], each with its window and the colours of its [`inks`].
//! 2. The [`marks`] measure their text.
//! 3. [`sizing`] finds the [`layout`] of a page that has room for both.
//! 4. At that size, some [`detail`] may be too fine to draw.
//!
//! The items of the [`frames`] are made only when a back end asks for them.

mod auto_depth;
mod clearance;
mod detail;
mod frames;
mod inks;
mod item;
mod layout;
mod lines;
mod marks;
mod pictures;
mod placeholders;
mod sizing;
mod warnings;
mod zoom;

use std::mem::replace;

pub(crate) use auto_depth::at_fitting_depths;
pub(crate) use detail::GUARDED_SHAPES;
use detail::Simplification;
pub(crate) use item::{
    Detail, InkColors, Item, Paint, PlacedFigure, PlacedText, Placement, Shape, TINT,
};
use layout::Layout;
pub(crate) use layout::{Page, PixelBox, side_error};
use marks::{Marks, Offer, SizedPage};
use pictures::Pictures;
#[cfg(feature = "cli")]
pub(crate) use pictures::names;
pub(crate) use pictures::{as_drawn, deepest};

use crate::bitmap::Bitmap;
use crate::color::{Color, Themed};
use crate::error::key::{self, Key};
use crate::error::{Message, Result};
use crate::geometry::Axes;
use crate::pattern::CellShape;
use crate::request::{Arrangement, Request, Screen};
pub(crate) use crate::request::{Fineness, Settings, Style};
use crate::text::check_text;

#[derive(Debug)]
pub(crate) struct Scene {
    request: Request,
    title: Option<String>,
    pictures: Pictures,
    marks: Marks,
    layout: Layout,
    /// The room that each of the marks got.
    offers: Vec<Offer>,
    /// If the scene has been resized, the layout on which the marks got their room.
    marks_layout: Option<Layout>,
    details: Simplification,
}

impl Scene {
    /// The bitmaps must be [as they are drawn](as_drawn).
    pub fn new(bitmaps: Vec<Bitmap>, request: Request) -> Result<Self> {
        let pictures = Pictures::new(bitmaps, &request)?;
        let title = request.title.as_ref().map(|title| title.filled(|name| pictures.fact(name)));
        check_text(key::TITLE, title.as_deref().unwrap_or_default())?;
        lines::check(&pictures, request.style)?;

        let marks = Marks::new(&pictures, &request)?;
        marks.check(&pictures, &request)?;
        let SizedPage { mut layout, offers, .. } = sizing::lay_out(&pictures, &marks, &request)?;
        clearance::make_room(&mut layout, &pictures, &request)?;
        let details = Simplification::new(&pictures);
        Self { request, title, pictures, marks, layout, offers, marks_layout: None, details }
            .simplified()
    }

    pub fn settings(&self) -> &Settings {
        &self.request.settings
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub fn page(&self) -> &Page {
        &self.layout.page
    }

    /// What lies beneath the items.
    pub fn background(&self) -> Themed {
        self.request.colors.background
    }

    /// The same scene on another number of pixels, as if it were seen from another distance.
    pub fn resized(mut self, pixels: Axes<u64>) -> Self {
        let factors = pixels.to_f64() / self.page().size_in_pixels();
        self.request.style = self.request.style.scaled(factors.smaller());
        let resized = self.layout.resized(pixels);
        self.marks_layout.get_or_insert(replace(&mut self.layout, resized));
        self.details = Simplification::new(&self.pictures);
        // It is now seen on these pixels, and any scale that kept every cell no longer holds.
        if let Fineness::Visible(_) | Fineness::Exact(key::SCALE) = self.request.fineness {
            self.request.fineness = Fineness::Visible(Screen::PIXELS);
        }
        self
    }

    /// The scene as a raster with shades shows it, in so many pixels a side. A smaller raster stays
    /// as it is.
    pub fn for_preview(mut self, longest_side: u32) -> Self {
        let size = self.page().size_in_pixels();
        let factor = f64::from(longest_side.max(1)) / size.larger();
        self.request.settings.characters = None;
        if self.page().is_raster && factor >= 1.0 {
            return self;
        }
        self.request.settings.is_sharp = false;
        self.resized(size.map(|side| (side * factor).round().max(1.0) as u64))
    }

    /// Whether there is one picture, and its box is the whole page.
    pub fn is_edge_to_edge(&self) -> bool {
        self.picture_count() == 1 && self.layout.is_filled()
    }

    /// If the page has grown until the pictures take under half of it, the options that may have
    /// made it so. Then a smaller picture would not help, and a smaller page has no room.
    pub fn options_that_take_the_page(&self) -> Vec<Key> {
        let Request { page, style, settings, .. } = &self.request;
        let pictures = self.layout.panel * self.layout.counts.map(|count| count as f64);
        if settings.is_sized || 2.0 * pictures.larger() >= self.page().size_in_pixels().larger() {
            return Vec::new();
        }
        let options = [
            (key::LINE, matches!(style, Style::Outline { width: Some(_), .. })),
            (key::MARGIN, self.layout.margin.larger() > 0.0),
            (key::GAP, matches!(page.arrangement, Arrangement::Grid { .. })),
            (key::FONT_SIZE, self.marks.take_room()),
        ];
        options.into_iter().filter_map(|(key, takes_room)| takes_room.then_some(key)).collect()
    }

    /// Whether any picture has slanting edges, which no size makes crisp.
    pub fn has_triangles(&self) -> bool {
        self.pictures.iter().any(|picture| picture.shape.cell_shape != CellShape::Square)
    }

    /// In each frame.
    pub fn picture_count(&self) -> usize {
        self.pictures.in_frame(0).len()
    }

    /// If any colour is `currentColor`, the option that gave it.
    pub fn page_color_option(&self) -> Option<Key> {
        let of_palette = self.pictures.colors_in_use().map(|color| (key::PALETTE, color.light));
        let mut colors = self.request.colors.given.iter().copied().chain(of_palette);
        colors.find(|&(_, color)| color == Color::CURRENT).map(|(key, _)| key)
    }

    /// About text that was read, but hardly as it was meant.
    pub fn reading_warnings(&self) -> Vec<Message> {
        let patterns = self.pictures.iter().map(|picture| picture.bitmap.pattern());
        let mut warnings: Vec<&Message> =
            patterns.filter_map(|pattern| pattern.warning()).collect();
        warnings.dedup();
        warnings.into_iter().chain(&self.request.warnings).cloned().collect()
    }

    /// Those, and all that is allowed but almost surely not what was meant.
    pub fn warnings(&self) -> Vec<Message> {
        [self.reading_warnings(), warnings::of(self)].concat()
    }

    /// The names of the installed fonts that stand in for missing characters.
    #[cfg(feature = "cli")]
    pub fn substitute_fonts(&self) -> Vec<String> {
        self.marks.substitute_fonts()
    }

    /// About how many bytes the figures hold that have been built.
    pub fn footprint(&self) -> usize {
        self.pictures.footprint()
    }
}
