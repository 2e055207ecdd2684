//! The numbers of the columns and the rows.

use std::iter::successors;

use super::{Lettering, MarkedPicture, check_segments};
use crate::error::{Result, key};
use crate::geometry::{Axes, Axis, Ends, Point, Rect};
use crate::options::Options;
use crate::scene::PlacedText;
use crate::text::{CAP_HEIGHT, Text, Typesetter};

/// In ems: between a number and the picture, and the least between two numbers.
pub(super) const DISTANCE: f64 = 0.45;
pub(super) const SPACING: f64 = 0.4;

/// What the numbers count: *squares*, which are single cells unless the grid has steps.
#[derive(Clone, Copy)]
pub(super) struct Counting {
    /// In cells.
    pub side: u64,
    first: u32,
}

impl Counting {
    pub fn new(options: &Options) -> Self {
        let side = options.grid_steps.first().copied().unwrap_or(1);
        Self { side, first: options.number_from.unwrap_or(0) }
    }

    /// That of the square in which a cell lies.
    fn number_at(self, cell: u64) -> u128 {
        u128::from(cell / self.side) + u128::from(self.first)
    }

    /// That of a window's last square, which is the widest.
    pub fn last_number(self, window: Rect, axis: Axis) -> u128 {
        self.number_at(window.corner()[axis] + window.size()[axis] - 1)
    }
}

/// A number, and the middle of its square on the page.
struct Numbered {
    number: u128,
    middle: f64,
}

impl MarkedPicture<'_> {
    /// Those of the columns along the top, or of the rows along the left.
    pub(super) fn numbers(
        &self,
        axis: Axis,
        font: &Typesetter,
        lettering: Lettering,
    ) -> Result<PlacedText> {
        let Lettering { size, stroke, .. } = lettering;
        let set = |number: u128| font.set(&number.to_string(), key::NUMBERS);
        let extent = |text: &Text| size * Axes::new(text.width, CAP_HEIGHT)[axis];
        let last = Counting::new(&self.scene.options).last_number(self.window, axis);
        let room = extent(&set(last)?) + SPACING * size;
        let visible = self.place.visible;
        let corner = visible.corner() - stroke.map(|ends| ends.start);
        check_segments((visible[axis].length / room) as usize)?;

        let mut copies = Vec::new();
        let mut first_free = f64::NEG_INFINITY;
        for Numbered { number, middle } in self.numbered(axis, room) {
            let text = set(number)?;
            let half = extent(&text) / 2.0;
            // The first and the last move inward, where they would stick out.
            let centre = middle.min(visible[axis].end() - half).max(visible[axis].start + half);
            if centre - half < first_free {
                continue;
            }
            first_free = centre + half + SPACING * size / 2.0;
            let (x, y) = match axis {
                Axis::X => (centre, corner.y - DISTANCE * size),
                Axis::Y => (corner.x - (DISTANCE + text.width / 2.0) * size, centre + half),
            };
            copies.push(text.placed(Point::new(x, self.scene.page().snap(y)), size));
        }
        Ok(PlacedText { words: None, copies, color: self.scene.colors.text })
    }

    /// The squares that get a number, each of which takes `room`. At the least, that is the first.
    fn numbered(&self, axis: Axis, room: f64) -> Vec<Numbered> {
        let has_room = |cells: u64| cells as f64 * self.cell()[axis] >= room - 1e-6;
        let mut cells = match &self.scene.options.grid_steps[..] {
            [] => self.first_cells_of_blocks(axis, has_room),
            steps => self.cells_with_round_numbers(axis, steps, has_room),
        };
        if cells.is_empty() {
            cells.extend(self.edges(axis, 1).next().map(|(cell, _)| cell));
        }
        cells.into_iter().map(|cell| self.square_at(axis, cell)).collect()
    }

    /// Those of the smallest blocks that have room.
    fn first_cells_of_blocks(&self, axis: Axis, has_room: impl Fn(u64) -> bool) -> Vec<u64> {
        let step = self.block_sizes(axis).into_iter().find(|&size| has_room(size));
        let edges = step.into_iter().flat_map(|step| self.edges(axis, step));
        let end = self.window.corner()[axis] + self.window.size()[axis];
        edges.map(|(cell, _)| cell).filter(|&cell| cell < end).collect()
    }

    /// A cell of each square whose number is a multiple of the finest step that has room. Past the
    /// last step come 2, 5, 10, 20 times as much, and so on.
    fn cells_with_round_numbers(
        &self,
        axis: Axis,
        steps: &[u64],
        has_room: impl Fn(u64) -> bool,
    ) -> Vec<u64> {
        let counting = Counting::new(&self.scene.options);
        let powers = successors(steps.last().copied(), |step| step.checked_mul(10));
        let coarser = powers.flat_map(|step| [2, 5, 10].map(|times| step.checked_mul(times)));
        let step = steps.iter().copied().chain(coarser.flatten()).find(|&step| has_room(step));
        let Some(every) = step.map(|step| u128::from(step / counting.side)) else {
            return Vec::new();
        };

        let shown = self.shown_edges(axis);
        let first = counting.number_at(shown.start).div_ceil(every);
        let last = counting.number_at(shown.end.saturating_sub(1)) / every;
        let square = |multiple: u128| (multiple * every - u128::from(counting.first)) as u64;
        (first..=last).map(|multiple| square(multiple) * counting.side).collect()
    }

    /// A crop, or the end of the picture, may leave only a part of it.
    fn square_at(&self, axis: Axis, cell: u64) -> Numbered {
        let counting = Counting::new(&self.scene.options);
        let corner = self.window.corner()[axis];
        let start = cell - cell % counting.side;
        let ends = Ends::new(start, start.saturating_add(counting.side));
        let inside =
            ends.map(|end| end.saturating_sub(corner).min(self.window.size()[axis]) as f64);
        let middle = self.place.window[axis].start + inside.sum() / 2.0 * self.cell()[axis];
        Numbered { number: counting.number_at(cell), middle }
    }
}
