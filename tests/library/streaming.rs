//! TIFF, BMP and GIF: their bits a pixel, and pictures large enough to go in pieces.

use std::io::Cursor;

use fractal_export::{Color, ColorBy, Exporter, Format, Length, Margin};

use crate::support::oracle::{Figure, Scene};
use crate::support::pixels;

#[test]
fn tiff_and_bmp_have_the_fewest_bits_that_their_readers_take() {
    let bitmap = Scene::new(Figure::Carpet, 3).bitmap();
    let plain = || Exporter::new(&bitmap);
    let shaded = || plain().width(Length::pixels(50));
    for (exporter, tiff_bits, bmp_bits) in [
        (plain(), 1, 1),
        (plain().foreground(Color::WHITE).background(Color::BLACK), 1, 1),
        (plain().foreground(Color::rgb(0, 0, 128)), 8, 1),
        (plain().color_by(ColorBy::Level), 8, 4),
        (plain().color_by(ColorBy::Copy), 8, 4),
        (shaded(), 8, 8),
        (shaded().foreground(Color::rgb(0, 0, 128)), 8, 8),
        (shaded().color_by(ColorBy::Copy), 24, 24),
        (plain().background(Color::NONE), 32, 32),
    ] {
        let [tiff, bmp] =
            [Format::Tiff, Format::Bmp].map(|format| pixels::bytes(&exporter, format));
        let mut decoder = tiff::decoder::Decoder::new(Cursor::new(&tiff)).unwrap();
        let bits: u16 =
            decoder.get_tag_u16_vec(tiff::tags::Tag::BitsPerSample).unwrap().iter().sum();
        assert_eq!((bits, bmp[28]), (tiff_bits, bmp_bits));
        assert_eq!(tiff[4] % 2, 0, "the directory is at an even offset");
        let png = pixels::picture(&exporter, Format::Png);
        assert!(pixels::decode(&tiff) == png && pixels::decode(&bmp) == png, "{tiff_bits} bits");
    }
}

#[test]
fn pictures_of_many_strips_decode_to_the_pixels_of_the_png() {
    let bitmap = Scene::new(Figure::Carpet, 6).bitmap();
    let plain = || Exporter::new(&bitmap).margin(Margin::cells(5));
    for exporter in [
        plain().scale(4).color_by(ColorBy::Level),
        plain().scale_xy(1, 2).background(Color::NONE),
        plain().width(Length::pixels(901)).color_by(ColorBy::Copy),
    ] {
        let png = pixels::picture(&exporter, Format::Png);
        for format in [Format::Tiff, Format::Bmp] {
            assert!(pixels::picture(&exporter, format) == png, "{format} {exporter:?}");
        }
    }
}

#[test]
fn a_tiff_is_hardly_larger_than_libtiff_makes_it() {
    let bitmap = Scene::new(Figure::Carpet, 7).bitmap();
    assert!(pixels::bytes(&Exporter::new(&bitmap), Format::Tiff).len() <= 16_508 * 11 / 10);
}
