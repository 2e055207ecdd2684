//! A figure as a line through the centres of its cells. Its units are half a cell's height.

use super::{Group, Join, Layer, Tool, Trace, TraceKind, stretch};
use crate::bitmap::Ink;
use crate::bitmap::vector::{COVERED, Corner, DRAWN};
use crate::geometry::{Axes, Point};
use crate::scene::PlacedFigure;

/// In CSS pixels.
const WIDEST_OVERLAP: f64 = 0.5;

/// What decides where a line's corners and ends lie.
#[derive(Clone, Copy, Debug)]
pub(super) struct LineEnds {
    width: f64,
    /// Half a cell's width.
    across: f64,
    /// How far a line reaches into another colour, which hides the seam.
    overlap: f64,
}

impl LineEnds {
    /// The points of a line whose corners are in half cells.
    pub fn points(self, corners: &[Corner]) -> impl Iterator<Item = Point> {
        let place = move |(x, y): Corner| Point::new(f64::from(x) * self.across, y.into());
        let last = corners.len() - 1;
        (0..=last.max(1)).map(move |index| {
            let corner = corners[index.min(last)];
            let mut point = place(corner);
            if last == 0 {
                // A stroke with no length has no ends, in PDF. This one has one even as `f32`.
                point.x += (index as f64 - 0.5) * (self.width / 50.0).max(point.x / 1e6).max(1e-5);
            } else if corner.0.is_multiple_of(2) || corner.1.is_multiple_of(2) {
                // On the edge to another colour, its square end should reach only just over.
                let inward = place(corners[if index == 0 { 1 } else { last - 1 }]);
                let back = Axes::new(self.across, 1.0).map(|half_a_cell| {
                    (self.width / 2.0).min(half_a_cell) - self.overlap.min(half_a_cell / 10.0)
                });
                point = point + (inward - point).zip_with(back, |way, back| way.clamp(-back, back));
            }
            point
        })
    }
}

/// The size of a `cell` and the line's `width` are in CSS pixels.
pub(super) fn group(item: &PlacedFigure, cell: Axes<f64>, width: f64) -> Group {
    let PlacedFigure { figure, colors, .. } = item;
    let across = stretch(cell);
    let in_units = |pixels: f64| 2.0 * pixels / cell.y;
    let overlap = in_units((width / 20.0).min(WIDEST_OVERLAP));
    let ends = LineEnds { width: in_units(width), across, overlap };

    let is_visible = |&ink: &Ink| !colors.of(ink).is_invisible();
    let layer = |ink: Ink| {
        let figure = figure.recolored(|other| match other {
            0 => 0,
            _ if other == ink => DRAWN,
            _ => COVERED,
        });
        let trace = Trace { figure, kind: TraceKind::CentreLines(ends) };
        Layer {
            color: colors.of(ink),
            tool: Tool::Stroke(ends.width, Join::Mitre),
            content: trace.into(),
        }
    };

    let layers = figure.view().inks().iter().filter(is_visible).map(layer).collect();
    Group::of_strokes(item, Axes::new(2.0 * across, 2.0), ends.width, layers)
}
