//! Pictures of several colours, as SVG.

use fractal_export::{Bitmap, ColorBy, Exporter, Format};

use crate::support::{colors, pixels, random};

/// A renderer rounds to 8 bits at each layer.
const ROUNDING: f64 = 2.5;

#[test]
fn blocks_have_the_colours_of_the_oracle() {
    for mut rng in random::cases(200) {
        let painting = random::painting(&mut rng, 200);
        let image = pixels::picture(&painting.exporter(&painting.scene.bitmap()), Format::Svg);
        colors::assert_exact(&image, &painting, ROUNDING);
    }
}

#[test]
fn a_flat_file_has_the_same_colours_and_no_reference() {
    for mut rng in random::cases(100) {
        let painting = random::painting(&mut rng, 70);
        let bitmap = painting.scene.bitmap();
        let svg = pixels::string(&painting.exporter(&bitmap).flat(true), Format::Svg);
        assert!(!svg.contains("<use"));
        colors::assert_exact(&pixels::draw_svg(svg.as_bytes(), None), &painting, ROUNDING);
    }
}

#[test]
fn an_outline_is_the_same_in_any_colouring() {
    let paths = |svg: String| -> Vec<String> {
        svg.split(" d=\"").skip(1).map(|rest| rest[..rest.find('"').unwrap()].into()).collect()
    };
    for mut rng in random::cases(40) {
        let painting = random::painting(&mut rng, 40);
        let bitmap = painting.scene.bitmap();
        let [plain, colored] = [painting.scene.exporter(&bitmap), painting.exporter(&bitmap)]
            .map(|exporter| paths(pixels::string(&exporter.outline(true), Format::Svg)));
        assert_eq!(plain, colored, "{painting:?}");
    }
}

#[test]
fn resvg_shows_no_seams_in_colour() {
    colors::assert_seamless(|painting, width| {
        pixels::draw_svg(&colors::svg_at_width(painting, width), None)
    });
}

#[test]
fn large_pictures_take_at_most_64_kilobytes_and_are_their_png() {
    for (name, depth, by) in
        [("carpet", 7, Some(ColorBy::Level)), ("hilbert", 8, None), ("thue-morse", 9, None)]
    {
        let bitmap = Bitmap::new(&name.parse().unwrap(), depth).unwrap();
        let exporter = by.into_iter().fold(Exporter::new(&bitmap).scale(1), Exporter::color_by);
        let [svg, pdf] = [Format::Svg, Format::Pdf].map(|format| pixels::bytes(&exporter, format));
        assert!(svg.len().max(pdf.len()) <= 64_000, "{name}: {} and {}", svg.len(), pdf.len());
        assert!(*pixels::draw_svg(&svg, None) == exporter.to_rgba().unwrap(), "{name}");
    }
}

#[test]
fn the_colours_of_a_picture_share_its_blocks() {
    let bitmap = crate::support::oracle::bitmap("hilbert", 10);
    for format in [Format::Svg, Format::Pdf, Format::Eps] {
        let length =
            |by: ColorBy| pixels::bytes(&Exporter::new(&bitmap).color_by(by), format).len();
        assert!(length(ColorBy::Path) < 4 * length(ColorBy::Copy), "{format}");
    }
}

#[test]
fn inks_of_one_colour_have_no_seams() {
    let bitmap = crate::support::oracle::bitmap("1->12/21;2->21/12", 3);
    let exporter = fractal_export::Exporter::new(&bitmap).set("palette", "red").unwrap();
    let image = pixels::picture(&exporter.flat(true).set("width", "203").unwrap(), Format::Svg);
    assert!(image.pixels().all(|pixel| pixel.0 == [255, 0, 0, 255]));
}
