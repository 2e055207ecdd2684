//! A figure as the boundary of its ink.

use super::{Group, Join, Layer, Tool, Trace, TraceKind, stretch};
use crate::geometry::Axes;
use crate::scene::PlacedFigure;

/// A printer's hairline, a quarter of a point, in CSS pixels.
const HAIRLINE: f64 = 1.0 / 3.0;

/// The size of a `cell` and any `width` are in CSS pixels. The group's unit is a cell's height.
pub(super) fn group(item: &PlacedFigure, cell: Axes<f64>, width: Option<f64>) -> Group {
    let PlacedFigure { figure, colors, .. } = item;
    let (tool, across, reach) = match width.map(|pixels| pixels / cell.y) {
        Some(width) => (Tool::Stroke(width, Join::Round), stretch(cell), width),
        // A hairline is never so wide that it closes the smallest holes.
        None => (Tool::Hairline((HAIRLINE / cell.larger()).min(0.25)), 1.0, 0.0),
    };
    let growth = item.offset();
    let trace = Trace { figure: figure.clone(), kind: TraceKind::Contours { growth, across } };
    let layer = Layer { color: colors.foreground, tool, content: trace.into() };
    Group::of_strokes(item, Axes::new(across, 1.0), reach, vec![layer])
}
