//! The true triangle as pixels and as cells.

use fractal_export::{Bitmap, Color, Exporter, Format, Length};

use crate::support::canvas::{Canvas, text_as_image};
use crate::support::triangles::{LOOKS, Look, Triangles};
use crate::support::{pixels, random};

fn tolerance(triangles: &Triangles) -> f64 {
    if matches!(triangles.look, Look::Plain | Look::Inverted) { 0.6 } else { 2.0 }
}

#[track_caller]
fn assert_shaded(triangles: Triangles, size: [u32; 2]) {
    let image = pixels::picture(&triangles.exporter(&triangles.bitmap(), size), Format::Png);
    triangles.canvas(size).assert_matches(&image, tolerance(&triangles), &(triangles, size));
}

#[test]
fn every_depth_has_exact_shares() {
    for (depth, mut rng) in (0..=62).zip(random::cases(63)) {
        for look in LOOKS {
            let longest = if depth < 8 { 150 } else { 24 };
            let size = [rng.u32(1..longest), rng.u32(1..longest)];
            assert_shaded(Triangles { look, ..Triangles::new(depth) }, size);
        }
    }
    assert!(Bitmap::new(&"sierpinski".parse().unwrap(), 63).is_err());
}

#[test]
fn whole_pixels_a_cell_are_still_triangles() {
    for (look, scale) in LOOKS.into_iter().flat_map(|look| [1, 2, 5].map(|scale| (look, scale))) {
        assert_shaded(Triangles { look, ..Triangles::new(3) }, [16 * scale, 8 * scale]);
    }
}

#[test]
fn windows_have_exact_shares() {
    for mut rng in random::cases(200) {
        let look = rng.choice(LOOKS).unwrap();
        // The oracle's floats cannot place the edge of a hole that is 2^60 cells wide.
        let depth = rng.u32(..=if look == Look::ByLevel || rng.clone().bool() { 12 } else { 62 });
        let triangles = Triangles { look, ..Triangles::new(depth) }.cropped(&mut rng, 60);
        assert_shaded(triangles, [rng.u32(1..70), rng.u32(1..70)]);
    }
}

#[test]
fn large_pictures_have_exact_shares() {
    for (depth, look) in [(0, Look::Plain), (3, Look::ByLevel), (9, Look::Plain)] {
        let (triangles, size) = (Triangles { look, ..Triangles::new(depth) }, [4000, 3464]);
        let image = pixels::picture(&triangles.exporter(&triangles.bitmap(), size), Format::Png);
        for y in (0..3464).step_by(101).chain([1731, 1732, 3463]) {
            let mut canvas = Canvas::of_rows(size, y..y + 1);
            triangles.draw(&mut canvas, [0.0, 0.0, 4000.0, 3464.0]);
            canvas.assert_matches(&image, tolerance(&triangles), &triangles);
        }
    }
}

#[test]
fn a_transparent_background_keeps_the_shares() {
    for look in LOOKS {
        let (triangles, size) = (Triangles { look, ..Triangles::new(4) }, [75, 61]);
        let bitmap = triangles.bitmap();
        let exporter = triangles.exporter(&bitmap, size).background(Color::NONE);
        let image = pixels::picture(&exporter, Format::Png);
        triangles.canvas(size).assert_matches(&image, 2.0, &look);
        assert_eq!(image.get_pixel(0, 0)[3], if look == Look::Inverted { 255 } else { 0 });
    }
}

#[test]
fn each_frame_is_a_depth_in_the_same_colours() {
    for look in LOOKS {
        let (deepest, size) = (Triangles { look, ..Triangles::new(3) }, [45, 38]);
        let bitmap = deepest.bitmap();
        for (format, tolerance) in [(Format::Png, 2.0), (Format::Gif, 24.0)] {
            let file = pixels::bytes(&deepest.exporter(&bitmap, size).animate(true), format);
            let frames = pixels::frames(&file, format);
            assert_eq!(frames.len(), 4);
            for (depth, frame) in (0..).zip(frames) {
                let canvas = Triangles { depth, ..deepest }.canvas(size);
                canvas.assert_matches(frame.buffer(), tolerance, &(look, format, depth));
            }
        }
    }
}

#[test]
fn sharp_tests_the_polygon_at_each_centre() {
    for mut rng in random::cases(200) {
        let depth = if rng.bool() { rng.u32(..5) } else { rng.u32(..=62) };
        let mut triangles = Triangles { look: LOOKS[rng.usize(..2)], ..Triangles::new(depth) };
        if rng.bool() {
            triangles = triangles.cropped(&mut rng, 30);
        }
        // Powers of two put centres exactly on edges.
        let size = [(); 2].map(|()| if rng.bool() { 1 << rng.u8(..7) } else { rng.u32(1..70) });
        let bitmap = triangles.bitmap();
        let exporter = triangles.exporter(&bitmap, size).sharp(true);
        let expected: Vec<f64> = (0..size[1])
            .flat_map(|y| (0..size[0]).map(move |x| triangles.covers_centre([x, y], size).into()))
            .collect();
        for image in [
            text_as_image(&pixels::bytes(&exporter, Format::Text)),
            pixels::picture(&exporter, Format::Pbm),
            pixels::picture(&exporter, Format::Png),
        ] {
            pixels::assert_shares(&pixels::darkness(&image), &expected, 0.0, &(triangles, size));
        }
    }
}

#[test]
fn it_is_equilateral_unless_stretched() {
    for depth in [0, 5, 30, 62] {
        let bitmap = Triangles::new(depth).bitmap();
        let exporter = || Exporter::new(&bitmap);
        assert_eq!(exporter().size().unwrap(), (1024, 887));
        assert_eq!(exporter().width(Length::pixels(500)).size().unwrap(), (500, 433));
        assert_eq!(exporter().height(Length::pixels(866)).size().unwrap(), (1000, 866));
    }
}

#[test]
fn a_scale_is_the_width_of_the_smallest_triangle() {
    for (depth, scale, size) in [(0, 100, [100, 87]), (3, 10, [80, 69]), (4, 7, [112, 97])] {
        let triangles = Triangles::new(depth);
        let image = pixels::picture(&Exporter::new(&triangles.bitmap()).scale(scale), Format::Png);
        triangles.canvas(size).assert_matches(&image, 0.6, &(depth, scale));
    }
    assert_eq!(Exporter::new(&Triangles::new(6).bitmap()).scale(1).size().unwrap(), (64, 55));
}

#[test]
fn a_smallest_triangle_is_two_cells_of_a_row() {
    for depth in 0..7 {
        let triangles = Triangles::new(depth);
        let bitmap = triangles.bitmap();
        assert_eq!((bitmap.width(), bitmap.height()), (2 << depth, 1 << depth));
        assert_eq!(bitmap.rows().count(), 1 << depth);
        for (y, row) in (0..).zip(bitmap.rows().map(Result::unwrap)) {
            for x in 0..bitmap.width() {
                let is_filled = row[x as usize / 8] & (0x80 >> (x % 8)) != 0;
                assert_eq!(is_filled, triangles.half(x, y).is_some(), "{x},{y} at {depth}");
                assert_eq!(is_filled, bitmap.is_filled(x, y));
            }
        }
    }
}
