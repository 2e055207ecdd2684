//! The built-in patterns against their mathematical definitions, which know nothing of rules.

use std::collections::HashSet;

use fractal_export::{Bitmap, Exporter, Format, Pattern};

use crate::support::oracle::bitmap;
use crate::support::{pixels, random};

type Point = (u64, u64);

fn points(width: u64, height: u64) -> impl Iterator<Item = Point> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

fn filled(bitmap: &Bitmap) -> HashSet<Point> {
    let text = bitmap.to_string();
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let cells = points(bitmap.width(), bitmap.height());
    cells.filter(|&(x, y)| rows[y as usize][x as usize] == b'*').collect()
}

#[test]
fn thue_morse_and_hadamard_are_parities_of_bits() {
    let thue_morse: fn(u64, u64) -> u32 = |x, y| x.count_ones() + y.count_ones();
    let hadamard: fn(u64, u64) -> u32 = |x, y| (x & y).count_ones();
    for (name, bits) in [("thue-morse", thue_morse), ("hadamard", hadamard)] {
        let is_even = |&(x, y): &Point| bits(x, y).is_multiple_of(2);
        for depth in 0..=7 {
            let expected = points(1 << depth, 1 << depth).filter(is_even).collect();
            assert!(filled(&bitmap(name, depth)) == expected, "{name} {depth}");
        }
        let deepest = bitmap(name, 63);
        for (x, y) in random::cases(200).map(|mut rng| (rng.u64(..1 << 63), rng.u64(..1 << 63))) {
            assert_eq!(deepest.is_filled(x, y), is_even(&(x, y)), "{name} {x},{y}");
        }
    }
}

#[test]
fn the_rows_of_hadamard_are_orthogonal() {
    let bitmap = bitmap("hadamard", 5);
    for (one, other) in points(32, 32).filter(|(one, other)| one != other) {
        let agree = |&x: &u64| bitmap.is_filled(x, one) == bitmap.is_filled(x, other);
        assert_eq!((0..32).filter(agree).count(), 16);
    }
}

#[test]
fn pascal_3_is_the_binomials_modulo_3() {
    let bitmap = bitmap("pascal-3", 5);
    let exporter = Exporter::new(&bitmap).palette("red,blue".parse().unwrap());
    let image = pixels::picture(&exporter, Format::Png);
    assert_eq!(image.dimensions(), (243, 243));
    let colors = [[255; 4], [255, 0, 0, 255], [0, 0, 255, 255]];
    let mut binomials = [0; 243];
    binomials[0] = 1;
    for (n, row) in image.rows().enumerate() {
        assert!(row.map(|pixel| pixel.0).eq(binomials.map(|b| colors[b])), "row {n}");
        (1..243).rev().for_each(|k| binomials[k] = (binomials[k] + binomials[k - 1]) % 3);
    }
}

#[test]
fn the_cantor_set_has_no_1_in_base_3() {
    for depth in 0..=6 {
        let has_no_1 = |&(x, _): &Point| (0..depth).all(|place| x / 3u64.pow(place) % 3 != 1);
        let bitmap = bitmap("cantor", depth);
        assert_eq!((bitmap.width(), bitmap.height()), (3u64.pow(depth), 1));
        assert!(filled(&bitmap) == points(bitmap.width(), 1).filter(has_no_1).collect());
    }
}

#[test]
fn the_t_square_has_a_square_of_half_the_side_on_each_corner() {
    fn draw((x, y): Point, reach: u64, cells: &mut HashSet<Point>) {
        let (left, top) = (x - reach, y - reach);
        cells.extend(points(2 * reach, 2 * reach).map(|(dx, dy)| (left + dx, top + dy)));
        for (right, down) in points(2, 2).filter(|_| reach > 1) {
            draw((left + 2 * reach * right, top + 2 * reach * down), reach / 2, cells);
        }
    }
    for depth in 0..=5 {
        let (bitmap, mut expected) = (bitmap("t-square", depth), HashSet::new());
        draw((2 << depth, 2 << depth), 1 << depth, &mut expected);
        assert_eq!((bitmap.width(), bitmap.height()), (4 << depth, 4 << depth));
        assert!(filled(&bitmap) == expected, "depth {depth}");
    }
}

/// The usual conversion from a distance along the curve, two bits at a time.
pub fn hilbert(depth: u32, index: u64) -> Point {
    (0..depth).fold((0, 0), |(x, y), level| {
        let side = 1 << level;
        match index >> (2 * level) & 3 {
            0 => (y, x),
            1 => (x, y + side),
            2 => (x + side, y + side),
            _ => (2 * side - 1 - y, side - 1 - x),
        }
    })
}

/// Peano's own definition: the ternary digits go to x and y in turn, each mirrored if those that
/// the other has had so far have an odd sum.
pub fn peano(depth: u32, index: u64) -> Point {
    let (mut point, mut sums) = ([0; 2], [0; 2]);
    for (place, axis) in (0..2 * depth).rev().zip([0, 1].into_iter().cycle()) {
        let digit = index / 3u64.pow(place) % 3;
        point[axis] = 3 * point[axis] + if sums[1 - axis] % 2 == 1 { 2 - digit } else { digit };
        sums[axis] += digit;
    }
    point.into()
}

