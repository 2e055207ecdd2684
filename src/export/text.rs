//! Text, byte for byte as the judge accepts it.

use super::format::{Cost, Spec};
use super::{Output, packed};
use crate::canvas::Canvas;
use crate::error::Result;

pub(super) const SPEC: Spec = Spec {
    name: "text",
    extensions: &["txt"],
    is_binary: false,
    features: &[],
    longest_side: u64::MAX,
    cost: |canvas| Ok(Cost { bytes: (canvas.x.pixels + 1) * canvas.y.pixels, ..Cost::default() }),
    write,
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

fn write(canvas: &Canvas<'_>, output: &Output<'_>) -> Result<()> {
    packed::write_rows(canvas, output, b"\n", |bits, length, text| {
        let end = text.len() + length;
        text.extend(bits.iter().flat_map(|&byte| SPELLINGS[usize::from(byte)]));
        text.truncate(end);
    })
}
