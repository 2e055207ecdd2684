//! Refusing a drawing that is far too intricate, without the half minute that it takes to find out.
//!
//! The work that a depth adds grows by a steady factor, so a few small depths foretell a large
//! one. A picture that is anywhere near the limit is left to the exact count.

use super::cells::Painting;
use crate::bitmap::vector::{Workload, too_intricate};
use crate::error::Result;
use crate::geometry::Axes;
use crate::scene::{PlacedFigure, Scene};

/// With fewer, the exact count is quick at any depth.
const MANY_SYMBOLS: usize = 16;
const LONGEST_SAMPLE: u64 = 4096;
/// How many times the limit the forecast has to be.
const SAFETY: f64 = 1.5;

pub(super) fn check(item: &PlacedFigure, scene: &Scene, painting: &Painting<'_>) -> Result<()> {
    let Some(bitmap) = scene.whole_bitmap(item) else { return Ok(()) };
    let side = |depth: u32| bitmap.pattern().size(depth).map_or(u64::MAX, |(x, y)| x.max(y));
    let Some(last @ 2..) = (0..bitmap.depth()).rfind(|&depth| side(depth) <= LONGEST_SAMPLE) else {
        return Ok(());
    };
    let further = bitmap.depth() - last;
    if further < 3 || scene.shallower(item, last)?.view().most_symbols() < MANY_SYMBOLS {
        return Ok(());
    }

    let share = |depth: u32| -> Result<f64> {
        let mut workload = Workload::default();
        let painting = Painting { cell: Axes::splat(1.0), ..*painting };
        painting.layers(&scene.shallower(item, depth)?, &mut workload)?;
        Ok(workload.share())
    };
    let [first, second, third] = [share(last - 2)?, share(last - 1)?, share(last)?];
    // Seams grow no faster than the sides.
    let factor =
        ((third - second) / (second - first)).min(side(last) as f64 / side(last - 1) as f64);
    let added = (1..=further).map(|step| (third - second) * factor.powi(step as i32));
    let forecast = third + added.sum::<f64>();
    if first < second && second < third && forecast > SAFETY {
        Err(too_intricate())
    } else {
        Ok(())
    }
}
