//! Literals and copies as symbols of the format's five alphabets.

use super::REPORT_INTERVAL;
use super::matcher::Step;
use crate::deflate::bit_writer::BitWriter;
use crate::deflate::symbol::CodeSymbol;
use crate::error::Result;

/// The kinds of symbols, in the order in which the file describes their codes.
#[derive(Clone, Copy)]
pub(super) enum Alphabet {
    /// Also has the lengths of copies, and the slots of the cache.
    Green,
    Red,
    Blue,
    Alpha,
    Distance,
}

const FIRST_LENGTH: usize = 256;
const FIRST_SLOT: usize = FIRST_LENGTH + 24;

/// The largest cache that the format allows.
const CACHE_BITS: u32 = 11;
const CACHE_MULTIPLIER: u32 = 0x1e35_a7bd;

/// Takes the symbols of an image.
pub(super) trait Sink {
    fn put(&mut self, alphabet: Alphabet, symbol: CodeSymbol);
    /// Learns the share of the image that has been put. An error stops the stream.
    fn reach(&mut self, done: f64) -> Result<()>;
}

pub(super) struct SymbolStream<'a, const N: usize> {
    pub pixels: &'a [[u8; N]],
    pub steps: &'a [Step],
    /// A cache of recent colours lets one symbol stand for four. 0 is none.
    pub cache_bits: u32,
}

impl<'a, const N: usize> SymbolStream<'a, N> {
    pub fn new(pixels: &'a [[u8; N]], steps: &'a [Step]) -> Self {
        Self { pixels, steps, cache_bits: if N == 1 { 0 } else { CACHE_BITS } }
    }

    pub fn alphabet_sizes(&self) -> [usize; 5] {
        [FIRST_SLOT + self.slot_count(), 256, 256, 256, 40]
    }

    pub fn describe_cache(&self, writer: &mut BitWriter) {
        match self.cache_bits {
            0 => writer.put((0, 1)),
            bits => writer.put((u64::from(bits) << 1 | 1, 5)),
        }
    }

    pub fn send(&self, sink: &mut impl Sink) -> Result<()> {
        let mut cache = vec![None; self.slot_count()];
        let mut at = 0;
        let mut next_report = 0;
        for step in self.steps {
            if at >= next_report {
                sink.reach(at as f64 / self.pixels.len() as f64)?;
                next_report = at + REPORT_INTERVAL;
            }
            let (literals, rest) = self.pixels[at..].split_at(step.literals.into());
            for pixel in literals {
                match self.slot(pixel) {
                    Some(slot) if cache[slot].replace(*pixel) == Some(*pixel) => {
                        sink.put(Alphabet::Green, CodeSymbol::plain(FIRST_SLOT + slot));
                    }
                    _ => send_literal(pixel, sink),
                }
            }
            let copied = &rest[..step.length.into()];
            if !copied.is_empty() {
                sink.put(Alphabet::Green, CodeSymbol::ranged(FIRST_LENGTH, copied.len() - 1, 1));
                sink.put(
                    Alphabet::Distance,
                    CodeSymbol::ranged(0, step.distance_number as usize, 1),
                );
            }
            for (slot, pixel) in copied.iter().map_while(|pixel| Some((self.slot(pixel)?, pixel))) {
                cache[slot] = Some(*pixel);
            }
            at += literals.len() + copied.len();
        }
        Ok(())
    }

    fn slot_count(&self) -> usize {
        if self.cache_bits == 0 { 0 } else { 1 << self.cache_bits }
    }

    /// Where the cache keeps a pixel, if there is a cache.
    fn slot(&self, pixel: &[u8]) -> Option<usize> {
        let &[red, green, blue, alpha] = pixel else { return None };
        let hash = u32::from_be_bytes([alpha, red, green, blue]).wrapping_mul(CACHE_MULTIPLIER);
        hash.checked_shr(32 - self.cache_bits).map(|slot| slot as usize)
    }
}

fn send_literal(pixel: &[u8], sink: &mut impl Sink) {
    let mut put = |alphabet, value: u8| sink.put(alphabet, CodeSymbol::plain(value.into()));
    if let &[red, green, blue, alpha] = pixel {
        put(Alphabet::Green, green);
        put(Alphabet::Red, red);
        put(Alphabet::Blue, blue);
        put(Alphabet::Alpha, alpha);
    } else {
        // Indices travel as green. The other channels never vary, so they take no bits.
        put(Alphabet::Green, pixel[0]);
    }
}
