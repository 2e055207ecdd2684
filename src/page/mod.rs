//! The bitmap placed on the page.
//!
//! Window, inversion, margin, size and colours are worked out here, once, so that all formats
//! agree. A page becomes a [`Raster`] for raster and text formats, or a [`Drawing`] for vectors.

mod colors;
mod drawing;
mod layout;
mod plate;
mod raster;

use std::sync::Arc;

use colors::Scheme;
pub(crate) use drawing::{Content, Drawing, Layer, Loop, Trace};
use layout::{Axis, Layout};
pub(crate) use plate::{Band, Painter, Plate};
pub(crate) use raster::{Frame, Raster};

use crate::bitmap::{Bitmap, Figure, Stack};
use crate::error::Result;
use crate::options::Options;

pub(crate) struct Page<'a> {
    bitmap: &'a Bitmap,
    figure: Figure,
    pub layout: Layout,
    /// The usual colours, then the dark scheme's.
    pub schemes: [Scheme; 2],
    /// Only those that the format takes.
    pub options: Options,
}

impl<'a> Page<'a> {
    pub fn new(bitmap: &'a Bitmap, options: Options) -> Result<Self> {
        options.check()?;
        let mut figure = styled(Arc::clone(&bitmap.stack), &options);
        if let Some(window) = options.crop {
            bitmap.window(window.x, window.y, window.width, window.height)?;
            figure.window = window;
        }
        let [x, y] = Axis::pair(figure.window, &options)?;
        let schemes = Scheme::light_and_dark(&options)?;
        Ok(Self { bitmap, figure, layout: Layout { x, y }, schemes, options })
    }

    /// The figures that an animation shows in turn, or the one of a still picture.
    fn stages(&self) -> impl Iterator<Item = Figure> {
        let shallower = 0..if self.options.animate { self.bitmap.depth() } else { 0 };
        let at = |depth: u32| Arc::new(Stack::new(&self.bitmap.pattern().rules, depth));
        shallower.map(move |depth| styled(at(depth), &self.options)).chain([self.figure.clone()])
    }
}

fn styled(stack: Arc<Stack>, options: &Options) -> Figure {
    let figure = Figure::whole(stack);
    if options.invert { figure.inverted() } else { figure }
}
