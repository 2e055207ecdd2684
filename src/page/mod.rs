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

use crate::bitmap::{Bitmap, Figure, Rect, Stack};
use crate::error::{Error, Result};
use crate::options::Options;
use crate::phrase::grouped;

pub(crate) struct Page<'a> {
    bitmap: &'a Bitmap,
    figure: Figure,
    pub layout: Layout,
    /// The usual colours, then the dark scheme's.
    schemes: [Scheme; 2],
    /// Only those that the format takes.
    pub options: Options,
}

impl<'a> Page<'a> {
    pub fn new(bitmap: &'a Bitmap, options: Options) -> Result<Self> {
        refuse_contradictions(&options)?;
        let mut figure = styled(Arc::clone(&bitmap.stack), &options);
        if let Some(window) = options.crop {
            check_window(bitmap, window)?;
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

    /// What messages call the picture.
    pub fn subject(&self) -> String {
        subject(self.bitmap)
    }
}

fn styled(stack: Arc<Stack>, options: &Options) -> Figure {
    let figure = Figure::whole(stack);
    if options.invert { figure.inverted() } else { figure }
}

fn subject(bitmap: &Bitmap) -> String {
    format!("{} at depth {}", bitmap.pattern().name(), bitmap.depth())
}

fn refuse_contradictions(options: &Options) -> Result<()> {
    if options.flat && options.outline {
        return Err(Error::invalid("--outline excludes --flat")
            .with_hint("use --flat for filled rectangles, or --outline for their boundary"));
    }
    if options.animate && options.crop.is_some() {
        return Err(Error::invalid("--animate excludes --crop")
            .with_hint("a window belongs to one depth, so drop one of the two"));
    }
    if options.delay == Some(0) || options.dpi == Some(0) {
        let name = if options.dpi == Some(0) { "dpi" } else { "delay" };
        return Err(Error::invalid(format!("--{name} cannot be 0")).with_hint("use 1 or more"));
    }
    // XML 1.0 cannot hold these even when escaped, and a title should be the same in every format.
    let is_forbidden =
        |c: &char| matches!(c, '\0'..' ' | '\u{fffe}' | '\u{ffff}') && !"\t\n\r".contains(*c);
    match options.title.iter().flat_map(|title| title.chars()).find(is_forbidden) {
        None => Ok(()),
        Some(character) => Err(Error::invalid(format!(
            "the title has the control character U+{:04X}, which is not text",
            u32::from(character),
        ))
        .with_hint("remove it; tabs and line breaks are fine")),
    }
}

fn check_window(bitmap: &Bitmap, window: Rect) -> Result<()> {
    let Rect { x, y, width, height } = window;
    let fits = |start: u64, length: u64, side: u64| {
        start.checked_add(length).is_some_and(|end| end <= side)
    };
    let cause = if window.area() == 0 {
        "has no cells"
    } else if !fits(x, width, bitmap.width()) || !fits(y, height, bitmap.height()) {
        "reaches outside the picture"
    } else {
        return Ok(());
    };
    Err(Error::invalid(format!(
        "the window {x},{y},{width},{height} {cause}: {} is {} by {} cells",
        subject(bitmap),
        grouped(bitmap.width()),
        grouped(bitmap.height()),
    ))
    .with_hint("--crop takes X,Y,W,H in cells, counted from 0,0 at the top left"))
}
