//! Pictures of several colours, in pixels.

use std::collections::HashSet;
use std::io::Cursor;

use fractal_export::{ColorBy, Format};
use image::RgbaImage;

use crate::support::colors::{self, SHADED};
use crate::support::oracle::{Figure, Scene};
use crate::support::painting::{Painting, WHITE, light};
use crate::support::{blends, pixels, random};

#[test]
fn every_lossless_format_has_the_colours_of_the_oracle() {
    for mut rng in random::cases(300) {
        let painting = random::painting(&mut rng, 50);
        let bitmap = painting.scene.bitmap();
        let exporter = painting.exporter(&bitmap);
        let png = pixels::picture(&exporter, Format::Png);
        colors::assert_exact(&png, &painting, 1.0);
        assert!(exporter.to_rgba().unwrap() == *png, "{painting:?}");
        let may_be_translucent =
            painting.background[3] < 255 && (painting.background[3] > 0 || !painting.is_opaque());
        for format in [Format::Gif, Format::Bmp, Format::Tiff, Format::WebP] {
            match exporter.check(format) {
                Err(error) if format == Format::Gif && may_be_translucent => {
                    assert!(error.to_string().contains("partly transparent"), "{error}");
                }
                _ => assert!(pixels::picture(&exporter, format) == png, "{format} {painting:?}"),
            }
        }
    }
}

#[test]
fn text_and_pbm_show_every_ink_as_filled_and_no_hole() {
    for mut rng in random::cases(100) {
        let painting = random::painting(&mut rng, 40);
        let (scene, bitmap) = (&painting.scene, painting.scene.bitmap());
        let exporter = painting.exporter(&bitmap);
        assert_eq!(pixels::string(&exporter, Format::Text), scene.text(), "{painting:?}");
        pixels::assert_exact(&pixels::picture(&exporter, Format::Pbm), scene);
    }
}

#[test]
fn jpeg_stays_close_to_the_colours() {
    for mut rng in random::cases(20) {
        let mut painting = Painting { background: WHITE, ..random::painting(&mut rng, 12) };
        painting.scene.scale = (8, 8);
        let image = pixels::picture(&painting.exporter(&painting.scene.bitmap()), Format::Jpeg);
        colors::assert_near(&image, &painting, painting.scene.pixels(), 0.08 * 255.0);
    }
}

#[test]
fn a_sharp_png_has_the_fewest_bits_that_hold_its_colours() {
    for mut rng in random::cases(300) {
        let mut painting = random::painting(&mut rng, 70);
        let Scene { figure, margin, .. } = painting.scene;
        let depth = rng.u32(..=random::deepest(&figure, 70));
        painting.scene = Scene { margin, ..Scene::new(figure, depth) };
        let file = pixels::bytes(&painting.exporter(&painting.scene.bitmap()), Format::Png);
        let count = pixels::decode(&file).pixels().collect::<HashSet<_>>().len();
        let reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let least = if reader.info().trns.is_some() { 8 } else { 1 };
        let fewest = [1, 2, 4, 8].into_iter().find(|bits| count <= 1 << bits).unwrap().max(least);
        assert_eq!(reader.info().bits_per_pixel(), fewest, "{count} colours in {painting:?}");
    }
}

#[test]
fn the_longest_palette_is_used_to_its_end() {
    let solid = Figure::Mask(vec!["1".repeat(17); 17].join("/"));
    let scene = Scene { margin: 1, ..Scene::new(solid, 1) };
    let palette = (0..250).map(|n| [n, 250 - n, n % 7 * 40, 255]).collect();
    let painting = Painting { palette, ..Painting::new(scene, ColorBy::Copy) };
    for format in [Format::Png, Format::Gif, Format::Bmp, Format::Tiff, Format::WebP, Format::Svg] {
        let image = pixels::picture(&painting.exporter(&painting.scene.bitmap()), format);
        colors::assert_exact(&image, &painting, 0.0);
    }
}

#[test]
fn a_shaded_pixel_is_the_blend_of_what_lies_in_it() {
    for mut rng in random::cases(400) {
        let painting = random::painting(&mut rng, 100);
        let longest = rng.choice([8, 8, 40, 150]).unwrap();
        let (bitmap, size) =
            (painting.scene.bitmap(), (rng.u32(1..=longest), rng.u32(1..=longest)));
        let exporter = painting.sized(&bitmap, size);
        let format = rng.choice([Format::Png, Format::Bmp, Format::Tiff, Format::WebP]).unwrap();
        let image = pixels::picture(&exporter, format);
        colors::assert_near(&image, &painting, size, SHADED);
        assert!(exporter.to_rgba().unwrap() == *image, "{format} {size:?} {painting:?}");
    }
}

