//! Pictures large enough to be cut into bands, cached, and compressed by our own deflate.

use std::io::Cursor;

use fractal_export::{ColorBy, Exporter, Format};

use crate::support::oracle::{Figure, Scene};
use crate::support::painting::{Painting, light};
use crate::support::{colors, pixels, random};

/// Decodes every row, with both checksums verified, and compares each at `samples` places or whole.
#[track_caller]
fn assert_rows_match(scene: &Scene, samples: Option<u32>) {
    let mut decoder = png::Decoder::new(Cursor::new(pixels::bytes(
        &scene.exporter(&scene.bitmap()),
        Format::Png,
    )));
    decoder.ignore_checksums(false);
    let mut reader = decoder.read_info().unwrap();
    let ((width, height), (wide, high)) = (scene.pixels(), scene.scale);
    assert_eq!(reader.info().size(), (width, height));
    let mut rng = fastrand::Rng::with_seed(1);
    let mut expected = Vec::new();
    for y in 0..height {
        let is_ink = |x: u32| scene.is_ink((x / wide).into(), (y / high).into());
        let row = reader.next_row().unwrap().unwrap().data();
        if let Some(samples) = samples {
            for x in (0..samples).map(|_| rng.u32(..width)) {
                assert_eq!(
                    row[x as usize / 8] >> (7 - x % 8) & 1 == 1,
                    is_ink(x),
                    "{x},{y} in {scene:?}"
                );
            }
            continue;
        }
        if y % high == 0 {
            expected = vec![0u8; width.div_ceil(8) as usize];
            for x in
                (0..width).step_by(wide as usize).filter(|&x| is_ink(x)).flat_map(|x| x..x + wide)
            {
                expected[x as usize / 8] |= 0x80 >> (x % 8);
            }
        }
        assert!(row == expected, "row {y} of {scene:?}");
    }
    reader.finish().unwrap();
}

#[test]
fn bands_match_the_oracle_across_edges_scales_and_margins() {
    for mut rng in random::cases(40) {
        let mut scene = random::scene(&mut rng, 700);
        // From 1.2 to 5 MiB of rows, stretched either way.
        let factor = rng.u64(10_000_000..40_000_000).div_ceil(scene.cells().0 * scene.cells().1);
        let wide = ((factor as f64).powf(0.3 + 0.4 * rng.f64()) as u64).max(1);
        scene.scale = (wide as u32, factor.div_ceil(wide) as u32);
        assert_rows_match(&scene, None);
    }
}

#[test]
fn unscaled_pictures_match_the_oracle() {
    assert_rows_match(&Scene::new(Figure::Triangle, 10), None);
    assert_rows_match(
        &Scene { margin: 3, invert: true, ..Scene::new(Figure::Carpet, 9) },
        Some(100),
    );
    for mut rng in random::cases(16) {
        assert_rows_match(&random::scene(&mut rng, 12_000), Some(60));
    }
}

#[test]
fn rows_longer_than_deflate_can_look_back_match_the_oracle() {
    assert_rows_match(
        &Scene { crop: Some([5, 100, 400_000, 300]), ..Scene::new(Figure::Carpet, 12) },
        Some(3000),
    );
}

#[test]
fn a_noisy_mask_matches_the_oracle() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut row = || (0..61).map(|_| if rng.u8(..3) > 0 { '1' } else { '0' }).collect::<String>();
    let mask = (0..59).map(|_| row()).collect::<Vec<_>>().join("/");
    assert_rows_match(&Scene::new(Figure::Mask(mask), 2), None);
}

#[test]
fn files_are_about_as_small_as_a_stock_encoder_makes_them() {
    // The benchmark's streaming baseline: a tenth over its level 9 for the first three, which are
    // compressed whole, level 9 for the next, and level 6 for the last two.
    for (figure, depth, scale, stock_bytes) in [
        (Figure::Carpet, 7, 1, 13_612 * 11 / 10),
        (Figure::Carpet, 5, 8, 3_079 * 11 / 10),
        (Figure::Triangle, 6, 4, 1_748 * 11 / 10),
        (Figure::Triangle, 10, 1, 26_196),
        (Figure::Carpet, 10, 1, 6_332_184),
        (Figure::Triangle, 14, 1, 1_891_538),
    ] {
        let bitmap = Scene::new(figure, depth).bitmap();
        let bytes =
            Exporter::new(&bitmap).scale(scale).write(Format::Png, std::io::sink()).unwrap();
        assert!(bytes <= stock_bytes, "{bytes} bytes at depth {depth}");
    }
}

/// Decodes every row, with both checksums verified, and compares each at `samples` places.
#[track_caller]
fn assert_colors_match(painting: &Painting, samples: u32) {
    let file = pixels::bytes(&painting.exporter(&painting.scene.bitmap()), Format::Png);
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.ignore_checksums(false);
    let mut reader = decoder.read_info().unwrap();
    let (info, (wide, high)) = (reader.info().clone(), painting.scene.scale);
    assert_eq!((info.size(), info.color_type), (painting.scene.pixels(), png::ColorType::Indexed));
    let (bits, palette) = (info.bit_depth as usize, info.palette.as_deref().unwrap());
    let alphas = info.trns.as_deref().unwrap_or_default();
    let mut rng = fastrand::Rng::with_seed(1);
    for y in 0..info.height {
        let row = reader.next_row().unwrap().unwrap().data();
        for x in (0..samples).map(|_| rng.u32(..info.width)) {
            let bit = x as usize * bits;
            let index = usize::from(row[bit / 8] << (bit % 8) >> (8 - bits));
            let (rgb, alpha) = (&palette[3 * index..], *alphas.get(index).unwrap_or(&255));
            let paint = painting.paint((x / wide).into(), (y / high).into());
            let gap = colors::gap(light([rgb[0], rgb[1], rgb[2], alpha]), painting.light(paint));
            assert!(gap <= 1.0, "{x},{y} is not {paint:?} in {painting:?}");
        }
    }
    reader.finish().unwrap();
}

#[test]
fn bands_of_one_shape_keep_their_own_colours() {
    for (figure, depth, by) in [
        (Figure::Carpet, 8, ColorBy::Level),
        (Figure::Carpet, 8, ColorBy::Copy),
        (Figure::Triangle, 10, ColorBy::Level),
        (Figure::Triangle, 10, ColorBy::Copy),
        (colors::rules(colors::PASCAL), 8, ColorBy::Symbol),
        // Solid, so that only their inks tell the bands apart.
        (colors::rules("1->12/34;2->21/12;3->33/41"), 12, ColorBy::Symbol),
        (Figure::Mask("11/11".into()), 12, ColorBy::Copy),
        (colors::rules("A->AA/BB;B->BB/AA;A=1./11;B=2./22"), 12, ColorBy::Symbol),
    ] {
        assert_colors_match(&Painting::new(Scene::new(figure, depth), by), 20);
    }
}

#[test]
fn coloured_bands_match_the_oracle_across_edges_scales_and_margins() {
    for mut rng in random::cases(40) {
        let side = rng.choice([500, 5000]).unwrap();
        let mut painting = random::painting(&mut rng, side);
        let (columns, rows) = painting.scene.cells();
        let factor = rng.u64(10_000_000..20_000_000).div_ceil(columns * rows);
        let high = factor.isqrt().min(6000 / rows).max(1);
        painting.scene.scale = (factor.div_ceil(high).min(500_000 / columns) as u32, high as u32);
        assert_colors_match(&painting, 10);
    }
}
