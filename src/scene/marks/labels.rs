//! The text under each picture. Several go to the panels or the frames in turn, or else, if there
//! are as many as there are patterns, one to each pattern.

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::sync::Arc;

use super::canvas::Canvas;
use super::captions::fact;
use super::frame::MarkedFrame;
use super::mark::{Made, Mark, Need, Offer, PADDING, Sources, Zone};
use crate::color::Themed;
use crate::error::key::{self, Key};
use crate::error::{Error, Message, Result, either, words};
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
    /// Whether they might be meant for the patterns as well as for the depths.
    is_ambiguous: bool,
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

    let patterns = pictures.chunk_by(|one, next| one.bitmap.pattern() == next.bitmap.pattern());
    let depths: Vec<usize> = patterns.map(<[_]>::len).collect();
    let is_sheet = matches!(request.page.arrangement, Arrangement::Grid { .. });
    let fit_the_patterns = is_sheet && captions.len() > 1 && captions.len() == depths.len();
    let is_ambiguous = fit_the_patterns && depths[0] == captions.len();

    let turns: Vec<usize> = match fit_the_patterns && !is_ambiguous {
        true => (0..).zip(depths).flat_map(|(pattern, count)| repeat_n(pattern, count)).collect(),
        false => (0..pictures.marked().len()).map(|turn| turn % captions.len()).collect(),
    };
    let filled = |(index, turn): (usize, usize)| {
        let fact = |name: &str| fact(name, &pictures[index], pictures.panel_of(index));
        (index, captions[turn].filled(fact))
    };
    Ok(Some(Box::new(Labels {
        words: pictures.marked().zip(turns).map(filled).collect(),
        is_ambiguous,
        typesetter: Arc::clone(typesetter),
        color: request.marks.text.color,
    })))
}

fn check_count(pictures: usize, request: &Request) -> Result<()> {
    let labels = request.marks.labels.len();
    if labels <= pictures {
        return Ok(());
    }
    let place = if request.settings.motion.is_growing() { "frame" } else { "panel" };
    let (places, most) = match pictures {
        1 => (format!("one {place}"), "one".into()),
        _ => (format!("{pictures} {place}s"), format!("at most {pictures}")),
    };
    let line_break = either(r"\n", "a line break");
    let hint = words!("give {most}; for a second line, put {} in a label", line_break);
    Err(Error::invalid(format!("there are {labels} labels for {places}"), hint)
        .clashing(key::LABEL))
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
        check_count(pictures.marked().len(), request)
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

    fn warning(&self, _: &MarkedFrame<'_>) -> Option<Message> {
        self.is_ambiguous.then(|| {
            let cause = "there are as many labels as depths and as patterns: each goes to a depth, \
                         and not to a pattern";
            let hint = format!(
                "for either reading, give a label for each of the {} panels",
                self.words.len()
            );
            Message::new(cause, hint).for_option(key::LABEL)
        })
    }
}
