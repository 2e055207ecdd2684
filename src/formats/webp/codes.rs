//! The five prefix codes of an image: counting their symbols, describing them, and using them.

use super::symbols::{Alphabet, Sink, SymbolStream};
use crate::deflate::bit_writer::BitWriter;
use crate::deflate::huffman::{self, Code};
use crate::deflate::symbol::{self, CodeSymbol};
use crate::error::Result;

/// The order in which a description gives the lengths of the code-length code.
const DESCRIPTION_ORDER: [usize; 19] =
    [17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// How often each symbol of each alphabet occurs.
pub(super) struct Counts {
    symbols: [Vec<u32>; 5],
    extra_bits: u64,
}

impl Counts {
    pub fn of<const N: usize>(
        stream: &SymbolStream<'_, N>,
        report: impl Fn(f64) -> Result<()>,
    ) -> Result<Self> {
        let counts =
            Self { symbols: stream.alphabet_sizes().map(|size| vec![0; size]), extra_bits: 0 };
        let mut counter = SymbolTally { counts, report };
        stream.send(&mut counter)?;
        Ok(counter.counts)
    }
}

struct SymbolTally<Report> {
    counts: Counts,
    report: Report,
}

impl<Report: Fn(f64) -> Result<()>> Sink for SymbolTally<Report> {
    fn put(&mut self, alphabet: Alphabet, symbol: CodeSymbol) {
        self.counts.symbols[alphabet as usize][usize::from(symbol.index)] += 1;
        self.counts.extra_bits += u64::from(symbol.extra_bits);
    }

    fn reach(&mut self, done: f64) -> Result<()> {
        (self.report)(done)
    }
}

pub(super) struct Codes([PrefixCode; 5]);

impl Codes {
    pub fn new(counts: &Counts) -> Self {
        Self(counts.symbols.each_ref().map(|counts| PrefixCode::new(counts)))
    }

    pub fn describe(&self, writer: &mut BitWriter) {
        self.0.iter().for_each(|code| code.describe(writer));
    }

    /// How many bits the counted symbols take. The file states its length before them.
    pub fn bit_count(&self, counts: &Counts) -> u64 {
        let words = self.0.iter().flat_map(|code| &code.words);
        let bits = |(word, &count): (&Code, &u32)| u64::from(word.length) * u64::from(count);
        words.zip(counts.symbols.iter().flatten()).map(bits).sum::<u64>() + counts.extra_bits
    }

    /// Writes the symbols. Now and then, `reach` gets the writer and the share that is done.
    pub fn write<const N: usize>(
        &self,
        stream: &SymbolStream<'_, N>,
        writer: &mut BitWriter,
        reach: impl Fn(&mut BitWriter, f64) -> Result<()>,
    ) -> Result<()> {
        stream.send(&mut SymbolWriter { codes: self, writer, reach })
    }
}

struct SymbolWriter<'a, Reach> {
    codes: &'a Codes,
    writer: &'a mut BitWriter,
    reach: Reach,
}

impl<Reach: Fn(&mut BitWriter, f64) -> Result<()>> Sink for SymbolWriter<'_, Reach> {
    fn put(&mut self, alphabet: Alphabet, symbol: CodeSymbol) {
        self.writer.put(symbol.encode(&self.codes.0[alphabet as usize].words));
    }

    fn reach(&mut self, done: f64) -> Result<()> {
        (self.reach)(self.writer, done)
    }
}

struct PrefixCode {
    words: Vec<Code>,
    /// A symbol that is alone in its alphabet takes no bits.
    only_symbol: Option<u8>,
}

impl PrefixCode {
    fn new(counts: &[u32]) -> Self {
        let mut used = (0..counts.len()).filter(|&symbol| counts[symbol] > 0);
        let first = used.next().unwrap_or(0);
        let only_symbol = u8::try_from(first).ok().filter(|_| used.next().is_none());
        let words = match only_symbol {
            Some(_) => vec![Code::default(); counts.len()],
            None => huffman::codes(counts, 15),
        };
        Self { words, only_symbol }
    }

    fn describe(&self, writer: &mut BitWriter) {
        match self.only_symbol {
            // A simple code of one symbol, which is given in 1 bit or in 8.
            Some(symbol @ ..=1) => writer.put((u64::from(symbol) << 3 | 0b001, 4)),
            Some(symbol) => writer.put((u64::from(symbol) << 3 | 0b101, 11)),
            None => self.describe_lengths(writer),
        }
    }

    fn describe_lengths(&self, writer: &mut BitWriter) {
        let (symbols, codes) = symbol::describe(&self.words);
        let lengths = DESCRIPTION_ORDER.map(|symbol| codes[symbol].length);
        let count = (lengths.iter().rposition(|&length| length > 0).unwrap_or(0) + 1).max(4);
        // Not a simple code.
        writer.put((0, 1));
        writer.put((count as u64 - 4, 4));
        lengths[..count].iter().for_each(|&length| writer.put((length.into(), 3)));
        // Every symbol of the alphabet has its length given.
        writer.put((0, 1));
        symbols.into_iter().for_each(|symbol| writer.put(symbol.encode(&codes)));
    }
}
