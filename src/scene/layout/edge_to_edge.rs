//! A page that one picture and a margin of whole cells fill. It is counted in whole numbers, since
//! it may have more pixels than a float can count.

use super::{Layout, Page, Place, no_room};
use crate::error::Result;
use crate::geometry::{Axes, Axis, Bounds, Insets, Length, Span};
use crate::options::Options;

/// One side of the page.
#[derive(Clone, Copy)]
struct PageSide {
    length: Length,
    pixels: u128,
}

/// With `insets`, the picture keeps the pixels that it would have on a page without them.
pub(super) fn lay_out(
    cells: Axes<u64>,
    margin: u64,
    options: &Options,
    is_raster: bool,
    insets: Insets,
) -> Result<Layout> {
    let asked = options.asked_sides();
    if insets == Insets::default() {
        return Ok(without_insets(cells, margin, asked, options, is_raster));
    }
    let dpi = options.resolution();
    let inner = asked.zip_with(insets, |side, insets| {
        let pixels_per_unit = |side: Length| side.map(|_| 1.0).to_pixels(dpi);
        side.map(|side| side.map(|amount| amount - insets.sum() / pixels_per_unit(side)))
    });
    if inner.into_iter().flatten().any(|side| side.to_pixels(dpi) < 1.0) {
        return Err(no_room());
    }

    let mut layout = without_insets(cells, margin, inner, options, is_raster);
    let pixels = layout.page.size_in_pixels();
    let page = &mut layout.page;
    for axis in Axis::BOTH {
        let length = pixels[axis] + insets[axis].sum();
        page.size[axis] = asked[axis].unwrap_or(page.size[axis].times(length / pixels[axis]));
        page.pixels[axis] = length.round() as u128;
        page.bounds[axis] = Span { start: 0.0, length };
        layout.places[0].bounds[axis] = Span { start: insets[axis].start, length: pixels[axis] };
    }
    page.is_edge_to_edge = false;
    layout.inner_width = page.bounds.x.length;
    Ok(layout)
}

fn without_insets(
    cells: Axes<u64>,
    margin: u64,
    asked: Axes<Option<Length>>,
    options: &Options,
    is_raster: bool,
) -> Layout {
    let with_margin = cells.map(|cells| u128::from(cells) + 2 * u128::from(margin));
    let scale = options.scale.unwrap_or(Axes::splat(1)).map(u128::from);
    let sides = sides(with_margin * scale, asked, options.resolution());
    let units = with_margin.map(|cells| cells as f64);
    let bounds = Bounds::at(Axes::splat(0.0 - margin as f64), units);
    let page = Page {
        size: sides.map(|side| side.length),
        pixels: sides.map(|side| side.pixels),
        cells: with_margin,
        bounds,
        is_raster,
        is_edge_to_edge: true,
    };
    let panel = page.size_in_pixels() * cells.to_f64() / units;
    let spare_width = page.size_in_pixels().x - panel.x;
    Layout {
        page,
        places: vec![Place { bounds, cells, margin }],
        clip: None,
        gaps: Axes::splat(None),
        has_margin_in_cells: true,
        columns: 1,
        panel,
        inner_width: page.size_in_pixels().x,
        spare: Axes::new(asked.x.map(|_| spare_width), asked.y.map(|_| 0.0)),
    }
}

/// `natural` is the pixels that the scale alone would give.
fn sides(natural: Axes<u128>, asked: Axes<Option<Length>>, dpi: f64) -> Axes<PageSide> {
    let of_length =
        |length: Length| PageSide { length, pixels: length.to_pixels(dpi).round() as u128 };
    Axes::from_fn(|axis| {
        let own = natural[axis] as f64;
        let leading = match (asked[axis], asked[axis.other()]) {
            (Some(length), _) => return of_length(length),
            (None, Some(other)) => of_length(other),
            (None, None) => {
                return PageSide { length: Length::from_pixels(own), pixels: natural[axis] };
            }
        };
        let other = natural[axis.other()] as f64;
        let pixels = (leading.pixels as f64 * own / other).round().max(1.0);
        // A cutter needs the true proportion; a screen needs whole pixels.
        let length = match leading.length.is_whole_pixels() {
            true => Length::from_pixels(pixels),
            false => leading.length.times(own / other),
        };
        PageSide { length, pixels: pixels as u128 }
    })
}
