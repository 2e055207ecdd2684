//! Random pictures on random pages.

use fractal_export::{Bitmap, Exporter, Fit, Format, Length, Margin};

use crate::support::canvas::{Canvas, Place, text_as_image};
use crate::support::oracle::{Scene, bitmap};
use crate::support::{pixels, random};

const PATTERNS: [&str; 5] = ["carpet", "triangle", "sierpinski", "101", "11/10/01"];

/// The picture's own width and height, in widths of a cell.
fn shape(pattern: &str, bitmap: &Bitmap) -> [f64; 2] {
    let cell_height = if pattern == "sierpinski" { 3f64.sqrt() } else { 1.0 };
    [bitmap.width() as f64, bitmap.height() as f64 * cell_height]
}

/// The size of a shape in a room, before any rounding.
fn fitted(shape: [f64; 2], room: [f64; 2], fit: Fit) -> [f64; 2] {
    let [across, down] = [0, 1].map(|axis| room[axis] / shape[axis]);
    match fit {
        Fit::Contain => shape.map(|side| side * across.min(down)),
        Fit::Cover => shape.map(|side| side * across.max(down)),
        Fit::Whole => shape.map(|side| side * across.min(down).floor()),
        _ => room,
    }
}

/// The boxes of whole pixels that are nearest to this size, centred. Halves may go either way.
fn rounded(size: [f64; 2], page: [u32; 2]) -> Vec<Place> {
    let nearest = |value: f64| [(value - 1e-6).round(), (value + 1e-6).round()];
    let [across, down] = [0, 1].map(|axis| {
        nearest(size[axis])
            .map(|side| side.max(1.0))
            .map(|side| nearest((f64::from(page[axis]) - side) / 2.0).map(|start| (start, side)))
            .concat()
    });
    let mut places: Vec<Place> = across
        .iter()
        .flat_map(|&(x, width)| down.iter().map(move |&(y, height)| [x, y, width, height]))
        .collect();
    places.sort_by(|a, b| a.partial_cmp(b).unwrap());
    places.dedup();
    places
}

#[test]
fn each_fit_centres_the_picture_inside_the_margin() {
    for mut rng in random::cases(400) {
        let (pattern, depth) = (rng.choice(PATTERNS).unwrap(), rng.u32(..4));
        let fit = rng.choice([Fit::Contain, Fit::Cover, Fit::Stretch, Fit::Whole]).unwrap();
        if pattern == "sierpinski" && fit == Fit::Whole {
            continue;
        }
        let (margin, is_sharp) = (rng.u32(..3) * rng.u32(..6), rng.u8(..3) == 0);
        let room = [rng.u32(20..90), rng.u32(20..90)];
        let page = room.map(|side| side + 2 * margin);
        let case = (pattern, depth, page, fit, margin, is_sharp);
        let bitmap = bitmap(pattern, depth);
        let exporter = Exporter::new(&bitmap)
            .page(format!("{}x{}", page[0], page[1]).parse().unwrap())
            .fit(fit)
            .sharp(is_sharp);
        let exporter = match margin {
            0 => exporter,
            _ => exporter.margin(Margin::length(Length::pixels(margin))),
        };
        let size = fitted(shape(pattern, &bitmap), room.map(f64::from), fit);
        if size[0] == 0.0 {
            assert!(exporter.check(Format::Png).is_err(), "{case:?}");
            continue;
        }
        if size[1] < 1.0 {
            continue;
        }
        let canvas = |place: Place, is_sharp: bool| {
            let mut canvas = Canvas::new(page);
            canvas.clip = [margin, margin, room[0], room[1]].map(f64::from);
            if is_sharp {
                canvas.draw_sharp(pattern, depth, place);
            } else {
                canvas.draw(pattern, depth, place);
            }
            canvas
        };

        let image = pixels::picture(&exporter, Format::Png);
        assert_eq!(<[u32; 2]>::from(image.dimensions()), page, "{case:?}");
        let places = rounded(size, page);
        let shows = |place: &Place| canvas(*place, is_sharp).errors(&image).all(|(_, e)| e <= 0.6);
        assert!(places.iter().any(shows), "{case:?} is at none of {places:?}");

        let other = rng.choice([Format::Bmp, Format::Tiff, Format::Gif]).unwrap();
        assert!(pixels::picture(&exporter, other) == image, "{other} {case:?}");
        if is_sharp || fit == Fit::Whole {
            assert!(pixels::picture(&exporter, Format::Pbm) == image, "{case:?}");
            assert!(text_as_image(&pixels::bytes(&exporter, Format::Text)) == image, "{case:?}");
        } else {
            // Enlarged, so that the renderer's rough smoothing counts for little.
            let large = page.map(|side| 4 * side);
            let [x, y] = [0, 1].map(|axis| (f64::from(page[axis]) - size[axis]) / 2.0);
            let mut canvas = Canvas::new(large);
            canvas.clip = [margin, margin, room[0], room[1]].map(|n| f64::from(4 * n));
            canvas.draw(pattern, depth, [x, y, size[0], size[1]].map(|n| 4.0 * n));
            let svg = pixels::bytes(&exporter, Format::Svg);
            canvas.assert_resembles(&pixels::draw_svg(&svg, Some(large.into())), &case);
        }
    }
}

