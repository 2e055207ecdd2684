//! The size of a page's text, and the room that it takes beside each picture.
//!
//! Each depends on the other, so the page is laid out first without text to choose a size, and then
//! again with room for text of that size.

use super::font::Font;
use super::labels::label_of;
use super::marked_indices;
use super::numbers::{DISTANCE, SPACING};
use super::text::{CAP_HEIGHT, Text};
use crate::bitmap::Bitmap;
use crate::error::{Error, Result, SUBJECT};
use crate::key;
use crate::length::CSS_DPI;
use crate::options::{Fit, Options};
use crate::phrase::grouped;
use crate::scene::layout::{Insets, Layout};

/// Sizes in CSS pixels: the least that can be read, and the least that a page would rather grow for.
const SMALLEST: f64 = 6.0;
const COMFORTABLE: f64 = 12.0;

/// In pixels of the page.
const LARGEST: f64 = 20_000.0;

/// In ems: between a picture and its label, and between any text and the edge of the page.
const LABEL_DISTANCE: f64 = 0.55;
const PADDING: f64 = 0.25;

/// Both are in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lettering {
    pub size: f64,
    /// From the bottom of a picture to the first baseline of its label.
    pub baseline: f64,
}

/// The most that any label or number of any frame needs, in ems.
#[derive(Clone, Copy, Default)]
pub(crate) struct TextExtents {
    label_width: f64,
    ascent: f64,
    descent: f64,
    /// The width of the last column's number, and of the last row's.
    numbers: [f64; 2],
}

impl TextExtents {
    pub fn measure(bitmaps: &[Bitmap], options: &Options) -> Result<Self> {
        let mut font = Font::new(options.font.as_ref())?;
        let mut most = Self::default();
        for index in marked_indices(bitmaps, options) {
            let bitmap = &bitmaps[index];
            for depth in if options.animate { 0 } else { bitmap.depth() }..=bitmap.depth() {
                let Some(label) = label_of(&bitmap.at_depth(depth)?, index, options) else { break };
                let text = Text::set(&label, &mut font)?;
                most.label_width = most.label_width.max(text.width + 2.0 * PADDING);
                (most.ascent, most.descent) =
                    (most.ascent.max(text.ascent), most.descent.max(text.descent));
            }
            let window = options.window(bitmap);
            for (width, end) in most
                .numbers
                .iter_mut()
                .zip([window.right(), window.bottom()])
                .filter(|_| options.numbers)
            {
                *width = width.max(Text::set(&(end - 1).to_string(), &mut font)?.width);
            }
        }
        Ok(most)
    }

    /// The room to the left and the right of a picture, and above and below it.
    fn insets(&self, layout: &Layout, options: &Options) -> Insets {
        let for_numbers =
            |extent: f64| if options.numbers { PADDING + extent + DISTANCE } else { 0.0 };
        // A label must be nearer to its own picture than to the one below.
        let has_rows = layout.places.len() > layout.columns && !options.is_overlay();
        let label = LABEL_DISTANCE
            + self.ascent
            + self.descent
            + if has_rows { LABEL_DISTANCE } else { PADDING };
        [
            [for_numbers(self.numbers[1]), 0.0],
            [for_numbers(CAP_HEIGHT), if options.label.is_some() { label } else { 0.0 }],
        ]
    }

    /// Whether the widest label is wider than a panel.
    pub fn overhangs(&self, layout: &Layout, lettering: Lettering) -> bool {
        self.label_width * lettering.size > layout.panel[0] + 1.0
    }

    /// `lay_out` takes the room around each picture, in pixels.
    pub fn fit(
        &self,
        options: &Options,
        lay_out: impl Fn(Insets) -> Result<Layout>,
    ) -> Result<(Layout, Lettering)> {
        let plain = lay_out(Insets::default())?;
        if options.fit == Some(Fit::Cover) && plain.places.len() > 1 && !options.is_overlay() {
            return Err(no_room(format!("use {}", key::FIT.with("contain"))));
        }
        let dpi = options.dpi.filter(|_| plain.is_raster).map_or(CSS_DPI, f64::from);
        let css_pixel = if options.is_physical() { dpi / CSS_DPI } else { 1.0 };
        let size = match options.font_size {
            Some(size) => size.to_pixels(dpi),
            None => self.usual_size(&plain, css_pixel, options)?,
        };
        if !(1.0..=LARGEST).contains(&size) {
            let cause = format!("text must be from 1 to {} pixels high", grouped(LARGEST as u64));
            return Err(Error::limit(cause, format!("give {} such as 24px", key::FONT_SIZE))
                .for_option(key::FONT_SIZE));
        }
        let too_large =
            || no_room(format!("use a larger size, a smaller {}, or less text", key::FONT_SIZE));
        // On a screen, whole pixels keep the picture as crisp as it is without text.
        let pixels = |length: f64| {
            if plain.is_raster || !options.is_physical() { length.ceil() } else { length }
        };
        let mut insets =
            self.insets(&plain, options).map(|sides| sides.map(|ems| pixels(ems * size)));
        let mut layout = lay_out(insets).map_err(|_| too_large())?;
        let width = (self.label_width.max(self.numbers[0]) * size - 1e-6).max(0.0);
        if width > layout.panel[0] {
            if layout
                .spare_width
                .is_some_and(|spare| width > layout.panel[0] + spare + insets[0][0] / 2.0 + 1.0)
            {
                return Err(too_large());
            }
            insets[0] = insets[0].map(|inset| inset.max(pixels((width - layout.panel[0]) / 2.0)));
            layout = lay_out(insets).map_err(|_| too_large())?;
        }
        Ok((layout, Lettering { size, baseline: (LABEL_DISTANCE + self.ascent) * size }))
    }

    /// About 9 points beside a small panel in a book, and a thirtieth of a poster.
    fn usual_size(&self, plain: &Layout, css_pixel: f64, options: &Options) -> Result<f64> {
        let [width, height] = plain.panel;
        let mut size = 8.5 * css_pixel + 0.032 * width.max(height);
        let [[left, _], [top, bottom]] = self.insets(plain, options);
        if options.numbers {
            size *= 0.75;
            // A little smaller is better than leaving numbers out.
            let columns = plain.places.iter().map(|place| place.cells[0]).max().unwrap_or(1) as f64;
            let for_all = width / (columns * (self.numbers[0] + SPACING) + left) * 0.98;
            size =
                if for_all >= (size / 2.0).max(9.0 * css_pixel) { size.min(for_all) } else { size };
        }
        let widest = self.label_width.max(self.numbers[0]) + left;
        size = match plain.spare_width {
            Some(spare) => size.min((width + spare) / widest).min((width + spare) / (3.0 * left)),
            None => size.min((width / widest).max(COMFORTABLE * css_pixel)),
        };
        if let Some(spare) = plain.spare_height {
            size = size.min((height + spare) / (2.0 * (top + bottom)));
        }
        if size < SMALLEST * css_pixel {
            return Err(no_room(format!(
                "use a larger size, less text or shorter lines, or give a tiny {}",
                key::FONT_SIZE
            )));
        }
        Ok(size)
    }
}

fn no_room(hint: String) -> Error {
    Error::invalid(format!("the page has no room for the text of {SUBJECT}"), hint)
        .for_option(key::LABEL)
}
