//! The depth `auto`: the deepest at which a page still shows every cell.

use super::marks::Marks;
use super::pictures::{Picture, Pictures};
use super::{PixelBox, Style, sizing};
use crate::bitmap::Bitmap;
use crate::error::Result;
use crate::geometry::{Axes, Axis};
use crate::request::Request;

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

/// For each bitmap, whether its cells have pixels enough.
fn which_fit(bitmaps: &[Bitmap], request: &Request) -> Result<Vec<bool>> {
    let pictures = Pictures::new(bitmaps.to_vec(), request)?;
    let marks = Marks::new(&pictures, request)?;
    let layout = sizing::lay_out(&pictures, &marks, request)?.layout;
    let fits = |index: usize| {
        let place = layout.pixel_box(index);
        place.is_some_and(|place| shows_cells(&pictures[index], place, request))
    };
    Ok((0..pictures.len()).map(fits).collect())
}

fn shows_cells(picture: &Picture, place: PixelBox, request: &Request) -> bool {
    // A line needs a gap as wide as itself. Its strands are two cells apart, and an outline's one.
    let for_the_line = match request.style {
        Style::Outline { width: Some(width), .. } => 2.0 * width,
        style => style.width().unwrap_or(0.0),
    };
    let cells = picture.window.size();
    let least: Axes<u64> = picture.shape.turn.size(picture.shape.cell_shape.least_pixels().into());
    Axis::BOTH.into_iter().all(|axis| {
        let pixels = place.viewports[axis].pixels;
        pixels / cells[axis] >= least[axis] && pixels as f64 >= for_the_line * cells[axis] as f64
    })
}
