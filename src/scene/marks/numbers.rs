//! The numbers of the columns along the top, and of the rows along the left.

use std::iter::successors;
use std::sync::Arc;

use super::canvas::Canvas;
use super::frame::{MarkedFrame, MarkedPicture};
use super::mark::{Made, Mark, Need, Offer, PADDING, Sources, Zone};
use crate::error::Result;
use crate::error::key::{self, Key};
use crate::geometry::{Axes, Axis, Ends, Point, Rect, Span};
use crate::request::{Squares, TextStyle};
use crate::scene::PlacedText;
use crate::scene::layout::Layout;
use crate::text::{CAP_HEIGHT, Text, TextCopy, Typesetter};
use crate::util::rounding::exceeds;

/// In ems: between a number and the picture, and the least between two numbers.
const DISTANCE: f64 = 0.45;
const SPACING: f64 = 0.4;

/// Numbers are smaller than labels alone would be.
const USUAL_SCALE: f64 = 0.75;

#[derive(Debug)]
struct Numbers {
    squares: Squares,
    /// In ems, of any column's number and of any row's.
    widest: Axes<f64>,
    typesetter: Arc<Typesetter>,
    style: TextStyle,
}

/// A number, and the middle of its square on the page.
struct Numbered {
    number: u128,
    middle: f64,
}

pub(super) fn new(Sources { pictures, request, typesetter }: Sources<'_>) -> Made {
    if !request.marks.has_numbers {
        return Ok(None);
    }
    let mut numbers = Numbers {
        squares: request.marks.squares.clone(),
        widest: Axes::default(),
        typesetter: Arc::clone(typesetter),
        style: request.marks.text.clone(),
    };
    for picture in &pictures[pictures.marked()] {
        for axis in Axis::BOTH {
            let width = numbers.last(picture.window, axis)?.width;
            numbers.widest[axis] = numbers.widest[axis].max(width);
        }
    }
    Ok(Some(Box::new(numbers)))
}

impl Mark for Numbers {
    fn key(&self) -> Key {
        key::NUMBERS
    }

    fn zone(&self) -> Zone {
        Zone::BesidePicture
    }

    /// A little smaller is better than leaving numbers out.
    fn preferred_size(&self, usual: f64, plain: &Layout) -> f64 {
        let usual = USUAL_SCALE * usual;
        let cells = plain.places.iter().map(|place| place.cells.x).max().unwrap_or(1);
        let columns = cells.div_ceil(self.squares.side()) as f64;
        let ems = columns * (self.widest.x + SPACING) + self.thickness().x;
        let for_all = 0.98 * plain.panel.x / ems;
        let is_readable = for_all >= (usual / 2.0).max(9.0 * self.style.css_pixel);
        if is_readable { usual.min(for_all) } else { usual }
    }

    fn need(&self, offer: Offer) -> Result<Need> {
        Ok(Need {
            around: self.thickness().map(|ems| Ends::new(ems * offer.size, 0.0)),
            span: Axes::new(self.widest.x, CAP_HEIGHT) * offer.size,
        })
    }

    /// Whether every square gets its number.
    fn is_clear_on(&self, picture: &MarkedPicture<'_>, offer: Offer) -> bool {
        let room = Axes::new(self.widest.x, CAP_HEIGHT).map(|ems| (ems + SPACING) * offer.size);
        let square = picture.cell() * self.squares.side() as f64;
        Axis::BOTH.into_iter().all(|axis| !exceeds(room[axis], square[axis]))
    }

    fn draw(&self, frame: &MarkedFrame<'_>, offer: Offer, canvas: &mut Canvas) -> Result<()> {
        for picture in &frame.pictures {
            for axis in Axis::BOTH {
                let last = self.last(picture.window, axis)?;
                let room = (extent(&last, axis) + SPACING) * offer.size;
                canvas.check_space((picture.place.visible[axis].length / room) as usize)?;

                let numbered = self.numbered(picture, axis, room)?;
                let copies = self.along_edge(frame, picture, axis, &numbered, offer)?;
                canvas.add(PlacedText { words: None, copies, color: self.style.color })?;
            }
        }
        Ok(())
    }
}

impl Numbers {
    fn set(&self, number: u128) -> Result<Text> {
        self.typesetter.set(&number.to_string(), key::NUMBERS)
    }

    /// The number of a window's last square, which is the widest.
    fn last(&self, window: Rect, axis: Axis) -> Result<Text> {
        self.set(self.squares.number_at(window.corner()[axis] + window.size()[axis] - 1))
    }

