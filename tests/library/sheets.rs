//! Several pictures on one page.

use fractal_export::{Bitmap, ColorBy, Exporter, Fit, Format, Length, Margin, Options, Sheet};
use image::imageops;

use crate::support::canvas::{Canvas, text_as_image};
use crate::support::triangles::{LOOKS, Look, PALETTE, Triangles};
use crate::support::{pixels, random};

fn bitmaps(pattern: &str, depths: impl IntoIterator<Item = u32>) -> Vec<Bitmap> {
    depths.into_iter().map(|depth| Bitmap::new(&pattern.parse().unwrap(), depth).unwrap()).collect()
}

fn length(pixels: u32) -> Margin {
    Margin::length(Length::pixels(pixels))
}

#[test]
fn panels_are_equal_and_in_reading_order() {
    for mut rng in random::cases(150) {
        let pattern = rng.choice(["carpet", "triangle", "101", "11/10/01"]).unwrap();
        let mut depths: Vec<u32> = (0..4).collect();
        rng.shuffle(&mut depths);
        depths.truncate(rng.usize(2..=4));
        let (bitmaps, count) = (bitmaps(pattern, depths.clone()), depths.len() as u32);
        let some = rng.u32(1..=count);
        let (sheet, columns) = rng
            .choice([(Sheet::Row, count), (Sheet::Column, 1), (Sheet::Columns(some), some)])
            .unwrap();
        let deepest = bitmaps.iter().max_by_key(|bitmap| bitmap.depth()).unwrap();
        let scale = rng.u32(2..5);
        let panel = [deepest.width(), deepest.height()].map(|cells| cells as u32 * scale);
        let n = rng.u32(1..4);
        let (gap, between) = rng
            .choice([
                (length(n), n),
                (Margin::cells(n.into()), n * scale),
                (Margin::cells(0), 0),
                (Margin::percent(100.0), panel[0]),
            ])
            .unwrap();
        let (margin, is_sharp) = (rng.u32(1..9), rng.bool());
        let options = Options::new().sheet(sheet).gap(gap).scale(scale).margin(length(margin));
        let exporter = Exporter::of_sheet(&bitmaps, &options.sharp(is_sharp));
        let case = (pattern, &depths, sheet, gap, scale, margin, is_sharp);

        let grid = [columns, count.div_ceil(columns)];
        let page = [0, 1].map(|axis| grid[axis] * (panel[axis] + between) - between + 2 * margin);
        let mut canvas = Canvas::new(page);
        for (index, &depth) in (0..).zip(&depths) {
            let x = margin + index % columns * (panel[0] + between);
            let y = margin + index / columns * (panel[1] + between);
            let place = [x, y, panel[0], panel[1]].map(f64::from);
            if is_sharp {
                canvas.draw_sharp(pattern, depth, place);
            } else {
                canvas.draw(pattern, depth, place);
            }
        }
        canvas.assert_matches(&pixels::picture(&exporter, Format::Png), 0.6, &case);
        canvas.assert_matches(&pixels::picture(&exporter, Format::Tiff), 0.6, &case);
        if is_sharp {
            let text = text_as_image(&pixels::bytes(&exporter, Format::Text));
            canvas.assert_matches(&text, 0.0, &case);
            canvas.assert_matches(&pixels::picture(&exporter, Format::Pbm), 0.0, &case);
        } else {
            canvas.assert_resembles(&pixels::picture(&exporter, Format::Svg), &case);
        }
    }
}

#[test]
fn a_colour_keeps_its_meaning_in_every_panel() {
    let bitmaps = bitmaps("sierpinski", 0..4);
    for look in LOOKS {
        let options = Options::new().sheet(Sheet::Columns(2)).gap(length(10)).fit(Fit::Stretch);
        let options = options.page("330x270".parse().unwrap());
        let options = match look {
            Look::Plain => options,
            Look::Inverted => options.invert(true),
            Look::ByLevel => options.color_by(ColorBy::Level).palette(PALETTE.parse().unwrap()),
            Look::ByCopy => options.color_by(ColorBy::Copy).palette(PALETTE.parse().unwrap()),
        };
        let mut canvas = Canvas::new([330, 270]);
        for depth in 0..4 {
            let place = [depth % 2 * 170, depth / 2 * 140, 160, 130].map(f64::from);
            Triangles { look, ..Triangles::new(depth) }.draw(&mut canvas, place);
        }
        let exporter = Exporter::of_sheet(&bitmaps, &options);
        canvas.assert_matches(&pixels::picture(&exporter, Format::Png), 2.0, &look);
        canvas.assert_resembles(&pixels::picture(&exporter, Format::Svg), &look);
    }
}

