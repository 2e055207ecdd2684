//! The endless zoom.

use fractal_export::{Exporter, Format, Pattern};
use image::RgbaImage;

use crate::support::oracle::{bitmap, options};
use crate::support::pixels;

fn frames(pattern: &str, depth: u32, line: &str, format: Format) -> Vec<RgbaImage> {
    let file = pixels::bytes(
        &Exporter::with_options(&bitmap(pattern, depth), &options(line)).zoom(true),
        format,
    );
    let frames = pixels::frames(&file, format);
    assert!(frames.len() > 1, "{pattern} {line}");
    frames.into_iter().map(image::Frame::into_buffer).collect()
}

/// The mean difference of the pixels, and the difference of the mean colours.
fn step(one: &RgbaImage, other: &RgbaImage) -> [f64; 2] {
    let gaps = || one.iter().zip(other.iter()).map(|(&a, &b)| f64::from(a) - f64::from(b));
    let of_channel = |channel: usize| gaps().skip(channel).step_by(4).sum::<f64>().abs();
    [gaps().map(f64::abs).sum::<f64>(), (0..4).map(of_channel).sum()]
        .map(|sum| sum / one.len() as f64)
}

#[track_caller]
fn assert_loops(frames: &[RgbaImage], case: &str) {
    let steps: Vec<[f64; 2]> = frames.windows(2).map(|pair| step(&pair[0], &pair[1])).collect();
    let seam = step(&frames[frames.len() - 1], &frames[0]);
    // Just outside each copy of Hadamard's matrix lies a solid row. It leaves the view in the last
    // step, which changes the mean colour though nothing jumps.
    let measures = if case.starts_with("hadamard") { 1 } else { 2 };
    for measure in 0..measures {
        let largest = steps.iter().map(|step| step[measure]).fold(0.0, f64::max);
        // A hundredth of a level is rounding.
        assert!(seam[measure] <= 1.4 * largest + 0.01, "{seam:?} against {largest} in {case}");
    }
    assert!(steps.iter().all(|step| step[0] > 0.0), "{case} stands still");
}

#[test]
fn every_built_in_pattern_loops_without_a_seam_in_every_colouring() {
    for pattern in Pattern::builtins().filter(|pattern| pattern.name() != "wallis") {
        let depth =
            (0..).take_while(|&depth| pattern.size(depth).unwrap().0 <= 100).last().unwrap();
        for coloring in ["fg=navy", "color-by=symbol", "color-by=level", "color-by=copy"] {
            if coloring == "color-by=level" && !pattern.has_holes() {
                continue;
            }
            let line = format!("width=120 height=120 {coloring}");
            let case = format!("{} {coloring}", pattern.name());
            assert_loops(&frames(pattern.name(), depth, &line, Format::Png), &case);
        }
    }
}

#[test]
fn turned_rules_sequences_pages_and_gifs_loop_too() {
    for (pattern, depth, line) in [
        ("1->1+./11~", 6, "width=150 color-by=copy"),
        ("1111/1111:carpet", 4, "width=150 color-by=level toward=8"),
        ("101/111", 4, "width=150 height=100 color-by=level"),
        ("triangle", 4, "width=150 rotate=90 toward=3 color-by=level"),
        ("triangle", 2, "width=150 flip=horizontal toward=2 color-by=copy"),
        ("sierpinski", 5, "size=200x150 margin=10px rotate=270 color-by=level"),
        ("carpet", 4, "size=200x100 fit=cover color-by=level palette=magma"),
        ("carpet", 9, "width=100 margin=3% color-by=level"),
    ] {
        for format in [Format::Png, Format::Gif] {
            assert_loops(
                &frames(pattern, depth, &format!("{line} frames=20"), format),
                &format!("{pattern} {line} {format}"),
            );
        }
    }
    assert_loops(
        &frames("carpet", 3, "width=90 frames=20 color-by=level bg=none fg=#00f8", Format::Png),
        "translucent",
    );
}

