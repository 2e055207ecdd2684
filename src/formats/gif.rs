//! GIF, streamed a row at a time. `weezl` is the LZW encoder of the `gif` crate, which itself wants
//! a whole frame in memory.

use weezl::{BitOrder, LzwStatus};

use super::Output;
use crate::error::{Error, Result};
use crate::formats::shared::spec::{Cost, Encoder, Input, Spec};
use crate::raster::{Pixels, Raster};
use crate::values::Feature::{Animation, Colors, Lines, Marks, Shades, Transparency};

pub(super) const SPEC: Spec = Spec {
    name: "GIF",
    extensions: &["gif"],
    media_type: "image/gif",
    is_binary: true,
    features: &[Colors, Shades, Transparency, Animation, Marks, Lines],
    longest_side: 65_535,
    input: Input::Raster(Encoder { check, cost: |_| Cost::default(), write }),
};

const TICK_MS: u16 = 10;

/// The flag for a global palette, with eight bits for each channel.
const HAS_PALETTE: u8 = 0xf0;
/// The flag that clears a frame before the next, or it would show through transparent pixels.
const CLEARS_ITSELF: u8 = 2 << 2;
const LOOP_FOR_EVER: &[u8] = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0";

fn check(raster: &Raster) -> Result<()> {
    let mut delays =
        raster.settings().motion.timing().into_iter().flat_map(|timing| timing.delays());
    if let Some((key, delay)) = delays.find(|(_, delay)| !delay.is_multiple_of(TICK_MS)) {
        let nearest = (delay - delay % TICK_MS).max(2 * TICK_MS);
        let hint = format!("use a multiple of {TICK_MS}, such as {nearest}, or write PNG");
        return Err(
            Error::invalid(format!("GIF cannot hold a delay of {delay} ms"), hint).for_option(key)
        );
    }
    Ok(())
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    let raster = &*raster.with_palette(|| output.progress(0.0))?;
    let Pixels::Indexed(palette) = &raster.pixels else { unreachable!("it was given a palette") };
    let bits = palette.len().next_power_of_two().ilog2().max(1) as u8;
    let mut colors: Vec<[u8; 3]> = palette.iter().map(|&[rgb @ .., _]| rgb).collect();
    colors.resize(1 << bits, [0; 3]);
    let size = [raster.width, raster.height].map(|side| (side as u16).to_le_bytes()).concat();
    output.put(
        &[b"GIF89a", &size[..], &[HAS_PALETTE | (bits - 1), 0, 0], colors.as_flattened()].concat(),
    )?;
    if raster.settings().motion.timing().is_some() {
        output.put(LOOP_FOR_EVER)?;
    }

    let transparent = palette.iter().position(|color| color[3] == 0);
    let flags = CLEARS_ITSELF | u8::from(transparent.is_some());
    let transparent = transparent.unwrap_or(0) as u8;
    for (index, frame) in raster.frames().enumerate() {
        let delay = (raster.delay(index) / TICK_MS).to_le_bytes();
        output.put(&[0x21, 0xf9, 4, flags, delay[0], delay[1], transparent, 0])?;
        output.put(&[&[0x2c, 0, 0, 0, 0], &size[..], &[0, bits.max(2)]].concat())?;
        let mut codes = LzwWriter::new(bits.max(2), output);
        raster.for_each_row(&frame?, |y, row| {
            codes.put(row)?;
            output.progress_of(index, raster.frames().len(), y as f64 / raster.height as f64)
        })?;
        codes.finish()?;
    }
    output.put(b";")
}

/// A frame's compressed pixels, in blocks that each start with their length.
struct LzwWriter<'a, 'b> {
    encoder: weezl::encode::Encoder,
    block: [u8; 256],
    length: usize,
    output: &'a Output<'b>,
}

impl<'a, 'b> LzwWriter<'a, 'b> {
    fn new(bits: u8, output: &'a Output<'b>) -> Self {
        Self {
            encoder: weezl::encode::Encoder::new(BitOrder::Lsb, bits),
            block: [0; 256],
            length: 0,
            output,
        }
    }

    fn put(&mut self, mut indices: &[u8]) -> Result<()> {
        while !indices.is_empty() {
            self.advance(&mut indices)?;
        }
        Ok(())
    }

    fn advance(&mut self, indices: &mut &[u8]) -> Result<LzwStatus> {
        let step = self.encoder.encode_bytes(indices, &mut self.block[1 + self.length..]);
        *indices = &indices[step.consumed_in..];
        self.length += step.consumed_out;
        if self.length == usize::from(u8::MAX) {
            self.end_block()?;
        }
        step.status.map_err(Error::encoder)
    }

    fn end_block(&mut self) -> Result<()> {
        self.block[0] = self.length as u8;
        self.output.put(&self.block[..=std::mem::take(&mut self.length)])
    }

    fn finish(mut self) -> Result<()> {
        self.encoder.finish();
        while !matches!(self.advance(&mut &[][..])?, LzwStatus::Done) {}
        if self.length > 0 {
            self.end_block()?;
        }
        // An empty block ends the frame.
        self.end_block()
    }
}
