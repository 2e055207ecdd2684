//! GIF, through the codec that `image` wraps: the wrapper takes no palette, so it needs several
//! times the memory and twice the time to find ours again.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::format::{Cost, Spec};
use super::samples::DRAWING_SHARE;
use super::{Output, limits};
use crate::canvas::Canvas;
use crate::error::{Error, Result};
use crate::options::Feature::{Animation, Colors, Shades, Transparency};

pub(super) const SPEC: Spec = Spec {
    name: "GIF",
    extensions: &["gif"],
    is_binary: true,
    features: &[Colors, Shades, Transparency, Animation],
    longest_side: 65_535,
    cost,
    write,
};

const TICK_MS: u16 = 10;

fn cost(canvas: &Canvas<'_>) -> Result<Cost> {
    let delay = canvas.delay_ms();
    if !delay.is_multiple_of(TICK_MS) {
        let near = (delay - delay % TICK_MS).max(TICK_MS);
        return Err(Error::invalid(format!("GIF cannot hold a delay of {delay} ms"))
            .with_hint(format!("use a multiple of {TICK_MS}, such as {near}, or write PNG")));
    }
    Ok(limits::in_memory(canvas, 1))
}

fn write(canvas: &Canvas<'_>, output: &Output<'_>) -> Result<()> {
    let (width, height) = (canvas.width() as u16, canvas.height() as u16);
    let palette = canvas.palette();
    let colors: Vec<u8> = palette.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    let mut encoder = Encoder::new(output, width, height, &colors).map_err(Error::encoder)?;
    let mut delay = 0;
    if canvas.options.animate {
        encoder.set_repeat(Repeat::Infinite).map_err(Error::encoder)?;
        delay = canvas.delay_ms() / TICK_MS;
    }
    let views = canvas.frame_views();
    for (index, &view) in views.iter().enumerate() {
        let progress =
            |done: f64| output.progress((index as f64 + done * DRAWING_SHARE) / views.len() as f64);
        let frame = Frame {
            width,
            height,
            delay,
            buffer: canvas.pixels(view, progress)?.into(),
            transparent: (palette[0][3] == 0).then_some(0),
            // Otherwise the frame before would show through transparent pixels.
            dispose: DisposalMethod::Background,
            ..Frame::default()
        };
        encoder.write_frame(&frame).map_err(Error::encoder)?;
    }
    encoder.into_inner().map(drop).map_err(Error::encoder)
}
