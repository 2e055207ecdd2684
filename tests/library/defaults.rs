//! What a picture looks like where an option was left out.

use fractal_export::{Exporter, Format};
use image::RgbaImage;

use crate::support::oracle::{bitmap, options};
use crate::support::pixels::{picture, string};

fn draw(pattern: &str, depth: u32, line: &str, format: Format) -> RgbaImage {
    picture(&Exporter::with_options(&bitmap(pattern, depth), &options(line)), format)
}

fn svg(pattern: &str, depth: u32, line: &str) -> String {
    string(&Exporter::with_options(&bitmap(pattern, depth), &options(line)), Format::Svg)
}

#[test]
fn a_grid_is_faint_beneath_any_line_and_never_has_its_colour() {
    // The top left pixel lies on the grid's frame.
    let grey = |line: &str| {
        draw("hilbert", 2, &format!("line=2px grid {line}"), Format::Png).get_pixel(0, 0)[0]
    };
    for line in ["", "color-by=path", "grid-step=3", "fg=crimson"] {
        assert!((160..230).contains(&grey(line)), "{line}");
    }
    let like_the_grid = format!("fg=rgb({0},{0},{0})", grey(""));
    assert!(grey(&like_the_grid).abs_diff(grey("")) > 30);
    assert!(grey("bg=none fg=#777").abs_diff(0x77) > 30);
}

#[test]
fn a_title_has_its_placeholders_filled_however_it_is_set() {
    let carpet = bitmap("carpet", 2);
    let by_method = string(&Exporter::new(&carpet).title("{pattern} {depth} {k}"), Format::Svg);
    assert!(by_method.contains("<title>carpet 2 {k}</title>"));
    assert_eq!(by_method, svg("carpet", 2, "title={pattern}|{depth}|{k}"));
}
