//! The size of a page's text, and the room that it takes beside each picture.
//!
//! Each depends on the other, so the page is laid out first without text to choose a size, and then
//! again with room for text of that size.

use super::heading::{HeadingExtents, HeadingPlace, LEAST_SCALE};
use super::labels::label_of;
use super::marked_pictures;
use super::numbers::{Counting, DISTANCE, SPACING};
use crate::bitmap::Bitmap;
use crate::error::key::{self, Key};
use crate::error::phrase::grouped;
use crate::error::{Error, Result, SUBJECT, Words, words};
use crate::geometry::{Axes, Axis, CSS_DPI, Ends, Insets};
use crate::options::Options;
use crate::scene::layout::{Layout, Room};
use crate::text::{CAP_HEIGHT, Typesetter};
use crate::values::Fit;

/// Sizes in CSS pixels: the least that can be read, and the least that a page would rather grow
/// for.
const SMALLEST: f64 = 6.0;
const COMFORTABLE: f64 = 12.0;

/// In pixels. Text that was sized to fit must not seem too wide by rounding.
const NOISE: f64 = 1e-6;

/// In pixels of the page.
const LARGEST: f64 = 20_000.0;

/// In ems: between a picture and its label, and between any text and the edge of the page.
const LABEL_DISTANCE: f64 = 0.55;
pub(super) const PADDING: f64 = 0.25;

/// Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub(in crate::scene) struct Lettering {
    /// Of labels and numbers.
    pub size: f64,
    /// How far the pictures reach out of their boxes.
    pub stroke: Insets,
    /// From the bottom of a picture to the first baseline of its label.
    pub baseline: f64,
    pub(super) heading: Option<HeadingPlace>,
    /// Whether some text is wider than the pictures that it goes with.
    pub overhangs: bool,
}

/// The most that any label or number of any frame needs, in ems.
#[derive(Clone, Copy, Default)]
pub(in crate::scene) struct TextExtents {
    label_width: f64,
    ascent: f64,
    descent: f64,
    /// The width of the last column's number, and of the last row's.
    numbers: Axes<f64>,
    heading: Option<HeadingExtents>,
}

