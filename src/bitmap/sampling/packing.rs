//! How inks are written as pixels.

use crate::bitmap::Ink;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Packing {
    /// The bits of a pixel: 1, 2, 4 or 8.
    pub bits: u8,
    /// The pixel for each ink. The background's is 0.
    pub values: [u8; 256],
}

impl Packing {
    /// Every ink as the highest value that a pixel has.
    pub fn filled(bits: u8) -> Self {
        let mut values = [u8::MAX >> (8 - bits); 256];
        values[0] = 0;
        Self { bits, values }
    }

    /// A byte full of pixels in one ink.
    pub(super) fn byte(&self, ink: Ink) -> u8 {
        self.values[usize::from(ink)] * (u8::MAX / (u8::MAX >> (8 - self.bits)))
    }
}
