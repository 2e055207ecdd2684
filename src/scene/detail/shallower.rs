//! A picture at a smaller depth in the place of its own, for styles that have no shades.

use super::{budget, regrid};
use crate::bitmap::Figure;
use crate::color::Themed;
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

/// A stroke without the levels under a dot whose gaps it closes anyway, if that saves anything.
pub(super) fn for_a_stroke(
    item: &PlacedFigure,
    screen: Screen,
    pictures: &Pictures,
) -> Result<Option<Vec<PlacedFigure>>> {
    // The strands of a curve lie up to three cells apart, and the sides of an outline two.
    let width = item.style.width().unwrap_or(0.0);
    let closing = |cells: f64| {
        with_cells_up_to((width / cells).min(screen.dots_per_pixel.recip()), item, pictures)
    };
    let Style::Line { .. } = item.style else {
        return Ok(closing(2.0)?.map(|outline| vec![outline]));
    };

    let line = closing(3.0)?;
    // Solid ink is a lattice of lines, which far fewer shapes can stand for.
    if let Some(filled) = as_filled_outline(closing(2.0)?.as_ref().unwrap_or(item), width) {
        let shapes: u128 = filled.iter().map(budget::shapes).sum::<Result<_>>()?;
        if 2 * shapes < budget::shapes(line.as_ref().unwrap_or(item))? {
            return Ok(Some(filled));
        }
    }
    Ok(line.map(|line| vec![line]))
}

/// A line that is far wider than its cells, as those cells and an outline around them. None unless
/// it has one colour, which can be painted twice.
fn as_filled_outline(line: &PlacedFigure, width: f64) -> Option<Vec<PlacedFigure>> {
    let cell = line.place.transform.unit.larger();
    let Themed { light, dark } = line.colors.foreground;
    let is_solid = line.colors.is_plain() && light.opacity().min(dark.opacity()) == 1.0;
    let styles = [Style::Cells, Style::Outline { width: Some(width - cell), growth: None }];
    (is_solid && width >= 2.0 * cell)
        .then(|| styles.map(|style| PlacedFigure { style, ..line.clone() }).into())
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
