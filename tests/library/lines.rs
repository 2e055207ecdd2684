//! Lines through the centres of cells.

use std::collections::{BTreeSet, HashSet};

use fractal_export::{Exporter, Format};

use super::definitions;
use crate::support::oracle::{Scene, bitmap, options};
use crate::support::{pixels, random};

type Point = (i64, i64);

/// The corners of each polyline of a DXF in cells, and whether it is closed.
pub fn polylines(exporter: &Exporter<'_>, rows: u64) -> Vec<(Vec<Point>, bool)> {
    let file = pixels::string(&exporter.clone().scale(96).set("line", "1px").unwrap(), Format::Dxf);
    let cell = |millimetres: &str| (millimetres.parse::<f64>().unwrap() / 25.4).floor() as i64;
    let corner = |vertex: &str| {
        let lines: Vec<&str> = vertex.lines().collect();
        (cell(lines[3]), rows as i64 - 1 - cell(lines[5]))
    };
    let polyline = |text: &str| {
        (text.split("VERTEX\n").skip(1).map(corner).collect(), text.contains("\n70\n1\n"))
    };
    file.split("POLYLINE").skip(1).map(polyline).collect()
}

/// Every cell on the way through some corners.
fn walked(corners: &[Point], is_closed: bool) -> Vec<Point> {
    let mut cells = vec![corners[0]];
    for &(x, y) in corners[1..].iter().chain(is_closed.then_some(&corners[0])) {
        while let &(from_x, from_y) = cells.last().unwrap()
            && (from_x, from_y) != (x, y)
        {
            assert!(from_x == x || from_y == y);
            cells.push((from_x + (x - from_x).signum(), from_y + (y - from_y).signum()));
        }
    }
    cells
}

#[test]
fn each_link_is_drawn_once_in_paths_that_stop_only_at_branches() {
    for mut rng in random::cases(400) {
        let figure = if rng.bool() { random::figure(&mut rng) } else { random::rule_set(&mut rng) };
        let scene = Scene { invert: false, margin: 0, ..random::scene_of(&mut rng, figure, 40) };
        let (bitmap, (columns, rows)) = (scene.bitmap(), scene.cells());
        let is_ink = |&(x, y): &Point| x >= 0 && y >= 0 && scene.is_ink(x as u64, y as u64);
        let neighbours = |(x, y): Point| {
            [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)].into_iter().filter(is_ink)
        };
        let cells =
            (0..rows as i64).flat_map(|y| (0..columns as i64).map(move |x| (x, y))).filter(is_ink);
        let mut links = HashSet::new();
        for cell in cells {
            links.extend(neighbours(cell).filter(|&other| cell < other).map(|other| (cell, other)));
            links.extend((neighbours(cell).count() == 0).then_some((cell, cell)));
        }
        for (corners, is_closed) in polylines(&scene.exporter(&bitmap), rows) {
            let path = walked(&corners, is_closed);
            let steps: Vec<_> =
                path.windows(2).map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))).collect();
            let steps = if steps.is_empty() { vec![(path[0], path[0])] } else { steps };
            assert!(steps.iter().all(|step| links.remove(step)), "{corners:?} in {scene:?}");
            for (index, &cell) in path.iter().enumerate() {
                let is_end = !is_closed && (index == 0 || index + 1 == path.len());
                assert_eq!(neighbours(cell).count() != 2, is_end, "{corners:?} in {scene:?}");
            }
            assert!(
                corners
                    .windows(3)
                    .all(|three| three[0].0 != three[2].0 && three[0].1 != three[2].1),
                "{corners:?}"
            );
        }
        assert!(links.is_empty(), "{links:?} in {scene:?}");
    }
}

