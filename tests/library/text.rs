use fractal_export::{Bitmap, Exporter, Format, Pattern};
use sha2::{Digest, Sha256};

use crate::support::oracle::{Figure, Scene};
use crate::support::{pixels, random};

#[test]
fn every_size_that_the_judge_asks_for_has_the_accepted_bytes() {
    let answers: Vec<_> = include_str!("judge_answers.tsv").lines().skip(1).collect();
    assert_eq!(answers.len(), 19);
    for answer in answers {
        let fields: Vec<_> = answer.split('\t').collect();
        let bitmap = Bitmap::new(&fields[0].parse().unwrap(), fields[1].parse().unwrap()).unwrap();
        let text = pixels::bytes(&Exporter::new(&bitmap), Format::Text);
        let hash: String = Sha256::digest(&text).iter().map(|byte| format!("{byte:02x}")).collect();
        let (rows, columns, filled) = (bitmap.height(), bitmap.width(), bitmap.filled_cells());
        assert_eq!(
            format!("{rows} {columns} {filled} {} {hash}", text.len()),
            fields[2..].join(" ")
        );
    }
}

#[test]
fn rows_match_the_oracle() {
    for mut rng in random::cases(500) {
        let scene = random::scene(&mut rng, 200);
        assert!(
            pixels::string(&scene.exporter(&scene.bitmap()), Format::Text) == scene.text(),
            "{scene:?}"
        );
    }
}

#[test]
fn very_wide_rows_and_cells_match_the_oracle() {
    for scene in [
        Scene {
            crop: Some([7, 3u64.pow(11) + 3, 300_000, 2]),
            margin: 1,
            ..Scene::new(Figure::Carpet, 13)
        },
        Scene { scale: (5000, 1), invert: true, ..Scene::new(Figure::Triangle, 3) },
        Scene { scale: (70_001, 1), margin: 2, ..Scene::new(Figure::Carpet, 1) },
    ] {
        let bitmap = scene.bitmap();
        assert!(
            pixels::string(&scene.exporter(&bitmap), Format::Text) == scene.text(),
            "{scene:?}"
        );
        pixels::assert_exact(&pixels::picture(&scene.exporter(&bitmap), Format::Pbm), &scene);
    }
}

#[test]
fn single_cells_match_the_oracle() {
    for mut rng in random::cases(200) {
        let scene = random::scene(&mut rng, 9);
        let (bitmap, [left, top, ..]) = (scene.bitmap(), scene.crop.unwrap_or_default());
        assert_eq!((bitmap.width(), bitmap.height()), scene.figure.size(scene.depth));
        for (x, y) in (0..9)
            .flat_map(|y| (0..9).map(move |x| (left.saturating_add(x), top.saturating_add(y))))
        {
            let is_inside = x < bitmap.width() && y < bitmap.height();
            assert_eq!(
                bitmap.is_filled(x, y),
                is_inside && scene.figure.is_filled(scene.depth, x, y)
            );
        }
    }
}

#[test]
fn built_in_patterns_are_their_masks() {
    let masks = ["010/111/010", "101/010/101", "101/000/101", "10/11", "101/111/101"];
    let names: Vec<_> = Pattern::builtins().map(|pattern| pattern.name().to_owned()).collect();
    assert_eq!(
        names[..7],
        ["carpet", "triangle", "vicsek", "saltire", "cantor-dust", "gasket", "h-fractal"]
    );
    for (pattern, mask) in Pattern::builtins().skip(2).zip(masks) {
        let text = pixels::string(&Exporter::new(&Bitmap::new(&pattern, 3).unwrap()), Format::Text);
        assert_eq!(text, Scene::new(Figure::Mask(mask.into()), 3).text());
    }
}

#[test]
fn the_deepest_picture_is_the_last_whose_sides_fit_in_64_bits() {
    for (pattern, deepest) in [("carpet", 40), ("triangle", 61), ("10/11", 63), ("1/0/1", 40)] {
        let pattern = pattern.parse().unwrap();
        assert_eq!(Bitmap::new(&pattern, deepest).unwrap().depth(), deepest);
        for depth in [deepest + 1, u32::MAX] {
            assert!(
                Bitmap::new(&pattern, depth)
                    .unwrap_err()
                    .hint()
                    .unwrap()
                    .ends_with(&deepest.to_string())
            );
        }
    }
}

#[test]
fn a_flag_an_emoji_or_a_syllable_is_one_character() {
    let bitmap = fractal_export::Bitmap::new(&"101".parse().unwrap(), 1).unwrap();
    for (empty, filled) in [("⬜", "🇰🇷"), (".", "👩\u{200d}🚀"), (".", "की"), ("e\u{301}", "👍🏽")]
    {
        let exporter = Exporter::new(&bitmap).chars(format!("{empty}{filled}"));
        assert_eq!(pixels::string(&exporter, Format::Text), format!("{filled}{empty}{filled}\n"));
    }
}
