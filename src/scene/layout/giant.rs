//! A page of whole cells may have more pixels than a float can count, as the carpet at depth 40
//! does. Such a page is counted again in integers.

use std::ops::Add;

use super::{Layout, PictureShape, Room};
use crate::geometry::{Axes, Axis, Ends};
use crate::pattern::CellShape;
use crate::request::{PageRequest, Sizing};
use crate::values::{BILLION, Space};

/// Below this, a float holds every whole number and every half.
const EXACT_IN_A_FLOAT: u128 = 1 << 52;

pub(super) fn count_in_integers(
    layout: &mut Layout,
    pictures: &[PictureShape],
    request: &PageRequest,
    room: Room,
) {
    let (&[picture], Sizing::Natural) = (pictures, request.sizing) else { return };
    if picture.cell_shape != CellShape::Square || layout.page.pixels.larger() < EXACT_IN_A_FLOAT {
        return;
    }

    let scale = request.scale.unwrap_or(Axes::splat(1)).map(u128::from);
    let size = picture.cells.map(u128::from) * scale;
    let room = room.around_each.each_side(room.around_all, f64::add);
    let inner_width = size.x.saturating_add(room.x.sum() as u128);
    for axis in Axis::BOTH {
        let margin = match request.margin {
            Space::Cells(cells) => u128::from(cells) * scale[axis],
            Space::Billionths(share) => share_of(inner_width, share),
            Space::Length(pixels) => pixels as u128,
        };
        let free = room[axis].map(|pixels| margin.saturating_add(pixels as u128));
        let ends = Ends::new(free.start, free.start.saturating_add(size[axis]));
        layout.page.pixels[axis] = ends.end.saturating_add(free.end);
        layout.places[0].pixels[axis] = ends.map(|end| end.try_into().unwrap_or(i128::MAX));
    }
}

/// To the nearest pixel. Saturates.
fn share_of(pixels: u128, billionths: u64) -> u128 {
    let billion = u128::from(BILLION);
    let product = pixels.checked_mul(billionths.into());
    product.map_or(u128::MAX, |product| product.saturating_add(billion / 2) / billion)
}
