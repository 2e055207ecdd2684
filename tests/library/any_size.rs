use fractal_export::{Exporter, Format, Length};

use crate::support::oracle::{Figure, Scene};
use crate::support::{areas, pixels, random};

/// Rounding to 8 bits, and no more.
const HALF_A_LEVEL: f64 = 0.501 / 255.0;

fn sized(exporter: Exporter<'_>, width: u32, height: u32) -> Exporter<'_> {
    exporter.exact(true).width(Length::pixels(width)).height(Length::pixels(height))
}

#[test]
fn each_pixel_has_its_exact_share() {
    for mut rng in random::cases(500) {
        let scene = random::scene(&mut rng, 250);
        let longest = rng.choice([3, 40, 300]).unwrap();
        let (bitmap, width, height) = (scene.bitmap(), rng.u32(1..=longest), rng.u32(1..=longest));
        let exporter = sized(scene.exporter(&bitmap), width, height);
        let (expected, case) = (scene.shares(width, height), (&scene, width, height));
        pixels::assert_shares(
            &pixels::darkness(&pixels::picture(&exporter, Format::Png)),
            &expected,
            HALF_A_LEVEL,
            &case,
        );
        let shares: Vec<f64> = exporter.coverage().unwrap().into_iter().map(f64::from).collect();
        pixels::assert_shares(&shares, &expected, 1e-6, &case);
    }
}

#[test]
fn shares_are_exact_across_bands() {
    let scene = Scene { margin: 9, ..Scene::new(Figure::Triangle, 8) };
    let image = pixels::picture(&sized(scene.exporter(&scene.bitmap()), 1000, 866), Format::Png);
    pixels::assert_shares(
        &pixels::darkness(&image),
        &scene.shares(1000, 866),
        HALF_A_LEVEL,
        &scene,
    );
}

#[test]
fn a_deep_carpet_is_a_shallow_one_with_paler_cells() {
    for depth in [10, 20, 40] {
        let bitmap = Scene::new(Figure::Carpet, depth).bitmap();
        let shares: Vec<f64> = sized(Exporter::new(&bitmap), 81, 243)
            .coverage()
            .unwrap()
            .into_iter()
            .map(f64::from)
            .collect();
        let density = (8.0f64 / 9.0).powi(depth as i32 - 5);
        let expected: Vec<f64> = Scene::new(Figure::Carpet, 5)
            .shares(81, 243)
            .iter()
            .map(|share| share * density)
            .collect();
        pixels::assert_shares(&shares, &expected, 1e-6, &depth);
    }
}

#[test]
fn pixels_have_their_exact_share_at_any_depth() {
    let mut partly_filled = 0;
    for mut rng in random::cases(300) {
        let figure = random::figure(&mut rng);
        let depth = random::deepest(&figure, u64::MAX >> rng.u32(..50));
        let (columns, rows) = figure.size(depth);
        let mut window = [0, 0, columns, rows];
        if rng.bool() {
            let (x, y) = (rng.u64(..columns), rng.u64(..rows));
            window = [x, y, rng.u64(1..=columns - x), rng.u64(1..=rows - y)];
        }
        let (bitmap, size) =
            (Scene::new(figure.clone(), depth).bitmap(), [rng.u32(1..200), rng.u32(1..30)]);
        let exporter = Exporter::new(&bitmap).crop(window[0], window[1], window[2], window[3]);
        let shares = sized(exporter, size[0], size[1]).coverage().unwrap();
        for _ in 0..8 {
            let [x, y] = size.map(|side| rng.u32(..side));
            let actual = f64::from(shares[(y * size[0] + x) as usize]);
            let expected = areas::share(&figure, depth, window, size, [x, y]);
            // Relative, because a deep figure is so pale that a blank picture would be close.
            assert!(
                (actual - expected).abs() <= 1e-6 * expected + 1e-12,
                "{x},{y} of {size:?} is {actual}, not {expected}: {figure:?} {depth} {window:?}"
            );
            partly_filled += u32::from((1e-9..0.999).contains(&expected));
        }
    }
    assert!(partly_filled > 800, "{partly_filled}");
}

#[test]
fn a_small_window_across_the_largest_blocks_has_its_exact_shares() {
    for mut rng in random::cases(200) {
        let figure = random::figure(&mut rng);
        let depth = random::deepest(&figure, u64::MAX);
        let ((columns, rows), block) = (figure.size(depth), figure.size(depth - 1));
        let [(x, width), (y, height)] =
            [(columns, block.0), (rows, block.1)].map(|(side, edge)| {
                let start = edge.saturating_sub(rng.u64(1..30));
                (start, rng.u64(30..60).min(side - start))
            });
        let (margin, invert) = (rng.u64(..3), rng.bool());
        let scene = Scene {
            crop: Some([x, y, width, height]),
            margin,
            invert,
            ..Scene::new(figure, depth)
        };
        let (bitmap, width, height) = (scene.bitmap(), rng.u32(1..90), rng.u32(1..90));
        let image = pixels::picture(&sized(scene.exporter(&bitmap), width, height), Format::Png);
        let expected = scene.shares(width, height);
        pixels::assert_shares(&pixels::darkness(&image), &expected, HALF_A_LEVEL, &scene);
    }
}

#[test]
fn a_whole_multiple_gives_the_same_file_as_scale() {
    let scene = Scene { margin: 2, ..Scene::new(Figure::Triangle, 3) };
    let bitmap = scene.bitmap();
    for &format in Format::ALL {
        let scaled = pixels::bytes(&scene.exporter(&bitmap).scale(3), format);
        assert!(
            pixels::bytes(&scene.exporter(&bitmap).width(Length::pixels(153)), format) == scaled,
            "{format}"
        );
        assert!(
            pixels::bytes(&scene.exporter(&bitmap).height(Length::pixels(84)), format) == scaled,
            "{format}"
        );
    }
}

#[test]
fn one_side_keeps_the_proportions_of_the_scale() {
    let bitmap = Scene::new(Figure::Triangle, 6).bitmap();
    let wide = Exporter::new(&bitmap).width(Length::pixels(800));
    assert_eq!(wide.size().unwrap(), (800, 401));
    assert_eq!(pixels::picture(&wide, Format::Svg).dimensions(), (800, 401));
    assert_eq!(wide.scale_xy(1, 2).size().unwrap(), (800, 802));
    assert_eq!(Exporter::new(&bitmap).height(Length::pixels(100)).size().unwrap(), (199, 100));
}

#[test]
fn a_margin_in_percent_is_counted_exactly_on_a_page_of_any_size() {
    let size = |depth, margin: &str| {
        Exporter::new(&Scene::new(Figure::Carpet, depth).bitmap())
            .margin(margin.parse().unwrap())
            .size()
            .unwrap()
            .0
    };
    assert_eq!(size(4, "5%"), 81 + 2 * 4);
    assert_eq!(size(40, "100%"), 3 * 3u128.pow(40));
}

#[test]
fn a_margin_in_percent_is_the_same_at_every_depth_and_leaves_a_crisp_edge() {
    for depth in 0..=4 {
        let bitmap = Scene::new(Figure::Carpet, depth).bitmap();
        let exporter = Exporter::new(&bitmap).width(Length::pixels(800)).set("margin", "5%");
        let shares = exporter.unwrap().coverage().unwrap();
        // 800 pixels are 110% of 727.
        let diagonal = |pixel: usize| shares[pixel * 800 + pixel];
        assert_eq!([36, 37, 763, 764].map(diagonal), [0.0, 1.0, 1.0, 0.0], "{depth}");
    }
}
