//! Pictures whose cells are under a pixel. `--exact`, which the oracles check, is the measure here.

use fractal_export::{Bitmap, Exporter, Format, Pattern, Plan};
use image::{RgbaImage, imageops};

use crate::support::oracle::{bitmap, options};
use crate::support::pixels;

/// A pattern, a depth and options, such as `carpet 9 width=80 invert`.
fn with<T>(line: &str, work: impl FnOnce(Exporter<'_>) -> T) -> T {
    let [pattern, depths, rest] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
        panic!("{line}")
    };
    let bitmaps: Vec<Bitmap> =
        depths.split(',').map(|depth| bitmap(pattern, depth.parse().unwrap())).collect();
    work(match &bitmaps[..] {
        [only] => Exporter::with_options(only, &options(rest)),
        several => Exporter::of_sheet(several, &options(rest)),
    })
}

fn png(line: &str) -> RgbaImage {
    with(line, |exporter| pixels::picture(&exporter, Format::Png))
}

fn svg(line: &str) -> String {
    with(line, |exporter| pixels::string(&exporter, Format::Svg))
}

fn plan(line: &str, format: Format) -> Plan {
    with(line, |exporter| exporter.check(format).unwrap())
}

fn darkness(line: &str) -> Vec<f64> {
    pixels::darkness(&png(line))
}

fn fullest(shares: &[f64]) -> f64 {
    shares.iter().copied().fold(0.0, f64::max)
}

/// The most that any square of this side differs in its mean colour over white, out of 255.
fn worst_patch(one: &RgbaImage, other: &RgbaImage, side: u32) -> f64 {
    assert_eq!(one.dimensions(), other.dimensions());
    let mean = |image: &RgbaImage, left: u32, top: u32, channel: usize| {
        let patch = imageops::crop_imm(image, left, top, side, side).to_image();
        let ink = patch
            .pixels()
            .map(|pixel| f64::from(255 - pixel[channel]) * f64::from(pixel[3]) / 255.0);
        ink.sum::<f64>() / f64::from(side * side)
    };
    let starts = |length: u32| (0..length).step_by(side as usize);
    let corners =
        starts(one.height()).flat_map(|top| starts(one.width()).map(move |left| (left, top)));
    let gaps = corners
        .flat_map(|(x, y)| (0..3).map(move |c| (mean(one, x, y, c) - mean(other, x, y, c)).abs()));
    gaps.fold(0.0, f64::max)
}

#[test]
fn ink_does_not_fade_at_any_depth() {
    for name in
        ["carpet", "triangle", "sierpinski", "vicsek", "cantor-dust", "cantor", "pascal-3", "10/01"]
    {
        let deepest = name.parse::<Pattern>().unwrap().deepest();
        for depth in [16, deepest] {
            let line = format!("{name} {depth} width=200 height=170 fg=black");
            let peak = fullest(&darkness(&line));
            assert!((0.72..0.82).contains(&peak), "{line}: {peak}");
        }
    }
}

#[test]
fn a_darkened_picture_is_its_true_shares_times_one_gain() {
    for line in [
        "vicsek 8 width=130",
        "sierpinski 9 width=200",
        "cantor-dust 5 width=150",
        "gasket 60 width=77",
    ] {
        let shares = with(line, |exporter| exporter.coverage().unwrap());
        let shares: Vec<f64> = shares.into_iter().map(f64::from).collect();
        let drawn = darkness(line);
        let gain = drawn.iter().sum::<f64>() / shares.iter().sum::<f64>();
        assert!(gain > 1.05, "{line}: {gain}");
        let expected: Vec<f64> = shares.iter().map(|share| share * gain).collect();
        pixels::assert_shares(&drawn, &expected, 0.01, &line);
        pixels::assert_shares(&darkness(&format!("{line} exact")), &shares, 0.002, &line);
    }
}

#[test]
fn only_ink_that_faded_is_given_back() {
    for line in [
        "hilbert 20 width=100",
        "thue-morse 20 width=100",
        "cantor-dust 4 width=100",
        "carpet 20 width=100 color-by=level",
        "sierpinski 5 scale=1",
    ] {
        assert!(png(line) == png(&format!("{line} exact")), "{line}");
    }
}

#[test]
fn windows_at_one_scale_tile() {
    let whole = png("vicsek 9 width=243");
    for (x, y) in [(81, 0), (100, 90)] {
        let window = png(&format!("vicsek 9 width=50 crop={},{},4050,4050", 81 * x, 81 * y));
        assert!(window == imageops::crop_imm(&whole, x, y, 50, 50).to_image(), "{x},{y}");
    }
}

