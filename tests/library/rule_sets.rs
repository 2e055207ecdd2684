//! Patterns of several symbols, before any choice of colours.

use fractal_export::{Bitmap, Color, Exporter, Format, Length, Pattern};

use crate::support::oracle::{Figure, Scene};
use crate::support::{colors, pixels, random};

fn scene(rng: &mut fastrand::Rng, side: u64) -> Scene {
    let figure = random::rule_set(rng);
    random::scene_of(rng, figure, side)
}

#[test]
fn with_a_foreground_alone_every_ink_is_that_colour() {
    for mut rng in random::cases(200) {
        let scene = scene(&mut rng, 80);
        let bitmap = scene.bitmap();
        let exporter = scene.exporter(&bitmap).foreground(Color::BLACK);
        assert_eq!(pixels::string(&exporter, Format::Text), scene.text(), "{scene:?}");
        for format in [Format::Png, Format::Pbm, Format::Svg] {
            pixels::assert_exact(&pixels::picture(&exporter, format), &scene);
        }
        let (width, height) = (rng.u32(1..50), rng.u32(1..50));
        let sized = exporter.width(Length::pixels(width)).height(Length::pixels(height));
        let shares: Vec<f64> = sized.coverage().unwrap().into_iter().map(f64::from).collect();
        pixels::assert_shares(&shares, &scene.shares(width, height), 1e-6, &scene);
    }
}

#[test]
fn a_bitmap_counts_and_finds_the_cells_of_every_ink() {
    for mut rng in random::cases(100) {
        let figure = random::rule_set(&mut rng);
        let scene = Scene::new(figure.clone(), random::deepest(&figure, 80));
        let filled = scene.ink().into_iter().filter(|&ink| ink).count();
        assert_eq!(scene.bitmap().filled_cells(), filled as u128, "{scene:?}");

        let depth = random::deepest(&figure, u64::MAX);
        let (bitmap, (columns, rows)) =
            (Scene::new(figure.clone(), depth).bitmap(), figure.size(depth));
        assert_eq!((bitmap.width(), bitmap.height()), (columns, rows));
        for (x, y) in (0..20).map(|_| (rng.u64(..columns), rng.u64(..rows))) {
            assert_eq!(bitmap.is_filled(x, y), figure.is_filled(depth, x, y), "{x},{y} {figure:?}");
        }
    }
}

#[test]
fn a_rule_set_reads_back_from_a_file_and_from_its_own_text_with_the_same_inks() {
    for mut rng in random::cases(100) {
        let figure = random::rule_set(&mut rng);
        let file = figure.rules().unwrap().text.replace(';', "\n").replace("->", " -> ");
        let patterns = [
            figure.pattern(),
            Pattern::from_rules(&format!("# a -> b\n{file}\n")).unwrap(),
            figure.pattern().to_string().parse().unwrap(),
        ];
        let [inline, saved, shown] = patterns.map(|pattern| {
            let bitmap = Bitmap::new(&pattern, random::deepest(&figure, 60)).unwrap();
            Exporter::new(&bitmap).to_rgba().unwrap()
        });
        assert!(inline == saved && inline == shown, "{figure:?}");
    }
}

#[test]
fn the_carpet_as_a_rule_set_is_the_carpet() {
    let [by_rule, built_in] = [colors::rules("1->111/1.1/111"), Figure::Carpet]
        .map(|figure| pixels::bytes(&Exporter::new(&Scene::new(figure, 4).bitmap()), Format::Png));
    assert!(by_rule == built_in);
}
