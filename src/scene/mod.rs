//! What a picture shows, whatever its format.
//!
//! A scene is *frames* of *items*, each of which is a figure in a box on the page. A plain picture
//! is one frame of one item. Sizes, places and colours are worked out here, once, so that all
//! formats agree. Two back ends translate the frames: [`Raster`] into pixels, and [`Drawing`] into
//! shapes.

mod colors;
mod drawing;
mod frame;
mod layout;
mod raster;

use std::collections::BTreeMap;

use colors::Colors;
pub(crate) use colors::color_by;
pub(crate) use drawing::{Content, Drawing, Group, Layer, Paint, Subpath, Trace, Transform};
use frame::Figures;
pub(crate) use layout::side_error;
use layout::{Layout, Silhouette};
pub(crate) use raster::{Band, Channels, Painter, Panels, Raster, Renderer};

use crate::bitmap::{Bitmap, Rect};
use crate::error::{Error, Result};
use crate::options::{Feature, Options, Placeholder, check_text, key};
use crate::pattern::Pattern;

#[derive(Debug)]
pub(crate) struct Scene {
    pub bitmaps: Vec<Bitmap>,
    pub layout: Layout,
    pub colors: Colors,
    /// Only those that the format takes.
    pub options: Options,
    pub title: Option<String>,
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
        let layout = Layout::new(
            &silhouettes(&bitmaps, &options),
            &options,
            Feature::Pixels.is_among(features),
        )?;
        let colors = Colors::new(&bitmaps, &options, Feature::Colors.is_among(features))?;
        Ok(Self { bitmaps, layout, colors, options, title, figures: Figures::default() })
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

/// Each depth of a pattern takes the shape of its deepest.
fn silhouettes(bitmaps: &[Bitmap], options: &Options) -> Vec<Silhouette> {
    let mut deepest: BTreeMap<&str, u32> = BTreeMap::new();
    for bitmap in bitmaps {
        let depth = deepest.entry(bitmap.pattern().text()).or_default();
        *depth = bitmap.depth().max(*depth);
    }
    let of_bitmap = |bitmap: &Bitmap| {
        let whole = silhouette(bitmap.pattern(), deepest[bitmap.pattern().text()]);
        Silhouette { window: options.crop.unwrap_or(whole.window), ..whole }
    };
    bitmaps.iter().map(of_bitmap).collect()
}

fn silhouette(pattern: &Pattern, depth: u32) -> Silhouette {
    let (width, height) = pattern.size(depth).unwrap_or_default();
    Silhouette { window: Rect::at_origin(width, height), shape: pattern.cell_shape() }
}

/// The deepest depth at which the page still shows every cell, or 0 if none does.
pub(crate) fn fitting_depth(pattern: &Pattern, options: &Options) -> Result<u32> {
    let least_pixels = pattern.cell_shape().least_pixels();
    let shows_cells = |depth: u32| -> Result<bool> {
        let silhouette = silhouette(pattern, depth);
        let layout = Layout::new(&[silhouette], options, true)?;
        let size = layout.sides.map(|side| u64::try_from(side.pixels).unwrap_or(u64::MAX));
        let cells = [silhouette.window.width, silhouette.window.height];
        Ok(layout.on_pixels(layout.places[0], size).is_some_and(|(_, viewports)| {
            (0..2).all(|axis| viewports[axis].pixels / cells[axis] >= least_pixels[axis])
        }))
    };
    shows_cells(0)?;
    Ok((1..=pattern.deepest())
        .take_while(|&depth| shows_cells(depth).unwrap_or(false))
        .last()
        .unwrap_or(0))
}
