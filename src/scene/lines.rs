//! A figure that is drawn as a line or an outline: which of its cells that follows, in what
//! colours, and what lies beneath.

use super::pictures::Pictures;
use super::{InkColors, PlacedFigure, Style};
use crate::bitmap::{FOREGROUND, Ink};
use crate::color::{Color, Themed};
use crate::error::{Result, key, words};
use crate::pattern::palette_ink;
use crate::request::{Coloring, Request};
use crate::util::list::index_or_push;
use crate::values::ColorBy;

/// The ink of cells that a line reaches toward, but does not paint. Any other lies over it.
const UNPAINTED: Ink = FOREGROUND;

/// Refuses a line through cells that are no squares.
pub(super) fn check(pictures: &Pictures, style: Style) -> Result<()> {
    let Style::Line { .. } = style else { return Ok(()) };
    pictures.require_squares(key::LINE, words!("add {}", key::OUTLINE))
}

/// Whether the cells that have this ink are painted, beneath any line or outline.
pub(super) fn paints_cells(ink: Ink, request: &Request) -> bool {
    match request.style {
        Style::Cells | Style::FlatCells => true,
        Style::Line { .. } => has_colored_holes(request) && ink != FOREGROUND,
        Style::Outline { .. } => request.colors.fill.is_some(),
    }
}

/// What stays cells of a figure that is stroked: coloured holes, or a fill.
pub(super) fn cells_beneath(item: &PlacedFigure, request: &Request) -> Option<PlacedFigure> {
    (has_colored_holes(request) || request.colors.fill.is_some()).then(|| PlacedFigure {
        figure: item.figure.recolored(|ink| if paints_cells(ink, request) { ink } else { 0 }),
        style: Style::Cells,
        ..item.clone()
    })
}

/// The strokes of a figure. Its later colours lie over the earlier ones.
pub(super) fn strokes(item: PlacedFigure, request: &Request) -> Vec<PlacedFigure> {
    if has_colored_holes(request) || request.colors.fill.is_some() {
        let is_filled = |ink: Ink| ink == FOREGROUND || (ink != 0 && !has_colored_holes(request));
        let figure = item.figure.recolored(|ink| is_filled(ink).into());
        let colors = InkColors::plain(request.colors.foreground);
        return vec![PlacedFigure { figure, colors, ..item }];
    }
    let (Style::Line { width }, false) = (item.style, item.colors.is_plain()) else {
        return vec![item];
    };

    let line = with_an_ink_for_each_color(item, request);
    let cell = line.place.transform.unit;
    let colors = &line.colors.palette;
    // Within one item a colour hides the others, and all have one smooth edge, as in black.
    let shows_through = !colors.iter().all(|color| color.is_opaque());
    if width > cell.smaller() && shows_through {
        (0..colors.len()).map(|index| one_color(&line, index)).collect()
    } else {
        vec![line]
    }
}

fn has_colored_holes(request: &Request) -> bool {
    request.colors.coloring == Coloring::By(ColorBy::Level)
}

fn with_an_ink_for_each_color(item: PlacedFigure, request: &Request) -> PlacedFigure {
    let mut palette: Vec<Themed> = Vec::new();
    let mut new_inks = [UNPAINTED; 256];
    new_inks[0] = 0;
    for ink in item.figure.view().inks().iter() {
        let color = item.colors.of(ink);
        if color.is_invisible() {
            continue;
        }
        // Opaque colours can overlap where they meet, which leaves no seam. But a grid must show
        // through a translucent one.
        let background = request.colors.background;
        let color = if request.marks.has_grid { color } else { color.flattened(background) };
        new_inks[usize::from(ink)] = palette_ink(index_or_push(&mut palette, color));
    }
    let figure = item.figure.recolored(|ink| new_inks[usize::from(ink)]);
    let colors = InkColors { foreground: Color::NONE.into(), palette: palette.into() };
    PlacedFigure { figure, colors, ..item }
}

/// The part of a line that has one colour of its palette.
fn one_color(line: &PlacedFigure, index: usize) -> PlacedFigure {
    let own = palette_ink(index);
    let figure = line.figure.recolored(|ink| if ink == own { own } else { ink.min(UNPAINTED) });
    PlacedFigure { figure, ..line.clone() }
}
