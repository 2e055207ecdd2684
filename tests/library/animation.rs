use fractal_export::{Color, Format};
use image::imageops;

use crate::support::oracle::{Figure, Scene};
use crate::support::painting::Painting;
use crate::support::{colors, pixels, random};

#[test]
fn each_depth_is_fitted_into_the_area_of_the_deepest() {
    for (figure, background) in [(Figure::Carpet, Color::NONE), (Figure::Triangle, Color::WHITE)] {
        for format in [Format::Png, Format::Gif] {
            let deepest = Scene { margin: 3, scale: (2, 2), ..Scene::new(figure.clone(), 3) };
            let bitmap = deepest.bitmap();
            let exporter =
                deepest.exporter(&bitmap).background(background).animate(true).delay(120);
            let frames = pixels::frames(&pixels::bytes(&exporter, format), format);
            assert_eq!(frames.len(), 4);
            let (width, height) = (deepest.pixels().0 - 12, deepest.pixels().1 - 12);
            for (depth, frame) in (0..).zip(&frames) {
                assert_eq!(std::time::Duration::from(frame.delay()).as_millis(), 120);
                let inside = pixels::darkness(
                    &imageops::crop_imm(frame.buffer(), 6, 6, width, height).to_image(),
                );
                let expected = Scene::new(figure.clone(), depth).shares(width, height);
                pixels::assert_shares(&inside, &expected, 0.501 / 255.0, &(format, depth));
                let margin_ink = pixels::darkness(frame.buffer()).iter().sum::<f64>()
                    - inside.iter().sum::<f64>();
                assert!(margin_ink.abs() < 1e-6);
            }
        }
    }
}

#[test]
fn the_still_picture_of_an_animated_png_is_the_deepest() {
    let scene = Scene { invert: true, ..Scene::new(Figure::Triangle, 4) };
    pixels::assert_exact(
        &pixels::picture(&scene.exporter(&scene.bitmap()).animate(true), Format::Png),
        &scene,
    );
}

#[test]
fn frames_that_take_several_chunks_stay_in_sequence() {
    let bitmap = Scene::new(Figure::Carpet, 7).bitmap();
    let still = fractal_export::Exporter::new(&bitmap).width(fractal_export::Length::pixels(1100));
    assert!(pixels::bytes(&still, Format::Png).len() > 300_000);
    let frames =
        pixels::frames(&pixels::bytes(&still.clone().animate(true), Format::Png), Format::Png);
    assert!(*frames[7].buffer() == pixels::picture(&still, Format::Png));
}

#[test]
fn a_colour_keeps_its_meaning_through_the_frames() {
    for mut rng in random::cases(100) {
        let mut deepest = random::painting(&mut rng, 60);
        let (figure, scale) = (deepest.scene.figure.clone(), deepest.scene.scale);
        let depth = random::deepest(&figure, 60).max(1);
        deepest.scene = Scene { scale, ..Scene::new(figure.clone(), depth) };
        let bitmap = deepest.scene.bitmap();
        // The triangle's earlier frames are shaded, and a GIF holds no translucent pixel.
        let is_sharp = !matches!(figure, Figure::Triangle);
        let fits_a_gif = is_sharp && deepest.background[3] == 255;
        let format = if fits_a_gif && rng.bool() { Format::Gif } else { Format::Png };
        let file = pixels::bytes(&deepest.exporter(&bitmap).animate(true), format);
        let frames = pixels::frames(&file, format);
        assert_eq!(frames.len(), depth as usize + 1);
        for (depth, frame) in (0..).zip(&frames) {
            let painting = Painting { scene: Scene::new(figure.clone(), depth), ..deepest.clone() };
            colors::assert_near(frame.buffer(), &painting, deepest.scene.pixels(), colors::SHADED);
        }
    }
}
