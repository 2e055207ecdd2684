//! Prefix codes as deflate defines them (RFC 1951, section 3.2.2).

use std::{cmp::Reverse, collections::BinaryHeap};

/// A code word, with its first bit in the lowest place, as it is written.
#[derive(Clone, Copy, Default)]
pub(crate) struct Code {
    pub bits: u16,
    pub length: u8,
}

/// A complete code for symbols that occur this often, with no word longer than `longest`.
pub(crate) fn codes(counts: &[u32], longest: u8) -> Vec<Code> {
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
        for count in &mut counts {
            *count = count.div_ceil(2);
        }
    }
}

/// Each symbol's depth in the Huffman tree.
fn lengths(counts: &[u32]) -> Vec<u8> {
    let used = counts.iter().enumerate().filter(|(_, count)| **count > 0);
    let mut trees: BinaryHeap<_> = used.map(|(node, &count)| Reverse((count, node))).collect();
    let mut parents = vec![None; counts.len()];
    while let Some(Reverse((one_count, one))) = trees.pop()
        && let Some(Reverse((other_count, other))) = trees.pop()
    {
        let parent = parents.len();
        parents.push(None);
        parents[one] = Some(parent);
        parents[other] = Some(parent);
        trees.push(Reverse((one_count + other_count, parent)));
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Fibonacci counts make the deepest tree that there is.
    fn fibonacci(length: usize) -> Vec<u32> {
        std::iter::successors(Some((1, 1)), |&(a, b)| Some((b, a + b)))
            .map(|(a, _)| a)
            .take(length)
            .collect()
    }

    #[test]
    fn codes_are_complete_and_no_longer_than_the_limit() {
        assert_eq!(lengths(&fibonacci(30)).into_iter().max(), Some(29));
        for (counts, longest) in
            [(fibonacci(30), 15), (fibonacci(19), 7), (vec![0, 0, 5], 15), (vec![0; 30], 15)]
        {
            let codes = codes(&counts, longest);
            assert!(counts.iter().zip(&codes).all(|(&count, code)| count == 0 || code.length > 0));
            // Every string of bits must start with exactly one word.
            for bits in 0..1_u16 << longest {
                let starts = |code: &&Code| {
                    (1..=longest).contains(&code.length)
                        && bits & ((1 << code.length) - 1) == code.bits
                };
                assert_eq!(codes.iter().filter(starts).count(), 1);
            }
        }
    }
}