#[test]
fn a_curve_is_one_path_through_its_points_in_the_order_of_their_index() {
    type PointAt = fn(u32, u64) -> (u64, u64);
    let curves: [(&str, u32, PointAt); 2] =
        [("hilbert", 5, definitions::hilbert), ("peano", 3, definitions::peano)];
    for (name, depth, curve) in curves {
        let bitmap = bitmap(name, depth);
        let [(corners, false)] = &polylines(&Exporter::new(&bitmap), bitmap.height())[..] else {
            panic!("{name}")
        };
        let points: Vec<Point> =
            walked(corners, false).iter().step_by(3).map(|&(x, y)| (x / 3, y / 3)).collect();
        let last = bitmap.width() as i64 / 3 - 1;
        let is_the_curve = |symmetry: u8| {
            let expected = (0..points.len() as u64).map(|index| {
                let (x, y) = curve(depth, index);
                let mirror = |at: u64, bit: u8| {
                    if symmetry & bit > 0 { last - at as i64 } else { at as i64 }
                };
                if symmetry & 4 > 0 {
                    (mirror(y, 1), mirror(x, 2))
                } else {
                    (mirror(x, 1), mirror(y, 2))
                }
            });
            expected.eq(points.iter().copied())
        };
        assert!(points.len() as i64 == (last + 1).pow(2) && (0..8).any(is_the_curve), "{name}");
    }
}

#[test]
fn a_long_curve_is_one_path_in_svg() {
    let file = pixels::string(
        &Exporter::with_options(&bitmap("hilbert", 8), &options("line=1px")),
        Format::Svg,
    );
    assert_eq!(
        (
            file.matches("<path").count(),
            file.split(" d=").last().unwrap().matches(['M', 'm']).count()
        ),
        (1, 1)
    );
}

#[test]
fn pixels_have_the_share_of_them_that_the_line_covers() {
    // Cells and widths are whole numbers of these parts of a pixel.
    const PARTS: i64 = 4;
    for mut rng in random::cases(150) {
        let scene = Scene { invert: false, margin: 0, ..random::scene(&mut rng, 12) };
        let (bitmap, (columns, rows)) = (scene.bitmap(), scene.cells());
        let (reach, half_cell) = (rng.i64(1..16), [rng.i64(1..5) * 2, rng.i64(1..5) * 2]);
        let exporter =
            scene.exporter(&bitmap).scale_xy(half_cell[0] as u32 / 2, half_cell[1] as u32 / 2);
        let image = pixels::picture(
            &exporter.set("line", &(reach as f64 / 2.0).to_string()).unwrap(),
            Format::Png,
        );
        let mut covered = BTreeSet::new();
        for (x, y) in (0..rows)
            .flat_map(|y| (0..columns).map(move |x| (x, y)))
            .filter(|&(x, y)| scene.is_ink(x, y))
        {
            for (to_x, to_y) in
                [(x, y), (x + 1, y), (x, y + 1)].into_iter().filter(|&(x, y)| scene.is_ink(x, y))
            {
                let span = |from: u64, to: u64, half: i64| {
                    (2 * from as i64 + 1) * half - reach..(2 * to as i64 + 1) * half + reach
                };
                covered.extend(
                    span(x, to_x, half_cell[0])
                        .flat_map(|x| span(y, to_y, half_cell[1]).map(move |y| (x, y))),
                );
            }
        }
        let share = |(x, y, _): (u32, u32, _)| {
            let parts = (0..PARTS * PARTS).map(|part| {
                (i64::from(x) * PARTS + part % PARTS, i64::from(y) * PARTS + part / PARTS)
            });
            parts.filter(|part| covered.contains(part)).count() as f64 / (PARTS * PARTS) as f64
        };
        let expected: Vec<f64> = image.enumerate_pixels().map(share).collect();
        pixels::assert_shares(
            &pixels::darkness(&image),
            &expected,
            1.0 / 255.0,
            &(&scene, reach, half_cell),
        );
    }
}