#[test]
fn the_first_frame_is_the_still_picture_and_the_last_is_nearly_that() {
    for (pattern, depth, line) in [
        ("carpet", 3, "width=200 color-by=level"),
        ("triangle", 3, "width=200 color-by=copy rotate=180"),
    ] {
        let still = pixels::picture(
            &Exporter::with_options(&bitmap(pattern, depth), &options(line)),
            Format::Png,
        );
        let frames = frames(pattern, depth, &format!("{line} frames=300"), Format::Png);
        assert!(
            step(&frames[0], &still)[0] < 0.01 && step(&frames[299], &still)[0] < 2.0,
            "{pattern}"
        );
    }
}

#[test]
fn the_view_shrinks_by_one_factor_to_within_a_part_of_a_pixel() {
    // Toward the left end of the Cantor set, the first copy's right end is at a third times the
    // zoom.
    for (index, frame) in frames("cantor", 0, "width=300 height=1 frames=10 toward=1", Format::Png)
        .iter()
        .enumerate()
        .skip(1)
    {
        let (time, ink) = (index as f64 / 10.0, pixels::darkness(frame));
        let edge = 100.0 * 3_f64.powf(time);
        let expected = 1.0 - time * (1.0 - edge.fract());
        assert!((ink[edge as usize] - expected).abs() < 0.01, "frame {index}");
    }
}

#[cfg(feature = "fonts")]
#[test]
fn a_frame_whose_cells_are_whole_pixels_fades_as_any_other() {
    let zoom = |count: u32| {
        frames("1111/1001/1001/1111", 2, &format!("scale=4 frames={count}"), Format::Png)
    };
    assert!(zoom(2)[1] == zoom(4)[2]);
}

#[test]
fn a_zoom_in_the_colour_of_its_background_is_blank() {
    let line = "width=93 height=30 frames=3 color-by=copy palette=white bg=white";
    for format in [Format::Png, Format::Gif] {
        let frames = frames("carpet", 2, line, format);
        assert!(frames.iter().all(|frame| frame.iter().all(|&sample| sample == u8::MAX)));
    }
}

#[test]
fn a_label_and_a_margin_stand_still() {
    let frames = frames(
        "carpet",
        3,
        "width=150 margin=10px label={pattern} frames=4 color-by=level",
        Format::Gif,
    );
    let around = |frame: &RgbaImage| {
        frame.rows().take(10).chain(frame.rows().skip(140)).flatten().copied().collect::<Vec<_>>()
    };
    assert!(around(&frames[0]).iter().any(|pixel| pixel[0] < 100));
    assert!(frames.iter().all(|frame| around(frame) == around(&frames[0])));
}

#[test]
fn a_gif_of_few_frames_has_the_colours_of_each() {
    let [gif, png] = [Format::Gif, Format::Png]
        .map(|format| frames("vicsek", 2, "scale=5 frames=3 color-by=copy", format));
    let samples = gif.iter().zip(&png).flat_map(|(gif, png)| gif.iter().zip(png.iter()));
    let worst = samples.map(|(one, other)| one.abs_diff(*other)).max().unwrap();
    assert!(worst <= 12, "a sample is off by {worst}");
}

#[test]
fn frames_have_their_delay_and_the_last_depth_its_hold() {
    for format in [Format::Gif, Format::Png] {
        let delays = |line: &str| {
            let file = pixels::bytes(
                &Exporter::with_options(&bitmap("carpet", 2), &options(line)),
                format,
            );
            pixels::frames(&file, format)
                .iter()
                .map(|frame| std::time::Duration::from(frame.delay()).as_millis())
                .collect::<Vec<_>>()
        };
        assert_eq!(delays("zoom"), [40; 50]);
        assert_eq!(delays("zoom frames=2 delay=100"), [100; 2]);
        assert_eq!(delays("animate hold=3000"), [700, 700, 3000]);
        assert_eq!(delays("animate delay=250 hold=900"), [250, 250, 900]);
    }
}
