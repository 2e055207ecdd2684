//! What a prefix code encodes: literals, lengths, distances, and another code's word lengths.

use super::bit_writer::Bits;
use super::huffman::{self, Code};

/// A symbol of an alphabet, and the plain bits that follow its code.
#[derive(Clone, Copy)]
pub(crate) struct CodeSymbol {
    pub index: u16,
    extra: u32,
    pub extra_bits: u8,
}

impl CodeSymbol {
    pub fn plain(index: usize) -> Self {
        Self { index: index as u16, extra: 0, extra_bits: 0 }
    }

    /// Lengths and distances are coded like floats: an exponent and `precision` leading bits pick
    /// the symbol, and the other bits follow it.
    pub fn ranged(first_index: usize, value: usize, precision: u32) -> Self {
        let extra_bits = (value | 1).ilog2().saturating_sub(precision);
        let index = first_index + ((extra_bits as usize) << precision) + (value >> extra_bits);
        let extra = value & ((1 << extra_bits) - 1);
        Self { index: index as u16, extra: extra as u32, extra_bits: extra_bits as u8 }
    }

    pub fn encode(self, codes: &[Code]) -> Bits {
        let Code { bits, length } = codes[usize::from(self.index)];
        (u64::from(bits) | u64::from(self.extra) << length, length + self.extra_bits)
    }
}

/// The lengths of a code's words as symbols, and the code-length code that encodes those.
pub(crate) fn describe(codes: &[Code]) -> (Vec<CodeSymbol>, Vec<Code>) {
    let mut symbols = Vec::new();
    let runs = codes.chunk_by(|a, b| (a.length, b.length) == (0, 0));
    for run in runs.flat_map(|run| run.chunks(138)) {
        match run.len() as u32 {
            zeros @ 11.. => {
                symbols.push(CodeSymbol { index: 18, extra: zeros - 11, extra_bits: 7 })
            }
            zeros @ 3.. => symbols.push(CodeSymbol { index: 17, extra: zeros - 3, extra_bits: 3 }),
            _ => symbols.extend(run.iter().map(|code| CodeSymbol::plain(code.length.into()))),
        }
    }

    let mut counts = [0; 19];
    for symbol in &symbols {
        counts[usize::from(symbol.index)] += 1;
    }
    (symbols, huffman::codes(&counts, 7))
}
