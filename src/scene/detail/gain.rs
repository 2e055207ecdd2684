//! How much a picture's ink is multiplied by, so that it does not fade away with depth.
//!
//! The gain comes from the whole figure before any turn, inversion or colouring. So windows at one
//! scale tile, and a turned picture has the same pixels.

use crate::bitmap::Bitmap;
use crate::error::Result;
use crate::geometry::Axes;
use crate::pattern::Turn;
use crate::util::rounding::exceeds;

/// The share of ink that the fullest pixel is brought to.
const FULLEST: f64 = 0.75;

/// The gain where a bitmap's `cell` has this size, in pixels. It is at least 1.
pub(super) fn of(bitmap: &Bitmap, cell: Axes<f64>) -> Result<f32> {
    let cell = bitmap.turn().size(cell);
    let bitmap = bitmap.clone().with_turn(Turn::NONE);

    // Only the ink is given back that the levels under a pixel took. So a curve that fills the
    // plane stays the grey that it is.
    let visible = bitmap.at_depth(deepest_visible(&bitmap, cell))?;
    let most = share(&visible) / share(&bitmap);
    if !most.is_finite() || most <= 1.0 {
        return Ok(1.0);
    }
    let fullest = bitmap.stack().view().fullest_pixel(cell.map(f64::recip))?;
    Ok((FULLEST / fullest).clamp(1.0, most).min(f32::MAX.into()) as f32)
}

/// The deepest depth whose cells would be a pixel or more in the same box, or else 0.
fn deepest_visible(bitmap: &Bitmap, cell: Axes<f64>) -> u32 {
    let pixels = bitmap.bounds().size().to_f64() * cell;
    let is_visible = |&depth: &u32| {
        let cells = bitmap.pattern().size(depth).map(Axes::from);
        cells.is_some_and(|cells| !exceeds(1.0, (pixels / cells.to_f64()).smaller()))
    };
    (0..bitmap.depth()).rfind(is_visible).unwrap_or(0)
}

fn share(bitmap: &Bitmap) -> f64 {
    bitmap.filled_in(bitmap.bounds()) as f64 / bitmap.bounds().area() as f64
}
