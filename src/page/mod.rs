//! The bitmap placed on the page.
//!
//! Window, inversion, margin, size and colours are worked out here, once, so that all formats
//! agree. A page becomes a [`Raster`] for raster and text formats, or a [`Drawing`] for vectors.

mod colors;
mod drawing;
mod layers;
mod layout;
mod pixels;
mod plate;
mod raster;

use colors::Colors;
pub(crate) use colors::color_by;
pub(crate) use drawing::{Content, Drawing, Layer, Loop, Trace};
use layout::{Axis, Layout};
pub(crate) use pixels::Channels;
pub(crate) use plate::{Band, Painter, Plate};
pub(crate) use raster::{Frame, Raster};

use crate::bitmap::{Bitmap, Figure};
use crate::error::Result;
use crate::options::{Feature, Options};

pub(crate) struct Page<'a> {
    bitmap: &'a Bitmap,
    figure: Figure,
    pub layout: Layout,
    pub colors: Colors,
    /// Only those that the format takes.
    pub options: Options,
}

impl<'a> Page<'a> {
    /// Lays the page out for a format with these features.
    pub fn new(bitmap: &'a Bitmap, mut options: Options, features: &[Feature]) -> Result<Self> {
        options.restrict(features);
        options.check()?;
        let colors = Colors::new(bitmap, &options, features.contains(&Feature::Colors))?;
        let mut figure = colors.figure(bitmap, bitmap.depth(), &options)?;
        if let Some(window) = options.crop {
            bitmap.window(window.x, window.y, window.width, window.height)?;
            figure.window = window;
        }
        let [x, y] = Axis::pair(figure.window, &options)?;
        Ok(Self { bitmap, figure, layout: Layout { x, y }, colors, options })
    }

    /// The figures that an animation shows in turn, or the one of a still picture.
    fn stages(&self) -> impl Iterator<Item = Result<Figure>> {
        let shallower = 0..if self.options.animate { self.bitmap.depth() } else { 0 };
        let at = |depth: u32| self.colors.figure(self.bitmap, depth, &self.options);
        shallower.map(at).chain([Ok(self.figure.clone())])
    }
}
