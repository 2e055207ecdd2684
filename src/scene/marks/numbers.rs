//! The numbers of the columns and the rows.

use super::{MarkedPicture, check_segments};
use crate::error::Result;
use crate::geometry::{Axes, Axis, Point};
use crate::key;
use crate::scene::PlacedText;
use crate::text::{CAP_HEIGHT, Font, Text};

/// In ems: between a number and the picture, and the least between two numbers.
pub(super) const DISTANCE: f64 = 0.45;
pub(super) const SPACING: f64 = 0.4;

impl MarkedPicture<'_> {
    /// Those of the columns along the top, or of the rows along the left.
    pub(super) fn numbers(&self, axis: Axis, font: &mut Font, size: f64) -> Result<PlacedText> {
        let extent = |text: &Text| size * Axes::new(text.width, CAP_HEIGHT)[axis];
        let last = self.window.corner()[axis] + self.window.size()[axis] - 1;
        let room = extent(&Text::set(&last.to_string(), key::NUMBERS, font)?) + SPACING * size;
        let visible = self.place.visible;
        check_segments((visible[axis].length / room) as usize)?;

        let mut clusters = Vec::new();
        let mut first_free = f64::NEG_INFINITY;
        for (number, edge) in self.numbered_cells(axis, last, room) {
            let text = Text::set(&number.to_string(), key::NUMBERS, font)?;
            let half = extent(&text) / 2.0;
            // The first and the last move inward, where they would stick out.
            let centre = (edge + self.cell()[axis] / 2.0)
                .min(visible[axis].end() - half)
                .max(visible[axis].start + half);
            if centre - half < first_free {
                continue;
            }
            first_free = centre + half + SPACING * size / 2.0;
            let (x, y) = match axis {
                Axis::X => (centre, visible.y.start - DISTANCE * size),
                Axis::Y => (visible.x.start - (DISTANCE + text.width / 2.0) * size, centre + half),
            };
            clusters.extend(text.placed(Point::new(x, self.scene.page().snap(y)), size));
        }
        Ok(PlacedText { words: None, clusters, color: self.scene.colors.text })
    }

    /// The first cell of each of the smallest blocks that have `room` for a number, with its place.
    fn numbered_cells(&self, axis: Axis, last: u64, room: f64) -> Vec<(u64, f64)> {
        let has_room = |&step: &u64| step as f64 * self.cell()[axis] >= room - 1e-6;
        let step = self.block_sizes(axis).into_iter().find(has_room);
        let edges = step.into_iter().flat_map(|step| self.edges(axis, step));
        let mut cells: Vec<(u64, f64)> = edges.filter(|&(number, _)| number <= last).collect();
        if cells.is_empty() {
            cells.extend(self.edges(axis, 1).next());
        }
        cells
    }
}
