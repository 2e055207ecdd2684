//! The text under each picture.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::canvas::Canvas;
use super::captions::fact;
use super::frame::MarkedFrame;
use super::mark::{Made, Mark, Need, Offer, PADDING, Sources, Zone};
use crate::color::Themed;
use crate::error::key::{self, Key};
use crate::error::{Error, Result, words};
use crate::geometry::{Axes, Ends, Point};
use crate::request::{Arrangement, Request};
use crate::scene::PlacedText;
use crate::scene::pictures::Pictures;
use crate::text::{Text, Typesetter};

/// In ems, between a picture and its label.
const DISTANCE: f64 = 0.55;

#[derive(Debug)]
struct Labels {
    /// By the index of the picture.
    words: BTreeMap<usize, String>,
    typesetter: Arc<Typesetter>,
    color: Themed,
}

/// The most that any label takes, in ems. They share a baseline in every panel and frame.
#[derive(Default)]
struct Extent {
    width: f64,
    ascent: f64,
    descent: f64,
}

pub(super) fn new(Sources { pictures, request, typesetter }: Sources<'_>) -> Made {
    let captions = &request.marks.labels;
    if captions.is_empty() {
        return Ok(None);
    }

    let filled = |index: usize| {
        let panel = pictures.panel_of(index);
        let caption = &captions[panel % captions.len()];
        (index, caption.filled(|name| fact(name, &pictures[index], panel)))
    };
    Ok(Some(Box::new(Labels {
        words: pictures.marked().map(filled).collect(),
        typesetter: Arc::clone(typesetter),
        color: request.marks.text.color,
    })))
}

fn check_count(panels: usize, request: &Request) -> Result<()> {
    let labels = request.marks.labels.len();
    if labels <= panels {
        return Ok(());
    }
    let cause = match panels {
        1 => format!("there are {labels} labels for one panel"),
        _ => format!("there are {labels} labels for {panels} panels"),
    };
    let hint = match request.page.arrangement {
        Arrangement::One if request.settings.motion.is_growing() => {
            "give one, in which {depth} is each frame's depth".into()
        }
        Arrangement::One => {
            words!("give one, or put the pictures side by side with {}", key::SHEET.with("row"))
        }
        _ => words!("give at most {panels}; a line break in a label starts a new line"),
    };
    Err(Error::invalid(cause, hint).for_option(key::LABEL))
}

impl Labels {
    fn set(&self, words: &str, offer: Offer) -> Result<Text> {
        offer.set(&self.typesetter, words, 1.0, key::LABEL)
    }

    fn extent(&self, offer: Offer) -> Result<Extent> {
        let mut most = Extent::default();
        for words in self.words.values() {
            let text = self.set(words, offer)?;
            most.width = most.width.max(text.width);
            most.ascent = most.ascent.max(text.ascent);
            most.descent = most.descent.max(text.descent);
        }
        Ok(most)
    }
}

impl Mark for Labels {
    fn key(&self) -> Key {
        key::LABEL
    }

    fn zone(&self) -> Zone {
        Zone::BesidePicture
    }

    fn check(&self, pictures: &Pictures, request: &Request) -> Result<()> {
        check_count(1 + pictures.panel_of(pictures.len() - 1), request)
    }

    fn need(&self, offer: Offer) -> Result<Need> {
        let Extent { width, ascent, descent } = self.extent(offer)?;
        // A label must be nearer to its own picture than to the one below.
        let beneath = if offer.has_rows { DISTANCE } else { PADDING };
        let height = (DISTANCE + ascent + descent + beneath) * offer.size;
        Ok(Need {
            around: Axes::new(Ends::default(), Ends::new(0.0, height)),
            span: Axes::new((width + 2.0 * PADDING) * offer.size, 0.0),
        })
    }

    fn draw(&self, frame: &MarkedFrame<'_>, offer: Offer, canvas: &mut Canvas) -> Result<()> {
        let drop = offer.inner.y.end + (DISTANCE + self.extent(offer)?.ascent) * offer.size;
        let feet = frame.layout.feet();
        for picture in &frame.pictures {
            let foot = feet[picture.index];
            let origin = Point::new(foot.x, frame.page().snap(foot.y + drop));
            let words = &self.words[&picture.index];
            let copies = vec![self.set(words, offer)?.placed(origin, offer.size)];
            canvas.add(PlacedText { words: Some(words.clone()), copies, color: self.color })?;
        }
        Ok(())
    }
}