/// One of the square's eight symmetries makes the pattern that curve at every depth.
#[track_caller]
fn assert_curve(name: &str, base: u64, deepest: u32, curve: fn(u32, u64) -> Point) {
    let mut symmetries: Vec<u8> = (0..8).collect();
    for depth in 0..=deepest {
        let (side, bitmap) = (base.pow(depth), bitmap(name, depth));
        assert_eq!((bitmap.width(), bitmap.height()), (3 * side, 3 * side));
        let path: Vec<Point> = (0..side * side).map(|index| curve(depth, index)).collect();
        let mut line = vec![(3 * path[0].0 + 1, 3 * path[0].1 + 1)];
        for (from, to) in path.iter().zip(&path[1..]) {
            let between = |from: u64, to: u64, thirds: u64| (3 - thirds) * from + thirds * to + 1;
            line.extend((1..=3).map(|t| (between(from.0, to.0, t), between(from.1, to.1, t))));
        }
        let actual = filled(&bitmap);
        symmetries.retain(|symmetry| {
            let mirror = |at: u64, bit: u8| if symmetry & bit > 0 { 3 * side - 1 - at } else { at };
            let turned = line.iter().map(|&(x, y)| if symmetry & 4 > 0 { (y, x) } else { (x, y) });
            actual == turned.map(|(x, y)| (mirror(x, 1), mirror(y, 2))).collect()
        });
        assert!(!symmetries.is_empty(), "{name} {depth}");
    }
}

#[test]
fn hilbert_joins_its_points_in_the_order_of_their_index() {
    assert_curve("hilbert", 2, 6, hilbert);
}

#[test]
fn peano_joins_its_points_in_the_order_of_their_index() {
    assert_curve("peano", 3, 4, peano);
}

#[test]
fn moore_is_four_hilbert_curves_joined_into_a_loop() {
    assert_eq!(bitmap("moore", 0).filled_cells(), 1);
    for depth in 1..=6 {
        let (half, quarter) = (1 << (depth - 1), 1 << (2 * depth - 2));
        // Each quarter has both its ends on the upright middle line. The loop runs up the left.
        let point = |index: u64| {
            let (along, out) = hilbert(depth - 1, index % quarter);
            match index / quarter % 4 {
                part @ 0..2 => (half - 1 - out, part * half + along),
                part => (half + out, (4 - part) * half - 1 - along),
            }
        };
        let mut expected = HashSet::new();
        for (from, to) in (0..4 * quarter).map(|index| (point(index), point(index + 1))) {
            assert_eq!(from.0.abs_diff(to.0) + from.1.abs_diff(to.1), 1);
            expected.extend(
                (0..3).map(|t| ((3 - t) * from.0 + t * to.0 + 1, (3 - t) * from.1 + t * to.1 + 1)),
            );
        }
        assert!(filled(&bitmap("moore", depth)) == expected, "depth {depth}");
    }
}

#[test]
fn the_wallis_sieve_keeps_the_share_that_wallis_gives_for_a_quarter_of_pi() {
    let mut share = 1.0;
    for depth in 1..=16 {
        let (sieve, parts) = (bitmap("wallis", depth), f64::from(2 * depth + 1));
        share *= 1.0 - 1.0 / (parts * parts);
        assert!(
            (sieve.filled_cells() as f64 / (sieve.width() as f64).powi(2) - share).abs() < 1e-12
        );
    }
    assert!((share - std::f64::consts::FRAC_PI_4).abs() < 0.012);
    let is_kept = |&(x, y): &Point| {
        [(35, 3), (7, 5), (1, 7)]
            .iter()
            .all(|(size, parts)| [x, y].map(|at| at / size % parts) != [parts / 2; 2])
    };
    assert!(filled(&bitmap("wallis", 3)) == points(105, 105).filter(is_kept).collect());
    assert_eq!(bitmap("wallis", 0).pattern().deepest(), 16);
}

/// A filled cell becomes the four in the middles of its sides, and an empty one becomes all nine.
#[test]
fn the_haferman_carpet_has_the_counts_of_its_recurrence() {
    fn is_filled(depth: u32, (x, y): Point) -> bool {
        depth == 0 || !is_filled(depth - 1, (x / 3, y / 3)) || (x % 3 + y % 3) % 2 == 1
    }
    for (depth, count) in (0..).zip([1, 4, 61, 424, 4441, 36844]) {
        let (cells, side) = (filled(&bitmap("haferman", depth)), 3_u64.pow(depth));
        assert!(
            cells.len() == count
                && cells == points(side, side).filter(|&point| is_filled(depth, point)).collect()
        );
    }
}

#[test]
fn other_names_are_the_same_patterns() {
    for names in [["sierpinski-carpet", "carpet"], ["cantor-set", "cantor"]] {
        let [alias, usual] = names.map(|name| name.parse::<Pattern>().unwrap());
        assert_eq!(alias, usual);
    }
}