#[test]
fn a_line_takes_the_colour_of_each_cell() {
    let bitmap = bitmap("hilbert", 2);
    for format in [Format::Png, Format::Svg] {
        let picture =
            |line: &str| pixels::picture(&Exporter::with_options(&bitmap, &options(line)), format);
        let (cells, line) =
            (picture("scale=20 color-by=copy"), picture("scale=20 color-by=copy line=4px"));
        for (x, y) in (0..144).map(|cell| (cell % 12 * 20 + 10, cell / 12 * 20 + 10)) {
            assert_eq!(line.get_pixel(x, y), cells.get_pixel(x, y), "{format}");
        }
    }
}

fn drawn(pattern: &str, depth: u32, line: &str, format: Format) -> image::RgbaImage {
    pixels::picture(&Exporter::with_options(&bitmap(pattern, depth), &options(line)), format)
}

#[test]
fn a_line_keeps_out_of_coloured_holes_which_lie_beneath_it() {
    const RED: [u8; 4] = [255, 0, 0, 255];
    for format in [Format::Png, Format::Svg] {
        let plain = drawn("carpet", 2, "scale=20 line=4px", format);
        let cells = drawn("carpet", 2, "scale=20 color-by=level palette=red", format);
        let both = drawn("carpet", 2, "scale=20 line=4px color-by=level palette=red", format);
        assert_eq!([both.dimensions(), plain.dimensions()], [cells.dimensions(); 2], "{format}");
        assert!(cells.pixels().any(|pixel| pixel.0 == RED), "{format}");
        for ((both, plain), cells) in both.pixels().zip(plain.pixels()).zip(cells.pixels()) {
            assert_eq!(both, if cells.0 == RED { cells } else { plain }, "{format}");
        }
    }
}

#[test]
fn where_wide_lines_overlap_the_later_colour_lies_on_top() {
    // Two cells of 20 pixels, whose squares of 30 overlap from 35 to 45.
    let row = |pattern: &str, palette: &str, format: Format| {
        let line = format!("scale=20 margin=20px line=30px bg=none palette={palette}");
        let image = drawn(pattern, 1, &line, format);
        [33, 37, 42, 47].map(|x| image.get_pixel(x, 30).0)
    };
    let (red, blue, clear) = ([255, 0, 0, 255], [0, 0, 255, 255], [0; 4]);
    for format in [Format::Png, Format::Svg] {
        assert_eq!(row("1->12", "red,blue", format), [red, blue, blue, blue], "{format}");
        assert_eq!(row("1->21", "red,blue", format), [blue, blue, blue, red], "{format}");
        assert_eq!(row("1->12", "red,none", format)[..3], [red; 3], "{format}");
        assert_eq!(row("1->12", "red,none", format)[3][3], clear[3], "{format}");
        assert_eq!(row("1->12", "red,#0000ff80", format)[1], [127, 0, 128, 255], "{format}");
    }
}

#[test]
fn a_grid_lies_beneath_a_line() {
    for format in [Format::Png, Format::Svg] {
        let plain = drawn("hilbert", 2, "scale=20 line=4px", format);
        let ruled = drawn("hilbert", 2, "scale=20 line=4px grid grid-color=red", format);
        let is_black = |pixel: &image::Rgba<u8>| pixel.0 == [0, 0, 0, 255];
        assert!(plain.pixels().map(is_black).eq(ruled.pixels().map(is_black)), "{format}");
        assert!(ruled.pixels().any(|pixel| pixel.0 == [255, 0, 0, 255]), "{format}");
    }
}

#[test]
fn colours_never_move_a_line() {
    use crate::support::oracle::{bitmap, options};
    let bitmaps = [bitmap("hilbert", 3), bitmap("hilbert", 3)];
    for gap in ["gap=5%", "gap=0"] {
        let draw = |colors: &str| {
            let line = format!("sheet=row width=301 line=8px {gap} {colors}");
            Exporter::of_sheet(&bitmaps, &options(&line)).to_rgba().unwrap()
        };
        let colored = draw("color-by=copy palette=#010000,#000100,#000001");
        let gaps = colored.into_iter().zip(draw("")).map(|(one, other)| one.abs_diff(other));
        assert!(gaps.max() <= Some(2), "{gap}");
    }
}