#[test]
fn a_ramp_is_sampled_once_for_the_whole_sheet() {
    let bitmaps = bitmaps("carpet", 1..4);
    let colors = Options::new().color_by(ColorBy::Level).palette("viridis".parse().unwrap());
    let alone = pixels::picture(&Exporter::with_options(&bitmaps[2], &colors), Format::Png);
    let options = colors.sheet(Sheet::Row).gap(Margin::cells(0)).scale(1);
    for format in [Format::Png, Format::Gif, Format::Svg] {
        let sheet = pixels::picture(&Exporter::of_sheet(&bitmaps, &options), format);
        assert!(imageops::crop_imm(&sheet, 54, 0, 27, 27).to_image() == alone, "{format}");
        assert_eq!([sheet[(13, 13)], sheet[(40, 13)]], [alone[(13, 13)]; 2], "{format}");
        assert_eq!(sheet[(31, 4)], alone[(4, 4)], "{format}");
    }
}

/// A large PNG reuses the bands that it has compressed, and must not take one panel's for
/// another's.
#[test]
fn every_row_of_a_large_sheet_is_its_own() {
    let level = Options::new().color_by(ColorBy::Level).palette(PALETTE.parse().unwrap());
    let masks = ["111/101/111", "111/111/101", "101/111/111", "111/101/110"];
    let mixed: Vec<_> = masks.iter().flat_map(|mask| bitmaps(mask, [7])).collect();
    for (bitmaps, options, side) in [
        (mixed.clone(), Options::new(), 2187),
        (mixed, level.clone(), 2187),
        (bitmaps("carpet", [7, 5, 6, 9]), Options::new(), 1500),
        (bitmaps("sierpinski", [8, 3, 9, 7]), level, 1536),
    ] {
        let sized = |side: u32| {
            options.clone().page(format!("{side}x{side}").parse().unwrap()).fit(Fit::Stretch)
        };
        let whole = sized(2 * side + 7).sheet(Sheet::Columns(2)).gap(length(7));
        let sheet = pixels::picture(&Exporter::of_sheet(&bitmaps, &whole), Format::Png);
        let mut expected =
            image::RgbaImage::from_pixel(2 * side + 7, 2 * side + 7, [255; 4].into());
        for (index, bitmap) in (0..).zip(&bitmaps) {
            let alone = Exporter::with_options(bitmap, &sized(side)).to_rgba().unwrap();
            let alone = image::RgbaImage::from_raw(side, side, alone).unwrap();
            let step = i64::from(side + 7);
            imageops::replace(&mut expected, &alone, index % 2 * step, index / 2 * step);
        }
        assert_eq!(sheet.dimensions(), expected.dimensions());
        let wrong = sheet.iter().zip(expected.iter()).position(|(a, b)| a.abs_diff(*b) > 2);
        assert_eq!(wrong.map(|at| at / 4 / sheet.width() as usize), None, "a row of {whole:?}");
    }
}

#[test]
fn gaps_are_equal_exact_where_given_and_never_lost_by_default() {
    for mut rng in random::cases(400) {
        let (count, given) =
            (rng.usize(2..7), rng.choice([None, Some(0), Some(1), Some(10)]).unwrap());
        let bitmaps = bitmaps("11/11", vec![rng.u32(..4); count]);
        let mut options = given.map_or(Options::new(), |pixels| Options::new().gap(length(pixels)));
        if rng.u8(..4) > 0 {
            options = options.width(Length::pixels(rng.u32(70..1000)));
        }
        let image = pixels::picture(&Exporter::of_sheet(&bitmaps, &options), Format::Png);
        let row: Vec<u8> = (0..image.width()).map(|x| image[(x, image.height() / 2)][0]).collect();
        let runs = row.chunk_by(|left, right| left == right).skip_while(|run| run[0] == 255);
        let mut runs: Vec<usize> = runs.map(<[_]>::len).collect();
        // Without any margin at the right.
        runs.truncate(runs.len() - (1 - runs.len() % 2));
        if given == Some(0) {
            assert!(runs.len() == 1 && runs[0] + count > row.len(), "{runs:?} {options:?}");
        } else {
            let pair = [runs[0], given.map_or(runs[1], |pixels| pixels as usize)];
            assert_eq!(runs, pair.repeat(count)[..2 * count - 1], "{options:?}");
        }
    }
}
