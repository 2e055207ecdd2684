//! What programs that the tests do not run have been seen to need of our files.

use std::io::Cursor;

use fractal_export::{Color, Exporter, Format, Length};

use crate::support::oracle::{self, Figure, Scene};
use crate::support::pixels;

#[test]
fn dark_rules_have_selectors_that_libreoffice_and_fpdf2_pass_over() {
    let bitmap = Scene::new(Figure::Carpet, 1).bitmap();
    let exporter =
        Exporter::new(&bitmap).dark_foreground(Color::WHITE).dark_background(Color::BLACK);
    let svg = pixels::string(&exporter, Format::Svg);
    let (_, rules) = svg.split_once("dark){").unwrap();
    let rules: Vec<_> = rules.split_once("}}").unwrap().0.split('}').collect();
    assert!(rules.len() == 2 && rules.iter().all(|rule| rule.starts_with("svg .")), "{rules:?}");
}

#[test]
fn an_svg_has_no_blank_line_to_end_a_block_of_html_in_markdown() {
    for (depth, line) in [(3, "title=a"), (6, "flat"), (7, "flat"), (3, "outline"), (2, "line=1px")]
    {
        let bitmap = Scene::new(Figure::Carpet, depth).bitmap();
        let exporter = Exporter::with_options(&bitmap, &oracle::options(line)).title("a\n\nb");
        let svg = pixels::string(&exporter, Format::Svg);
        assert!(svg.lines().all(|line| !line.trim().is_empty()), "{line}");
    }
}

#[test]
fn a_small_picture_has_no_references_and_a_large_one_has() {
    let svg = |depth: u32| {
        pixels::string(&Exporter::new(&Scene::new(Figure::Carpet, depth).bitmap()), Format::Svg)
    };
    assert!(!svg(5).contains("<use") && svg(5).len() < 100_000, "{}", svg(5).len());
    assert!(svg(6).contains("<use"));
}

#[test]
fn no_path_is_longer_than_qt_draws() {
    let scene = Scene::new(Figure::Carpet, 6);
    let bitmap = scene.bitmap();
    for exporter in [Exporter::new(&bitmap).flat(true), Exporter::new(&bitmap).outline(true)] {
        let svg = pixels::string(&exporter, Format::Svg);
        let commands =
            |rest: &str| rest.split('"').next().unwrap().matches(char::is_alphabetic).count();
        let paths: Vec<usize> = svg.split(" d=\"").skip(1).map(commands).collect();
        assert!(paths.len() > 1 && paths.iter().all(|&count| count < 32_767), "{paths:?}");
    }
    pixels::assert_exact(&pixels::picture(&Exporter::new(&bitmap).flat(true), Format::Svg), &scene);
}

#[test]
fn a_transparent_picture_still_shows_where_alpha_is_dropped() {
    let bitmap = Scene::new(Figure::Carpet, 1).bitmap();
    let plain = Exporter::new(&bitmap).background(Color::NONE);
    let shaded = plain.clone().width(Length::pixels(100));
    for (exporter, hole) in [
        (plain.clone(), [255, 255, 255, 0]),
        (plain.foreground(Color::rgb(255, 255, 0)), [0; 4]),
        (shaded.clone(), [255, 255, 255, 0]),
        (
            shaded.color_by(fractal_export::ColorBy::Copy).palette("navy,red".parse().unwrap()),
            [255, 255, 255, 0],
        ),
    ] {
        for format in [Format::Png, Format::Tiff, Format::Bmp, Format::WebP] {
            let image = pixels::picture(&exporter, format);
            assert_eq!(image.get_pixel(image.width() / 2, image.height() / 2).0, hole, "{format}");
        }
    }
}

#[test]
fn a_transparent_png_of_an_everyday_size_has_the_eight_bits_that_pdfkit_reads() {
    let bits = |depth: u32, background: Color| {
        let bitmap = Scene::new(Figure::Carpet, depth).bitmap();
        let file = pixels::bytes(&Exporter::new(&bitmap).background(background), Format::Png);
        png::Decoder::new(Cursor::new(file)).read_info().unwrap().info().bit_depth as u8
    };
    assert_eq!([bits(3, Color::NONE), bits(7, Color::NONE)], [8, 8]);
    assert_eq!([bits(3, Color::WHITE), bits(8, Color::NONE)], [1, 1]);
}

#[test]
fn a_physical_size_stores_its_resolution() {
    let bitmap = Scene::new(Figure::Carpet, 2).bitmap();
    let pixels_per_metre = |exporter: Exporter<'_>| {
        let file = Cursor::new(pixels::bytes(&exporter, Format::Png));
        png::Decoder::new(file).read_info().unwrap().info().pixel_dims.map(|dims| dims.xppu)
    };
    let plain = || Exporter::new(&bitmap);
    assert_eq!(pixels_per_metre(plain().width(Length::millimetres(80.0))), Some(3780));
    assert_eq!(pixels_per_metre(plain().page("A6".parse().unwrap())), Some(3780));
    assert_eq!(pixels_per_metre(plain().width(Length::pixels(80))), None);
}

#[test]
fn black_in_a_pdf_is_black_ink_alone() {
    let pdf = pixels::bytes(&Exporter::new(&Scene::new(Figure::Carpet, 1).bitmap()), Format::Pdf);
    let text = String::from_utf8_lossy(&pdf);
    assert!(text.contains("\n0 g\n0 G\n") && !text.contains(" rg\n"), "{text}");
}
