//! The key under the pictures: a swatch and a text for each colour, in as many columns as fit.

use std::sync::Arc;

use super::canvas::Canvas;
use super::captions::fact;
use super::frame::MarkedFrame;
use super::mark::{Made, Mark, Need, Offer, PADDING, Sources, Zone};
use super::shapes::border;
use super::swatches::{Swatches, painted_over, text_color};
use crate::bitmap::FOREGROUND;
use crate::color::Themed;
use crate::error::key::{self, Key};
use crate::error::{Error, Message, Result, SUBJECT, words};
use crate::geometry::{Axes, Bounds, Ends, Point, Segment};
use crate::request::Arrangement;
use crate::scene::pictures::Pictures;
use crate::scene::{Paint, PlacedText, Shape};
use crate::text::{Text, Typesetter};
use crate::util::rounding::exceeds;

const MOST_ENTRIES: usize = 32;

/// In ems: the side of a swatch, and the room above the key, after a swatch, and between entries.
const SWATCH: f64 = 1.3;
const DISTANCE: f64 = 0.9;
const AFTER_SWATCH: f64 = 0.45;
const BETWEEN: Axes<f64> = Axes::new(1.4, 0.45);

#[derive(Debug)]
struct Legend {
    entries: Vec<KeyEntry>,
    /// How many of the texts that were given have no entry.
    spare_texts: usize,
    typesetter: Arc<Typesetter>,
    color: Themed,
}

#[derive(Debug)]
struct KeyEntry {
    color: Themed,
    words: String,
    /// If the cells show theirs: the colour's character, and the colour of that.
    character: Option<(Text, Themed)>,
}

/// A colour that gets an entry.
struct Subject {
    color: Themed,
    cells: u128,
    /// The picture that a label's placeholders tell of.
    picture: usize,
}

/// The entries in rows and columns. Lengths are in ems.
struct KeyTable {
    texts: Vec<Text>,
    widths: Vec<f64>,
    heights: Vec<f64>,
}

pub(super) fn new(Sources { pictures, request, typesetter }: Sources<'_>) -> Made {
    let captions = &request.marks.legends;
    if captions.is_empty() {
        return Ok(None);
    }
    let background = request.colors.background;
    let swatches = Swatches::new(pictures, background)?;
    let subjects = match request.page.arrangement {
        Arrangement::Overlay => each_picture(pictures)?,
        _ => each_color(pictures, &swatches)?,
    };
    let shows_characters = request.marks.cell_label.iter().any(|label| label.has_name("char"));
    let characters = shows_characters.then(|| swatches.characters(request)).transpose()?;

    let mut entries = Vec::new();
    for (place, Subject { color, cells, picture }) in subjects.into_iter().enumerate() {
        let words = captions[place % captions.len()].filled(|name| {
            match name.to_ascii_lowercase().as_str() {
                "n" => Some((place + 1).to_string()),
                "color" | "colour" => Some(color.light.to_string()),
                "cells" => Some(cells.to_string()),
                _ => fact(name, &pictures[picture], place),
            }
        });
        let mut character = None;
        if let Some((characters, position)) = characters.as_ref().zip(swatches.position(color)) {
            let text = typesetter.set(&characters[position + 1], key::LEGEND)?;
            character = Some((text, text_color(color.zip_with(background, painted_over), request)));
        }
        entries.push(KeyEntry { color, words, character });
    }

    // A format without colours has one entry for all of them.
    let given = if request.colors.is_monochrome { 0 } else { captions.len() };
    Ok(Some(Box::new(Legend {
        spare_texts: given.saturating_sub(entries.len()),
        entries,
        typesetter: Arc::clone(typesetter),
        color: request.marks.text.color,
    })))
}

fn each_picture(pictures: &Pictures) -> Result<Vec<Subject>> {
    check_count(pictures.len())?;
    let subject = |picture: usize| {
        let cells = pictures.figure(picture)?.view().cells_in(FOREGROUND);
        Ok(Subject { color: pictures[picture].colors.foreground, cells, picture })
    };
    (0..pictures.len()).map(subject).collect()
}

/// Those that any window has, each with its cells in the deepest picture.
fn each_color(pictures: &Pictures, swatches: &Swatches) -> Result<Vec<Subject>> {
    let mut is_used = vec![false; swatches.colors.len()];
    for (index, picture) in pictures.iter().enumerate() {
        let inks = pictures.figure(index)?.view().inks();
        for position in inks.iter().filter_map(|ink| swatches.position(picture.colors.of(ink))) {
            is_used[position] = true;
        }
    }
    check_count(is_used.iter().filter(|&&is_used| is_used).count())?;

    let picture = pictures.deepest();
    let figure = pictures.figure(picture)?;
    let inks = figure.view().inks();
    let subject = |color: Themed| {
        let own = inks.iter().filter(|&ink| pictures[picture].colors.of(ink).light == color.light);
        Subject { color, cells: own.map(|ink| figure.view().cells_in(ink)).sum(), picture }
    };
    let used = swatches.colors.iter().zip(is_used).filter(|&(_, is_used)| is_used);
    Ok(used.map(|(&color, _)| subject(color)).collect())
}

fn check_count(entries: usize) -> Result<()> {
    if entries <= MOST_ENTRIES {
        return Ok(());
    }
    let cause =
        words!("the key of {} has {entries} entries; at most {MOST_ENTRIES} are allowed", SUBJECT);
    let hint = words!("list fewer colours in {}, or use fewer pictures", key::PALETTE);
    Err(Error::limit(cause, hint).for_option(key::LEGEND))
}

