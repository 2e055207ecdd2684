//! Decoded pictures, and the ways to compare two of them.

use std::io::Cursor;
use std::time::Duration;

use fractal_export::Format;
use image::codecs::png::PngDecoder;
use image::{Rgba, RgbaImage};

use super::Verdict;
use crate::support::pixels;

pub const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
pub const WHITE: Rgba<u8> = Rgba([255; 4]);

/// The side of the squares whose mean colours are compared.
const PATCH: usize = 3;
/// For a channel of such a mean, out of 255. A missing grey line of one pixel changes it by 42.
const PATCH_TOLERANCE: u8 = 16;

pub struct Frame {
    /// A wholly transparent pixel is all zeros.
    pub image: RgbaImage,
    /// Zero in a still PNG.
    pub delay: Duration,
}

pub fn frames(file: &[u8], format: Format) -> Vec<Frame> {
    let is_animated = match format {
        Format::Png => PngDecoder::new(Cursor::new(file)).unwrap().is_apng().unwrap(),
        Format::Gif => file.windows(8).any(|bytes| bytes == b"NETSCAPE"),
        _ => false,
    };
    let frame = |delay: Duration, mut image: RgbaImage| {
        let samples = image.as_chunks_mut::<4>().0.iter_mut();
        samples.filter(|pixel| pixel[3] == 0).for_each(|pixel| *pixel = [0; 4]);
        Frame { image, delay }
    };
    if !is_animated {
        return vec![frame(Duration::ZERO, pixels::decode(file))];
    }
    let decoded = pixels::frames(file, format).into_iter();
    decoded.map(|decoded| frame(decoded.delay().into(), decoded.into_buffer())).collect()
}

/// Compares two animations, or two still pictures.
pub fn each_frame(
    actual: &[Frame],
    expected: &[Frame],
    compare: impl Fn(&RgbaImage, &RgbaImage) -> Verdict,
) -> Verdict {
    let [delays, expected_delays] = [actual, expected]
        .map(|frames| frames.iter().map(|frame| frame.delay.as_millis()).collect::<Vec<_>>());
    if delays != expected_delays {
        return Err(format!("the frames last {delays:?} ms, not {expected_delays:?}"));
    }
    actual.iter().zip(expected).enumerate().try_for_each(|(index, (actual, expected))| {
        compare(&actual.image, &expected.image).map_err(|fault| format!("frame {index}: {fault}"))
    })
}

/// No channel of any pixel is off by more than the tolerance.
pub fn same_pixels(actual: &RgbaImage, expected: &RgbaImage, tolerance: u8) -> Verdict {
    if actual.dimensions() != expected.dimensions() {
        return Err(format!(
            "the size is {:?}, not {:?}",
            actual.dimensions(),
            expected.dimensions()
        ));
    } else if actual.as_raw() == expected.as_raw() {
        return Ok(());
    }
    let mut samples = actual.iter().zip(expected.iter());
    samples.position(|(one, other)| one.abs_diff(*other) > tolerance).map_or(Ok(()), |sample| {
        let pixel = sample as u32 / 4;
        let (x, y) = (pixel % actual.width(), pixel / actual.width());
        Err(format!("{x},{y} is {:?}, not {:?}", actual[(x, y)].0, expected[(x, y)].0))
    })
}

/// How two pictures may differ, in pixels.
#[derive(Clone, Copy, Default)]
pub struct Leeway {
    /// How far an edge may move.
    pub reach: usize,
    /// The width of the border in which anything goes.
    pub rim: usize,
}

/// Pixels whose colours are multiplied by their opacity, so that they can be averaged.
#[derive(Clone)]
pub struct Light {
    width: usize,
    /// How many of these pixels lie along one of the page.
    zoom: usize,
    samples: Vec<u8>,
}

