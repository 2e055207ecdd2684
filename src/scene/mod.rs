//! What a picture shows, whatever its format.
//!
//! A scene is *frames* of *items*, each of which is a figure in a box on the page, and of *marks*
//! over those. A plain picture is one frame of one item. Sizes, places and colours are worked out here, once, so that all
//! formats agree. Two back ends translate the frames: [`Raster`] into pixels, and [`Drawing`] into
//! shapes.

mod colors;
mod contrast;
mod drawing;
mod frame;
mod layout;
mod marks;
mod page;
mod raster;
mod zoom;

use colors::Colors;
pub(crate) use colors::color_by;
pub(crate) use drawing::{Content, Drawing, Group, Layer, Paint, Subpath, Trace, Transform};
use frame::Figures;
use layout::Layout;
pub(crate) use layout::side_error;
use marks::Lettering;
pub(crate) use marks::{Segment, TINT};
use page::Page;
pub(crate) use page::at_fitting_depths;
pub(crate) use raster::{Band, Channels, Frame, Painter, Raster, Renderer};
use zoom::Zoom;
pub(crate) use zoom::zoom_start;

use crate::bitmap::Bitmap;
use crate::error::{Error, Result};
use crate::feature::Feature;
use crate::key;
use crate::options::{Options, Placeholder, check_text};

#[derive(Debug)]
pub(crate) struct Scene {
    pub bitmaps: Vec<Bitmap>,
    pub layout: Layout,
    pub colors: Colors,
    /// Only those that the format takes.
    pub options: Options,
    pub title: Option<String>,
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
        let empty = || Error::invalid("the sheet has no pictures", "give it at least one bitmap");
        let first = bitmaps.first().ok_or_else(empty)?;
        if let Some(window) = options.crop {
            first.check_window(window).map_err(|error| error.for_option(key::CROP))?;
        }
        let value =
            |name: &str| Some(Placeholder::named(name)?.value(&names(&bitmaps), deepest(&bitmaps)));
        let title = options.title.as_ref().map(|title| title.filled(value));
        check_text("title", title.as_deref().unwrap_or_default())
            .map_err(|error| error.for_option(key::TITLE))?;
        marks::check(&bitmaps, &options)?;
        let Page { layout, lettering } =
            Page::new(&bitmaps, &options, Feature::Pixels.is_among(features))?;
        let colors = Colors::new(&bitmaps, &options, Feature::Colors.is_among(features))?;
        let zoom = options.zoom.then(|| Zoom::new(first, &options)).transpose()?;
        Ok(Self {
            bitmaps,
            layout,
            colors,
            options,
            title,
            lettering,
            zoom,
            figures: Figures::default(),
        })
    }

    /// The shorter side, in pixels, of the smallest cell in any picture.
    pub fn smallest_cell(&self) -> Option<f64> {
        let size = self.layout.sides.map(|side| u64::try_from(side.pixels).unwrap_or(u64::MAX));
        let sides = self.bitmaps.iter().zip(&self.layout.places).filter_map(|(bitmap, &place)| {
            let (_, viewports) = self.layout.on_pixels(place, size)?;
            let window = self.options.window(bitmap);
            let cells = [window.width, window.height];
            Some([0, 1].map(|axis| viewports[axis].pixels as f64 / cells[axis] as f64))
        });
        sides.flatten().reduce(f64::min)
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