#[test]
fn blends_are_exact_across_bands() {
    let scene = Scene { margin: 9, ..Scene::new(Figure::Triangle, 7) };
    let (painting, size) = (Painting::new(scene, ColorBy::Level), (1000, 866));
    let image = pixels::picture(&painting.sized(&painting.scene.bitmap(), size), Format::Png);
    colors::assert_near(&image, &painting, size, SHADED);
}

#[test]
fn blends_are_exact_at_any_depth() {
    for mut rng in random::cases(250) {
        let mut painting = random::painting(&mut rng, 10);
        let figure = painting.scene.figure;
        let shortened_by = if rng.bool() { 0 } else { rng.u32(..60) };
        let depth = random::deepest(&figure, u64::MAX >> shortened_by);
        let (columns, rows) = figure.size(depth);
        let crop = rng.bool().then(|| {
            let (x, y) = (rng.u64(..columns), rng.u64(..rows));
            [x, y, rng.u64(1..=columns - x), rng.u64(1..=rows - y)]
        });
        painting.scene = Scene { crop, ..Scene::new(figure, depth) };
        let longest = rng.choice([8, 60]).unwrap();
        let (bitmap, size) = (painting.scene.bitmap(), [(); 2].map(|()| rng.u32(1..=longest)));
        let rgba = painting.sized(&bitmap, size.into()).to_rgba().unwrap();
        let image = RgbaImage::from_raw(size[0], size[1], rgba).unwrap();
        for _ in 0..3 {
            let [x, y] = size.map(|side| rng.u32(..side));
            let actual = light(image.get_pixel(x, y).0);
            let expected = blends::pixel(&painting, size, [x, y]);
            assert!(
                colors::gap(actual, expected) <= SHADED,
                "{x},{y} of {size:?} is {actual:.1?}, not {expected:.1?}, in {painting:?}"
            );
        }
    }
}

#[test]
fn a_gif_of_too_many_shades_gets_the_nearest() {
    let painting = Painting::new(Scene::new(Figure::Triangle, 6), ColorBy::Level);
    let bitmap = painting.scene.bitmap();
    let exporter = painting.sized(&bitmap, (173, 149));
    let [png, gif] = [Format::Png, Format::Gif].map(|format| pixels::picture(&exporter, format));
    assert!(png.pixels().collect::<HashSet<_>>().len() > 256);
    let table: HashSet<_> = gif.pixels().collect();
    let distance = |one: &image::Rgba<u8>, other: &image::Rgba<u8>| {
        (0..4).map(|at| f64::from(one[at].abs_diff(other[at])).powi(2)).sum::<f64>().sqrt()
    };
    let mut total = 0.0;
    for (true_color, shown) in png.pixels().zip(gif.pixels()) {
        let error = distance(true_color, shown);
        let least = table.iter().map(|entry| distance(true_color, entry)).fold(error, f64::min);
        assert!(error <= least + 8.0 && error < 40.0, "{true_color:?} is shown as {shown:?}");
        assert!(true_color.0 != WHITE || shown.0 == WHITE, "the background is {shown:?}");
        total += error;
    }
    assert!(total / f64::from(173 * 149) < 3.0, "{total}");
}

fn picture_of(pattern: &str, depth: u32, line: &str, format: Format) -> image::RgbaImage {
    use crate::support::oracle::{bitmap, options};
    pixels::picture(
        &fractal_export::Exporter::with_options(&bitmap(pattern, depth), &options(line)),
        format,
    )
}

#[test]
fn blends_of_black_and_white_are_not_stored_as_indices() {
    let line = "color-by=copy palette=black,white width=100";
    for pattern in ["sierpinski", "carpet"] {
        let [png, tiff] =
            [Format::Png, Format::Tiff].map(|format| picture_of(pattern, 2, line, format));
        assert!(png == tiff, "{pattern}");
    }
}

#[test]
fn an_invisible_ink_is_as_transparent_as_the_background() {
    for line in ["scale=4", "width=5 height=3"] {
        let gif = picture_of("pascal-3", 0, &format!("bg=none palette=none {line}"), Format::Gif);
        assert!(gif.pixels().all(|pixel| pixel[3] == 0), "{line}");
    }
}
