//! The depth `auto`: the deepest at which a page still shows every cell, and its line and marks.

use super::layout::Layout;
use super::marks::{MarkedFrame, Marks, SizedPage};
use super::pictures::{Picture, Pictures};
use super::{PixelBox, Style, sizing};
use crate::bitmap::Bitmap;
use crate::error::Result;
use crate::geometry::{Axes, Axis};
use crate::request::{Request, Sizing};

/// With no size: the longest side of a picture in pixels, and of a line of text in characters.
const LONGEST_SIDE: u64 = 1024;
const LONGEST_LINE: u128 = 80;

/// In CSS pixels. With smaller cells, a line is a texture that the eye cannot follow.
const LEAST_CELL_FOR_A_LINE: f64 = 5.0;

/// Each bitmap at the deepest depth that suits its panel, or else at 0. The request must be for a
/// still raster.
pub(crate) fn at_fitting_depths(bitmaps: &[Bitmap], request: &Request) -> Result<Vec<Bitmap>> {
    let mut fitted: Vec<Bitmap> =
        bitmaps.iter().map(|bitmap| bitmap.at_depth(0)).collect::<Result<_>>()?;
    which_fit(&fitted, request)?;

    let mut growing: Vec<usize> = (0..bitmaps.len()).collect();
    while !growing.is_empty() {
        let mut deeper = fitted.clone();
        growing.retain(|&index| {
            let next = fitted[index].at_depth(fitted[index].depth() + 1);
            next.map(|bitmap| deeper[index] = bitmap).is_ok()
        });
        let fits = which_fit(&deeper, request).unwrap_or_default();
        growing.retain(|&index| fits.get(index) == Some(&true));
        for &index in &growing {
            fitted[index] = deeper[index].clone();
        }
    }
    Ok(fitted)
}

/// For each bitmap, whether its depth suits the page.
fn which_fit(bitmaps: &[Bitmap], request: &Request) -> Result<Vec<bool>> {
    let pictures = Pictures::new(bitmaps.to_vec(), request)?;
    let marks = Marks::new(&pictures, request)?;
    let SizedPage { layout, offers, .. } = sizing::lay_out(&pictures, &marks, request)?;
    let frame = MarkedFrame::new(&pictures, &layout, 0);
    let is_sized = matches!(request.page.sizing, Sizing::Given { .. });
    // At a scale that was given, a smaller depth would not make the cells any larger.
    let has_fixed_cells = !is_sized && request.page.scale.is_some();

    let fits = |index: usize| {
        let Some(place) = layout.pixel_box(index) else { return false };
        let picture = &pictures[index];
        // Depth 0 shows nothing of the pattern, so crowded marks are the lesser evil at depth 1.
        let is_clear = || picture.bitmap.depth() <= 1 || marks.are_clear(&frame, index, &offers);
        (is_sized || is_of_a_handy_size(place, &layout, request))
            && (has_fixed_cells || (shows_cells(picture, place, request) && is_clear()))
    };
    Ok((0..pictures.len()).map(fits).collect())
}

fn is_of_a_handy_size(place: PixelBox, layout: &Layout, request: &Request) -> bool {
    let has_long_lines = request.page.is_text && layout.page.pixels.x > LONGEST_LINE;
    !has_long_lines && place.viewports.all(|viewport| viewport.pixels <= LONGEST_SIDE)
}

fn shows_cells(picture: &Picture, place: PixelBox, request: &Request) -> bool {
    // A line needs a gap as wide as itself. Its strands are two cells apart, and an outline's one.
    let to_follow = LEAST_CELL_FOR_A_LINE * request.marks.text.css_pixel;
    let for_the_line = match request.style {
        Style::Outline { width: Some(width), .. } => to_follow.max(2.0 * width),
        Style::Line { width } => to_follow.max(width),
        _ => 0.0,
    };
    let cells = picture.window.size();
    let least: Axes<u64> = picture.shape.turn.size(picture.shape.cell_shape.least_pixels().into());
    Axis::BOTH.into_iter().all(|axis| {
        let pixels = place.viewports[axis].pixels;
        pixels / cells[axis] >= least[axis] && pixels as f64 >= for_the_line * cells[axis] as f64
    })
}
