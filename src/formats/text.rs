//! Text, byte for byte as the judge accepts it, or in other characters.

use super::Output;
use crate::bitmap::sampling::ascii;
use crate::error::Result;
use crate::formats::shared::packed;
use crate::formats::shared::spec::{self, Cost, Encoder, Input, Spec};
use crate::raster::Raster;
use crate::values::Feature;

pub(super) const SPEC: Spec = Spec {
    name: "text",
    extensions: &["txt"],
    media_type: "text/plain",
    is_binary: false,
    features: &[Feature::Characters],
    longest_side: u64::MAX,
    input: Input::Raster(Encoder { check: spec::holds_all, cost, write }),
};

fn cost(raster: &Raster) -> Cost {
    let longest = raster.settings().characters.iter().flatten().map(String::len).max().unwrap_or(1);
    let bytes =
        raster.pixel_count().saturating_mul(longest as u128).saturating_add(raster.height.into());
    Cost { bytes, ..Cost::default() }
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    let Some(characters) = &raster.settings().characters else {
        return packed::write_rows(raster, output, 1, b"\n", ascii::expand);
    };
    packed::write_rows(raster, output, 8, b"\n", |indices, _, text| {
        for &index in indices {
            match characters[usize::from(index)].as_bytes() {
                &[byte] => text.push(byte),
                bytes => text.extend(bytes),
            }
        }
    })
}
