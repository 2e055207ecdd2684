//! The numbers of the columns and the rows.

use super::font::Font;
use super::text::{CAP_HEIGHT, Text};
use super::{Mark, Marked, Shapes, check_segments};
use crate::error::Result;

/// In ems: between a number and the picture, and the least between two numbers.
pub(super) const DISTANCE: f64 = 0.45;
pub(super) const SPACING: f64 = 0.4;

impl Marked<'_> {
    /// Those of the columns along the top, or of the rows along the left.
    pub(super) fn numbers(&self, axis: usize, font: &mut Font<'_>, size: f64) -> Result<Mark> {
        let (first, count) = self.cells(axis);
        let cell = self.cell_pixels(axis);
        let extent = |text: &Text| size * [text.width, CAP_HEIGHT][axis];
        let needed = extent(&Text::set(&(first + count - 1).to_string(), font)?) + SPACING * size;
        let step =
            self.block_sizes(axis).into_iter().find(|&step| step as f64 * cell >= needed - 1e-6);
        let visible = self.place.visible;
        let [start, end] = visible[axis].ends();
        check_segments((visible[axis].length / needed) as usize)?;
        let starts = step.into_iter().flat_map(|step| self.edges(axis, step));
        let mut starts: Vec<(u64, f64)> =
            starts.filter(|&(number, _)| number < first + count).collect();
        if starts.is_empty() {
            starts.extend(self.edges(axis, 1).next());
        }
        let mut glyphs = Vec::new();
        let mut free = f64::NEG_INFINITY;
        for (number, edge) in starts {
            let text = Text::set(&number.to_string(), font)?;
            // The first and the last move inward, where they would stick out.
            let half = extent(&text) / 2.0;
            let centre = (edge + cell / 2.0).min(end - half).max(start + half);
            if centre - half < free {
                continue;
            }
            free = centre + half + SPACING * size / 2.0;
            let [x, y] = match axis {
                0 => [centre, visible[1].start - DISTANCE * size],
                _ => [visible[0].start - (DISTANCE + text.width / 2.0) * size, centre + half],
            };
            glyphs.extend(text.placed([x, self.scene.layout.whole(y)], size));
        }
        Ok(Mark::new(self.scene.colors.text, Shapes::Glyphs(glyphs)))
    }
}
