//! The area of a cell up to a point, where the descent ends.

use super::area::Exact;
use crate::bitmap::level::{Id, Level};
use crate::bitmap::{Cell, Ink};

/// A cell's weights above and below its diagonal, if it has one.
#[derive(Clone, Copy)]
pub(super) struct Leaf<const N: usize> {
    upper: [i64; N],
    lower: [i64; N],
    slope: i8,
}

impl<const N: usize> Leaf<N> {
    /// One for each symbol of the last of `levels`. A block of several cells gets their mean. A
    /// weight of 1 becomes two to the power `bits`, which must be even where a cell is split.
    pub fn of_symbols(levels: &[Level], bits: u32, weight: impl Fn(Ink) -> [f32; N]) -> Vec<Self> {
        let one = 2_f64.powi(bits as i32);
        let whole = |weight: [f64; N]| weight.map(|channel| (channel * one).round() as i64);
        let halves = |cell: &Cell| [cell.upper, cell.lower].map(|ink| weight(ink).map(f64::from));
        if let [level] = levels {
            let leaf = |cell: &Cell| {
                let [upper, lower] = halves(cell).map(whole);
                Self { upper, lower, slope: cell.slope }
            };
            return level.cells.iter().map(leaf).collect();
        }

        let mut means: Vec<[f64; N]> =
            levels[0].cells.iter().map(|cell| mean(halves(cell).into_iter())).collect();
        for level in &levels[1..] {
            let of_layout = |layout: &[Id]| mean(layout.iter().map(|&id| means[usize::from(id)]));
            means = level.symbols.iter().map(|symbol| of_layout(&symbol.layout)).collect();
        }
        means
            .into_iter()
            .map(whole)
            .map(|mean| Self { upper: mean, lower: mean, slope: 0 })
            .collect()
    }

    pub fn has_weight(&self) -> bool {
        [self.upper, self.lower] != [[0; N]; 2]
    }

    pub fn is_split(&self) -> bool {
        self.slope != 0
    }

    /// The area above and to the left of a point, in a cell whose `sides` are powers of two.
    pub fn area(&self, [x, y]: [u64; 2], sides: [u64; 2]) -> Exact<N> {
        let both = u128::from(x) * u128::from(y);
        if !self.is_split() {
            return Exact::weighed(both, self.upper);
        }

        // In a square cell, twice the area below the diagonal is a whole number.
        let [across, down] = sides.map(|side| side.ilog2() - sides[0].min(sides[1]).ilog2());
        let x = u128::from(x >> across);
        let y = u128::from(y >> down);
        let side = u128::from(sides[0] >> across);
        let in_square = if self.slope < 0 {
            (x + y).saturating_sub(side).pow(2)
        } else {
            x.min(y) * (2 * y - x.min(y))
        };
        let twice_lower = in_square << (across + down);
        let [upper, lower] =
            [self.upper, self.lower].map(|weight| weight.map(|channel| channel / 2));
        Exact::weighed(2 * both - twice_lower, upper) + Exact::weighed(twice_lower, lower)
    }
}

fn mean<const N: usize>(weights: impl ExactSizeIterator<Item = [f64; N]>) -> [f64; N] {
    let count = weights.len() as f64;
    weights.fold([0.0; N], |sum, weight| {
        std::array::from_fn(|channel| sum[channel] + weight[channel] / count)
    })
}

/// What a weight comes to in a whole leaf and in a split one, which halves it. Any other way of
/// shading has to round alike, or a pixel would depend on the way that was taken.
pub(in crate::bitmap::sampling) fn rounded_weights<const N: usize>(
    weight: [f32; N],
    bits: u32,
) -> [[f64; N]; 2] {
    let one = f64::from(1 << bits);
    let whole = weight.map(|channel| (f64::from(channel) * one).round() as i32);
    [whole, whole.map(|channel| channel / 2 * 2)]
        .map(|weight| weight.map(|channel| f64::from(channel) / one))
}
