use std::io::Cursor;

use fractal_export::{Color, Exporter, Format, Length};

use crate::support::oracle::{Figure, Scene};
use crate::support::{pixels, random};

const LOSSLESS: [Format; 4] = [Format::Gif, Format::Bmp, Format::Tiff, Format::WebP];

#[test]
fn every_lossless_format_matches_the_oracle() {
    for mut rng in random::cases(150) {
        let scene = random::scene(&mut rng, 100);
        for format in LOSSLESS.into_iter().chain([Format::Png, Format::Pbm]) {
            pixels::assert_exact(
                &pixels::picture(&scene.exporter(&scene.bitmap()), format),
                &scene,
            );
        }
    }
}

#[test]
fn colours_and_shades_decode_to_the_pixels_of_the_png() {
    let bitmap = Scene::new(Figure::Triangle, 3).bitmap();
    for (foreground, background) in
        [("navy", "ivory"), ("#ff000080", "lime"), ("teal", "none"), ("#00f8", "#fa04")]
    {
        for width in [94, 70] {
            let exporter = Exporter::new(&bitmap).width(Length::pixels(width));
            let exporter = exporter
                .foreground(foreground.parse().unwrap())
                .background(background.parse().unwrap());
            let png = pixels::picture(&exporter, Format::Png);
            let is_translucent = png.pixels().any(|pixel| (1..255).contains(&pixel[3]));
            for format in LOSSLESS {
                if format == Format::Gif && is_translucent {
                    assert!(
                        exporter
                            .check(format)
                            .unwrap_err()
                            .to_string()
                            .contains("partly transparent")
                    );
                } else {
                    assert!(
                        pixels::picture(&exporter, format) == png,
                        "{format} {foreground} {width}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_foreground_is_painted_over_the_background() {
    let bitmap = Scene::new(Figure::Carpet, 5).bitmap();
    let half_red = Exporter::new(&bitmap).scale(1).foreground(Color::rgba(255, 0, 0, 128));
    for (background, ink, paper) in [
        (Color::rgb(0, 0, 255), [128, 0, 127, 255], [0, 0, 255, 255]),
        (Color::NONE, [255, 0, 0, 128], [0; 4]),
    ] {
        for (format, invert) in [(Format::Png, false), (Format::Svg, false), (Format::Svg, true)] {
            let image =
                pixels::picture(&half_red.clone().background(background).invert(invert), format);
            for (x, y, pixel) in image.enumerate_pixels() {
                let expected = if Figure::Carpet.is_filled(5, x.into(), y.into()) != invert {
                    ink
                } else {
                    paper
                };
                // What lies under alpha 0 differs between formats.
                let pixel = if pixel[3] == 0 { image::Rgba([0; 4]) } else { *pixel };
                assert!(
                    pixel.0.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 1),
                    "{format} {x},{y} {pixel:?}"
                );
            }
        }
    }
}

#[test]
fn jpeg_stays_close_to_the_png() {
    let bitmap = Scene::new(Figure::Carpet, 4).bitmap();
    for color in ["black", "crimson"] {
        let exporter = Exporter::new(&bitmap).foreground(color.parse().unwrap());
        let [png, jpeg] = [Format::Png, Format::Jpeg]
            .map(|format| pixels::darkness(&pixels::picture(&exporter, format)));
        pixels::assert_shares(&jpeg, &png, 0.08, &color);
    }
}

#[test]
fn a_sharp_png_has_one_bit_a_pixel_and_keeps_its_title() {
    let bitmap = Scene::new(Figure::Carpet, 2).bitmap();
    let file = pixels::bytes(&Exporter::new(&bitmap).title("시에르핀스키 <카펫>"), Format::Png);
    let reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    assert_eq!(reader.info().bit_depth, png::BitDepth::One);
    assert_eq!(reader.info().utf8_text[0].keyword, "Title");
    assert_eq!(reader.info().utf8_text[0].get_text().unwrap(), "시에르핀스키 <카펫>");
}

#[test]
fn dpi_sizes_physical_lengths_and_is_stored() {
    let bitmap = Scene::new(Figure::Carpet, 2).bitmap();
    let exporter = Exporter::new(&bitmap).width("25.4mm".parse().unwrap());
    assert_eq!(exporter.size().unwrap(), (96, 96));
    let exporter = exporter.dpi(300);
    assert_eq!(pixels::picture(&exporter, Format::Gif).dimensions(), (300, 300));
    assert_eq!(pixels::picture(&exporter, Format::Svg).dimensions(), (96, 96));

    let png =
        png::Decoder::new(Cursor::new(pixels::bytes(&exporter, Format::Png))).read_info().unwrap();
    assert_eq!(png.info().pixel_dims.map(|dims| (dims.xppu, dims.yppu)), Some((11_811, 11_811)));
    assert_eq!(
        pixels::bytes(&exporter, Format::Bmp)[38..46],
        *[11_811u32.to_le_bytes(); 2].as_flattened()
    );
    assert_eq!(pixels::bytes(&exporter, Format::Jpeg)[13..18], [1, 1, 44, 1, 44]);
    let mut tiff =
        tiff::decoder::Decoder::new(Cursor::new(pixels::bytes(&exporter, Format::Tiff))).unwrap();
    assert_eq!(
        tiff.get_tag(tiff::tags::Tag::XResolution).unwrap(),
        tiff::decoder::ifd::Value::Rational(300, 1)
    );
}
