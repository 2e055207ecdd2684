//! A preview is the file's own layout, only smaller.

use fractal_export::{Exporter, Format};
use image::imageops::thumbnail;

use crate::support::oracle::{bitmap, options};
use crate::support::pixels::{darkness, decode, frames, picture};

fn preview(exporter: &Exporter<'_>, format: Format, side: u32) -> Vec<u8> {
    let mut png = Vec::new();
    exporter.preview(format, side).unwrap().write(&mut png).unwrap();
    png
}

#[test]
fn a_preview_is_the_file_seen_from_afar() {
    let stages = [bitmap("hilbert", 1), bitmap("hilbert", 2)];
    for (line, format) in [
        ("size=1600x1200 margin=90px grid numbers heading=Curves label={depth}", Format::Png),
        ("size=1600x1200 fit=whole line=30px grid-step=3 cell-label={order}", Format::Svg),
        ("size=1600x1200 outline line=20px grow=4px margin=40px gap=80px", Format::Png),
        ("size=1600x1200 grid sharp highlight=0,0,3,3 label=a", Format::Pbm),
    ] {
        let exporter = Exporter::of_sheet(&stages, &options(line));
        let small = decode(&preview(&exporter, format, 400));
        assert_eq!(small.dimensions(), (400, 300));

        let [shown, meant] =
            [small, picture(&exporter, format)].map(|image| darkness(&thumbnail(&image, 20, 15)));
        let worst =
            shown.iter().zip(meant).map(|(one, other)| (one - other).abs()).fold(0.0, f64::max);
        assert!(worst < 0.1, "{line}: {worst}");
    }
}

#[test]
fn a_preview_moves_if_its_file_does_and_shows_a_hairline() {
    let carpet = bitmap("carpet", 2);
    let animated = Exporter::with_options(&carpet, &options("animate width=900 label={depth}"));
    assert_eq!(frames(&preview(&animated, Format::Gif, 90), Format::Png).len(), 3);

    let part = Exporter::with_options(&carpet, &options("width=90mm"));
    let ink: f64 = darkness(&decode(&preview(&part, Format::Dxf, 180))).iter().sum();
    // The holes have 44 sides of 20 pixels, and half of the outer 36 lies on the page.
    assert!((ink / (62.0 * 20.0) - 1.0).abs() < 0.35, "{ink}");
}

#[test]
fn a_preview_enlarges_a_vector_file_and_never_a_raster() {
    let carpet = bitmap("carpet", 2);
    let small = Exporter::with_options(&carpet, &options("width=90"));
    let side = |format: Format| small.preview(format, 450).unwrap().plan().width();
    assert_eq!([side(Format::Svg), side(Format::Png)], [450, 90]);
}
