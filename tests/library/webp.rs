//! Our own WebP encoder: its pixels against the PNG's, and its size against libwebp's.

use fractal_export::{Color, ColorBy, Exporter, Format, Length};

use crate::support::oracle::bitmap;
use crate::support::{pixels, random};

/// Returns the size of the WebP.
fn assert_same_as_png(exporter: &Exporter<'_>) -> usize {
    let file = pixels::bytes(exporter, Format::WebP);
    assert!(pixels::decode(&file) == pixels::picture(exporter, Format::Png), "{exporter:?}");
    let stated = u32::from_le_bytes(file[4..8].try_into().unwrap()) as usize;
    assert!(stated + 8 == file.len() && stated.is_multiple_of(2), "{exporter:?}");
    file.len()
}

#[test]
fn random_pictures_have_the_pixels_of_the_png() {
    for mut rng in random::cases(300) {
        let name = rng.choice(["carpet", "triangle", "vicsek", "gasket", "sierpinski"]).unwrap();
        let bitmap = bitmap(name, rng.u32(0..5));
        let mut exporter = Exporter::new(&bitmap);
        if rng.bool() {
            // Narrow pictures give several of the format's neighbours one distance.
            let widest = rng.choice([9, 150]).unwrap();
            let [width, height] = [widest, 150].map(|most| Length::pixels(rng.u32(1..most)));
            exporter = exporter.width(width).height(height);
        }
        if rng.bool() {
            let palette = rng.choice(["navy,red,gold", "#111,#888", "#f008,#00f,none"]).unwrap();
            exporter = exporter.color_by(ColorBy::Level).palette(palette.parse().unwrap());
        }
        if rng.bool() {
            exporter = exporter.background(Color::NONE);
        }
        assert_same_as_png(&exporter);
    }
}

#[test]
fn the_longest_sides_are_written() {
    let bitmap = bitmap("carpet", 9);
    for [width, height] in [[16_383, 1], [1, 16_383]] {
        let [width, height] = [width, height].map(Length::pixels);
        assert_same_as_png(&Exporter::new(&bitmap).width(width).height(height));
    }
}

// The sizes below are those of `cwebp -lossless` 1.2.4, given our PNG.

#[test]
fn sharp_pictures_are_no_larger_than_cwebp_makes_them() {
    for (name, depth, scale, cwebp) in
        [("carpet", 7, 1, 6_694), ("carpet", 5, 8, 1_294), ("hilbert", 9, 1, 8_996)]
    {
        let size = assert_same_as_png(&Exporter::new(&bitmap(name, depth)).scale(scale));
        assert!(size <= cwebp, "{name} {depth}: {size}");
    }
}

#[test]
fn shaded_pictures_are_at_most_a_quarter_larger_than_cwebp_makes_them() {
    let (carpet, sierpinski) = (bitmap("carpet", 7), bitmap("sierpinski", 7));
    let carpet = |width| Exporter::new(&carpet).width(Length::pixels(width));
    for (exporter, cwebp) in [
        // This one has more pixels than a copy can reach across.
        (carpet(2000), 1_070_730),
        (carpet(1000).color_by(ColorBy::Level), 463_844),
        (Exporter::new(&sierpinski), 8_092),
    ] {
        let size = assert_same_as_png(&exporter);
        assert!(size <= cwebp * 5 / 4, "{size} against {cwebp}");
    }
}

#[test]
fn the_largest_pictures_of_each_kind_pass_the_memory_guard() {
    let bitmap = bitmap("carpet", 9);
    let sized = |width| Exporter::new(&bitmap).width(Length::pixels(width));
    let by_level = |width| sized(width).color_by(ColorBy::Level);
    for exporter in [
        sized(14_654),
        by_level(14_654).palette("#111,#888".parse().unwrap()),
        by_level(12_385),
        by_level(11_585).background(Color::NONE),
        sized(16_384).sharp(true),
    ] {
        exporter.check(Format::WebP).unwrap();
    }
}
