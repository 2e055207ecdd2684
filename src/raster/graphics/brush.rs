//! Painting over samples.

use std::ops::Range;

use crate::color::{Color, Rgba};
use crate::deflate::for_each_run;
use crate::raster::Channels;
use crate::raster::blends::fill;
use crate::scene::{Paint, TINT};

#[derive(Clone, Copy, Debug)]
pub(super) enum Brush {
    /// A colour, and an opacity beside its own.
    Color(Color, f32),
    /// Black for white and white for black.
    Opposite,
}

/// A part of a row, in red, green, blue and perhaps alpha.
pub(in crate::raster) struct Samples<'a> {
    pub(super) bytes: &'a mut [u8],
    pub(super) channels: Channels,
}

impl Brush {
    pub fn new(paint: Paint) -> Self {
        match paint {
            Paint::Color(color) => Self::Color(color.light, 1.0),
            Paint::Tint(color) => Self::Color(color.light, TINT),
            Paint::Opposite => Self::Opposite,
        }
    }

    pub fn colors(self) -> Vec<Color> {
        match self {
            Self::Color(color, opacity) => {
                let [red, green, blue, alpha] = color.channels();
                vec![Color::rgba(red, green, blue, (f32::from(alpha) * opacity).ceil() as u8)]
            }
            Self::Opposite => Vec::new(),
        }
    }

    /// `coverage` says how much of each pixel to paint, out of 255.
    pub fn paint(self, coverage: &[u8], row: &mut Samples<'_>) {
        let color = match self {
            Self::Color(color, opacity) => Some(color.premultiplied().map(|part| part * opacity)),
            Self::Opposite => None,
        };
        let mut start = 0;
        for_each_run(coverage, 1, |share, length| {
            let pixels = start..start + length;
            start = pixels.end;
            match (share as u8, color) {
                (0, _) => {}
                (share, Some(color)) => {
                    let share = f32::from(share) / 255.0;
                    row.paint(pixels, color.map(|channel| channel * share));
                }
                (share, None) => row.invert(pixels, share),
            }
        });
    }
}

impl Samples<'_> {
    /// Paints a premultiplied colour over some pixels.
    pub(super) fn paint(&mut self, pixels: Range<usize>, color: [f32; 4]) {
        if color[3] < 0.5 / 255.0 {
            return;
        }
        let over = |beneath: Rgba| {
            let beneath = Color::from_channels(beneath).premultiplied();
            let mixed = |channel: usize| color[channel] + beneath[channel] * (1.0 - color[3]);
            Color::demultiply(std::array::from_fn(mixed))
        };
        match self.channels {
            Channels::Rgba => change(&mut self.bytes.as_chunks_mut().0[pixels], over),
            _ => change(&mut self.bytes.as_chunks_mut().0[pixels], |[red, green, blue]| {
                let [opaque @ .., _] = over([red, green, blue, u8::MAX]);
                opaque
            }),
        }
    }

    /// `share` is out of 255.
    fn invert(&mut self, pixels: Range<usize>, share: u8) {
        let size = self.channels as usize;
        for byte in &mut self.bytes[pixels.start * size..pixels.end * size] {
            let mixed = u16::from(*byte) * u16::from(!share) + u16::from(!*byte) * u16::from(share);
            *byte = (mixed / 255) as u8;
        }
    }
}

/// Replaces each pixel, working it out once for each run.
fn change<const N: usize>(pixels: &mut [[u8; N]], new: impl Fn([u8; N]) -> [u8; N]) {
    for run in pixels.chunk_by_mut(|one, next| one == next) {
        fill(run, new(run[0]));
    }
}
