//! Whether another format shows the figure of the PNG, though its pixels cannot be the same.

use std::fmt::Debug;

use fractal_export::Format;
use image::RgbaImage;

/// The side of the squares whose mean colours are compared. A grey line of one pixel changes such
/// a mean by 32 out of 255.
const PATCH: u32 = 4;

/// How far a format may be from the PNG. Each limit is a little over the most that was measured.
struct Tolerance {
    /// In pixels. A PNG puts marks on whole pixels, and a vector file does not.
    shift: i32,
    /// For a channel of any patch, out of 255.
    worst: f64,
    /// For the mean of all patches, with no shift.
    mean: f64,
}

impl Tolerance {
    fn of(format: Format) -> Self {
        match format {
            Format::Gif => Self { shift: 0, worst: 2.0, mean: 0.1 },
            Format::Jpeg => Self { shift: 0, worst: 7.0, mean: 1.5 },
            // Renderers differ most on the edges of text.
            Format::Svg | Format::Pdf | Format::Eps => Self { shift: 1, worst: 20.0, mean: 5.0 },
            _ => panic!("{format} can be compared exactly"),
        }
    }
}

#[track_caller]
pub fn assert_alike(drawn: &RgbaImage, format: Format, png: &RgbaImage, case: &dyn Debug) {
    if let Some(difference) = difference(drawn, format, png) {
        panic!("{difference} in the {format} of {case:?}");
    }
}

/// How a picture from a file of this format is too far from the PNG, if it is.
pub fn difference(drawn: &RgbaImage, format: Format, png: &RgbaImage) -> Option<String> {
    if drawn.dimensions() != png.dimensions() {
        return Some(format!("the size is {:?}, not {:?}", drawn.dimensions(), png.dimensions()));
    }
    let tolerance = Tolerance::of(format);
    let starts = |side: u32| (0..side).step_by(PATCH as usize).map(|start| start as i32);

    let mut gaps = Vec::new();
    for (x, y) in starts(png.height()).flat_map(|y| starts(png.width()).map(move |x| (x, y))) {
        // Both ways, since a shift can step around a thin line but cannot make one up.
        let within = |shift| gap(drawn, png, (x, y), shift).max(gap(png, drawn, (x, y), shift));
        let in_place = within(0);
        if in_place > tolerance.worst && within(tolerance.shift) > tolerance.worst {
            return Some(format!("{x},{y} is off by {}", within(tolerance.shift)));
        }
        gaps.push(in_place);
    }

    let mean = gaps.iter().sum::<f64>() / gaps.len() as f64;
    (mean > tolerance.mean).then(|| format!("the patches are off by {mean} on average"))
}

/// How far a patch of one picture lies outside the range that the other's takes as it is shifted.
/// A range allows for shifts by part of a pixel.
fn gap(one: &RgbaImage, other: &RgbaImage, (x, y): (i32, i32), shift: i32) -> f64 {
    let corners =
        (y - shift..=y + shift).flat_map(|y| (x - shift..=x + shift).map(move |x| (x, y)));
    let shifted: Vec<[f64; 4]> = corners.map(|corner| mean_color(other, corner)).collect();
    let gaps = mean_color(one, (x, y)).into_iter().enumerate().map(|(channel, own)| {
        let values = || shifted.iter().map(|color| color[channel]);
        (own - own.clamp(values().fold(255.0, f64::min), values().fold(0.0, f64::max))).abs()
    });
    gaps.fold(0.0, f64::max)
}

/// Beyond its edges, a picture repeats its outermost pixels.
fn mean_color(image: &RgbaImage, (left, top): (i32, i32)) -> [f64; 4] {
    let inside = |start: i32, side: u32| {
        (0..PATCH).map(move |step| step.saturating_add_signed(start).min(side - 1))
    };
    let mut sums = [0; 4];
    for y in inside(top, image.height()) {
        for x in inside(left, image.width()) {
            let channels = sums.iter_mut().zip(image.get_pixel(x, y).0);
            channels.for_each(|(sum, channel)| *sum += u32::from(channel));
        }
    }
    sums.map(|sum| f64::from(sum) / f64::from(PATCH * PATCH))
}
