//! The size of a page's text, and the room that it takes beside each picture.
//!
//! Each depends on the other, so the page is laid out first without text to choose a size, and then
//! again with room for text of that size.

use super::labels::label_of;
use super::marked_pictures;
use super::numbers::{Counting, DISTANCE, SPACING};
use crate::bitmap::Bitmap;
use crate::error::{Error, Result, SUBJECT};
use crate::geometry::{Axes, Axis, Ends, Insets};
use crate::key;
use crate::length::CSS_DPI;
use crate::options::{Fit, Options};
use crate::phrase::grouped;
use crate::scene::layout::Layout;
use crate::text::{CAP_HEIGHT, Font, Text};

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
pub(in crate::scene) struct Lettering {
    pub size: f64,
    /// From the bottom of a picture to the first baseline of its label.
    pub baseline: f64,
}

/// The most that any label or number of any frame needs, in ems.
#[derive(Clone, Copy, Default)]
pub(in crate::scene) struct TextExtents {
    label_width: f64,
    ascent: f64,
    descent: f64,
    /// The width of the last column's number, and of the last row's.
    numbers: Axes<f64>,
}

impl TextExtents {
    pub fn measure(bitmaps: &[Bitmap], options: &Options) -> Result<Self> {
        let mut font = Font::new(&options.font_source())?;
        let mut most = Self::default();
        for index in marked_pictures(bitmaps, options) {
            let bitmap = &bitmaps[index];
            let first_depth = if options.animate { 0 } else { bitmap.depth() };
            for depth in first_depth..=bitmap.depth() {
                let Some(label) = label_of(&bitmap.at_depth(depth)?, index, options) else { break };
                let text = Text::set(&label, key::LABEL, &mut font)?;
                most.label_width = most.label_width.max(text.width + 2.0 * PADDING);
                most.ascent = most.ascent.max(text.ascent);
                most.descent = most.descent.max(text.descent);
            }
            let window = options.window(bitmap);
            for axis in Axis::BOTH.into_iter().filter(|_| options.numbers) {
                let last = Counting::new(options).last_number(window, axis);
                let width = Text::set(&last.to_string(), key::NUMBERS, &mut font)?.width;
                most.numbers[axis] = most.numbers[axis].max(width);
            }
        }
        Ok(most)
    }

    /// The room on each side of a picture, in ems.
    fn insets(&self, layout: &Layout, options: &Options) -> Insets {
        let for_numbers =
            |extent: f64| if options.numbers { PADDING + extent + DISTANCE } else { 0.0 };
        // A label must be nearer to its own picture than to the one below.
        let has_rows = layout.places.len() > layout.columns && !options.is_overlay();
        let below_label = if has_rows { LABEL_DISTANCE } else { PADDING };
        let for_label = match options.labels.is_empty() {
            true => 0.0,
            false => LABEL_DISTANCE + self.ascent + self.descent + below_label,
        };
        Axes::new(
            Ends::new(for_numbers(self.numbers.y), 0.0),
            Ends::new(for_numbers(CAP_HEIGHT), for_label),
        )
    }

    /// Whether the widest label is wider than a panel.
    pub fn overhangs(&self, layout: &Layout, lettering: Lettering) -> bool {
        self.label_width * lettering.size > layout.panel.x + 1.0
    }

    /// `lay_out` takes the room around each picture, in pixels.
    pub fn fit(
        &self,
        options: &Options,
        lay_out: impl Fn(Insets) -> Result<Layout>,
    ) -> Result<(Layout, Lettering)> {
        let plain = lay_out(Insets::default())?;
        if options.fit == Some(Fit::Cover) && plain.places.len() > 1 && !options.is_overlay() {
            return Err(no_room(format!("use {}", key::FIT.with("contain")), options));
        }
        let size = self.size(&plain, options)?;
        let too_large = || {
            no_room(
                format!("use a larger size, a smaller {}, or less text", key::FONT_SIZE),
                options,
            )
        };
        // On a screen, whole pixels keep the picture as crisp as it is without text.
        let is_for_a_screen = plain.page.is_raster || !options.is_physical();
        let room = |pixels: f64| if is_for_a_screen { pixels.ceil() } else { pixels };

        let mut insets = self.insets(&plain, options).map(|ends| ends.map(|ems| room(ems * size)));
        let mut layout = lay_out(insets).map_err(|_| too_large())?;
        let width = (self.label_width.max(self.numbers.x) * size - 1e-6).max(0.0);
        let excess = width - layout.panel.x;
        if excess > 0.0 {
            if layout.spare.x.is_some_and(|spare| excess > spare + insets.x.start / 2.0 + 1.0) {
                return Err(too_large());
            }
            insets.x = insets.x.map(|inset| inset.max(room(excess / 2.0)));
            layout = lay_out(insets).map_err(|_| too_large())?;
        }
        Ok((layout, Lettering { size, baseline: (LABEL_DISTANCE + self.ascent) * size }))
    }

    /// In pixels. `plain` is the page without text.
    fn size(&self, plain: &Layout, options: &Options) -> Result<f64> {
        let size = match options.font_size {
            Some(size) => size.to_pixels(options.resolution()),
            None => self.usual_size(plain, options)?,
        };
        if !(1.0..=LARGEST).contains(&size) {
            let cause = format!("text must be from 1 to {} pixels high", grouped(LARGEST as u64));
            let hint = format!("give {} such as 24px", key::FONT_SIZE);
            return Err(Error::limit(cause, hint).for_option(key::FONT_SIZE));
        }
        Ok(size)
    }

    /// About 9 points beside a small panel in a book, and a thirtieth of a poster.
    fn usual_size(&self, plain: &Layout, options: &Options) -> Result<f64> {
        let css_pixel = if options.is_physical() { options.resolution() / CSS_DPI } else { 1.0 };
        let panel = plain.panel;
        let insets = self.insets(plain, options);
        let left = insets.x.start;

        let mut size = 8.5 * css_pixel + 0.032 * panel.larger();
        if options.numbers {
            size *= 0.75;
            // A little smaller is better than leaving numbers out.
            let cells = plain.places.iter().map(|place| place.cells.x).max().unwrap_or(1);
            let columns = cells.div_ceil(Counting::new(options).side) as f64;
            let for_all = panel.x / (columns * (self.numbers.x + SPACING) + left) * 0.98;
            if for_all >= (size / 2.0).max(9.0 * css_pixel) {
                size = size.min(for_all);
            }
        }

        let widest = self.label_width.max(self.numbers.x) + left;
        size = match plain.spare.x {
            Some(spare) => size.min((panel.x + spare) / widest.max(3.0 * left)),
            None => size.min((panel.x / widest).max(COMFORTABLE * css_pixel)),
        };
        if let Some(spare) = plain.spare.y {
            size = size.min((panel.y + spare) / (2.0 * insets.y.sum()));
        }
        if size < SMALLEST * css_pixel {
            let ways = "use a larger size, less text or shorter lines";
            return Err(no_room(format!("{ways}, or give a tiny {}", key::FONT_SIZE), options));
        }
        Ok(size.min(LARGEST))
    }
}

fn no_room(hint: String, options: &Options) -> Error {
    let key = if options.labels.is_empty() { key::NUMBERS } else { key::LABEL };
    Error::invalid(format!("the page has no room for the text of {SUBJECT}"), hint).for_option(key)
}
