//! One row of pixels, summed from the edges in it.
//!
//! An edge changes every pixel to its right by the same amount, and the one that it lies in by a
//! share of that. So only those changes are stored, and a running sum gives the pixels. A stretch
//! without an edge is one colour, and costs no arithmetic.

use std::ops::Range;

use crate::error::Result;
use crate::util::memory::zeroed;

/// Each pixel has `N` channels.
pub(crate) struct EdgeRow<const N: usize> {
    width: usize,
    /// How each pixel differs from the one before it.
    changes: Vec<Change<N>>,
    /// A bit for each pixel that has a change.
    changed: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Change<const N: usize>([f64; N]);

impl<const N: usize> Default for Change<N> {
    fn default() -> Self {
        Self([0.0; N])
    }
}

impl<const N: usize> EdgeRow<N> {
    pub fn new(width: u64) -> Result<Self> {
        Ok(Self {
            width: width as usize,
            changes: zeroed(width + 2)?,
            changed: zeroed(width / 64 + 2)?,
        })
    }

    /// Adds `step` to everything right of `x`, which may lie outside the row.
    #[inline]
    pub fn add_upright(&mut self, x: f64, step: [f64; N]) {
        let x = x.clamp(0.0, self.width as f64);
        let pixel = x as u32;
        let before = x - f64::from(pixel);
        let pixel = pixel as usize;

        let [Change(this), Change(next)] = &mut self.changes[pixel..pixel + 2] else { return };
        for channel in 0..N {
            let left_out = step[channel] * before;
            this[channel] += step[channel] - left_out;
            next[channel] += left_out;
        }
        self.changed[pixel / 64] |= 1 << (pixel % 64);
        self.changed[(pixel + 1) / 64] |= 1 << ((pixel + 1) % 64);
    }

    /// Adds `step` to everything right of an edge that runs between two places. In each pixel, the
    /// edge counts as upright.
    pub fn add_slanted(&mut self, [one, other]: [f64; 2], step: [f64; N]) {
        let mut x = one.min(other);
        let end = one.max(other);
        let length = (one - other).abs();
        if length == 0.0 {
            return self.add_upright(x, step);
        }
        while x < end.min(self.width as f64) {
            let next = end.min(if x < 0.0 { 0.0 } else { f64::from(x as u32 + 1) });
            let share = (next - x) / length;
            self.add_upright(x.midpoint(next), step.map(|channel| channel * share));
            x = next;
        }
    }

    /// Gives `fill` each stretch of equal pixels from left to right, and leaves the row blank.
    #[inline]
    pub fn drain(&mut self, mut fill: impl FnMut(Range<usize>, [f32; N])) {
        let mut sum = [0.0; N];
        let mut start = 0;
        for (first, word) in (0..).step_by(64).zip(&mut self.changed) {
            let mut bits = std::mem::take(word);
            while bits != 0 {
                let pixel = first + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                if start < pixel && pixel <= self.width {
                    fill(start..pixel, sum.map(|channel| channel as f32));
                }
                let Change(change) = std::mem::take(&mut self.changes[pixel]);
                sum = std::array::from_fn(|channel| sum[channel] + change[channel]);
                start = pixel;
            }
        }
        if start < self.width {
            fill(start..self.width, sum.map(|channel| channel as f32));
        }
    }
}
