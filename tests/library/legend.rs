//! The key, as a screen reader gets it from an SVG, against the oracle's cells.

use std::collections::BTreeMap;

use fractal_export::{Bitmap, ErrorKind, Exporter, Format};

use crate::support::oracle::{bitmap, options};
use crate::support::painting::Paint;
use crate::support::pixels::{picture, string};
use crate::support::random;

fn entries(exporter: &Exporter<'_>) -> Vec<String> {
    let svg = string(exporter, Format::Svg);
    let labels = svg.split("aria-label=\"").skip(1);
    labels.map(|rest| rest[..rest.find('"').unwrap()].into()).collect()
}

fn of(bitmaps: &[Bitmap], line: &str) -> Vec<String> {
    entries(&Exporter::of_sheet(bitmaps, &options(line)))
}

#[test]
fn the_counts_are_those_of_the_oracles_cells() {
    for mut rng in random::cases(60) {
        let painting = random::painting(&mut rng, 40);
        let [.., width, height] = painting.scene.window();
        let margin = painting.scene.margin;
        let mut expected: BTreeMap<[u8; 4], u64> = BTreeMap::new();
        for (x, y) in (0..width * height).map(|at| (margin + at % width, margin + at / width)) {
            let color = match painting.paint(x, y) {
                Paint::Background => continue,
                Paint::Foreground => painting.foreground,
                Paint::Palette(turn) => painting.palette[turn % painting.palette.len()],
            };
            if color[3] > 0 && color != painting.background {
                *expected.entry(color).or_default() += 1;
            }
        }

        let bitmap = painting.scene.bitmap();
        let exporter = painting.exporter(&bitmap).legend("{color} {cells}");
        let read = |entry: String| {
            let (color, cells) = entry.split_once(' ').unwrap();
            (
                color.parse::<fractal_export::Color>().unwrap().to_rgba().unwrap(),
                cells.parse().unwrap(),
            )
        };
        assert_eq!(
            BTreeMap::from_iter(entries(&exporter).into_iter().map(read)),
            expected,
            "{painting:?}"
        );
    }
}

#[test]
fn the_foreground_comes_first_and_equal_colours_merge() {
    let line = "color-by=level palette=red,blue,red legend={n}:{color}:{cells}";
    let stages = [bitmap("carpet", 1), bitmap("carpet", 3)];
    assert_eq!(of(&stages, line), ["1:#000000:512", "2:#ff0000:145", "3:#0000ff:72"]);
}

#[test]
fn the_holes_of_the_triangle_are_counted_in_smallest_triangles() {
    let counts = of(&[bitmap("sierpinski", 3)], "color-by=level legend={cells}");
    assert_eq!(counts, ["27", "16", "12", "9"]);
}

#[test]
fn repeated_texts_go_to_the_colours_in_turn() {
    let carpet = bitmap("carpet", 2);
    let exporter = Exporter::with_options(&carpet, &options("color-by=level"));
    assert_eq!(entries(&exporter.clone().legends(["a", "<b>"])), ["a", "&lt;b&gt;", "a"]);

    let warnings = exporter.legends(["a", "b", "c", "d"]).prepare(Format::Svg).unwrap().warnings();
    assert!(warnings[0].to_string().contains("only 3 of its 4 texts"));
}

#[test]
fn in_an_overlay_each_picture_is_an_entry() {
    let stages = [bitmap("hilbert", 1), bitmap("hilbert", 2)];
    let texts = of(&stages, "sheet=overlay line=2px legend={letter}:{pattern}:{depth}:{color}");
    assert_eq!(texts, ["a:hilbert:1:#0072b2", "b:hilbert:2:#e69f00"]);
}

#[test]
fn the_key_lies_under_the_picture_and_on_the_page() {
    let carpet = bitmap("carpet", 1);
    for width in [120, 300, 900] {
        let line = format!("width={width} color-by=copy legend=copy|number|{{n}}");
        let image = picture(&Exporter::with_options(&carpet, &options(&line)), Format::Png);
        let is_blank = |x: u32, y: u32| image[(x, y)].0 == [255; 4];
        let beneath = width..image.height();
        assert!(beneath.clone().all(|y| is_blank(0, y) && is_blank(width - 1, y)));
        assert!((0..width).all(|x| is_blank(x, width) && is_blank(x, image.height() - 1)));
        for copy in [(0, 0), (width - 1, width - 1)] {
            assert!(beneath.clone().any(|y| (0..width).any(|x| image[(x, y)] == image[copy])));
        }
    }
}

#[test]
fn a_key_has_at_most_32_entries() {
    let options = options("color-by=path legend={n}");
    let error =
        Exporter::with_options(&bitmap("hilbert", 3), &options).check(Format::Svg).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
    assert!(error.to_string().contains("64 entries; at most 32"), "{error}");
}