impl Light {
    pub fn new(image: &RgbaImage, zoom: usize) -> Self {
        let mut samples = image.as_raw().clone();
        for pixel in samples.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] < 255) {
            let dim = |channel: u8| (u32::from(channel) * u32::from(pixel[3]) / 255) as u8;
            *pixel = [dim(pixel[0]), dim(pixel[1]), dim(pixel[2]), pixel[3]];
        }
        Self { width: image.width() as usize, zoom, samples }
    }

    pub fn on_white(mut self) -> Self {
        for pixel in self.samples.as_chunks_mut::<4>().0 {
            *pixel = pixel.map(|channel| channel.saturating_add(255 - pixel[3]));
        }
        self
    }

    /// Black in each pixel of the page that has any ink on white, however faint.
    pub fn inked(self) -> Self {
        let mut light = self.shrunk(1).on_white();
        for pixel in light.samples.as_chunks_mut::<4>().0 {
            *pixel = if pixel[1] < 254 { BLACK.0 } else { WHITE.0 };
        }
        light
    }

    /// The mean of each square of the page's pixels. Those at the edges may be smaller.
    fn shrunk(&self, side: usize) -> Self {
        let side = side * self.zoom;
        let mut samples = Vec::new();
        for band in self.samples.chunks(4 * self.width * side) {
            let mut columns = vec![0_u32; 4 * self.width];
            for row in band.chunks(4 * self.width) {
                (0..row.len()).for_each(|at| columns[at] += u32::from(row[at]));
            }
            for square in columns.as_chunks::<4>().0.chunks(side) {
                let count = (square.len() * band.len() / (4 * self.width)) as u32;
                for channel in 0..4 {
                    let sum: u32 = square.iter().map(|column| column[channel]).sum();
                    samples.push(((sum + count / 2) / count) as u8);
                }
            }
        }
        Self { width: self.width.div_ceil(side), zoom: 1, samples }
    }

    /// Each sample as the least, or the greatest, of those within `reach` pixels of the page. In a
    /// fine drawing, a gap thinner than a pixel thus covers the whole one that a raster gives it.
    fn spread(&self, reach: usize, pick: impl Fn(u8, u8) -> u8) -> Self {
        let with_neighbours = |samples: &mut [u8], step: usize| {
            let before = samples.to_vec();
            for at in step..samples.len() {
                samples[at] = pick(samples[at], before[at - step]);
                samples[at - step] = pick(samples[at - step], before[at]);
            }
        };
        let mut light = self.clone();
        for _ in 0..reach * self.zoom {
            light.samples.chunks_mut(4 * self.width).for_each(|row| with_neighbours(row, 4));
            with_neighbours(&mut light.samples, 4 * self.width);
        }
        light
    }

    /// With every sample of a border set to one value.
    fn rimmed(mut self, rim: usize, value: u8) -> Self {
        let rim = rim * self.zoom;
        let rows = self.samples.chunks_mut(4 * self.width);
        let height = rows.len();
        for (y, row) in rows.enumerate() {
            let is_inside = y >= rim && y + rim < height;
            let pixels = if is_inside { rim.min(self.width) } else { self.width };
            row[..4 * pixels].fill(value);
            row[4 * (self.width - pixels)..].fill(value);
        }
        self
    }

    /// Of two [inked](Self::inked) pictures, the other has ink wherever this one has.
    pub fn lies_on(&self, other: &Self, Leeway { reach, rim }: Leeway) -> Verdict {
        let allowed = other.spread(reach, u8::min).rimmed(rim, u8::MIN);
        let stray = self.samples.iter().zip(&allowed.samples).position(|(own, least)| own < least);
        stray.map_or(Ok(()), |at| {
            Err(format!("{},{} has ink", at / 4 % self.width, at / 4 / self.width))
        })
    }

    /// Each picture can be made from the other within the leeway.
    pub fn resembles(&self, other: &Self, leeway: Leeway) -> Verdict {
        // Both ways, since moving edges can wipe out a thin line but cannot make one up.
        let both_ways = |_| self.lies_within(other, leeway).and(other.lies_within(self, leeway));
        self.lies_within(other, Leeway::default()).or_else(both_ways)
    }

    fn lies_within(&self, other: &Self, Leeway { reach, rim }: Leeway) -> Verdict {
        let own = self.shrunk(PATCH);
        let least = other.spread(reach, u8::min).rimmed(rim, u8::MIN).shrunk(PATCH);
        let most = other.spread(reach, u8::max).rimmed(rim, u8::MAX).shrunk(PATCH);
        assert_eq!((own.width, own.samples.len()), (least.width, least.samples.len()));

        for (at, &sample) in own.samples.iter().enumerate() {
            let gap = sample.abs_diff(sample.clamp(least.samples[at], most.samples[at]));
            if gap > PATCH_TOLERANCE {
                let (x, y) = (at / 4 % own.width * PATCH, at / 4 / own.width * PATCH);
                return Err(format!("the patch at {x},{y} is off by {gap}"));
            }
        }
        Ok(())
    }
}
