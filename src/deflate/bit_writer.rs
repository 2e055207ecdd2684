//! Packs bits into bytes, from the lowest place up.

/// Some bits, the first in the lowest place, and their number.
pub(crate) type Bits = (u64, u8);

#[derive(Default)]
pub(crate) struct BitWriter {
    bytes: Vec<u8>,
    pending: u64,
    pending_count: u8,
}

impl BitWriter {
    pub fn put(&mut self, (bits, count): Bits) {
        self.pending |= bits << self.pending_count;
        self.pending_count += count;
        if self.pending_count >= 64 {
            self.bytes.extend(self.pending.to_le_bytes());
            self.pending_count -= 64;
            self.pending = bits >> (count - self.pending_count);
        }
    }

    /// Puts the same bits so many times, doubling them while they fit a word.
    #[inline]
    pub fn repeat(&mut self, (mut bits, mut count): Bits, mut times: u32) {
        while times > 1 && count < 32 {
            if times % 2 == 1 {
                self.put((bits, count));
            }
            bits |= bits << count;
            count *= 2;
            times /= 2;
        }
        for _ in 0..times {
            self.put((bits, count));
        }
    }

    /// The number of bits that have been put and not taken.
    pub fn bit_count(&self) -> u64 {
        8 * self.bytes.len() as u64 + u64::from(self.pending_count)
    }

    /// Takes the bytes that are ready, so that a long stream need not be held.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.bytes)
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(&self.pending.to_le_bytes()[..self.pending_count.div_ceil(8).into()]);
        self.bytes
    }
}
