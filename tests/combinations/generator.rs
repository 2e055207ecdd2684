//! The request of a seed.

use std::sync::LazyLock;

use fastrand::Rng;
use fractal_export::cli::args::{Flag, Kind};
use fractal_export::{Bitmap, Format, Pattern};

use super::request::{Request, flag, flags};
use super::values::Values;
use crate::support::oracle::Figure;
use crate::support::random;

/// Every request has one of these, since they bear on how nearly all else is painted.
const FAVOURED: [&str; 5] = ["line", "color-by", "palette", "bg", "sheet"];

const SIZES: [Kind; 3] = [Kind::Scale, Kind::Side, Kind::Page];

/// Along a side of a picture, unless it has more at depth 1.
const MOST_CELLS: u64 = 50;

pub fn request(seed: u64) -> Request {
    let rng = &mut Rng::with_seed(seed);
    loop {
        let request = any_request(rng);
        // Refused requests compare nothing and large ones are slow, so only some of them are kept.
        let chance = match pixels(&request) {
            None => 0.25,
            Some(..25_000) => 1.0,
            Some(..400_000) => 0.05,
            Some(_) => 0.0,
        };
        if rng.f32() < chance {
            return request;
        }
    }
}

fn pixels(request: &Request) -> Option<u64> {
    let exporter = request.exporter().ok()?;
    // Where only the animation is refused, BMP has the size.
    let plan = exporter.check(Format::Png).or_else(|_| exporter.check(Format::Bmp)).ok()?;
    Some(plan.width() * plan.height())
}

fn any_request(rng: &mut Rng) -> Request {
    let chosen = chosen_flags(rng);
    let mut request = pictures(rng, chosen.iter().any(|flag| flag.kind() == Kind::Sheet));
    let deepest = request.bitmaps.last().unwrap();
    let values = Values::new(rng, (deepest.width(), deepest.height()));
    request.options = chosen.into_iter().map(|flag| (flag, values.of(rng, flag))).collect();

    for flag in companions(rng, &request) {
        if !request.has(flag.key) {
            request.options.push((flag, values.of(rng, flag)));
        }
    }
    request
}

/// Two to five options, and what they need to have an effect.
fn chosen_flags(rng: &mut Rng) -> Vec<Flag> {
    let favoured = flag(rng.choice(FAVOURED).unwrap());
    let mut chosen: Vec<Flag> = flags().filter(|flag| flag.key != favoured.key).collect();
    // Unlike a shuffle, this leaves most seeds their requests when the table gains an option.
    let salt = rng.u64(..);
    chosen.sort_by_cached_key(|flag| rank(flag.key, salt));
    chosen.truncate(rng.usize(1..=4));
    chosen.push(favoured);

    let mut next = 0;
    while let Some(option) = chosen.get(next) {
        let needed: Vec<&str> = option.prerequisites().collect();
        if !chosen.iter().any(|flag| needed.contains(&flag.key)) {
            chosen.extend(rng.choice(needed).map(flag));
        }
        next += 1;
    }
    chosen
}

/// A random number that depends on these two alone.
fn rank(key: &str, salt: u64) -> u64 {
    key.bytes().fold(salt, |rank, byte| Rng::with_seed(rank ^ u64::from(byte)).u64(..))
}

/// Options that keep a request quick, or that it needs though the table cannot say so.
fn companions(rng: &mut Rng, request: &Request) -> Vec<Flag> {
    let mut added = Vec::new();
    if !request.has_kind(&SIZES) && rng.u8(..10) > 0 {
        let kind = rng.choice([Kind::Scale, Kind::Scale, Kind::Side, Kind::Page]).unwrap();
        added.extend(rng.choice(flags().filter(|flag| flag.kind() == kind).collect::<Vec<_>>()));
    }
    if request.has("zoom") && rng.u8(..50) > 0 {
        added.push(flag("frames"));
    }
    if request.has("line") && rng.u8(..4) == 0 {
        added.push(flag("outline"));
    }
    if request.is_overlay() && rng.u8(..10) > 0 {
        added.push(flag("line"));
    } else if request.has("palette") && rng.u8(..4) > 0 {
        added.push(flag("color-by"));
    }
    added
}

/// A request without options.
fn pictures(rng: &mut Rng, is_sheet: bool) -> Request {
    let patterns: Vec<String> = match is_sheet && rng.u8(..4) == 0 {
        true => vec![builtin(rng), builtin(rng)],
        false => vec![pattern(rng)],
    };
    let parsed: Vec<Pattern> = patterns.iter().map(|text| text.parse().unwrap()).collect();
    let is_small = |depth: &u32| {
        let mut sizes = parsed.iter().map(|pattern| pattern.size(*depth));
        sizes.all(|size| size.is_some_and(|(columns, rows)| columns.max(rows) <= MOST_CELLS))
    };
    let deepest = (2..6).take_while(is_small).last().unwrap_or(1);
    let last = if rng.u8(..8) == 0 { 0 } else { rng.u32(1..=deepest) };
    let first =
        if is_sheet { last.saturating_sub(rng.u32(1..=2) / parsed.len() as u32) } else { last };

    let depths: Vec<u32> = (first..=last).collect();
    let at_depths = |pattern| depths.iter().map(move |&depth| Bitmap::new(pattern, depth).unwrap());
    let bitmaps = parsed.iter().flat_map(at_depths).collect();
    Request { patterns, depths, bitmaps, options: Vec::new() }
}

fn pattern(rng: &mut Rng) -> String {
    let figure = match rng.u8(..8) {
        0 => return "sierpinski".into(),
        1 => return rng.choice(["hilbert", "peano", "moore"]).unwrap().into(),
        2 | 3 => return builtin(rng),
        4 | 5 => random::rule_set(rng),
        _ => random::figure(rng),
    };
    match figure {
        Figure::Carpet => "carpet".into(),
        Figure::Triangle => "triangle".into(),
        Figure::Mask(mask) => mask,
        Figure::Rules(rules) => rules.text,
    }
}

fn builtin(rng: &mut Rng) -> String {
    static NAMES: LazyLock<Vec<String>> =
        LazyLock::new(|| Pattern::builtins().map(|pattern| pattern.name().into()).collect());
    rng.choice(&*NAMES).unwrap().clone()
}
