//! Seeded random scenes.

use fastrand::Rng;
use fractal_export::ColorBy;

use super::oracle::{Figure, Scene};
use super::painting::{BLACK, NONE, Painting, Rgba, WHITE};
use super::rules::RuleSet;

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

/// A rule set with ink: of digits and letters, some without a rule, and at times with motifs.
pub fn rule_set(rng: &mut Rng) -> Figure {
    fn grid(rng: &mut Rng, (columns, rows): (usize, usize), cells: &[char]) -> String {
        let mut row = || (0..columns).map(|_| *rng.choice(cells).unwrap()).collect::<String>();
        (0..rows).map(|_| row()).collect::<Vec<_>>().join("/")
    }
    loop {
        let mut symbols: Vec<char> = "001122359ABCabz".chars().collect();
        rng.shuffle(&mut symbols);
        symbols.truncate(if rng.u8(..6) == 0 { 15 } else { rng.usize(1..=5) });
        symbols.sort_unstable();
        symbols.dedup();
        rng.shuffle(&mut symbols);
        let cells = [symbols.clone(), vec!['.'; rng.usize(..3)]].concat();
        let longest = if rng.u8(..12) == 0 { 20 } else { 4 };
        let size = (rng.usize(1..=longest), rng.usize(1..=longest));
        let mut statements = Vec::new();
        for symbol in &symbols {
            if statements.is_empty() || rng.u8(..4) > 0 {
                statements.push(format!("{symbol}->{}", grid(rng, size, &cells)));
            }
        }
        if rng.u8(..5) < 2 {
            let (size, rules) = ((rng.usize(1..=5), rng.usize(1..=4)), statements.concat());
            for symbol in symbols.iter().filter(|&&symbol| rules.contains(symbol)) {
                let inks = rng.choice([".1", "0.12", "01234", "..7", "."]).unwrap();
                if rng.u8(..3) > 0 {
                    let inks: Vec<char> = inks.chars().collect();
                    statements.push(format!("{symbol}={}", grid(rng, size, &inks)));
                }
            }
        }
        let rules = RuleSet::new(&statements.join(";"));
        if size != (1, 1) && !rules.is_empty_for_good(rules.first) {
            return Figure::Rules(rules);
        }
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
    if let Figure::Rules(rules) = figure {
        // It may be empty at this depth, but it is not in a hole unless all around it is.
        let mut symbol = rules.first;
        for (width, height) in (0..depth).rev().map(|below| rules.size(below)) {
            let (columns, mut parts) = (rules.rule(symbol)[0].len(), Vec::new());
            parts.extend(rules.rule(symbol).concat().into_iter().enumerate());
            rng.shuffle(&mut parts);
            let (at, part) = *parts.iter().min_by_key(|p| rules.is_empty_for_good(p.1)).unwrap();
            (x, y) = (x + (at % columns) as u64 * width, y + (at / columns) as u64 * height);
            symbol = part;
        }
        return (x, y);
    }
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
    scene_of(rng, figure, side)
}

/// The same, of a given figure.
pub fn scene_of(rng: &mut Rng, figure: Figure, side: u64) -> Scene {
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

/// The colours that encoders treat apart, and that chance alone would never give.
const SPECIAL_COLORS: [Rgba; 3] = [BLACK, WHITE, NONE];

/// The colours that one painting picks from. Half the time they are few and mostly special, so
/// that equal ones meet. Otherwise a third of the lists have translucent colours.
fn colors(rng: &mut Rng) -> Vec<Rgba> {
    let is_translucent = rng.u8(..3) == 0;
    let any = |rng: &mut Rng| -> Rgba {
        let alpha = if is_translucent && rng.bool() { rng.u8(1..) } else { 255 };
        [rng.u8(..), rng.u8(..), rng.u8(..), alpha]
    };
    match rng.u8(..8) {
        0 => vec![BLACK, WHITE],
        1 => vec![rng.choice(SPECIAL_COLORS).unwrap()],
        2 => SPECIAL_COLORS.into(),
        3 => vec![rng.choice(SPECIAL_COLORS).unwrap(), any(rng)],
        _ => (0..100).map(|_| any(rng)).chain(SPECIAL_COLORS).collect(),
    }
}

/// A scene in any colouring that its figure allows.
pub fn painting(rng: &mut Rng, side: u64) -> Painting {
    let figure = if rng.u8(..3) == 0 { figure(rng) } else { rule_set(rng) };
    let cuts_holes = figure.rules().is_none_or(|rules| rules.cuts_holes());
    let colorings = [ColorBy::Symbol, ColorBy::Copy, ColorBy::Level];
    let by = colorings[rng.usize(..2 + usize::from(cuts_holes))];
    let scene = Scene { invert: false, ..scene_of(rng, figure, side) };

    let colors = colors(rng);
    let color = |rng: &mut Rng| *rng.choice(&colors).unwrap();
    let count = rng.choice([1, 2, 3, 5, 9, 40]).unwrap();
    let palette = (0..count).map(|_| color(rng)).collect();
    // A transparent foreground is refused.
    let foreground = Some(color(rng)).filter(|&color| color != NONE).unwrap_or(BLACK);
    let background = [WHITE, NONE, color(rng)][rng.usize(..3)];
    Painting { palette, foreground, background, ..Painting::new(scene, by) }
}
