//! A figure as a line through the centres of its cells. Its units are half a cell's height.

use super::line_ends::LineEnds;
use super::{Group, Join, Layer, Tool, Trace, TraceKind, stretch};
use crate::bitmap::vector::{COVERED, DRAWN};
use crate::bitmap::{Figure, Ink};
use crate::geometry::{Axes, Rect};
use crate::scene::PlacedFigure;

/// The farthest that one colour of a line reaches into the next, in CSS pixels.
const WIDEST_OVERLAP: f64 = 0.5;

/// The size of a `cell` and the line's `width` are in CSS pixels.
pub(super) fn group(item: &PlacedFigure, cell: Axes<f64>, width: f64) -> Group {
    let PlacedFigure { figure, colors, .. } = item;
    let across = stretch(cell);
    let in_units = |pixels: f64| 2.0 * pixels / cell.y;
    let overlap = in_units((width / 20.0).min(WIDEST_OVERLAP));

    let is_visible = |&ink: &Ink| !colors.of(ink).is_invisible();
    let layer = |ink: Ink| {
        let part = surroundings(figure, ink);
        let corner = part.window.within(figure.window).corner();
        let ends = LineEnds { width: in_units(width), across, overlap, corner };
        let trace = Trace { figure: part, kind: TraceKind::CentreLines(ends) };
        Layer {
            color: colors.of(ink),
            tool: Tool::Stroke(ends.width, Join::Mitre),
            content: trace.into(),
        }
    };

    let layers = figure.view().inks().iter().filter(is_visible).map(layer).collect();
    Group::of_strokes(item, Axes::new(2.0 * across, 2.0), in_units(width), layers)
}

/// The cells of one ink, and just enough of the others to tell where its line goes on. So tracing
/// all the inks of a path takes about as long as tracing one line.
fn surroundings(figure: &Figure, ink: Ink) -> Figure {
    let whole = figure.view();
    let extent = whole.extent_of(ink).map_or(whole, |extent| whole.part(extent)).window;
    let grown = Rect::spanning(
        extent.x.saturating_sub(1)..extent.right() + 1,
        extent.y.saturating_sub(1)..extent.bottom() + 1,
    );
    let window = grown.overlap(figure.window);
    let near = whole.cropped(window).inks();
    Figure { window, ..figure.clone() }.recolored(|other| match other {
        _ if other == ink => DRAWN,
        1.. if near.has(other) => COVERED,
        _ => 0,
    })
}
