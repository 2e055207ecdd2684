//! Colours along a curve, against the function that gives each curve's points in order.

use fractal_export::{Bitmap, Color, ColorBy, ErrorKind, Exporter, Format, Palette, Rotation};
use image::{RgbaImage, imageops};

use super::definitions::hilbert;
use crate::support::oracle::bitmap;
use crate::support::pixels;

/// Each point of these curves is the middle of three by three cells.
type Point = (u64, u64);

/// The Hilbert curve from turned copies, with a tail at each end.
const OWN_CURVE: &str = "X->Y~Y/Y+Y+~;Y->Y~Y/Y+X+~;X=.../111/...;Y=.../11./.1.";

/// Four Hilbert curves, up one half and down the other.
fn moore(order: u32, index: u64) -> Point {
    let side = 1 << (order - 1);
    let (along, depth) = hilbert(order - 1, index % (side * side));
    match index / (side * side) {
        quarter @ (0 | 1) => (side - 1 - depth, quarter * side + along),
        quarter => (side + depth, (4 - quarter) * side - 1 - along),
    }
}

/// Each ternary digit is mirrored if the other axis's digits before it have an odd sum.
pub fn peano(order: u32, index: u64) -> Point {
    let mut point = [0, 0];
    let mut sums = [0, 0];
    for place in 0..2 * order {
        let digit = index / 3_u64.pow(2 * order - 1 - place) % 3;
        let axis = place as usize % 2;
        point[axis] = 3 * point[axis] + if sums[1 - axis] % 2 == 1 { 2 - digit } else { digit };
        sums[axis] += digit;
    }
    point.into()
}

/// The points, turned so that the bitmap joins each to the next.
fn laid_on(bitmap: &Bitmap, points: &[Point]) -> Vec<Point> {
    let last = bitmap.width() / 3 - 1;
    let turned = |turn: u8| -> Vec<Point> {
        let flip = |bit: u8, at: u64| if turn & bit == 0 { at } else { last - at };
        let flipped = points.iter().map(|&(x, y)| (flip(1, x), flip(2, y)));
        flipped.map(|(x, y)| if turn & 4 == 0 { (x, y) } else { (y, x) }).collect()
    };
    let joins =
        |[one, next]: &[Point; 2]| bitmap.is_filled(2 * one.0 + next.0 + 1, 2 * one.1 + next.1 + 1);
    (0..8).map(turned).find(|points| points.array_windows().all(joins)).unwrap()
}

/// From the leftmost end, or the upper one.
pub fn open(bitmap: &Bitmap, curve: fn(u32, u64) -> Point) -> Vec<Point> {
    let count = (bitmap.width() / 3).pow(2);
    let points: Vec<Point> = (0..count).map(|index| curve(bitmap.depth(), index)).collect();
    let mut points = laid_on(bitmap, &points);
    if points.last() < points.first() {
        points.reverse();
    }
    points
}

/// Clockwise, from where it enters the top left block.
pub fn closed(bitmap: &Bitmap, points_in_a_block: usize) -> Vec<Point> {
    let mut points = open(bitmap, moore);
    let corner = |points: &[Point]| points.iter().position(|&point| point == (0, 0)).unwrap();
    if points[(corner(&points) + 1) % points.len()] != (1, 0) {
        points.reverse();
    }
    let start = corner(&points) / points_in_a_block * points_in_a_block;
    points.rotate_left(start);
    points
}

/// Its colours' red counts from 0.
fn numbered(count: usize) -> Palette {
    Palette::new((0..count).map(|index| Color::rgb(index as u8, 0, 9))).unwrap()
}

fn along_path(bitmap: &Bitmap) -> Exporter<'_> {
    Exporter::new(bitmap).color_by(ColorBy::Path)
}

fn colors_at(picture: &RgbaImage, points: &[Point]) -> Vec<[u8; 4]> {
    points.iter().map(|&(x, y)| picture[(3 * x as u32 + 1, 3 * y as u32 + 1)].0).collect()
}

