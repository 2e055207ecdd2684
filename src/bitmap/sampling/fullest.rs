//! The most ink that any pixel of a figure has.
//!
//! A whole figure may have far more pixels than can be visited. But the fullest lie where the
//! fullest blocks do, so a small picture is drawn there, on the whole figure's own grid of pixels.

use super::{Coverage, Viewport};
use crate::bitmap::View;
use crate::bitmap::level::{Id, Level};
use crate::error::Result;
use crate::geometry::{Axes, Rect};

/// The side of that picture, in pixels: enough for blocks to fall on pixels in every way.
const SAMPLE: f64 = 96.0;

impl View<'_> {
    /// The share of ink in the fullest pixel of the whole top block, where a pixel is so many cells.
    pub fn fullest_pixel(self, pixel: Axes<f64>) -> Result<f64> {
        let pixel = pixel.map(|cells| cells.max(1.0));
        let (block, spot) = self.fullest_spot(pixel);

        let along = Axes::from_fn(|axis| {
            let before = spot[axis] as f64 % pixel[axis] + SAMPLE / 2.0 * pixel[axis];
            let start = spot[axis].saturating_sub(before.round() as u64);
            let room = block.window.size()[axis] - start;
            let pixels = (room as f64 / pixel[axis]).round().clamp(1.0, SAMPLE);
            let cells = room.min((pixels * pixel[axis]).round() as u64);
            (start..start + cells, Viewport::whole(pixels as u64))
        });
        let sample = block.cropped(Rect::spanning(along.x.0, along.y.0));
        let viewports = Axes::new(along.x.1, along.y.1);

        let shares =
            Coverage::<u64, 1>::of_means(sample, viewports, true, |ink| [f32::from(ink != 0)])?;
        let mut sweep = shares.sweep()?;
        let mut fullest = 0.0;
        for y in 0..viewports.y.shown {
            fullest = sweep.row(y, 0)?.fold(fullest, |fullest, [share]| share.max(fullest));
        }
        Ok(fullest.into())
    }

    /// A block as large as the sample, and where in it the fullest block lies that fits in a pixel.
    fn fullest_spot(self, pixel: Axes<f64>) -> (Self, Axes<u64>) {
        let pixels = |level: &Level| level.size().to_f64() / pixel;
        let fits = |level: &Level| pixels(level).all(|side| side <= 1.0);
        let mut level = self.levels.iter().rposition(fits).unwrap_or(0);
        let lowest = &self.levels[level];
        let mut id = lowest.ids().max_by_key(|&id| lowest.symbol(id).filled).unwrap_or(0);

        let mut spot = Axes::splat(0);
        while level < self.level() && pixels(&self.levels[level]).any(|side| side < SAMPLE) {
            let above = &self.levels[level + 1];
            let Some((parent, place)) = fullest_parent(above, id) else { break };
            let position = Axes::new(place % above.columns, place / above.columns);
            spot = spot + position.map(|index| index as u64) * self.levels[level].size();
            id = parent;
            level += 1;
        }
        (Self::whole(&self.levels[..=level], id), spot)
    }
}

/// The fullest symbol that has this child, and the child's first place in its layout.
fn fullest_parent(level: &Level, child: Id) -> Option<(Id, usize)> {
    let place = |id: Id| level.symbol(id).layout.iter().position(|&other| other == child);
    let parents = level.ids().filter_map(|id| Some((id, place(id)?)));
    parents.max_by_key(|&(id, _)| level.symbol(id).filled)
}
