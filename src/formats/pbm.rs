//! Binary PBM, whose rows are packed just as the bitmap's are.

use super::Output;
use crate::error::Result;
use crate::formats::shared::packed;
use crate::formats::shared::spec::{self, Cost, Encoder, Input, Spec};
use crate::raster::Raster;
use crate::values::Feature::{Lines, Marks};

pub(super) const SPEC: Spec = Spec {
    name: "PBM",
    extensions: &["pbm"],
    media_type: "image/x-portable-bitmap",
    is_binary: true,
    features: &[Marks, Lines],
    // The format has no limit, but Netpbm reads a side into an `int`.
    longest_side: i32::MAX as u64,
    input: Input::Raster(Encoder { check: spec::holds_all, cost, write }),
};

fn cost(raster: &Raster) -> Cost {
    Cost { bytes: u128::from(raster.row_bytes()) * u128::from(raster.height), ..Cost::default() }
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    output.put(format!("P4\n{} {}\n", raster.width, raster.height).as_bytes())?;
    packed::write_rows(raster, output, 1, b"", |bits, _, bytes| bytes.extend(bits))
}
