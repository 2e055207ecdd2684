//! The colour of a pixel that holds too many cells to visit: the sum of its parts in each piece of
//! the depth before. Few parts differ, so each is remembered.

use std::collections::HashMap;

use fractal_export::ColorBy;

use super::areas::{Region, part_inside, region_of};
use super::oracle::Figure;
use super::painting::{Light, Paint, Painting};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Piece {
    /// A symbol, and the paint that replaces its inks.
    Symbol(u8, Option<Paint>),
    Triangle(Paint),
    /// A solid triangle of cells, which is four of half the height.
    Wedge {
        is_upright: bool,
        paint: Paint,
    },
    /// As large as a symbol.
    Hole(Paint),
}

/// One pixel, when a painting without a margin is drawn at `size` pixels.
pub fn pixel(painting: &Painting, size: [u32; 2], pixel: [u32; 2]) -> Light {
    let window = painting.scene.window();
    let whole = match (&painting.rules, painting.by) {
        (Some(rules), ColorBy::Symbol) => Piece::Symbol(rules.first, None),
        (Some(rules), _) => Piece::Symbol(rules.first, Some(Paint::Foreground)),
        (None, ColorBy::Symbol) => Piece::Triangle(Paint::Palette(0)),
        (None, _) => Piece::Triangle(Paint::Foreground),
    };
    let marks_per_cell = size.map(u128::from);
    let mut blends = Blends { painting, marks_per_cell, known: HashMap::new() };
    let sum = blends.sum(whole, painting.scene.depth, region_of(window, size, pixel));
    let (background, area) =
        (painting.light(Paint::Background), window[2] as f64 * window[3] as f64);
    std::array::from_fn(|at| background[at] + sum[at] / area)
}

struct Blends<'a> {
    painting: &'a Painting,
    marks_per_cell: [u128; 2],
    known: HashMap<(Piece, u32, Region), Light>,
}

impl Blends<'_> {
    /// What a piece adds to the background in a region, times the area.
    fn sum(&mut self, piece: Piece, depth: u32, region: Region) -> Light {
        if let Piece::Hole(paint) = piece {
            return self.solid(paint, &region);
        }
        if let Some(&sum) = self.known.get(&(piece, depth, region.clone())) {
            return sum;
        }
        let (figure, marks) = (&self.painting.scene.figure, self.marks_per_cell);
        let mut sum = [0.0; 4];
        let mut add = |part: Light| (0..4).for_each(|at| sum[at] += part[at]);
        if depth == 0 {
            let (columns, rows) = figure.size(0);
            for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
                if let Some(part) = part_inside(marks, &region, [x, y], [1, 1]) {
                    add(self.solid(self.cell(piece, x, y), &part));
                }
            }
        } else {
            let size = figure.size(depth - 1).into();
            for (corner, child) in self.children(piece, depth) {
                if let Some(part) = part_inside(marks, &region, corner, size) {
                    add(self.sum(child, depth - 1, part));
                }
            }
        }
        self.known.insert((piece, depth, region), sum);
        sum
    }

    fn solid(&self, paint: Paint, region: &Region) -> Light {
        let area: f64 = region.iter().map(|side| (side.end - side.start) as f64).product();
        let [own, background] = [paint, Paint::Background].map(|paint| self.painting.light(paint));
        std::array::from_fn(|at| (own[at] - background[at]) * area)
    }

    fn cell(&self, piece: Piece, x: u64, y: u64) -> Paint {
        let Painting { scene, by, rules, .. } = self.painting;
        match piece {
            Piece::Symbol(symbol, paint) => {
                match rules.as_ref().unwrap().motif(symbol)[y as usize][x as usize] {
                    0 => Paint::Background,
                    ink => paint.unwrap_or(Paint::Palette(ink - 1)),
                }
            }
            Piece::Triangle(paint) if Figure::Triangle.is_filled(0, x, y) => paint,
            Piece::Triangle(_) if (x, y, *by) == (2, 1, ColorBy::Level) => {
                Paint::Palette(scene.depth as usize)
            }
            Piece::Wedge { is_upright: true, paint } if x.abs_diff(2) <= y => paint,
            Piece::Wedge { is_upright: false, paint } if x.abs_diff(2) <= 2 - y => paint,
            _ => Paint::Background,
        }
    }

    /// The pieces of the depth before, each with its top left.
    fn children(&self, piece: Piece, depth: u32) -> Vec<([u64; 2], Piece)> {
        let Painting { scene, by, rules, .. } = self.painting;
        let (width, n) = scene.figure.size(depth - 1);
        let hole = Paint::Palette((scene.depth - depth) as usize);
        let tints_copies = *by == ColorBy::Copy && depth == scene.depth;
        let (upright, inverted) = ([[n, 0], [0, n], [2 * n, n]], [[0, 0], [2 * n, 0], [n, n]]);
        let mut children = Vec::new();
        match piece {
            Piece::Symbol(symbol, paint) => {
                let rules = rules.as_ref().unwrap();
                for (row, symbols) in rules.rule(symbol).iter().enumerate() {
                    for (column, &symbol) in symbols.iter().enumerate() {
                        let child = if *by == ColorBy::Level && rules.is_empty_for_good(symbol) {
                            Piece::Hole(hole)
                        } else if tints_copies {
                            let copy = rules.copies_before(column, row);
                            Piece::Symbol(symbol, Some(Paint::Palette(copy)))
                        } else {
                            Piece::Symbol(symbol, paint)
                        };
                        children.push(([column as u64 * width, row as u64 * n], child));
                    }
                }
            }
            Piece::Triangle(paint) => {
                for (copy, corner) in upright.into_iter().enumerate() {
                    let paint = if tints_copies { Paint::Palette(copy) } else { paint };
                    children.push((corner, Piece::Triangle(paint)));
                }
                if *by == ColorBy::Level {
                    children.push(([n, n], Piece::Wedge { is_upright: false, paint: hole }));
                }
            }
            Piece::Wedge { is_upright, paint } => {
                let (alike, middle) =
                    if is_upright { (upright, [n, n]) } else { (inverted, [n, 0]) };
                children.extend(alike.map(|corner| (corner, piece)));
                children.push((middle, Piece::Wedge { is_upright: !is_upright, paint }));
            }
            Piece::Hole(_) => {}
        }
        children
    }
}
