//! The bitmap placed on the page.
//!
//! Window, inversion, margin, size and colours are worked out here, once, so that all formats
//! agree. Raster and text exporters ask the canvas for frames, and vector exporters for layers.

mod drawing;
mod page;
mod palette;
mod raster;
mod sharp;

use std::cell::OnceCell;

pub(crate) use drawing::{Layer, Paint, Shape};
pub(crate) use page::Axis;
pub(crate) use palette::Scheme;
pub(crate) use raster::{Frame, Shaded};
pub(crate) use sharp::{Band, Sharp};

use crate::bitmap::{Bitmap, Rect, View};
use crate::error::{Error, Result};
use crate::options::Options;
use crate::phrase::grouped;

pub(crate) struct Canvas<'a> {
    bitmap: &'a Bitmap,
    pub view: View<'a>,
    pub x: Axis,
    pub y: Axis,
    /// The usual colours, then the dark scheme's.
    pub schemes: [Scheme; 2],
    /// Only those that the format takes.
    pub options: Options,
    /// Built once, for the checks and the writing.
    layers: OnceCell<Vec<Layer>>,
}

impl<'a> Canvas<'a> {
    pub fn new(bitmap: &'a Bitmap, options: Options) -> Result<Self> {
        refuse_contradictions(&options)?;
        let mut view = bitmap.view().with_inversion(options.invert);
        if let Some(window) = options.crop {
            check_window(bitmap, window)?;
            view = view.cropped(window);
        }
        let [x, y] = Axis::pair(view.window, &options)?;
        let schemes = Scheme::light_and_dark(&options)?;
        Ok(Self { bitmap, view, x, y, schemes, options, layers: OnceCell::new() })
    }

    /// What messages call the picture.
    pub fn subject(&self) -> String {
        subject(self.bitmap)
    }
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
