//! The text above all the pictures.

use super::labels::OWN_PLACEHOLDERS;
use super::lettering::PADDING;
use crate::bitmap::Bitmap;
use crate::error::{Message, Result, key, words};
use crate::geometry::Point;
use crate::options::Options;
use crate::scene::{PlacedText, Scene, filled_for_all};
use crate::text::Typesetter;

/// Its size as a multiple of the labels'. It shrinks toward the least, to fit the page.
const USUAL_SCALE: f64 = 1.6;
pub(super) const LEAST_SCALE: f64 = 1.2;

/// In its own ems, from its lowest ink to what is beneath it.
const DISTANCE: f64 = 0.7;

/// What a heading takes, in its own ems.
#[derive(Clone, Copy)]
pub(super) struct HeadingExtents {
    pub width: f64,
    /// Above its first baseline, and below.
    ascent: f64,
    descent: f64,
}

/// Both are in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct HeadingPlace {
    pub size: f64,
    /// From the top of the pictures up to its first baseline.
    pub rise: f64,
}

impl HeadingExtents {
    pub fn measure(
        bitmaps: &[Bitmap],
        options: &Options,
        font: &Typesetter,
    ) -> Result<Option<Self>> {
        let Some(heading) = &options.heading else { return Ok(None) };
        let text = font.set(&filled_for_all(heading, bitmaps), key::HEADING)?;
        Ok(Some(Self {
            width: text.width + 2.0 * PADDING,
            ascent: PADDING + text.ascent,
            descent: text.descent + DISTANCE,
        }))
    }

    pub fn height(self) -> f64 {
        self.ascent + self.descent
    }

    /// On a page of some inner `width`, and above other things that are `beneath` pixels high.
    pub fn place(self, label_size: f64, width: f64, beneath: f64) -> HeadingPlace {
        let size = (width / self.width).clamp(LEAST_SCALE * label_size, USUAL_SCALE * label_size);
        HeadingPlace { size, rise: beneath + self.descent * size }
    }
}

impl Scene {
    /// The warning for a placeholder that a heading does not fill.
    pub(in crate::scene) fn unfilled_heading(&self) -> Option<Message> {
        let heading = self.options.heading.as_ref()?;
        let name = OWN_PLACEHOLDERS.into_iter().find(|name| heading.has_name(name))?;
        let cause = words!("the {{{name}}} in {} is drawn as it is", key::HEADING);
        Some(Message::new(cause, words!("put it in {}", key::LABEL)).for_option(key::HEADING))
    }

    pub(super) fn heading(&self, font: &Typesetter) -> Result<Option<PlacedText>> {
        let place = self.lettering.and_then(|lettering| lettering.heading);
        let Some((heading, place)) = self.options.heading.as_ref().zip(place) else {
            return Ok(None);
        };
        let words = filled_for_all(heading, &self.bitmaps);
        let page = self.page();
        let baseline = page.snap(self.layout.top_of_pictures() - place.rise);
        let origin = Point::new(page.size_in_pixels().x / 2.0, baseline);
        let copies = vec![font.set(&words, key::HEADING)?.placed(origin, place.size)];
        Ok(Some(PlacedText { words: Some(words), copies, color: self.colors.text }))
    }
}
