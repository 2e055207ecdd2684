//! A picture at a smaller depth in the place of its own, for styles that have no shades.

use super::regrid;
use crate::bitmap::Figure;
use crate::error::Result;
use crate::geometry::Axes;
use crate::request::Screen;
use crate::scene::pictures::Pictures;
use crate::scene::{PlacedFigure, Style};
use crate::util::rounding::exceeds;

/// Without the levels that fit in a pixel. The centres of pixels might all lie in their holes.
pub(super) fn for_sharp_pixels(item: PlacedFigure, pictures: &Pictures) -> Result<PlacedFigure> {
    Ok(with_cells_up_to(1.0, &item, pictures)?.unwrap_or(item))
}

/// Without the levels under a dot whose gaps the stroke closes anyway, if there are any.
pub(super) fn for_a_stroke(
    item: &PlacedFigure,
    screen: Screen,
    pictures: &Pictures,
) -> Result<Option<PlacedFigure>> {
    // The strands of a curve lie up to three cells apart, and the sides of an outline two.
    let closed = match item.style {
        Style::Line { width } => width / 3.0,
        style => style.width().unwrap_or(0.0) / 2.0,
    };
    with_cells_up_to(closed.min(screen.dots_per_pixel.recip()), item, pictures)
}

/// The item at the least depth whose cells grow to no more than so many `pixels`, if that is less
/// than its own.
fn with_cells_up_to(
    pixels: f64,
    item: &PlacedFigure,
    pictures: &Pictures,
) -> Result<Option<PlacedFigure>> {
    let picture = &pictures[item.picture];
    let bitmap = &picture.bitmap;
    let grid =
        |depth: u32| Some(bitmap.turn().size(Axes::from(bitmap.pattern().grid_size(depth)?)));
    let fitting_block = |depth: u32| {
        let block = grid(bitmap.depth())? / grid(depth)?;
        let fits = |cells: u64, side: f64| cells == 1 || !exceeds(cells as f64 * side, pixels);
        block.zip_with(item.place.transform.unit, fits).all(|fits| fits).then_some((depth, block))
    };
    let Some((depth, block)) = (picture.shallowest()..bitmap.depth()).find_map(fitting_block)
    else {
        return Ok(None);
    };

    let window = item.figure.window.in_blocks_of(block);
    let figure = Figure { window, ..pictures.figure_at(item.picture, depth)? };
    Ok(Some(regrid::with_figure(item, figure, block)))
}
