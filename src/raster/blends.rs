//! Pixels that mix several colours, from the mean weights of their inks.

use std::ops::Range;

use super::darkening::Darkening;
use super::panel::Panel;
use crate::bitmap::Ink;
use crate::bitmap::sampling::EdgeRow;
use crate::color::{Color, Rgba};

#[derive(Clone, Copy, Debug)]
pub(super) struct Blends {
    has_alpha: bool,
    /// A pixel that is wholly transparent.
    hidden: Rgba,
    /// Premultiplied and from 0 to 1, since those are linear in area.
    background: [f32; 4],
}

impl Blends {
    pub fn new(background: Color, has_alpha: bool, hidden: Rgba) -> Self {
        Self { has_alpha, hidden, background: background.premultiplied() }
    }

    /// For each of a panel's inks, what it adds to the background. A panel that is darkened gets
    /// its own paint instead, which [`darkened`](Self::darkened) turns into that.
    pub fn weights(self, panel: &Panel) -> impl Fn(Ink) -> [f32; 4] {
        move |ink| {
            let paint = panel.color(ink).premultiplied();
            if panel.darkening.is_some() { paint } else { self.added(paint) }
        }
    }

    /// The function from a mean of paint to what it adds to the background, once it is darkened.
    pub fn darkened(self, darkening: Darkening) -> impl Fn([f32; 4]) -> [f32; 4] + Copy {
        let darkened = darkening.of_paint();
        move |paint| self.added(darkened(paint))
    }

    #[inline]
    fn added(&self, paint: [f32; 4]) -> [f32; 4] {
        std::array::from_fn(|channel| paint[channel] - self.background[channel] * paint[3])
    }

    /// Fills the first pixels of a row with the background.
    pub fn clear(&self, count: usize, row: &mut [u8]) {
        match self.has_alpha {
            true => fill(&mut row.as_chunks_mut().0[..count], self.translucent([0.0; 4])),
            false => fill(&mut row.as_chunks_mut().0[..count], self.opaque([0.0; 4])),
        }
    }

    /// Writes the pixels that have these mean weights.
    pub fn write(
        &self,
        means: impl Iterator<Item = [f32; 4]>,
        pixels: Range<usize>,
        row: &mut [u8],
    ) {
        if self.has_alpha {
            let pixels = row.as_chunks_mut().0[pixels].iter_mut();
            pixels.zip(means).for_each(|(pixel, mean)| *pixel = self.translucent(mean));
        } else {
            let pixels = row.as_chunks_mut().0[pixels].iter_mut();
            pixels.zip(means).for_each(|(pixel, mean)| *pixel = self.opaque(mean));
        }
    }

    /// Writes the pixels from `at` on, whose mean weights come in stretches.
    pub fn fill(
        &self,
        means: &mut EdgeRow<4>,
        adjust: impl Fn([f32; 4]) -> [f32; 4],
        at: usize,
        row: &mut [u8],
    ) {
        if self.has_alpha {
            let row = &mut row.as_chunks_mut().0[at..];
            means.drain(|pixels, mean| fill(&mut row[pixels], self.translucent(adjust(mean))));
        } else {
            let row = &mut row.as_chunks_mut().0[at..];
            means.drain(|pixels, mean| fill(&mut row[pixels], self.opaque(adjust(mean))));
        }
    }

    #[inline]
    fn opaque(&self, mean: [f32; 4]) -> [u8; 3] {
        let level =
            |channel: usize| truncated((self.background[channel] + mean[channel]) * 255.0 + 0.5);
        // `array::map` would not be inlined, and this runs for every pixel.
        [level(0), level(1), level(2)]
    }

    #[inline]
    fn translucent(&self, mean: [f32; 4]) -> [u8; 4] {
        let pixel =
            Color::demultiply([0, 1, 2, 3].map(|channel| self.background[channel] + mean[channel]));
        if pixel[3] == 0 { self.hidden } else { pixel }
    }
}

/// `level as u8` for a level from 0 to 256, without the checks that keep that from being
/// vectorised.
#[inline]
fn truncated(level: f32) -> u8 {
    // Adding this leaves the whole part just above the lowest 24 bits.
    const SHIFTER: f64 = (1 << 28) as f64;
    ((f64::from(level) + SHIFTER).to_bits() >> 24) as u8
}

/// `pixels.fill(pixel)`, but fast for pixels of three bytes too.
#[inline]
pub(super) fn fill<const N: usize>(pixels: &mut [[u8; N]], pixel: [u8; N]) {
    const SHORT: usize = 32;
    if let [only] = pixels {
        *only = pixel;
        return;
    }
    let mut done = SHORT.min(pixels.len());
    pixels[..done].fill(pixel);
    while done < pixels.len() {
        pixels.copy_within(..done.min(pixels.len() - done), done);
        done *= 2;
    }
}

/// Moves each pixel of a row this share of the way to that of another.
pub(super) fn fade(row: &mut [u8], toward: &[u8], share: f32, has_alpha: bool) {
    if has_alpha {
        let pairs = row.as_chunks_mut().0.iter_mut().zip(toward.as_chunks().0);
        for (pixel, &other) in pairs.filter(|(pixel, other)| pixel != other) {
            let [from, to] =
                [*pixel, other].map(|pixel| Color::from_channels(pixel).premultiplied());
            let mixed = |channel: usize| from[channel] + (to[channel] - from[channel]) * share;
            *pixel = Color::demultiply(std::array::from_fn(mixed));
        }
    } else {
        // In 256ths, so that the sum fits 16 bits.
        let share = (share * 256.0).round() as u16;
        for (level, &other) in row.iter_mut().zip(toward) {
            *level =
                ((u16::from(*level) * (256 - share) + u16::from(other) * share + 128) >> 8) as u8;
        }
    }
}
