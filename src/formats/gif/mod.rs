//! GIF, through the codec that `image` wraps: the wrapper takes no palette, so it needs several
//! times the memory and twice the time to find ours again.

mod colors;

use gif::{DisposalMethod, Frame, Repeat};

use super::Output;
use super::samples::DRAWING_SHARE;
use super::spec::{Cost, Encoder, Input, Spec};
use crate::error::{Error, Request, Result};
use crate::memory::reserved;
use crate::options::Feature::{Animation, Colors, Shades, Transparency};
use crate::page::Raster;
use colors::Reduced;

pub(super) const SPEC: Spec = Spec {
    name: "GIF",
    extensions: &["gif"],
    media_type: "image/gif",
    is_binary: true,
    features: &[Colors, Shades, Transparency, Animation],
    longest_side: 65_535,
    input: Input::Raster(Encoder { check, cost, write }),
};

const TICK_MS: u16 = 10;

fn check(raster: &Raster) -> Result<()> {
    let delay = raster.delay.unwrap_or(0);
    if !delay.is_multiple_of(TICK_MS) {
        return Err(Request::Delay { format: SPEC.name, delay, tick: TICK_MS }.error());
    }
    Ok(())
}

fn cost(raster: &Raster) -> Cost {
    Cost::in_memory(raster, 1)
}

fn write(raster: &Raster, output: &Output<'_>) -> Result<()> {
    let (width, height) = (raster.width as u16, raster.height as u16);
    // Blends take one pass more, to find their colours.
    let (palette, first_pass) = (&raster.pixels.palette, usize::from(!raster.pixels.is_indexed()));
    let passes = first_pass + raster.frames.len();
    let reduced =
        (first_pass > 0).then(|| Reduced::new(raster, |done| output.progress_of(0, passes, done)));
    let mut reduced = reduced.transpose()?;
    let colors: Vec<u8> = match &reduced {
        Some(reduced) => reduced.colors.concat(),
        None => palette.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect(),
    };
    let mut encoder = gif::Encoder::new(output, width, height, &colors).map_err(Error::encoder)?;
    if raster.delay.is_some() {
        encoder.set_repeat(Repeat::Infinite).map_err(Error::encoder)?;
    }
    let delay = raster.delay.unwrap_or(0) / TICK_MS;
    for (index, frame) in raster.frames.iter().enumerate() {
        let mut indices = reserved(raster.width * raster.height)?;
        raster.for_each_row(frame, |y, row| {
            match &mut reduced {
                Some(reduced) => {
                    indices.extend(row.as_chunks().0.iter().map(|&color| reduced.nearest(color)))
                }
                None => indices.extend(row),
            }
            output.progress_of(
                first_pass + index,
                passes,
                y as f64 / raster.height as f64 * DRAWING_SHARE,
            )
        })?;
        let frame = Frame {
            width,
            height,
            delay,
            buffer: indices.into(),
            transparent: palette.iter().position(|color| color[3] == 0).map(|index| index as u8),
            // Otherwise the frame before would show through transparent pixels.
            dispose: DisposalMethod::Background,
            ..Frame::default()
        };
        encoder.write_frame(&frame).map_err(Error::encoder)?;
    }
    encoder.into_inner().map(drop).map_err(Error::encoder)
}
