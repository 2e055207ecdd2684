//! A figure as a line through the centres of its cells.

use super::trace::TraceKind;
use super::{Content, Group, Layer, Paint, Point, Trace, Transform};
use crate::bitmap::vector::{COVERED, Corner, DRAWN};
use crate::bitmap::{Figure, Ink};
use crate::scene::Scene;

/// Both are in the units of a line, which are half a cell's height.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stroke {
    width: f64,
    /// Half a cell's width. A transform that stretched the cells would stretch the stroke too.
    across: f64,
}

impl Stroke {
    /// The points of a line whose corners are in half cells.
    pub(super) fn points(self, corners: &[Corner]) -> impl Iterator<Item = Point> {
        let place = move |(x, y): Corner| [f64::from(x) * self.across, f64::from(y)];
        let last = corners.len() - 1;
        (0..=last.max(1)).map(move |index| {
            let corner = corners[index.min(last)];
            let mut point = place(corner);
            if last == 0 {
                // A stroke with no length has no ends, in PDF. This one has one even as `f32`.
                point[0] +=
                    (index as f64 - 0.5) * (self.width / 50.0).max(point[0] / 1e6).max(1e-5);
            } else if corner.0.is_multiple_of(2) || corner.1.is_multiple_of(2) {
                // On the edge to another colour, its square end should reach only just over.
                let inward = place(corners[if index == 0 { 1 } else { last - 1 }]);
                let back = (0.45 * self.width).min(0.9 * self.across.min(1.0));
                point = [0, 1]
                    .map(|axis| point[axis] + (inward[axis] - point[axis]).clamp(-back, back));
            }
            point
        })
    }
}

impl Scene {
    /// `cells` places the figure's cells, which are so many CSS pixels. So is the line's `width`.
    pub(super) fn line_group(
        &self,
        figure: &Figure,
        cells: Transform,
        cell: [f64; 2],
        width: f64,
    ) -> Group {
        // Less than this does not show in a stroke, and whole numbers make a shorter file.
        const SLIGHT_STRETCH: f64 = 0.01;
        let across = Some(cell[0] / cell[1])
            .filter(|ratio| (ratio - 1.0).abs() > SLIGHT_STRETCH)
            .unwrap_or(1.0);
        let stroke = Stroke { width: 2.0 * width / cell[1], across };
        let inks = figure.view().inks();
        let colors = |ink: Ink| {
            if self.options.is_overlay() { self.colors.of(ink) } else { self.flattened(ink) }
        };
        let is_alike =
            |one: Ink, other: Ink| one != 0 && other != 0 && colors(one) == colors(other);
        let is_first_of_its_color =
            |&ink: &Ink| inks.iter().find(|&other| is_alike(ink, other)) == Some(ink);
        let layer = |ink: Ink| {
            let figure = figure.recolored(|other| match other {
                0 => 0,
                _ if inks.has(other) && is_alike(ink, other) => DRAWN,
                _ => COVERED,
            });
            let content = Content::Traced(Trace { figure, kind: TraceKind::CentreLines(stroke) });
            Layer { colors: colors(ink), paint: Paint::Stroke(stroke.width), content }
        };
        let is_visible = |&ink: &Ink| !self.colors.of(ink)[0].is_invisible();
        let size = [figure.window.width as f64 * across, figure.window.height as f64];
        Group {
            transform: Transform {
                unit: [cells.unit[0] / across / 2.0, cells.unit[1] / 2.0],
                ..cells
            },
            cells: size.map(|side| (2.0 * side + 8.0 * stroke.width).ceil() as u64),
            layers: inks
                .iter()
                .filter(is_visible)
                .filter(is_first_of_its_color)
                .map(layer)
                .collect(),
        }
    }
}
