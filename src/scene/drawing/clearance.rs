//! The clearance that an offset outline needs: in its holes, between panels, and on the page.

use super::offset::{Corners, Offset};
use super::{Content, Drawing, TraceKind};
use crate::bitmap::{Bitmap, Rect};
use crate::error::{Error, Result, SUBJECT};
use crate::key::{self, Key};
use crate::length::Length;
use crate::pattern::CellShape;
use crate::scene::Scene;
use crate::scene::layout::{Insets, NOISE};

impl Scene {
    /// Grows the drawing's outlines, and its page where that is too small for them.
    pub(super) fn grow(&self, drawing: &mut Drawing, length: Length) -> Result<()> {
        let scale = drawing.pixels_per_unit();
        let bounds = drawing.bounds;
        let mut limit = (f64::INFINITY, "");
        let mut reach = Insets::default();
        let mut overhang = Insets::default();
        for (group, bitmap) in drawing.groups.iter_mut().zip(&self.bitmaps) {
            let cell = [0, 1].map(|axis| group.transform.unit[axis] * scale[axis]);
            let offset = Offset { length: length.css_pixels(), cell };
            let corners = self.corners(bitmap);
            // The corners are known for the picture as it is before any turn.
            let upright = Offset { cell: bitmap.turn().size(cell), ..offset };
            limit = std::cmp::min_by(limit, upright.limit(corners), |a, b| a.0.total_cmp(&b.0));
            let (start, end) = (
                group.transform.origin,
                group.transform.place(group.cells.map(|cells| cells as f64)),
            );
            for (axis, needs) in bitmap.turn().sides(upright.reach(corners)).into_iter().enumerate()
            {
                let rooms =
                    [start[axis] - bounds[axis], bounds[axis] + bounds[2 + axis] - end[axis]];
                for side in [0, 1] {
                    reach[axis][side] = needs[side].max(reach[axis][side]);
                    overhang[axis][side] =
                        (needs[side] - rooms[side] * scale[axis]).max(overhang[axis][side]);
                }
            }
            for layer in &mut group.layers {
                if let Content::Traced(trace) = &mut layer.content {
                    trace.kind = TraceKind::Contours(Some(offset));
                }
            }
        }
        check_limit(length, limit)?;
        self.check_spaces(length, reach, overhang)?;
        if self.options.page.is_none() {
            drawing.enlarge(overhang);
        }
        Ok(())
    }

    fn corners(&self, bitmap: &Bitmap) -> Corners {
        let is_cut = |window: Rect| window != bitmap.bounds();
        if bitmap.pattern().cell_shape() == CellShape::Square {
            Corners::Square
        } else if self.options.invert || self.options.crop.is_some_and(is_cut) {
            Corners::HalfTriangles
        } else {
            Corners::Triangles
        }
    }

    /// Refuses a growth that a gap, or the margin of a fixed page, does not hold.
    fn check_spaces(&self, length: Length, reach: Insets, overhang: Insets) -> Result<()> {
        let largest = |sides: Insets| sides.into_iter().flatten().fold(0.0, f64::max);
        let refuse = |space: Key, least: String| {
            // A bare number would be cells there.
            let unit = if least.ends_with(char::is_alphabetic) { "" } else { "px" };
            let cause =
                format!("the {} is too narrow for {SUBJECT} to grow by {length}", space.name);
            Err(Error::invalid(cause, format!("give {space} at least {least}{unit}"))
                .for_option(space))
        };
        let gaps = self.layout.gaps.into_iter().zip(reach);
        let too_narrow = gaps.filter_map(|(gap, [one, other])| {
            (gap? <= (one + other) * (1.0 + NOISE)).then_some(one + other)
        });
        if let Some(both) = too_narrow.reduce(f64::max) {
            refuse(
                key::GAP,
                rounded(length.with_pixels(both), |steps| (steps + NOISE).floor() + 1.0),
            )
        } else if self.options.page.is_some() && largest(overhang) > NOISE {
            refuse(
                key::MARGIN,
                rounded(length.with_pixels(largest(reach)), |steps| (steps - NOISE).ceil()),
            )
        } else {
            Ok(())
        }
    }
}

fn check_limit(length: Length, (limit, fault): (f64, &str)) -> Result<()> {
    // A hole that is all but closed would be rounded shut in the file.
    let limit = limit * (1.0 - 1e-4);
    if length.css_pixels() <= limit {
        return Ok(());
    }
    let largest = rounded(length.with_pixels(limit), f64::floor);
    let hint =
        format!("give {} at most {largest}, or use a larger size or a smaller depth", key::GROW);
    Err(Error::invalid(format!("a growth of {length} {fault} of {SUBJECT}"), hint)
        .for_option(key::GROW))
}

/// To three digits, for a message. `round` makes a whole number of the last one's steps.
fn rounded(length: Length, round: impl Fn(f64) -> f64) -> String {
    let rounded = length.map(|amount| {
        let step = 10_f64.powf(amount.log10().floor() - 2.0);
        round(amount / step) * step
    });
    rounded.to_string()
}

impl Drawing {
    /// Adds to each side of the page, and leaves the pictures their size.
    fn enlarge(&mut self, by: Insets) {
        let scale = self.pixels_per_unit();
        for (axis, [before, after]) in by.into_iter().enumerate() {
            self.size[axis] =
                self.size[axis].with_pixels(self.size[axis].css_pixels() + before + after);
            self.bounds[axis] -= before / scale[axis];
            self.bounds[2 + axis] += (before + after) / scale[axis];
        }
    }
}
