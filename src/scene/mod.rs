//! What a picture shows, whatever its format. The options end here.
//!
//! A scene is a [`Page`], its [`Settings`], and *frames* of [`Item`]s. A plain picture is one frame
//! of one item. Sizes, places, colours and the order of painting are decided here, once, so that
//! all formats agree. The back ends `raster` and `drawing` only translate them.

mod clearance;
mod colors;
mod figures;
mod frames;
mod item;
mod layout;
mod lines;
mod marks;
mod settings;
mod sizing;
mod stroke;
mod warnings;
mod zoom;

use colors::Colors;
pub(crate) use colors::color_by;
use figures::Figures;
pub(crate) use item::{
    InkColors, Item, Paint, PlacedFigure, PlacedText, Placement, Shape, Style, TINT,
};
use layout::Layout;
pub(crate) use layout::{Page, PixelBox, side_error};
use marks::Lettering;
pub(crate) use settings::Settings;
use sizing::SizedPage;
pub(crate) use sizing::at_fitting_depths;
use zoom::Zoom;
pub(crate) use zoom::zoom_start;

use crate::bitmap::Bitmap;
use crate::color::Themed;
use crate::error::{Error, Result, key};
use crate::options::Options;
use crate::text::Typesetter;
use crate::values::{Caption, Feature, Placeholder};

#[derive(Debug)]
pub(crate) struct Scene {
    pub settings: Settings,
    pub typesetter: Typesetter,
    bitmaps: Vec<Bitmap>,
    /// Only those that the format takes.
    options: Options,
    layout: Layout,
    colors: Colors,
    /// If there is any text.
    lettering: Option<Lettering>,
    zoom: Option<Zoom>,
    figures: Figures,
}

impl Scene {
    /// Lays the page out for a format with these features.
    pub fn new(bitmaps: Vec<Bitmap>, mut options: Options, features: &[Feature]) -> Result<Self> {
        options.restrict(features);
        options.check()?;
        if options.outline && Feature::are_only_paths(features) {
            options.line = None;
        }
        let empty = || Error::invalid("the sheet has no pictures", "give it at least one bitmap");
        let first = bitmaps.first().ok_or_else(empty)?;
        if let Some(window) = options.crop {
            first.check_window(window).map_err(|error| error.for_option(key::CROP))?;
        }
        let settings = Settings::new(&bitmaps, &options)?;
        marks::check(&bitmaps, &options)?;

        let typesetter = Typesetter::new(options.font_source());
        let SizedPage { mut layout, lettering } =
            SizedPage::new(&bitmaps, &options, &typesetter, Feature::Pixels.is_among(features))?;
        let colors = Colors::new(&bitmaps, &options, Feature::Colors.is_among(features))?;
        if let Some(growth) = options.grow {
            clearance::make_room(&mut layout, growth, &bitmaps, &options)?;
        }
        let zoom = options.zoom.then(|| Zoom::new(first, &options)).transpose()?;
        let figures = Figures::default();
        Ok(Self {
            settings,
            typesetter,
            bitmaps,
            options,
            layout,
            colors,
            lettering,
            zoom,
            figures,
        })
    }

    pub fn page(&self) -> &Page {
        &self.layout.page
    }

    /// What lies beneath the items.
    pub fn background(&self) -> Themed {
        self.colors.background
    }

    /// The same scene on another number of pixels. It must have no marks.
    #[cfg(feature = "cli")]
    pub fn resized(mut self, pixels: crate::geometry::Axes<u64>) -> Self {
        self.layout = self.layout.resized(pixels);
        self
    }

    /// Whether there is one picture, and its box is the whole page.
    pub fn is_edge_to_edge(&self) -> bool {
        self.bitmaps.len() == 1 && self.layout.is_filled()
    }

    pub fn picture_count(&self) -> usize {
        self.bitmaps.len()
    }

    /// If any colour is `currentColor`, the option that gave it.
    pub fn page_color_option(&self) -> Option<key::Key> {
        self.colors.page_color_option
    }

    /// About how many bytes the figures hold that have been built.
    pub fn footprint(&self) -> usize {
        self.figures.footprint()
    }
}

/// What `{pattern}` stands for: on a sheet, the names of all its patterns.
pub(crate) fn names(bitmaps: &[Bitmap]) -> String {
    let mut names: Vec<&str> = bitmaps.iter().map(|bitmap| bitmap.pattern().name()).collect();
    names.dedup();
    names.join("+")
}

/// What `{depth}` stands for.
pub(crate) fn deepest(bitmaps: &[Bitmap]) -> u32 {
    bitmaps.iter().map(Bitmap::depth).max().unwrap_or(0)
}

/// Text that goes with all the pictures together.
fn filled_for_all(caption: &Caption, bitmaps: &[Bitmap]) -> String {
    caption.filled(|name| Some(Placeholder::named(name)?.value(&names(bitmaps), deepest(bitmaps))))
}
