//! Seeded random scenes.

use fastrand::Rng;

use super::oracle::{Figure, Scene};

/// One generator a case, so that a case does not depend on those before it.
pub fn cases(count: u64) -> impl Iterator<Item = Rng> {
    (0..count).map(Rng::with_seed)
}

pub fn figure(rng: &mut Rng) -> Figure {
    match rng.u8(..4) {
        0 => Figure::Carpet,
        1 => Figure::Triangle,
        _ => loop {
            let longest = if rng.u8(..12) == 0 { 64 } else { 5 };
            let (columns, rows) = (rng.usize(1..=longest), rng.usize(1..=longest));
            let density = rng.choice([0.1, 0.5, 0.7, 0.95]).unwrap();
            let mut row = || {
                (0..columns)
                    .map(|_| if rng.f32() < density { '1' } else { '0' })
                    .collect::<String>()
            };
            let mask = (0..rows).map(|_| row()).collect::<Vec<_>>().join("/");
            if mask.contains('1') && mask.len() > 1 {
                return Figure::Mask(mask);
            }
        },
    }
}

/// The last depth whose sides are at most `side`.
pub fn deepest(figure: &Figure, side: u64) -> u32 {
    let fits = |depth: &u32| {
        fractal_export::Bitmap::new(&figure.pattern(), *depth)
            .is_ok_and(|b| b.width().max(b.height()) <= side)
    };
    (1..).take_while(fits).last().unwrap_or(0)
}

/// A filled cell, so that a window on a deep picture has something in it.
fn filled_cell(rng: &mut Rng, figure: &Figure, depth: u32) -> (u64, u64) {
    let (mut x, mut y) = (0, 0);
    for level in 0..depth {
        let (width, height) = figure.size(level);
        let (dx, dy) = match figure {
            Figure::Triangle => {
                rng.choice([(height, 0), (0, height), (2 * height, height)]).unwrap()
            }
            _ => loop {
                let (columns, rows) = figure.size(1);
                let (column, row) = (rng.u64(..columns), rng.u64(..rows));
                if figure.is_filled(1, column, row) {
                    break (column * width, row * height);
                }
            },
        };
        (x, y) = (x + dx, y + dy);
    }
    (x, y)
}

/// A scene of at most `side` cells a side, before its margin: a whole picture, or a window on one
/// of any depth.
pub fn scene(rng: &mut Rng, side: u64) -> Scene {
    let figure = figure(rng);
    let is_cropped = rng.bool();
    let deepest = deepest(&figure, if is_cropped && rng.bool() { u64::MAX } else { side });
    let depth = if rng.bool() { deepest } else { rng.u32(..=deepest) };
    let crop = is_cropped.then(|| {
        let ((columns, rows), (x, y)) = (figure.size(depth), filled_cell(rng, &figure, depth));
        let (width, height) = (rng.u64(1..=side.min(columns)), rng.u64(1..=side.min(rows)));
        let (x, y) = (x.saturating_sub(rng.u64(..width)), y.saturating_sub(rng.u64(..height)));
        [x.min(columns - width), y.min(rows - height), width, height]
    });
    let margin = if rng.bool() { 0 } else { rng.u64(..12) };
    let scale = if rng.bool() { (1, 1) } else { (rng.u32(1..5), rng.u32(1..4)) };
    Scene { figure, depth, crop, invert: rng.bool(), margin, scale }
}
