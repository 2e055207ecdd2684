//! A figure as a line through the centres of its cells. Its units are half a cell's height.

use super::line_ends::LineEnds;
use super::{Group, Join, Layer, Tool, Trace, TraceKind, stretch};
use crate::bitmap::Ink;
use crate::bitmap::vector::{COVERED, DRAWN};
use crate::geometry::Axes;
use crate::scene::PlacedFigure;

/// The farthest that one colour of a line reaches into the next, in CSS pixels.
const WIDEST_OVERLAP: f64 = 0.5;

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
