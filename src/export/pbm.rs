//! Binary PBM, whose rows are packed just as the bitmap's are.

use super::format::{Cost, Spec};
use super::{Output, packed};
use crate::canvas::Canvas;
use crate::error::Result;

pub(super) const SPEC: Spec = Spec {
    name: "PBM",
    extensions: &["pbm"],
    is_binary: true,
    features: &[],
    // The format has no limit, but Netpbm reads a side into an `int`.
    longest_side: i32::MAX as u64,
    cost: |canvas| {
        Ok(Cost { bytes: canvas.x.pixels.div_ceil(8) * canvas.y.pixels, ..Cost::default() })
    },
    write,
};

fn write(canvas: &Canvas<'_>, output: &Output<'_>) -> Result<()> {
    output.put(format!("P4\n{} {}\n", canvas.width(), canvas.height()).as_bytes())?;
    packed::write_rows(canvas, output, b"", |bits, _, bytes| bytes.extend(bits))
}
