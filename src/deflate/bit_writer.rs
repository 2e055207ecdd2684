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

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(&self.pending.to_le_bytes()[..self.pending_count.div_ceil(8).into()]);
        self.bytes
    }
}
