//! Text, byte for byte as the judge accepts it.

use super::spec::{self, Cost, Encoder, Input, Spec};
use super::{Output, packed};
use crate::error::Result;
use crate::page::Raster;

pub(super) const SPEC: Spec = Spec {
    name: "text",
    extensions: &["txt"],
    media_type: "text/plain",
    is_binary: false,
    features: &[],
    longest_side: u64::MAX,
    input: Input::Raster(Encoder { check: spec::holds_all, cost, write }),
};

/// The eight characters of each byte of a packed row.
static SPELLINGS: [[u8; 8]; 256] = {
    let mut table = [[b' '; 8]; 256];
    let mut cell = 0;
    while cell < 256 * 8 {
        if (cell / 8) & (0x80 >> (cell % 8)) != 0 {
            table[cell / 8][cell % 8] = b'*';
        }
        cell += 1;
    }
    table
};

fn cost(raster: &Raster) -> Cost {
    Cost { bytes: raster.pixel_count() + u128::from(raster.height), ..Cost::default() }
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    packed::write_rows(raster, output, b"\n", |bits, length, text| {
        let end = text.len() + length;
        text.extend(bits.iter().flat_map(|&byte| SPELLINGS[usize::from(byte)]));
        text.truncate(end);
    })
}
