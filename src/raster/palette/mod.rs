//! Palettes for pictures whose colours are known only once they have been painted.

mod ahead;
mod counting;
mod reduction;
mod table;

pub(super) use table::ColorTable;

use crate::color::Rgba;

pub(super) const MOST_COLORS: usize = 256;

/// The colour of a wholly transparent pixel does not count.
pub(super) fn looks_same(one: Rgba, other: Rgba) -> bool {
    one == other || (one[3] == 0 && other[3] == 0)
}

/// Where the first of the indices that share a byte goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BitOrder {
    HighFirst,
    LowFirst,
}

/// Writes indices of a byte each with so many `bits`. The last byte is padded with zeros.
#[inline]
pub(crate) fn pack(indices: &[u8], bits: u8, order: BitOrder, packed: &mut [u8]) {
    match bits {
        1 => pack_by::<8>(indices, order, packed),
        2 => pack_by::<4>(indices, order, packed),
        4 => pack_by::<2>(indices, order, packed),
        _ => packed[..indices.len()].copy_from_slice(indices),
    }
}

#[inline]
fn pack_by<const COUNT: usize>(indices: &[u8], order: BitOrder, packed: &mut [u8]) {
    let push = |byte: u8, index: &u8| byte << (8 / COUNT) | index;
    let byte = |indices: &[u8; COUNT]| match order {
        BitOrder::HighFirst => indices.iter().fold(0, push),
        BitOrder::LowFirst => indices.iter().rfold(0, push),
    };
    let (whole, rest) = indices.as_chunks::<COUNT>();
    for (packed, indices) in packed.iter_mut().zip(whole) {
        *packed = byte(indices);
    }
    if !rest.is_empty() {
        packed[whole.len()] = byte(&std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0)));
    }
}