#[track_caller]
fn assert_runs_along(bitmap: &Bitmap, points: &[Point], blocks: usize) {
    for colors in [blocks, 7, 250] {
        let picture = pixels::picture(&along_path(bitmap).palette(numbered(colors)), Format::Png);
        let block_of = |index: usize| index / (points.len() / blocks);
        let expected =
            (0..points.len()).map(|index| [(block_of(index) * colors / blocks) as u8, 0, 9, 255]);
        assert!(colors_at(&picture, points) == Vec::from_iter(expected), "{bitmap:?} in {colors}");
    }
}

#[test]
fn colours_follow_the_index_of_each_curve() {
    for (depth, blocks) in [(1, 4), (2, 16), (3, 64), (4, 64), (6, 64)] {
        for pattern in ["hilbert", OWN_CURVE] {
            let bitmap = bitmap(pattern, depth);
            assert_runs_along(&bitmap, &open(&bitmap, hilbert), blocks);
        }
        let bitmap = bitmap("moore", depth);
        assert_runs_along(&bitmap, &closed(&bitmap, 4_usize.pow(depth) / blocks), blocks);
    }
    for (depth, blocks) in [(1, 9), (2, 81), (4, 81)] {
        let bitmap = bitmap("peano", depth);
        assert_runs_along(&bitmap, &open(&bitmap, peano), blocks);
    }
}

#[test]
fn a_ramp_has_a_colour_for_each_block_and_is_turbo_by_default() {
    let bitmap = bitmap("hilbert", 4);
    let picture = pixels::picture(&along_path(&bitmap), Format::Png);
    let mut colors = colors_at(&picture, &open(&bitmap, hilbert));
    colors.dedup();
    assert_eq!(colors.len(), 64);
    assert!(
        picture
            == pixels::picture(&along_path(&bitmap).set("palette", "turbo").unwrap(), Format::Png)
    );
}

#[test]
fn a_turn_takes_the_colours_with_it() {
    let bitmap = bitmap("moore", 3);
    let turned = pixels::picture(&along_path(&bitmap).rotate(Rotation::Quarter), Format::Png);
    assert!(turned == imageops::rotate90(&pixels::picture(&along_path(&bitmap), Format::Png)));
}

#[test]
fn a_window_at_any_depth_has_the_colour_of_its_block() {
    let colors_in_corner = |depth: u32| {
        let bitmap = bitmap("hilbert", depth);
        let picture = pixels::picture(&along_path(&bitmap).crop(0, 0, 3, 3), Format::Png);
        picture[(1, 1)]
    };
    assert_eq!(colors_in_corner(30), colors_in_corner(3));
}

#[test]
fn depth_0_has_the_foreground() {
    let bitmap = bitmap("hilbert", 0);
    let red = along_path(&bitmap).foreground(Color::rgb(255, 0, 0));
    assert_eq!(pixels::picture(&red, Format::Png)[(1, 1)].0, [255, 0, 0, 255]);
}

#[test]
fn a_line_that_is_no_single_path_is_refused() {
    // The line leaves the left block along its top, and comes back along its bottom.
    let returns = "A->BC;B->BB;C->BC;A=111/.../111;B=111/.../111;C=111/..1/111";
    for (pattern, fault) in [
        ("vicsek", "branches"),
        ("cantor", "falls apart"),
        ("sierpinski", "triangles"),
        (returns, "enters a block twice"),
    ] {
        let error = along_path(&bitmap(pattern, 2)).check(Format::Png).unwrap_err();
        assert_eq!((error.kind(), error.key()), (ErrorKind::Invalid, Some("color-by")));
        assert!(error.to_string().contains(fault), "{error}");
    }
    let zoom = along_path(&bitmap("hilbert", 3)).zoom(true).check(Format::Gif).unwrap_err();
    assert!(zoom.to_string().contains("excludes"), "{zoom}");
}
