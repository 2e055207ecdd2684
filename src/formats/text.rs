//! Text, byte for byte as the judge accepts it.

use super::Output;
use crate::bitmap::raster::ascii;
use crate::error::Result;
use crate::formats::shared::packed;
use crate::formats::shared::spec::{self, Cost, Encoder, Input, Spec};
use crate::scene::Raster;

pub(super) const SPEC: Spec = Spec {
    name: "text",
    extensions: &["txt"],
    media_type: "text/plain",
    is_binary: false,
    features: &[],
    longest_side: u64::MAX,
    input: Input::Raster(Encoder { check: spec::holds_all, cost, write }),
};

fn cost(raster: &Raster) -> Cost {
    Cost { bytes: raster.pixel_count() + u128::from(raster.height), ..Cost::default() }
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    packed::write_rows(raster, output, b"\n", ascii::expand)
}