#[test]
fn sharp_takes_the_cell_under_each_centre_at_any_depth() {
    for mut rng in random::cases(200) {
        let scene = Scene { margin: 0, ..random::scene(&mut rng, 300) };
        let (bitmap, (columns, rows)) = (scene.bitmap(), scene.cells());
        let (width, height) = (rng.u64(1..90), rng.u64(1..90));
        let exporter = scene.exporter(&bitmap).sharp(true).exact(true);
        let exporter =
            exporter.width(Length::pixels(width as u32)).height(Length::pixels(height as u32));
        let expected: Vec<f64> = (0..width * height)
            .map(|at| (2 * (at % width) + 1, 2 * (at / width) + 1))
            .map(|(x, y)| scene.is_ink(x * columns / (2 * width), y * rows / (2 * height)).into())
            .collect();
        let actual = pixels::darkness(&pixels::picture(&exporter, Format::Png));
        pixels::assert_shares(&actual, &expected, 0.0, &(width, height, &scene));
    }
    for (pattern, depth) in [("carpet", 40), ("triangle", 61), ("11/10", 63)] {
        let bitmap = bitmap(pattern, depth);
        let exporter =
            Exporter::new(&bitmap).page("64x45".parse().unwrap()).fit(Fit::Stretch).exact(true);
        let mut canvas = Canvas::new([64, 45]);
        canvas.draw_sharp(pattern, depth, [0.0, 0.0, 64.0, 45.0]);
        canvas.assert_matches(&pixels::picture(&exporter.sharp(true), Format::Pbm), 0.0, &pattern);
    }
}

#[test]
fn auto_is_the_deepest_depth_whose_cells_are_a_pixel() {
    for mut rng in random::cases(300) {
        let pattern = rng.choice(PATTERNS).unwrap();
        let fit = rng.choice([Fit::Contain, Fit::Cover, Fit::Stretch]).unwrap();
        let (room, margin) = ([rng.u32(10..3000), rng.u32(10..3000)], rng.u32(1..40));
        // One row that covers a page has cells as high as the page, however deep it is.
        if pattern == "101" && fit == Fit::Cover {
            continue;
        }
        let least = if pattern == "sierpinski" { [2.0, 4.0] } else { [1.0, 1.0] };
        let deepest = |slack: f64| {
            let is_clear = |depth: &u32| {
                let bitmap = bitmap(pattern, *depth);
                let size = fitted(shape(pattern, &bitmap), room.map(f64::from), fit);
                let cells = [bitmap.width(), bitmap.height()];
                (0..2).all(|axis| size[axis] + slack >= least[axis] * cells[axis] as f64)
            };
            (0..30).take_while(is_clear).last().unwrap()
        };
        let page = format!("{}x{}", room[0] + 2 * margin, room[1] + 2 * margin);
        let bitmap = bitmap(pattern, 0);
        let exporter = Exporter::new(&bitmap).page(page.parse().unwrap()).fit(fit);
        let exporter = exporter.margin(format!("{margin}px").parse().unwrap()).auto_depth(true);
        // A box is rounded, which can gain it half a pixel.
        let (depth, expected) = (exporter.depth().unwrap(), deepest(1e-9)..=deepest(0.5));
        assert!(
            expected.contains(&depth),
            "{depth}, not {expected:?}: {pattern} {page} {fit:?} {margin}"
        );
    }
}

#[test]
fn whole_pixels_lie_in_an_svg_where_they_do_in_a_png() {
    use crate::support::oracle::{bitmap, options};
    let stages = [bitmap("carpet", 3), bitmap("vicsek", 2)];
    for (bitmaps, line) in [(&stages[..1], "size=32x32"), (&stages[..], "size=91x40 margin=3%")] {
        let exporter = Exporter::of_sheet(bitmaps, &options(&format!("{line} fit=whole")));
        let [png, svg] =
            [Format::Png, Format::Svg].map(|format| pixels::picture(&exporter, format));
        assert!(png == svg, "{line}");
    }
}
