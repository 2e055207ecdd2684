//! Refusing a drawing that is far too intricate, without the half minute that it takes to find out.
//!
//! The work that a depth adds grows by a steady factor, so a few small depths foretell a large
//! one. A picture that is anywhere near the limit is left to the exact count.

use crate::bitmap::Bitmap;
use crate::bitmap::vector::{Workload, too_intricate};
use crate::error::Result;
use crate::scene::Scene;

/// With fewer, the exact count is quick at any depth.
const MANY_SYMBOLS: usize = 16;
const LONGEST_SAMPLE: u64 = 4096;
/// How many times the limit the forecast has to be.
const SAFETY: f64 = 1.5;

impl Scene {
    pub(super) fn forecast(&self, bitmap: &Bitmap) -> Result<()> {
        let side = |depth: u32| bitmap.pattern().size(depth).map_or(u64::MAX, |(x, y)| x.max(y));
        let Some(last @ 2..) = (0..bitmap.depth()).rfind(|&depth| side(depth) <= LONGEST_SAMPLE)
        else {
            return Ok(());
        };
        if self.options.crop.is_some()
            || bitmap.depth() - last < 3
            || self.figure(bitmap, last)?.view().most_symbols() < MANY_SYMBOLS
        {
            return Ok(());
        }
        let share = |depth: u32| -> Result<f64> {
            let mut workload = Workload::default();
            self.layers(&self.figure(bitmap, depth)?, [1.0; 2], &mut workload)?;
            Ok(workload.share())
        };
        let [first, second, third] = [share(last - 2)?, share(last - 1)?, share(last)?];
        // Seams grow no faster than the sides.
        let factor =
            ((third - second) / (second - first)).min(side(last) as f64 / side(last - 1) as f64);
        let added =
            (1..=bitmap.depth() - last).map(|step| (third - second) * factor.powi(step as i32));
        let forecast = third + added.sum::<f64>();
        if first < second && second < third && forecast > SAFETY {
            Err(too_intricate())
        } else {
            Ok(())
        }
    }
}
