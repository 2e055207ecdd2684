//! A figure as the boundary of its ink.

use super::{Group, Join, Layer, Tool, Trace, TraceKind, stretch};
use crate::bitmap::vector::Offset;
use crate::geometry::{Axes, Transform};
use crate::scene::PlacedFigure;

/// A printer's hairline, a quarter of a point, in CSS pixels.
const HAIRLINE: f64 = 1.0 / 3.0;

/// The size of a `cell` and any `width` are in CSS pixels. The group's unit is a cell's height.
pub(super) fn group(
    item: &PlacedFigure,
    cell: Axes<f64>,
    growth: Option<Offset>,
    width: Option<f64>,
) -> Group {
    let PlacedFigure { figure, place, colors, .. } = item;
    let (tool, across, reach) = match width.map(|pixels| pixels / cell.y) {
        Some(width) => (Tool::Stroke(width, Join::Round), stretch(cell), width),
        // A hairline is never so wide that it closes the smallest holes.
        None => (Tool::Hairline((HAIRLINE / cell.larger()).min(0.25)), 1.0, 0.0),
    };
    let trace = Trace { figure: figure.clone(), kind: TraceKind::Contours { growth, across } };

    let units_per_cell = Axes::new(across, 1.0);
    let size = figure.window.size().to_f64() * units_per_cell + 8.0 * reach;
    Group {
        transform: Transform { unit: place.transform.unit / units_per_cell, ..place.transform },
        size: size.map(|side| side.ceil() as u64),
        clip: place.clip,
        pen: None,
        layers: vec![Layer { color: colors.foreground, tool, content: trace.into() }],
    }
}
