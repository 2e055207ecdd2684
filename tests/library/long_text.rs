//! Text that is long for its page. It is drawn in red, so that its pixels can be told from the cells'.

use fractal_export::{Exporter, Format};
use image::RgbaImage;

use crate::support::oracle::{bitmap, options};
use crate::support::pixels::picture;

const SENTENCE: &str = "Count|the|squares|that|are|left|after|each|step,|and|write|the|number|down";

fn draw(pattern: &str, depth: u32, line: &str) -> RgbaImage {
    let options = options(&format!("label-color=red {line}"));
    picture(&Exporter::with_options(&bitmap(pattern, depth), &options), Format::Png)
}

fn is_text(image: &RgbaImage, x: u32, y: u32) -> bool {
    let [red, green, ..] = image.get_pixel(x, y).0;
    red > green.saturating_add(60)
}

/// The height of each line of text, from the top down.
fn line_heights(image: &RgbaImage) -> Vec<usize> {
    let has_text = |y| (0..image.width()).any(|x| is_text(image, x, y));
    let rows: Vec<bool> = (0..image.height()).map(has_text).collect();
    rows.chunk_by(|one, next| one == next).filter(|run| run[0]).map(<[bool]>::len).collect()
}

#[test]
fn a_long_label_wraps_before_it_gets_tiny() {
    let heights = line_heights(&draw("carpet", 2, &format!("width=180 label={SENTENCE}")));
    assert!(heights.len() >= 3 && heights.iter().all(|&height| height >= 8), "{heights:?}");
}

#[test]
fn a_given_size_wraps_and_does_not_shrink() {
    let image = draw("carpet", 2, "width=120 font-size=40 label=HH|HH|HH");
    assert!(line_heights(&image).iter().all(|height| (29..=31).contains(height)));
    assert_eq!(line_heights(&image).len(), 3);
}

#[test]
fn a_long_heading_leaves_the_labels_their_size() {
    let label = |line: &str| line_heights(&draw("carpet", 2, line)).pop();
    let with_heading = format!("width=300 label=H heading={SENTENCE}");
    assert_eq!(label(&with_heading), label("width=300 label=H"));
}

#[test]
fn after_a_line_break_a_heading_has_the_size_of_the_labels() {
    let options = options("label-color=red width=600 font-size=20 label=H").heading("H\nH");
    let image = picture(&Exporter::with_options(&bitmap("carpet", 2), &options), Format::Png);
    let [first, second, label] = line_heights(&image)[..] else { panic!("not three lines") };
    assert!(second == label && first > label * 3 / 2, "{first} {second} {label}");
}

#[test]
fn a_heading_has_the_placeholders_of_the_deepest_picture() {
    let stages = [bitmap("carpet", 1), bitmap("carpet", 2)];
    let svg = |heading| Exporter::of_sheet(&stages, &options(heading)).to_vec(Format::Svg).unwrap();
    assert!(svg("heading={Filled}/{width}/{depth}") == svg("heading=64/9/2"));
}

#[test]
fn no_number_runs_off_a_thin_page() {
    for line in ["numbers", "numbers rotate=90 number-from=100 height=300"] {
        let image = draw("cantor", 4, line);
        let (right, bottom) = (image.width() - 1, image.height() - 1);
        let with_margin = draw("cantor", 4, &format!("{line} margin=1px").replace("300", "302"));
        let count = |image: &RgbaImage| {
            image.enumerate_pixels().filter(|&(x, y, _)| is_text(image, x, y)).count() as f64
        };
        assert!(count(&image) > 0.97 * count(&with_margin), "{line}");
        assert!(!(0..=right).any(|x| is_text(&image, x, 0)), "{line}");
        assert!(!(0..=bottom).any(|y| is_text(&image, 0, y)), "{line}");
    }
}

#[test]
fn text_without_room_is_named_with_its_length() {
    let carpet = bitmap("carpet", 1);
    for (line, key) in [
        ("label=x heading=WWWWWWWWWWWWWWWW", "heading"),
        ("label=WWWWWWWWWWWWWWWW heading=x", "label"),
    ] {
        let options = options(&format!("width=60 {line}"));
        let error = Exporter::with_options(&carpet, &options).check(Format::Png).unwrap_err();
        assert_eq!(error.key(), Some(key));
        assert!(error.to_string().contains("px wide, where 60px would fit"), "{error}");
    }
}