#[test]
fn inversion_and_colours_take_the_same_gain() {
    for picture in ["cantor-dust 35 width=120", "vicsek 5 width=150"] {
        let plain = darkness(picture);
        let inverted: Vec<f64> =
            darkness(&format!("{picture} invert")).iter().map(|ink| 1.0 - ink).collect();
        pixels::assert_shares(&inverted, &plain, 0.005, &picture);
        for background in ["white", "none"] {
            let colored =
                darkness(&format!("{picture} color-by=copy palette=red,blue bg={background}"));
            pixels::assert_shares(&colored, &plain, 0.005, &picture);
        }
    }
}

#[test]
fn a_zoom_holds_its_gain_around_the_loop() {
    let file =
        with("vicsek 12 width=90 zoom frames=12", |exporter| pixels::bytes(&exporter, Format::Png));
    let frames = pixels::frames(&file, Format::Png);
    let frames: Vec<Vec<f64>> =
        frames.iter().map(|frame| pixels::darkness(frame.buffer())).collect();
    pixels::assert_shares(&frames[0], &darkness("vicsek 12 width=90"), 0.005, &"the first frame");

    assert!(frames.iter().all(|frame| fullest(frame) > 0.65));

    // A gain for the deeper figure alone would make the last frame nearly twice as dark.
    let [first, last] = [0, frames.len() - 1].map(|index| frames[index].iter().sum::<f64>());
    assert!((0.85..1.15).contains(&(last / first)), "{last} and then {first}");
}

#[test]
fn sharp_leaves_out_the_levels_that_fit_in_a_pixel() {
    for (deep, shallow) in [
        ("carpet 6 width=243", "carpet 5 scale=1"),
        ("carpet 40 width=81 invert", "carpet 4 invert"),
        ("thue-morse 21 width=64", "thue-morse 6 scale=1"),
        ("vicsek 9 width=81 color-by=copy", "vicsek 4 color-by=copy"),
        ("carpet 7 width=40 crop=100,200,360,360", "carpet 5 crop=11,22,40,40"),
    ] {
        assert!(png(&format!("{deep} sharp")) == png(shallow), "{deep}");
    }
    assert_eq!(fullest(&darkness("carpet 6 width=243 sharp exact")), 0.0);
}

#[test]
fn a_fine_stroke_looks_like_one_that_visits_every_cell() {
    for line in [
        "carpet 6 width=60 line=1px",
        "carpet 6 width=60 line=1px outline",
        "vicsek 6 width=50 line=3px color-by=copy",
        "hilbert 6 width=70 line=0.5px color-by=path",
        "gasket 9 width=40 line=2px crop=100,150,300,333",
        "cantor 7 width=90 height=20 line=2px",
        "sierpinski 8 width=60 line=1px outline",
        "sierpinski 9 width=60 line=5px outline invert",
        "t-square 7 width=50 line=2px outline rotate=90",
        "cantor-dust 6 size=70x40 fit=cover line=3px outline",
    ] {
        let worst = worst_patch(&png(line), &png(&format!("{line} exact")), 2);
        assert!(worst < 32.0, "{line}: {worst}");
    }
}

#[test]
fn a_stroke_is_drawn_at_any_depth() {
    for style in ["line=1px", "line=1px outline"] {
        let [deep, deepest] = [8, 40].map(|depth| png(&format!("carpet {depth} width=90 {style}")));
        assert!(worst_patch(&deep, &deepest, 1) < 8.0, "{style}");

        let line = format!("vicsek 40 width=90 {style}");
        let worst = worst_patch(&pixels::draw_svg(svg(&line).as_bytes(), None), &png(&line), 9);
        assert!(worst < 32.0, "{line}: {worst}");
    }
}

#[test]
fn a_line_through_solid_ink_is_no_lattice_in_a_vector_file() {
    for line in ["t-square 30 width=90 line=1px", "carpet 30 width=180 line=2px"] {
        let file = svg(line);
        assert!(file.len() < 1_000_000, "{line}: {}", file.len());
        let worst = worst_patch(&pixels::draw_svg(file.as_bytes(), None), &png(line), 9);
        assert!(worst < 32.0, "{line}: {worst}");
    }
}

#[test]
fn many_colours_are_the_means_of_their_cells() {
    for (picture, side) in
        [("hilbert 8 color-by=path", 101), ("peano 5 color-by=path crop=200,100,500,500", 83)]
    {
        let cells = png(picture);
        let count = u64::from(cells.width());
        let mut sums = vec![[0; 3]; (side * side) as usize];
        for (x, y, color) in cells.enumerate_pixels() {
            let touched = |cell: u32| crate::support::oracle::touched(cell.into(), count, side);
            for ((row, high), (column, wide)) in
                touched(y).flat_map(|row| touched(x).map(move |column| (row, column)))
            {
                let sum = &mut sums[(row * side + column) as usize];
                (0..3).for_each(|channel| sum[channel] += wide * high * u64::from(color[channel]));
            }
        }
        let expected: Vec<f64> =
            sums.iter().flatten().map(|&sum| sum as f64 / (count * count) as f64).collect();
        let drawn = png(&format!("{picture} width={side} exact"));
        let drawn: Vec<f64> =
            drawn.pixels().flat_map(|pixel| pixel.0[..3].to_vec()).map(f64::from).collect();
        pixels::assert_shares(&drawn, &expected, 0.51, &picture);
    }
}

