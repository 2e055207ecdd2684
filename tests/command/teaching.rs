//! Figures that explain: labels for patterns and frames, and depths at one scale.

use fractal_export::Format;
use image::RgbaImage;

use crate::support::folder::Folder;
use crate::support::oracle::bitmap;
use crate::support::pixels::{decode, draw_svg, frames};

/// The labels of an SVG, as a screen reader gets them.
fn labels(svg: &[u8]) -> String {
    let svg = String::from_utf8_lossy(svg);
    let each = svg.split("aria-label=\"").skip(1).map(|rest| &rest[..rest.find('"').unwrap()]);
    each.collect()
}

#[test]
fn as_many_labels_as_patterns_go_one_to_each() {
    let folder = Folder::new();
    folder.run("carpet,vicsek 1..3 a.svg --sheet 3 --label C --label V").succeeds();
    assert_eq!(labels(&folder.read("a.svg")), "CCCVVV");

    let both_readings = ["each goes to a depth", "not to a pattern"];
    folder.run("carpet,vicsek 1..2 a.svg --sheet 2 --label C --label V").exits(0, &both_readings);
    assert_eq!(labels(&folder.read("a.svg")), "CVCV");
}

#[test]
fn repeated_labels_go_to_the_frames_in_turn() {
    let folder = Folder::new();
    let line = "--animate --width 90 --font-size 12";
    folder.run(&format!("carpet 2 a.gif a.svg {line} --label 0 --label 1 --label 2")).succeeds();
    folder.run(&format!("carpet 2 b.gif {line} --label {{depth}}")).succeeds();
    assert!(folder.read("a.gif") == folder.read("b.gif"));
    assert_eq!(frames(&folder.read("a.gif"), Format::Gif).len(), 3);
    assert_eq!(labels(&folder.read("a.svg")), "2");
}

fn is_ink(image: &RgbaImage, x: u32, y: u32) -> bool {
    image[(x, y)][0] < 128
}

#[test]
fn at_one_scale_the_depths_stand_on_one_line() {
    let folder = Folder::new();
    folder.run("carpet 1..3 a.png a.svg --sheet row --same-scale --scale 2 --gap 4px").succeeds();
    for image in [decode(&folder.read("a.png")), draw_svg(&folder.read("a.svg"), None)] {
        assert_eq!(image.dimensions(), (6 + 4 + 18 + 4 + 54, 54));
        let expected = |x: u32, y: u32| {
            [(1, 0), (2, 10), (3, 32)].into_iter().any(|(depth, left)| {
                let top = 54 - 2 * 3_u32.pow(depth);
                let cell = x.checked_sub(left).zip(y.checked_sub(top));
                let carpet = bitmap("carpet", depth);
                cell.is_some_and(|(x, y)| carpet.is_filled((x / 2).into(), (y / 2).into()))
            })
        };
        assert!(image.enumerate_pixels().all(|(x, y, _)| is_ink(&image, x, y) == expected(x, y)));
    }
}

#[test]
fn at_one_scale_a_narrow_panel_is_as_wide_as_its_label() {
    let folder = Folder::new();
    let line = "carpet 0..4 a.png --sheet row --same-scale --gap 0 --fg black --label-color red";
    folder.run(&format!("{line} --width 700 --font-size 14 --label HHHH")).succeeds();
    let image = decode(&folder.read("a.png"));
    let is_text =
        |x| (0..image.height()).any(|y| image[(x, y)][0] > image[(x, y)][1].saturating_add(60));
    let columns: Vec<bool> = (0..image.width()).map(is_text).collect();
    let gaps = columns.split(|&is_text| is_text).filter(|gap| gap.len() > 6);
    assert!(gaps.count() >= 5, "labels run into each other");
}

#[test]
fn at_one_scale_each_frame_lies_on_the_first_copy_of_the_next() {
    for job in [
        "carpet 3",
        "vicsek 3",
        "triangle 3",
        "gasket 4 --rotate 90",
        "cantor-dust 2 --flip vertical",
    ] {
        let folder = Folder::new();
        folder.run(&format!("{job} a.gif --animate --same-scale")).succeeds();
        let frames = frames(&folder.read("a.gif"), Format::Gif);
        for pair in frames.windows(2) {
            let [part, whole] = [pair[0].buffer(), pair[1].buffer()];
            let ink = |image| part.enumerate_pixels().filter(move |&(x, y, _)| is_ink(image, x, y));
            assert!(ink(part).all(|(x, y, _)| is_ink(whole, x, y)), "{job}");
            assert!(ink(part).count() * 3 <= ink(whole).count(), "{job}");
        }
    }
}

#[test]
fn an_animation_plays_a_range_or_a_list_of_depths() {
    let folder = Folder::new();
    folder.run("carpet 3 all.gif all.svg --animate").succeeds();
    let pixels = |name: &str| -> Vec<RgbaImage> {
        frames(&folder.read(name), Format::Gif)
            .into_iter()
            .map(|frame| frame.into_buffer())
            .collect()
    };
    let all = pixels("all.gif");

    folder.run("carpet 2..3 range.gif range.svg --animate").succeeds();
    assert!(pixels("range.gif") == all[2..]);
    assert!(folder.read("range.svg") == folder.read("all.svg"));

    folder.run("carpet,vicsek 1,3 {pattern}.gif --animate").succeeds();
    assert!(pixels("carpet.gif") == [all[1].clone(), all[3].clone()]);

    folder.run("carpet 2..3 {depth}.gif --animate").succeeds();
    assert!(pixels("3.gif") == all && pixels("2.gif").len() == 3);
}

#[test]
fn at_one_scale_holes_of_one_size_have_one_colour() {
    let folder = Folder::new();
    folder
        .run("carpet 3 a.gif --animate --same-scale --color-by level --palette viridis")
        .succeeds();
    let frames = frames(&folder.read("a.gif"), Format::Gif);
    for (frame, side) in frames.iter().zip([1, 3, 9]) {
        let corner = |image| image::imageops::crop_imm(image, 0, 0, side, side).to_image();
        assert!(corner(frame.buffer()) == corner(frames[3].buffer()), "{side}");
    }
}
