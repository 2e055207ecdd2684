//! Comparing pictures in colour with the oracle.

use fractal_export::{ColorBy, Format, Length};
use image::RgbaImage;

use super::oracle::{Figure, Scene};
use super::painting::{Light, NONE, Paint, Painting, light};
use super::pixels;
use super::rules::RuleSet;

pub const PASCAL: &str = "1->1../11./121;2->2../22./212";

/// The promise for a shaded pixel.
pub const SHADED: f64 = 2.0;

pub fn rules(text: &str) -> Figure {
    Figure::Rules(RuleSet::new(text))
}

/// The largest difference in a channel, out of 255.
pub fn gap(one: Light, other: Light) -> f64 {
    (0..4).map(|at| (one[at] - other[at]).abs()).fold(0.0, f64::max)
}

/// The image is the painting at this size, within a tolerance out of 255.
#[track_caller]
pub fn assert_near(image: &RgbaImage, painting: &Painting, size: (u32, u32), tolerance: f64) {
    assert_eq!(image.dimensions(), size, "{painting:?}");
    for ((x, y, pixel), expected) in image.enumerate_pixels().zip(painting.pixels(size)) {
        let actual = light(pixel.0);
        assert!(
            gap(actual, expected) <= tolerance + 1e-6,
            "{x},{y} of {size:?} is {actual:.1?}, not {expected:.1?}, in {painting:?}"
        );
    }
}

/// The image is the painting pixel for pixel. A translucent colour may be off by `rounding`.
#[track_caller]
pub fn assert_exact(image: &RgbaImage, painting: &Painting, rounding: f64) {
    let is_plain = painting.is_opaque() && matches!(painting.background[3], 0 | 255);
    assert_near(image, painting, painting.scene.pixels(), if is_plain { 0.0 } else { rounding });
}

/// In each of the cases, at most 1 in 1,000 pixels is more than 6% off: of those wholly in one
/// colour, from that colour, and of those wholly between colours, toward the background.
#[track_caller]
pub fn assert_seamless(mut draw: impl FnMut(&Painting, u32) -> RgbaImage) {
    let cases = seam_cases().into_iter();
    let seams: Vec<String> =
        cases.flat_map(|(painting, width)| seams(&draw(&painting, width), &painting)).collect();
    assert!(seams.is_empty(), "{}", seams.join("\n"));
}

fn seams(image: &RgbaImage, painting: &Painting) -> Vec<String> {
    // The first paint of each pixel, whether it has another, and whether it has any background.
    let mut contents = vec![(None, false, false); image.pixels().len()];
    painting.pieces(image.dimensions(), |pixel, paint, _| {
        let (first, is_mixed, has_background) = &mut contents[pixel];
        *is_mixed |= *first.get_or_insert(paint) != paint;
        *has_background |= paint == Paint::Background;
    });
    let (mut counts, darkness) = ([[0; 2]; 2], pixels::darkness(image));
    for ((pixel, darkness), (first, is_mixed, has_background)) in
        image.pixels().zip(darkness).zip(contents)
    {
        let is_off = darkness < 0.94
            || (!is_mixed && gap(light(pixel.0), painting.light(first.unwrap())) > 0.06 * 255.0);
        if !has_background {
            counts[usize::from(is_mixed)][0] += 1;
            counts[usize::from(is_mixed)][1] += u32::from(is_off);
        }
    }
    assert!(counts[0][0] + counts[1][0] > 0, "nothing to check in {painting:?}");
    let places = counts.into_iter().zip(["within a colour", "between colours"]);
    let describe = |([all, off], place): ([u32; 2], &str)| {
        format!("{off} of {all} {place} are off, {} wide, in {painting:?}", image.width())
    };
    places.filter(|([all, off], _)| off * 1000 > *all).map(describe).collect()
}

/// Paintings, and widths at which their cells are not whole pixels.
pub fn seam_cases() -> Vec<(Painting, u32)> {
    use ColorBy::{Copy, Level, Symbol};
    let window = Scene { crop: Some([70, 50, 300, 300]), ..Scene::new(Figure::Carpet, 30) };
    let cases = [
        (Scene::new(Figure::Carpet, 5), Level, 333),
        (Scene::new(Figure::Carpet, 6), Level, 500),
        (Scene::new(Figure::Carpet, 5), Copy, 700),
        (window, Level, 455),
        (Scene::new(Figure::Triangle, 6), Level, 601),
        (Scene::new(rules(PASCAL), 5), Symbol, 555),
        (Scene::new(rules("1->12/21;2->21/12"), 8), Symbol, 601),
        (Scene::new(rules("A->AB/CA;B->BB/BA"), 9), Symbol, 375),
    ];
    let on_both = |(scene, by, width)| {
        let on_white = Painting::new(scene, by);
        [(Painting { background: NONE, ..on_white.clone() }, width), (on_white, width)]
    };
    cases.into_iter().flat_map(on_both).collect()
}

pub fn svg_at_width(painting: &Painting, width: u32) -> Vec<u8> {
    let bitmap = painting.scene.bitmap();
    pixels::bytes(&painting.exporter(&bitmap).width(Length::pixels(width)), Format::Svg)
}
