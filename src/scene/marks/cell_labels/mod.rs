//! Text in the middle of each square. All of a frame's have one size, the largest that fits.
//!
//! Where a line or a second colour runs through a square, its text lies on a *patch* of one colour.

mod square_texts;

use std::collections::BTreeMap;

use square_texts::Label;

use super::canvas::Canvas;
use super::frame::{MarkedFrame, MarkedPicture};
use super::mark::{Made, Mark, Offer, Sources, Zone};
use super::shapes::capsule;
use super::swatches::Swatches;
use crate::error::key::{self, Key};
use crate::error::{Error, Message, Result, words};
use crate::geometry::{Axes, Axis, Bounds, Point, Span};
use crate::request::{Style, TextStyle};
use crate::scene::{Paint, PlacedText, Shape};
use crate::util::list::group_in_order;
use crate::util::rounding::exceeds;
use crate::values::Caption;

/// How much of a square's side the text may take, and a patch, which must leave a line to be seen.
const TEXT_SHARE: f64 = 0.82;
const PATCH_SHARE: f64 = 0.5;

/// In ems, what a patch adds to the width and the height of its text.
const PATCH_PADDING: Axes<f64> = Axes::new(0.5, 0.4);

#[derive(Debug)]
struct CellLabels {
    /// By the index of the picture.
    labels: BTreeMap<usize, Vec<Label>>,
    /// In ems, what holds any of the texts.
    extent: Axes<f64>,
    has_patches: bool,
    /// If colours have to share characters: how many there are of each.
    shortage: Option<(usize, usize)>,
    /// In pixels, what an outline takes of a square.
    outline: f64,
    style: TextStyle,
}

pub(super) fn new(sources: Sources<'_>) -> Made {
    let request = sources.request;
    let Some(caption) = &request.marks.cell_label else { return Ok(None) };
    let labels = square_texts::of(sources, caption)?;

    let extents = labels
        .values()
        .flatten()
        .map(|Label { text, .. }| Axes::new(text.width, text.ascent + text.descent));
    let extent = extents.fold(Axes::default(), |most: Axes<f64>, own| most.zip_with(own, f64::max));
    let has_patches = labels.values().flatten().any(|label| label.patch.is_some());
    let is_outline = matches!(request.style, Style::Outline { .. });
    Ok(Some(Box::new(CellLabels {
        labels,
        extent,
        has_patches,
        shortage: shortage_of_characters(sources, caption)?,
        outline: request.style.width().filter(|_| is_outline).unwrap_or(0.0),
        style: request.marks.text.clone(),
    })))
}

fn shortage_of_characters(
    sources: Sources<'_>,
    caption: &Caption,
) -> Result<Option<(usize, usize)>> {
    let Sources { pictures, request, .. } = sources;
    let given = request.marks.characters.as_ref().filter(|_| caption.has_name("char"));
    let Some(characters) = given.map(|given| given.len() - 1) else { return Ok(None) };
    let colors = Swatches::new(pictures, request.colors.background)?.colors.len();
    // One character for all is surely meant.
    Ok((1 < characters && characters < colors).then_some((colors, characters)))
}

impl Mark for CellLabels {
    fn key(&self) -> Key {
        key::CELL_LABEL
    }

    fn zone(&self) -> Zone {
        Zone::OverPicture
    }

    fn least_cell(&self) -> f64 {
        let size = self.style.size.unwrap_or(self.style.comfortable());
        let cells = self.labels.values().flatten().map(|label| label.cells.size().smaller()).min();
        cells.map_or(0.0, |cells| {
            (self.square_for_an_em().larger() * size + self.outline) / cells as f64
        })
    }

    fn is_clear_on(&self, picture: &MarkedPicture<'_>, _: Offer) -> bool {
        !exceeds(self.style.size.unwrap_or(self.style.comfortable()), self.largest_size(picture))
    }