impl TextExtents {
    pub fn measure(bitmaps: &[Bitmap], options: &Options, font: &Typesetter) -> Result<Self> {
        let heading = HeadingExtents::measure(bitmaps, options, font)?;
        let mut most = Self { heading, ..Self::default() };
        for index in marked_pictures(bitmaps, options) {
            let bitmap = &bitmaps[index];
            let first_depth = if options.animate { 0 } else { bitmap.depth() };
            for depth in first_depth..=bitmap.depth() {
                let Some(label) = label_of(&bitmap.at_depth(depth)?, index, options) else { break };
                let text = font.set(&label, key::LABEL)?;
                most.label_width = most.label_width.max(text.width + 2.0 * PADDING);
                most.ascent = most.ascent.max(text.ascent);
                most.descent = most.descent.max(text.descent);
            }
            let window = options.window(bitmap);
            for axis in Axis::BOTH.into_iter().filter(|_| options.numbers) {
                let last = Counting::new(options).last_number(window, axis);
                let width = font.set(&last.to_string(), key::NUMBERS)?.width;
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

    /// `stroke` is how far the pictures reach out of their boxes, which `lay_out` allows for.
    pub fn fit(
        &self,
        options: &Options,
        stroke: Insets,
        lay_out: impl Fn(Room) -> Result<Layout>,
    ) -> Result<(Layout, Lettering)> {
        let plain = lay_out(Room::default())?;
        let is_covered = options.fit == Some(Fit::Cover);
        if is_covered
            && plain.places.len() > 1
            && !options.is_overlay()
            && let Some(key) = text_beside_panels(options)
        {
            return Err(no_room(key, words!("use {}", key::FIT.with("contain"))));
        }
        let size = self.size(&plain, options)?;
        let main_text = text_beside_panels(options).unwrap_or(key::HEADING);
        let lay_out = |room: Room| lay_out(room).map_err(|_| too_large(main_text));
        // On a screen, whole pixels keep the picture as crisp as it is without text.
        let is_for_a_screen = plain.page.is_raster || !options.is_physical();
        let rounded = |pixels: f64| if is_for_a_screen { pixels.ceil() } else { pixels };

        let insets = self.insets(&plain, options).map(|ends| ends.map(|ems| rounded(ems * size)));
        let mut room = Room { around_each: insets, ..Room::default() };
        let heading = self.heading.map(|extents| {
            let place = extents.place(size, plain.inner_width(), stroke.y.start + insets.y.start);
            room.around_all.y.start = rounded(extents.height() * place.size);
            (extents.width * place.size, place)
        });
        let mut layout = lay_out(room)?;

        let excess = self.label_width.max(self.numbers.x) * size - NOISE - layout.panel.x;
        if excess > 0.0 {
            if layout.spare.x.is_some_and(|spare| excess > spare + insets.x.start / 2.0 + 1.0) {
                return Err(too_large(main_text));
            }
            room.around_each.x = insets.x.map(|inset| inset.max(rounded(excess / 2.0)));
            layout = lay_out(room)?;
        }

        let heading_excess = heading.map_or(0.0, |(width, _)| width - NOISE - layout.inner_width());
        if heading_excess > 0.0 && layout.spare.x.is_none() {
            room.around_all.x = room.around_all.x.map(|_| rounded(heading_excess / 2.0));
            layout = lay_out(room)?;
        } else if heading_excess > 1.0 {
            return Err(too_large(key::HEADING));
        }

        let lettering = Lettering {
            size,
            stroke,
            baseline: stroke.y.end + (LABEL_DISTANCE + self.ascent) * size,
            heading: heading.map(|(_, place)| place),
            overhangs: self.label_width * size > layout.panel.x + 1.0 || heading_excess > 1.0,
        };
        Ok((layout, lettering))
    }

    /// In pixels. `plain` is the page without text.
    fn size(&self, plain: &Layout, options: &Options) -> Result<f64> {
        let size = match options.font_size {
            Some(size) => size.to_pixels(options.resolution()),
            None => self.usual_size(plain, options)?,
        };
        if !(1.0..=LARGEST).contains(&size) {
            let cause = format!("text must be from 1 to {} pixels high", grouped(LARGEST as u64));
            let hint = words!("give {} such as 24px", key::FONT_SIZE);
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

        let least = SMALLEST * css_pixel;
        let comfortable = COMFORTABLE * css_pixel;
        let limits = [
            (text_beside_panels(options), self.largest_beside(plain, insets, comfortable)),
            (Some(key::HEADING), self.largest_under_heading(plain, insets, comfortable)),
        ];
        for (key, largest) in limits {
            size = size.min(largest);
            if let Some(key) = key.filter(|_| size < least) {
                let ways = "use a larger size, less text or shorter lines";
                return Err(no_room(key, words!("{ways}, or give a tiny {}", key::FONT_SIZE)));
            }
        }
        Ok(size.min(LARGEST))
    }

    /// The largest size at which labels and numbers fit. A page that may grow would rather do so
    /// than go under `comfortable`.
    fn largest_beside(&self, plain: &Layout, insets: Insets, comfortable: f64) -> f64 {
        let left = insets.x.start;
        let widest = self.label_width.max(self.numbers.x) + left;
        let by_width = match plain.spare.x {
            Some(spare) => (plain.panel.x + spare) / widest.max(3.0 * left),
            None => (plain.panel.x / widest).max(comfortable),
        };
        by_width.min(largest_by_height(plain, insets.y.sum()))
    }

    /// The same for the heading, as a size of the labels.
    fn largest_under_heading(&self, plain: &Layout, insets: Insets, comfortable: f64) -> f64 {
        let Some(heading) = self.heading else { return f64::INFINITY };
        let fitting = plain.inner_width() / (LEAST_SCALE * heading.width);
        let by_width = if plain.spare.x.is_some() { fitting } else { fitting.max(comfortable) };
        let rows = plain.places.len().div_ceil(plain.columns) as f64;
        by_width
            .min(largest_by_height(plain, insets.y.sum() + LEAST_SCALE * heading.height() / rows))
    }
}

/// Text that takes so many ems from each row of panels must leave half of its height.
fn largest_by_height(plain: &Layout, ems: f64) -> f64 {
    plain.spare.y.map_or(f64::INFINITY, |spare| (plain.panel.y + spare) / (2.0 * ems))
}

/// The option that puts text beside each panel, if any does.
fn text_beside_panels(options: &Options) -> Option<Key> {
    let given = [(key::LABEL, !options.labels.is_empty()), (key::NUMBERS, options.numbers)];
    given.into_iter().find_map(|(key, is_given)| is_given.then_some(key))
}

fn too_large(key: Key) -> Error {
    no_room(key, words!("use a larger size, a smaller {}, or less text", key::FONT_SIZE))
}

fn no_room(key: Key, hint: Words) -> Error {
    let what = if key == key::HEADING { "heading" } else { "text" };
    Error::invalid(words!("the page has no room for the {what} of {}", SUBJECT), hint)
        .for_option(key)
}
