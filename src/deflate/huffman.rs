//! Prefix codes as deflate defines them (RFC 1951, section 3.2.2).

use std::{cmp::Reverse, collections::BinaryHeap};

/// A code word, with its first bit in the lowest place, as it is written.
#[derive(Clone, Copy, Default)]
pub(super) struct Code {
    pub bits: u16,
    pub length: u8,
}

/// A complete code for symbols that occur this often, with no word longer than `longest`.
pub(super) fn codes(counts: &[u32], longest: u8) -> Vec<Code> {
    let mut counts = counts.to_vec();
    // Decoders insist on a complete code, and that takes two words.
    for symbol in 0..2 {
        if counts.iter().filter(|&&count| count > 0).count() < 2 {
            counts[symbol] = counts[symbol].max(1);
        }
    }
    loop {
        let lengths = lengths(&counts);
        if lengths.iter().all(|&length| length <= longest) {
            return canonical(&lengths);
        }
        // Evening out the counts flattens the tree.
        counts.iter_mut().for_each(|count| *count = count.div_ceil(2));
    }
}

/// Each symbol's depth in the Huffman tree.
fn lengths(counts: &[u32]) -> Vec<u8> {
    let used = counts.iter().enumerate().filter(|(_, count)| **count > 0);
    let mut trees: BinaryHeap<_> = used.map(|(node, &count)| Reverse((count, node))).collect();
    let mut parents = vec![None; counts.len()];
    while let (Some(Reverse(one)), Some(Reverse(other))) = (trees.pop(), trees.pop()) {
        let parent = parents.len();
        parents.push(None);
        (parents[one.1], parents[other.1]) = (Some(parent), Some(parent));
        trees.push(Reverse((one.0 + other.0, parent)));
    }
    let mut depths = vec![0; parents.len()];
    for node in (0..parents.len()).rev() {
        depths[node] = parents[node].map_or(0, |parent| depths[parent] + 1);
    }
    depths.truncate(counts.len());
    depths
}

/// Numbers the words in order of length, and of symbol within a length.
fn canonical(lengths: &[u8]) -> Vec<Code> {
    let mut symbols: Vec<usize> =
        (0..lengths.len()).filter(|&symbol| lengths[symbol] > 0).collect();
    symbols.sort_by_key(|&symbol| lengths[symbol]);
    let mut codes = vec![Code::default(); lengths.len()];
    // The next word, with its first bit in the highest place.
    let mut next: u16 = 0;
    for symbol in symbols {
        codes[symbol] = Code { bits: next.reverse_bits(), length: lengths[symbol] };
        next = next.wrapping_add(1 << (16 - lengths[symbol]));
    }
    codes
}
