//! Word-at-a-time operations on packed rows, whose first cell is the most significant bit.

use std::ops::Range;

/// Bytes that must follow a packed row, so that whole words can be read and written at its end.
/// They are never changed.
pub(crate) const SLACK: usize = 9;

fn load(bytes: &[u8], at: usize) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[at..at + 8]);
    u64::from_be_bytes(word)
}

fn word_at_bit(bytes: &[u8], bit: usize) -> u64 {
    let (byte, skip) = (bit / 8, bit % 8);
    load(bytes, byte) << skip | u64::from(bytes[byte + 8]) << skip >> 8
}

/// Flips the bits of `target`, from `at` onward, that are set in `source[bits]`.
pub(super) fn flip_from(target: &mut [u8], at: usize, source: &[u8], bits: Range<usize>) {
    // One word brings the target to a byte boundary, whole words follow, and one takes the rest.
    let head = bits.len().min(64 - at % 8);
    flip_word(target, at, word_at_bit(source, bits.start), head);
    let (at, from, rest) = (at + head, bits.start + head, bits.len() - head);
    let (whole, skip) = (rest / 64 * 64, from % 8);
    let targets = target[at / 8..][..whole / 8].as_chunks_mut().0;
    let sources = &source[from / 8..][..whole / 8 + 1];
    let pairs = sources.as_chunks().0.iter().zip(sources[1..].as_chunks().0);
    // Each byte joins the end of one source byte to the start of the next, whatever the byte order.
    let ends = u64::from_ne_bytes([u8::MAX << skip; 8]);
    for (target, (&this, &next)) in targets.iter_mut().zip(pairs) {
        let (this, next) = (u64::from_ne_bytes(this), u64::from_ne_bytes(next));
        let word = (this << skip & ends) | (next >> (8 - skip) & !ends);
        *target = (u64::from_ne_bytes(*target) ^ word).to_ne_bytes();
    }
    if rest > whole {
        flip_word(target, at + whole, word_at_bit(source, from + whole), rest - whole);
    }
}

/// Flips by the first `count` bits of `word`, which must end within the eight bytes around `at`.
fn flip_word(target: &mut [u8], at: usize, word: u64, count: usize) {
    let flipped = load(target, at / 8) ^ (word & u64::MAX << (64 - count)) >> (at % 8);
    target[at / 8..][..8].copy_from_slice(&flipped.to_be_bytes());
}

/// Flips the bits in a range that are set in `pattern`, which is repeated in every byte.
pub(super) fn flip_range(target: &mut [u8], bits: Range<usize>, pattern: u8) {
    let (first, last) = (bits.start / 8, bits.end / 8);
    for byte in &mut target[first..last] {
        *byte ^= pattern;
    }
    target[first] ^= pattern & !(u8::MAX >> (bits.start % 8));
    target[last] ^= pattern & !(u8::MAX >> (bits.end % 8));
}
