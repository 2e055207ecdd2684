//! Bitmaps placed on a page.
//!
//! Window, colours, margin and size are worked out here, once, so that all formats agree. A page
//! becomes a [`Raster`] for raster and text formats, or a [`Drawing`] for vector formats. A plain
//! picture is a page of one.

mod colors;
mod drawing;
mod layout;
mod raster;

use std::collections::BTreeMap;

use colors::Colors;
pub(crate) use colors::color_by;
pub(crate) use drawing::{Content, Drawing, Group, Layer, Loop, Placement, Trace};
use layout::{Layout, Silhouette};
pub(crate) use raster::{Band, Channels, Frame, Painter, Plate, Raster};

use crate::bitmap::{Bitmap, Figure, Rect};
use crate::error::{Request, Result};
use crate::options::{Feature, Options};
use crate::pattern::Pattern;

pub(crate) struct Page<'a> {
    pub bitmaps: &'a [Bitmap],
    pub layout: Layout,
    pub colors: Colors,
    /// Only those that the format takes.
    pub options: Options,
}

impl<'a> Page<'a> {
    /// Lays the page out for a format with these features.
    pub fn new(bitmaps: &'a [Bitmap], mut options: Options, features: &[Feature]) -> Result<Self> {
        options.restrict(features);
        options.check()?;
        let first = bitmaps.first().ok_or_else(|| Request::EmptySheet.error())?;
        if let Some(Rect { x, y, width, height }) = options.crop {
            first.window(x, y, width, height)?;
        }
        // Each depth of a pattern takes the shape of its deepest.
        let mut deepest: BTreeMap<&str, u32> = BTreeMap::new();
        for bitmap in bitmaps {
            let depth = deepest.entry(bitmap.pattern().text()).or_default();
            *depth = bitmap.depth().max(*depth);
        }
        let silhouette = |bitmap: &Bitmap| {
            let whole = silhouette(bitmap.pattern(), deepest[bitmap.pattern().text()]);
            Silhouette { window: options.crop.unwrap_or(whole.window), ..whole }
        };
        let silhouettes: Vec<Silhouette> = bitmaps.iter().map(silhouette).collect();
        let layout = Layout::new(&silhouettes, &options, Feature::Pixels.is_among(features))?;
        let colors = Colors::new(bitmaps, &options, Feature::Colors.is_among(features))?;
        Ok(Self { bitmaps, layout, colors, options })
    }

    /// One of the page's pictures, at its own depth or a smaller one.
    fn figure(&self, bitmap: &Bitmap, depth: u32) -> Result<Figure> {
        let figure = self.colors.figure(bitmap, depth, &self.options)?;
        Ok(Figure { window: self.options.crop.unwrap_or(figure.window), ..figure })
    }
}

fn silhouette(pattern: &Pattern, depth: u32) -> Silhouette {
    let (width, height) = pattern.rules.size(depth).unwrap_or_default();
    Silhouette {
        window: Rect::at_origin(width, height),
        is_equilateral: pattern.rules.is_polygon(),
    }
}

/// The fewest pixels in which a cell shows, across and down.
pub(crate) fn least_pixels(pattern: &Pattern) -> [u64; 2] {
    // A triangle needs a few pixels to look like one, and is two cells wide.
    if pattern.rules.is_polygon() { [2, 4] } else { [1, 1] }
}

/// The deepest depth at which the page still shows every cell, or 0 if none does.
pub(crate) fn fitting_depth(pattern: &Pattern, options: &Options) -> Result<u32> {
    let least_pixels = least_pixels(pattern);
    let shows_cells = |depth: u32| -> Result<bool> {
        let silhouette = silhouette(pattern, depth);
        let layout = Layout::new(&[silhouette], options, true)?;
        let size = layout.sides.map(|side| u64::try_from(side.pixels).unwrap_or(u64::MAX));
        let cells = [silhouette.window.width, silhouette.window.height];
        Ok(layout.place(0, silhouette.window, size).is_some_and(|(_, fittings)| {
            (0..2).all(|axis| fittings[axis].pixels / cells[axis] >= least_pixels[axis])
        }))
    };
    shows_cells(0)?;
    Ok((1..=pattern.rules.deepest())
        .take_while(|&depth| shows_cells(depth).unwrap_or(false))
        .last()
        .unwrap_or(0))
}
