//! Text in the cells. What it says is read back from a PDF in `outside::words`.

use fractal_export::{Exporter, Format};
use image::RgbaImage;

use crate::support::oracle::{bitmap, options};
use crate::support::pixels::{picture, string};

fn draw(pattern: &str, depth: u32, line: &str) -> RgbaImage {
    picture(&Exporter::with_options(&bitmap(pattern, depth), &options(line)), Format::Png)
}

/// The pixels of one of a picture's squares, which are so many pixels long.
fn square(image: &RgbaImage, side: u32, (x, y): (u32, u32)) -> RgbaImage {
    image::imageops::crop_imm(image, x * side, y * side, side, side).to_image()
}

fn has(image: &RgbaImage, color: [u8; 3]) -> bool {
    image.pixels().any(|pixel| pixel.0[..3] == color)
}

#[test]
fn each_placeholder_gives_what_its_square_would_have_as_plain_text() {
    for (label, place, text) in [
        ("{x}", (2, 1), "2"),
        ("{Y}", (2, 1), "1"),
        ("{n}", (2, 1), "5"),
        ("{n} number-from=1", (1, 1), "5"),
        ("{ink}", (1, 1), "0"),
        ("{ink} invert", (0, 1), "1 invert"),
        ("{order}", (0, 1), "7"),
        ("{char}", (0, 0), "*"),
        ("{char} chars=ab", (1, 1), "a"),
        ("{char} chars=abc color-by=level", (1, 1), "c color-by=level"),
        ("{depth}", (0, 0), "1"),
        ("{k}", (0, 0), "{k}"),
    ] {
        let [filled, plain] = [label, text]
            .map(|line| draw("carpet", 1, &format!("scale=60 font-size=20 cell-label={line}")));
        assert!(square(&filled, 60, place) == square(&plain, 60, place), "{label}");
    }
}

#[test]
fn a_window_has_the_labels_of_the_whole_picture() {
    let line = "scale=50 font-size=9 rotate=90 cell-label={n}:{order}";
    let whole = draw("hilbert", 2, line);
    let window = draw("hilbert", 2, &format!("{line} crop=4,1,3,3"));
    assert!(
        square(&window, 150, (0, 0))
            == image::imageops::crop_imm(&whole, 200, 50, 150, 150).to_image()
    );
}

#[test]
fn a_label_is_black_or_white_whichever_shows_on_its_cell() {
    let image = draw("carpet", 1, "scale=60 cell-label=H fg=navy bg=gold");
    let [filled, empty] = [(0, 0), (1, 1)].map(|place| square(&image, 60, place));
    assert!(has(&filled, [255; 3]) && !has(&filled, [0; 3]));
    assert!(has(&empty, [0; 3]) && !has(&empty, [255; 3]));

    let given = draw("carpet", 1, "scale=60 cell-label=H label-color=red");
    assert!([(0, 0), (1, 1)].iter().all(|&place| has(&square(&given, 60, place), [255, 0, 0])));

    let options = options("cell-label=H fg=navy dark-fg=ivory dark-bg=black");
    let svg = string(&Exporter::with_options(&bitmap("carpet", 1), &options), Format::Svg);
    assert!(svg.contains("{fill:#000000;") && svg.contains("{fill:#ffffff;"), "{svg}");
}

#[test]
fn no_line_runs_beneath_a_label() {
    let image = draw("hilbert", 1, "scale=50 line=12px fg=red grid-step=3 cell-label={order}");
    for place in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let square = square(&image, 150, place);
        let middle = image::imageops::crop_imm(&square, 55, 55, 40, 40).to_image();
        assert!(has(&square, [255, 0, 0]) && !has(&middle, [255, 0, 0]) && has(&middle, [0; 3]));
    }
}

#[test]
fn a_picture_with_no_size_grows_until_its_labels_can_be_read() {
    let carpet = bitmap("carpet", 3);
    let width = |line: &str| Exporter::with_options(&carpet, &options(line)).size().unwrap().0;
    assert_eq!(width("cell-label=*"), 621);
    // Seven characters of 12 pixels are some 48 pixels long.
    assert!((27 * 50..27 * 65).contains(&width("cell-label=({x},{y})")));
}

#[test]
fn a_chart_of_thousands_of_symbols_is_a_small_svg() {
    let options = options("grid color-by=level cell-label={char}");
    let svg = string(&Exporter::with_options(&bitmap("vicsek", 4), &options), Format::Svg);
    assert!((100_000..500_000).contains(&svg.len()), "{}", svg.len());
}