impl Mark for Legend {
    fn key(&self) -> Key {
        key::LEGEND
    }

    fn zone(&self) -> Zone {
        Zone::BesideAll
    }

    fn need(&self, offer: Offer) -> Result<Need> {
        let size = self.table(offer)?.size();
        Ok(Need {
            around: Axes::new(
                Ends::default(),
                Ends::new(0.0, (DISTANCE + size.y + PADDING) * offer.size),
            ),
            span: Axes::new((size.x + 2.0 * PADDING) * offer.size, 0.0),
        })
    }

    fn draw(&self, frame: &MarkedFrame<'_>, offer: Offer, canvas: &mut Canvas) -> Result<()> {
        let page = frame.page();
        let em = offer.size;
        let table = self.table(offer)?;
        let left = page.bounds().x.middle() - table.size().x * em / 2.0;
        let top = frame.layout.height_of_pictures().end + offer.inner.y.end + DISTANCE * em;

        for (place, (entry, text)) in self.entries.iter().zip(&table.texts).enumerate() {
            let start = Point::new(left, top) + table.start_of(place) * em;
            let corner = Point::new(start.x, start.y - SWATCH * em / 2.0).map(|at| page.snap(at));
            let swatch = Bounds::at(corner, Axes::splat(page.snap(SWATCH * em).max(1.0)));
            self.draw_swatch(entry, swatch, page.snap(em / 20.0).max(em.min(1.0)), canvas)?;

            let middle = start.x + (SWATCH + AFTER_SWATCH + text.width / 2.0) * em;
            let origin = Point::new(middle, page.snap(start.y - text.middle * em));
            let copies = vec![text.placed(origin, em)];
            canvas.add(PlacedText {
                words: Some(entry.words.clone()),
                copies,
                color: self.color,
            })?;
        }
        Ok(())
    }

    fn warning(&self, _: &MarkedFrame<'_>) -> Option<Message> {
        (self.spare_texts > 0).then(|| {
            let entries = self.entries.len();
            let texts = entries + self.spare_texts;
            let cause = format!("the key has a colour for only {entries} of its {texts} texts");
            Message::new(cause, words!("give fewer, or use {}", key::COLOR_BY))
                .for_option(key::LEGEND)
        })
    }
}

impl Legend {
    /// With as few rows as fit the width.
    fn table(&self, offer: Offer) -> Result<KeyTable> {
        let before_text = (SWATCH + AFTER_SWATCH) * offer.size;
        let for_text = Offer { wrap: offer.wrap.map(|width| width - before_text), ..offer };
        let set = |entry: &KeyEntry| for_text.set(&self.typesetter, &entry.words, 1.0, key::LEGEND);
        let texts: Vec<Text> = self.entries.iter().map(set).collect::<Result<_>>()?;

        let count = texts.len().max(1);
        let mut tables = (1..=count).map(|rows| KeyTable::new(&texts, count.div_ceil(rows)));
        let fits =
            |table: &KeyTable| !exceeds((table.size().x + 2.0 * PADDING) * offer.size, offer.width);
        Ok(tables.find(fits).unwrap_or_else(|| KeyTable::new(&texts, 1)))
    }

    /// A `rim` sets a pale colour off from the page.
    fn draw_swatch(
        &self,
        entry: &KeyEntry,
        swatch: Bounds,
        rim: f64,
        canvas: &mut Canvas,
    ) -> Result<()> {
        canvas.add(Shape {
            path: vec![Segment::Rectangle(swatch)],
            paint: Paint::Color(entry.color),
        })?;
        canvas.add(Shape { path: border(swatch, rim), paint: Paint::Color(self.color) })?;

        let Some((text, color)) = &entry.character else { return Ok(()) };
        let size = 0.75 * swatch.x.length / text.width.max(text.ascent + text.descent);
        let origin = Point::new(swatch.x.middle(), swatch.y.middle() - text.middle * size);
        canvas.add(PlacedText {
            words: None,
            copies: vec![text.placed(origin, size)],
            color: *color,
        })
    }
}

impl KeyTable {
    fn new(texts: &[Text], columns: usize) -> Self {
        let mut widths = vec![0.0_f64; columns];
        let mut heights = vec![SWATCH; texts.len().div_ceil(columns)];
        for (place, text) in texts.iter().enumerate() {
            let (column, row) = (place % columns, place / columns);
            let half_height = (text.ascent + text.middle).max(text.descent - text.middle);
            widths[column] = widths[column].max(SWATCH + AFTER_SWATCH + text.width);
            heights[row] = heights[row].max(2.0 * half_height);
        }
        Self { texts: texts.to_vec(), widths, heights }
    }

    fn size(&self) -> Axes<f64> {
        let lengths = Axes::new(&self.widths, &self.heights);
        lengths.zip_with(BETWEEN, |lengths, gap| (with_gaps(lengths, gap) - gap).max(0.0))
    }

    /// The middle of an entry's left edge, from the table's top left corner.
    fn start_of(&self, place: usize) -> Point {
        let (column, row) = (place % self.widths.len(), place / self.widths.len());
        let top = with_gaps(&self.heights[..row], BETWEEN.y);
        Point::new(with_gaps(&self.widths[..column], BETWEEN.x), top + self.heights[row] / 2.0)
    }
}

/// Each with a gap after it.
fn with_gaps(lengths: &[f64], gap: f64) -> f64 {
    lengths.iter().map(|length| length + gap).sum()
}
