//! The text above all the pictures. Its first line is large, and after a typed line break it goes
//! on in the labels' size.

use std::sync::Arc;

use super::canvas::Canvas;
use super::captions::fact;
use super::frame::MarkedFrame;
use super::mark::{Made, Mark, Need, Offer, PADDING, Sources, Zone};
use crate::color::Themed;
use crate::error::Result;
use crate::error::key::{self, Key};
use crate::geometry::{Axes, Ends, Point};
use crate::pattern::lines::lines;
use crate::scene::PlacedText;
use crate::text::{Text, Typesetter};

/// The first line's size, as a multiple of the labels'. It shrinks toward the least to fit the page.
const USUAL_SCALE: f64 = 1.6;
const LEAST_SCALE: f64 = 1.2;

/// In ems of each part, from its lowest ink to what is beneath it.
const DISTANCE: f64 = 0.7;
const BETWEEN_PARTS: f64 = 0.4;

#[derive(Debug)]
struct Heading {
    words: String,
    typesetter: Arc<Typesetter>,
    color: Themed,
}

/// The first line, or the rest.
struct HeadingPart {
    text: Text,
    size: f64,
    /// From its first baseline down to the marks or the pictures beneath the heading.
    rise: f64,
}

pub(super) fn new(Sources { pictures, request, typesetter }: Sources<'_>) -> Made {
    let Some(caption) = &request.marks.heading else { return Ok(None) };
    let deepest = pictures.deepest();
    let of_the_deepest = |name: &str| fact(name, &pictures[deepest], pictures.panel_of(deepest));
    let words = caption.filled(|name| pictures.fact(name).or_else(|| of_the_deepest(name)));
    // The limits on a text count for the whole, and not for each part.
    typesetter.set(&words, key::HEADING)?;

    let color = request.marks.text.color;
    Ok(Some(Box::new(Heading { words, typesetter: Arc::clone(typesetter), color })))
}

impl Heading {
    /// From the top down.
    fn parts(&self, offer: Offer) -> Result<Vec<HeadingPart>> {
        let typed: Vec<&str> = lines(self.words.trim_end()).map(|line| line.text).collect();
        let (first, rest) = typed.split_first().unwrap_or((&"", &[]));

        let unbroken = self.typesetter.set(first, key::HEADING)?.width + 2.0 * PADDING;
        let scale = (offer.width / (unbroken * offer.size)).clamp(LEAST_SCALE, USUAL_SCALE);
        let size = scale * offer.size;
        let text = offer.set(&self.typesetter, first, scale, key::HEADING)?;
        if rest.is_empty() {
            return Ok(vec![HeadingPart { rise: (text.descent + DISTANCE) * size, text, size }]);
        }

        let more = offer.set(&self.typesetter, &rest.join("\n"), 1.0, key::HEADING)?;
        let more_rise = more.descent * offer.size + DISTANCE * size;
        let rise = more_rise + more.ascent * offer.size + (text.descent + BETWEEN_PARTS) * size;
        Ok(vec![
            HeadingPart { text, size, rise },
            HeadingPart { text: more, size: offer.size, rise: more_rise },
        ])
    }
}

impl Mark for Heading {
    fn key(&self) -> Key {
        key::HEADING
    }

    fn zone(&self) -> Zone {
        Zone::BesideAll
    }

    fn need(&self, offer: Offer) -> Result<Need> {
        let mut need = Need::default();
        for HeadingPart { text, size, rise } in self.parts(offer)? {
            let height = need.around.y.start.max(rise + (text.ascent + PADDING) * size);
            let width = need.span.x.max((text.width + 2.0 * PADDING) * size);
            need.around.y = Ends::new(height, 0.0);
            need.span = Axes::new(width, 0.0);
        }
        Ok(need)
    }

    fn draw(&self, frame: &MarkedFrame<'_>, offer: Offer, canvas: &mut Canvas) -> Result<()> {
        let page = frame.page();
        let bottom = frame.layout.height_of_pictures().start - offer.inner.y.start;
        let placed = |part: &HeadingPart| {
            let origin = Point::new(page.bounds().x.middle(), page.snap(bottom - part.rise));
            part.text.placed(origin, part.size)
        };
        let copies = self.parts(offer)?.iter().map(placed).collect();
        canvas.add(PlacedText { words: Some(self.words.clone()), copies, color: self.color })
    }
}
