//! Literals and copies written as one deflate block with its own codes (RFC 1951, section 3.2.7).

use super::bit_writer::BitWriter;
use super::huffman::{self, Code};
use super::symbol::{self, CodeSymbol};

pub(super) const SHORTEST_COPY: usize = 3;
pub(super) const LONGEST_COPY: usize = 258;
pub(super) const FARTHEST_COPY: usize = 32_768;

const END_OF_BLOCK: usize = 256;
/// The order in which a block's header gives the lengths of the code-length code.
const HEADER_ORDER: [usize; 19] =
    [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/// A literal byte, or the same copy some number of times in a row.
#[derive(Clone, Copy)]
pub(super) struct Token {
    head: CodeSymbol,
    distance: Option<CodeSymbol>,
    times: u32,
}

impl Token {
    pub fn literal(byte: u8) -> Self {
        Self { head: CodeSymbol::plain(byte.into()), distance: None, times: 1 }
    }

    pub fn copies(length: usize, distance: usize, times: usize) -> Self {
        let head = match length {
            LONGEST_COPY => CodeSymbol::plain(285),
            _ => CodeSymbol::ranged(257, length - SHORTEST_COPY, 2),
        };
        Self { head, distance: Some(CodeSymbol::ranged(0, distance - 1, 1)), times: times as u32 }
    }
}

/// Takes a band's tokens, and writes them as blocks.
#[derive(Default)]
pub(super) struct BlockWriter {
    tokens: Vec<Token>,
    blocks: Vec<u8>,
}

impl BlockWriter {
    #[inline]
    pub fn push(&mut self, token: Token) {
        // A block ends here, so that a noisy band takes no more memory than any other.
        const MOST_TOKENS: usize = 1 << 16;
        if self.tokens.len() == MOST_TOKENS {
            self.end_block();
        }
        self.tokens.push(token);
    }

    fn end_block(&mut self) {
        self.blocks.extend(encode(&self.tokens));
        self.tokens.clear();
    }

    /// Returns the blocks, and is ready for another band.
    pub fn finish(&mut self) -> Vec<u8> {
        self.end_block();
        std::mem::take(&mut self.blocks)
    }
}

/// A block that is not the last, followed by an empty stored one to reach a byte boundary.
fn encode(tokens: &[Token]) -> Vec<u8> {
    let mut head_counts = [0; 286];
    let mut distance_counts = [0; 30];
    head_counts[END_OF_BLOCK] = 1;
    for token in tokens {
        head_counts[usize::from(token.head.index)] += token.times;
        if let Some(distance) = token.distance {
            distance_counts[usize::from(distance.index)] += token.times;
        }
    }
    let heads = huffman::codes(&head_counts, 15);
    let distances = huffman::codes(&distance_counts, 15);

    let mut writer = BitWriter::default();
    write_header(&mut writer, &heads, &distances);
    for token in tokens {
        let (mut bits, mut count) = token.head.encode(&heads);
        if let Some(distance) = token.distance {
            let (more, more_count) = distance.encode(&distances);
            bits |= more << count;
            count += more_count;
        }
        writer.repeat((bits, count), token.times);
    }

    writer.put(CodeSymbol::plain(END_OF_BLOCK).encode(&heads));
    // The stored block: its header, then a length of 0 and the complement of that.
    writer.put((0, 3));
    let mut bytes = writer.finish();
    bytes.extend([0, 0, 0xff, 0xff]);
    bytes
}

fn write_header(writer: &mut BitWriter, heads: &[Code], distances: &[Code]) {
    let used =
        |codes: &[Code]| codes.iter().rposition(|code| code.length > 0).map_or(0, |last| last + 1);
    let heads = &heads[..used(heads)];
    let distances = &distances[..used(distances)];
    let (symbols, codes) = symbol::describe(&[heads, distances].concat());
    let ordered = HEADER_ORDER.map(|symbol| codes[symbol]);
    let ordered = &ordered[..used(&ordered).max(4)];

    // Not the last block, and with codes of its own.
    writer.put((0b100, 3));
    writer.put((heads.len() as u64 - 257, 5));
    writer.put((distances.len() as u64 - 1, 5));
    writer.put((ordered.len() as u64 - 4, 4));
    for code in ordered {
        writer.put((code.length.into(), 3));
    }
    for symbol in symbols {
        writer.put(symbol.encode(&codes));
    }
}