    fn draw(&self, frame: &MarkedFrame<'_>, _: Offer, canvas: &mut Canvas) -> Result<()> {
        let size = self.size(frame)?;
        for picture in &frame.pictures {
            let in_its_place = |label| Some((label, self.middle(label, picture, size)?));
            let placed: Vec<(&Label, Point)> =
                self.labels[&picture.index].iter().filter_map(in_its_place).collect();

            let patch_size = self.patch() * size;
            let patches = placed.iter().filter_map(|(label, middle)| Some((label.patch?, *middle)));
            for (color, middles) in group_in_order(patches) {
                let around =
                    |middle: Point| capsule(Bounds::at(middle - patch_size * 0.5, patch_size));
                let path = middles.into_iter().flat_map(around).collect();
                canvas.add(Shape { path, paint: Paint::Color(color) })?;
            }

            let copies = placed.iter().map(|(Label { text, color, .. }, middle)| {
                let baseline = frame.page().snap(middle.y - text.middle * size);
                (*color, text.placed(Point::new(middle.x, baseline), size))
            });
            for (color, copies) in group_in_order(copies) {
                canvas.add(PlacedText { words: None, copies, color })?;
            }
        }
        Ok(())
    }

    fn warning(&self, _: &MarkedFrame<'_>) -> Option<Message> {
        let (colors, characters) = self.shortage?;
        let cause = format!("{colors} colours share {characters} characters");
        let hint =
            words!("give {} one for the background, and then one for each colour", key::CHARS);
        Some(Message::new(cause, hint).for_option(key::CHARS))
    }
}

impl CellLabels {
    /// In ems. It is never higher than wide.
    fn patch(&self) -> Axes<f64> {
        let padded = self.extent + PATCH_PADDING;
        Axes::new(padded.larger(), padded.y)
    }

    /// The size of a square that holds the texts at a size of 1.
    fn square_for_an_em(&self) -> Axes<f64> {
        match self.has_patches {
            true => self.patch().map(|ems| ems / PATCH_SHARE),
            false => self.extent.map(|ems| ems / TEXT_SHARE),
        }
    }

    /// At which the texts fit the smallest of a picture's squares.
    fn largest_size(&self, picture: &MarkedPicture<'_>) -> f64 {
        let sizes = self.labels[&picture.index].iter().map(|label| label.cells.size());
        let Some(cells) = sizes.reduce(|least, own| least.zip_with(own, u64::min)) else {
            return f64::INFINITY;
        };
        let free = (cells.to_f64() * picture.cell()).map(|side| side - self.outline);
        (free / self.square_for_an_em()).smaller()
    }

    /// A size that was given is the most, and may be under the least that can be read.
    fn size(&self, frame: &MarkedFrame<'_>) -> Result<f64> {
        let given = self.style.size.unwrap_or(f64::INFINITY);
        let size =
            frame.pictures.iter().map(|picture| self.largest_size(picture)).fold(given, f64::min);
        let least = self.style.smallest().min(given);
        if !exceeds(least, size) {
            return Ok(size);
        }
        let page = frame.page();
        let needed =
            page.stated(self.square_for_an_em().larger() * least + self.outline, f64::ceil);
        let cause = words!(
            "the text of {} cannot be read at this size, since it needs squares of {needed}",
            key::CELL_LABEL
        );
        let hint = "use a larger size or none, a smaller depth, or less text";
        Err(Error::invalid(cause, hint).for_option(key::CELL_LABEL))
    }

    /// None if the text would be cut off.
    fn middle(&self, label: &Label, picture: &MarkedPicture<'_>, size: f64) -> Option<Point> {
        let Label { cells, .. } = label;
        let square = Axes::from_fn(|axis| {
            picture.part_on_page(axis, cells.corner()[axis], cells.size()[axis])
        });
        let middle = square.map(Span::middle);
        let shows = |axis: Axis| {
            let visible = picture.place.visible[axis];
            let reach = (middle[axis] - visible.middle()).abs() + self.extent[axis] * size / 2.0;
            !exceeds(reach, visible.length / 2.0)
        };
        Axis::BOTH.into_iter().all(shows).then_some(middle)
    }
}