#[test]
fn a_vector_file_keeps_every_cell_that_it_can() {
    for line in [
        "carpet 7 width=16",
        "carpet 7 width=400 color-by=level",
        "carpet 7 width=400 color-by=copy",
        "carpet 7 width=2cm invert",
        "triangle 10 bg=none",
        "carpet 8 width=6561",
        "carpet 8 width=22in",
        "carpet 8 width=400 exact",
        "vicsek 8 width=100 flat",
        "vicsek 8 width=100 outline",
        "hilbert 10 width=50mm line=0.3mm",
    ] {
        assert!(!plan(line, Format::Svg).is_simplified(), "{line}");
    }
    for line in
        ["carpet 8 width=400", "carpet 8 width=21in", "vicsek 8 width=100", "sierpinski 20 bg=none"]
    {
        assert!(plan(line, Format::Pdf).is_simplified(), "{line}");
    }
    assert!(plan("carpet 7,7 sheet=row width=800", Format::Svg).is_simplified());
}

#[test]
fn a_shaded_vector_file_shows_what_the_png_does() {
    let deepest = Pattern::builtins()
        .map(|pattern| format!("{} {} width=96 height=96", pattern.name(), pattern.deepest()));
    let others = [
        "carpet 20 width=96 invert",
        "vicsek 20 width=96 invert bg=none",
        "sierpinski 20 width=96 height=96 color-by=level rotate=90",
        "hilbert 20 width=96 color-by=path",
        "pascal-3 20 width=96 bg=none",
        "gasket 30 width=96 crop=12345678,400000000,300000000,300000000 fg=#00800080",
        "vicsek 2,12 sheet=row size=192x96",
        "10/11:110/011/101 20 size=96x48 fit=cover",
    ];
    for line in deepest.chain(others.map(String::from)) {
        let worst = worst_patch(&pixels::draw_svg(svg(&line).as_bytes(), None), &png(&line), 12);
        assert!(worst < 16.0, "{line}: {worst}");
    }
}

#[test]
fn stitches_do_not_darken_thin_ink() {
    let line = "h-fractal 6 width=240 exact";
    let worst = worst_patch(&pixels::draw_svg(svg(line).as_bytes(), None), &png(line), 24);
    assert!(worst < 8.0, "{worst}");
}

#[test]
fn shades_follow_the_colour_of_the_page_and_the_dark_scheme() {
    let drawn = |svg: String| pixels::draw_svg(svg.as_bytes(), None);
    for picture in [
        "vicsek 20 width=96",
        "vicsek 20 width=96 invert",
        "vicsek 5,30 sheet=row size=192x96 color-by=level",
    ] {
        let file = svg(&format!("{picture} fg=currentColor bg=none"));
        let in_a_page = drawn(file.replacen("<svg ", "<svg color=\"red\" ", 1));
        let worst = worst_patch(&in_a_page, &drawn(svg(&format!("{picture} fg=red bg=none"))), 4);
        assert!(worst < 6.0, "{picture}: {worst}");
    }

    let dark = svg("vicsek 20 width=96 fg=lime bg=black");
    let shade = &dark.rsplit_once("fill=\"").unwrap().1[..7];
    let both = svg("vicsek 20 width=96 dark-fg=lime dark-bg=black");
    assert!(shade != "#00ff00" && both.contains(&format!("fill:{shade}")), "{shade} in {both}");
}

#[test]
fn eps_holds_the_shades_of_a_picture_without_a_background() {
    assert!(plan("vicsek 20 width=96 bg=none", Format::Eps).is_simplified());
}

#[test]
fn a_file_that_no_viewer_would_draw_meets_a_guard_that_names_the_way_out() {
    for (line, way) in [
        ("carpet 10 bg=none", "width"),
        ("carpet 10 scale=2", "width"),
        ("carpet 10 width=800 exact", "exact"),
        ("carpet 10 width=800 flat", "flat"),
    ] {
        let error = with(line, |exporter| exporter.check(Format::Svg).unwrap_err());
        assert!(
            error.is_guard() && error.to_string().contains("million shapes"),
            "{line}: {error}"
        );
        assert!(error.hint().unwrap().contains(way), "{line}: {:?}", error.hint());
    }
    for line in ["carpet 9 bg=none", "carpet 10 allow-huge", "carpet 10 outline"] {
        plan(line, Format::Svg);
    }
}
