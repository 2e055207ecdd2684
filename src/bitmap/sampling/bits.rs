//! Word-at-a-time operations on packed rows, whose first cell is the most significant bit.

use std::ops::Range;

/// Bytes that must follow a packed row, so that whole words can be read and written at its end.
/// They are never changed.
pub(crate) const SLACK: usize = CHUNK + 1;

/// The bytes that are worked on at once.
const CHUNK: usize = 16;

/// Flips the bits of `target`, from `at` onward, that are set in the first `count` bytes of
/// `source`. Those must be followed by [`SLACK`] zeros.
#[inline]
pub(super) fn flip_by(target: &mut [u8], at: usize, source: &[u8], count: usize) {
    let target = &mut target[at / 8..];
    let shift = at % 8;
    let length = count.next_multiple_of(CHUNK);
    if shift == 0 {
        let pairs = target[..length].as_chunks_mut().0.iter_mut().zip(source.as_chunks().0);
        for (target, &chunk) in pairs {
            flip_chunk(target, u128::from_ne_bytes(chunk));
        }
        return;
    }

    // Each byte joins the end of one source byte to the start of the next, whatever the byte order.
    target[0] ^= source[0] >> shift;
    let starts = u64::from_ne_bytes([u8::MAX >> shift; 8]);
    let pairs = source[..length].as_chunks().0.iter().zip(source[1..].as_chunks().0);
    for (target, (&this, &next)) in target[1..=length].as_chunks_mut().0.iter_mut().zip(pairs) {
        let this = u64::from_ne_bytes(this);
        let next = u64::from_ne_bytes(next);
        let word = ((this << (8 - shift)) & !starts) | ((next >> shift) & starts);
        *target = (u64::from_ne_bytes(*target) ^ word).to_ne_bytes();
    }
}

fn flip_chunk(target: &mut [u8; CHUNK], chunk: u128) {
    *target = (u128::from_ne_bytes(*target) ^ chunk).to_ne_bytes();
}

/// Flips the bits of `target`, from `at` onward, that are set in `source[bits]`.
#[inline]
pub(super) fn flip_from(target: &mut [u8], at: usize, source: &[u8], bits: Range<usize>) {
    // So many fit in a word from anywhere in its first byte.
    const STEP: usize = 56;
    let word =
        |bytes: &[u8], bit: usize| u64::from_be_bytes(std::array::from_fn(|i| bytes[bit / 8 + i]));
    for (to, from) in (at..).step_by(STEP).zip(bits.clone().step_by(STEP)) {
        let aligned = word(source, from) << (from % 8);
        let count = STEP.min(bits.end - from);
        let set = aligned & (u64::MAX << (64 - count));
        let flipped = word(target, to) ^ (set >> (to % 8));
        target[to / 8..][..8].copy_from_slice(&flipped.to_be_bytes());
    }
}

/// Flips the bits in a range that are set in `pattern`, which is repeated in every byte.
pub(super) fn flip_range(target: &mut [u8], bits: Range<usize>, pattern: u8) {
    let first = bits.start / 8;
    let last = bits.end / 8;
    for byte in &mut target[first..last] {
        *byte ^= pattern;
    }
    target[first] ^= pattern & !(u8::MAX >> (bits.start % 8));
    target[last] ^= pattern & !(u8::MAX >> (bits.end % 8));
}