    /// In ems, the room to the left of a picture and above it.
    fn thickness(&self) -> Axes<f64> {
        Axes::new(self.widest.y, CAP_HEIGHT).map(|extent| PADDING + extent + DISTANCE)
    }

    /// Leaves out any that would touch the one before.
    fn along_edge(
        &self,
        frame: &MarkedFrame<'_>,
        picture: &MarkedPicture<'_>,
        axis: Axis,
        numbered: &[Numbered],
        Offer { size, inner, .. }: Offer,
    ) -> Result<Vec<TextCopy>> {
        let visible = picture.place.visible;
        let corner = visible.corner() - inner.map(|ends| ends.start);

        let mut copies = Vec::new();
        let mut first_free = f64::NEG_INFINITY;
        for &Numbered { number, middle } in numbered {
            let text = self.set(number)?;
            let half = extent(&text, axis) * size / 2.0;
            let centre = kept_within(visible[axis], middle, half);
            if centre - half < first_free {
                continue;
            }
            first_free = centre + half + SPACING * size / 2.0;

            let (x, y) = match axis {
                Axis::X => (centre, corner.y - DISTANCE * size),
                Axis::Y => (corner.x - (DISTANCE + text.width / 2.0) * size, centre + half),
            };
            copies.push(text.placed(Point::new(x, frame.page().snap(y)), size));
        }
        Ok(copies)
    }

    /// The squares that get a number, each of which takes `room`. At the least, that is the first.
    fn numbered(
        &self,
        picture: &MarkedPicture<'_>,
        axis: Axis,
        room: f64,
    ) -> Result<Vec<Numbered>> {
        let has_room = |cells: u64| !exceeds(room, cells as f64 * picture.cell()[axis]);
        let mut cells = match self.squares.steps[..] {
            [] => first_cells_of_blocks(picture, axis, has_room)?,
            _ => self.cells_with_round_numbers(picture, axis, has_room),
        };
        if cells.is_empty() {
            cells.extend(picture.edges(axis, 1).next().map(|(cell, _)| cell));
        }
        Ok(cells.into_iter().map(|cell| self.square_at(picture, axis, cell)).collect())
    }

    /// A cell of each square whose number is a multiple of the finest step that has room. Past the
    /// last step come 2, 5, 10, 20 times as much, and so on.
    fn cells_with_round_numbers(
        &self,
        picture: &MarkedPicture<'_>,
        axis: Axis,
        has_room: impl Fn(u64) -> bool,
    ) -> Vec<u64> {
        let squares = &self.squares;
        let powers = successors(squares.steps.last().copied(), |step| step.checked_mul(10));
        let coarser = powers.flat_map(|step| [2, 5, 10].map(|times| step.checked_mul(times)));
        let mut steps = squares.steps.iter().copied().chain(coarser.flatten());
        let Some(step) = steps.find(|&step| has_room(step)) else { return Vec::new() };
        let every = u128::from(step / squares.side());

        let shown = picture.shown_edges(axis);
        let first = squares.number_at(shown.start).div_ceil(every);
        let last = squares.number_at(shown.end.saturating_sub(1)) / every;
        let square = |multiple: u128| (multiple * every - u128::from(squares.first_number)) as u64;
        (first..=last).map(|multiple| square(multiple) * squares.side()).collect()
    }

    /// A crop, or the end of the picture, may leave only a part of the square.
    fn square_at(&self, picture: &MarkedPicture<'_>, axis: Axis, cell: u64) -> Numbered {
        let side = self.squares.side();
        let middle = picture.part_on_page(axis, cell - cell % side, side).middle();
        Numbered { number: self.squares.number_at(cell), middle }
    }
}

/// In ems, along the edge that a number lies at.
fn extent(number: &Text, axis: Axis) -> f64 {
    Axes::new(number.width, CAP_HEIGHT)[axis]
}

/// The first and the last number move inward, where they would stick out. One that is longer than
/// the whole edge is centred on it.
fn kept_within(edge: Span, middle: f64, half: f64) -> f64 {
    if 2.0 * half >= edge.length {
        return edge.middle();
    }
    middle.min(edge.end() - half).max(edge.start + half)
}

/// Of the smallest blocks that have room.
fn first_cells_of_blocks(
    picture: &MarkedPicture<'_>,
    axis: Axis,
    has_room: impl Fn(u64) -> bool,
) -> Result<Vec<u64>> {
    let step = picture.block_sizes(axis)?.into_iter().find(|&size| has_room(size));
    let edges = step.into_iter().flat_map(|step| picture.edges(axis, step));
    let end = picture.window.corner()[axis] + picture.window.size()[axis];
    Ok(edges.map(|(cell, _)| cell).filter(|&cell| cell < end).collect())
}
