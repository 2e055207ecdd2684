//! Random requests for pages and sheets, extreme ones included. Each is written or refused.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::str::FromStr;

use fastrand::Rng;
use fractal_export::{Bitmap, Color, ColorBy, ErrorKind, Exporter, Fit, Format, Options, Sheet};

use crate::support::progress::cancel_in_encoder;
use crate::support::{pixels, random};

fn one_of<T: FromStr<Err = fractal_export::Error>>(rng: &mut Rng, texts: &str) -> T {
    rng.choice(texts.split(' ').collect::<Vec<_>>()).unwrap().parse().unwrap()
}

fn extreme(rng: &mut Rng, options: Options) -> Options {
    const SIZES: &str = "1x1 2x3 40x30 200x1 1x200 0.4x9 1e-300x5 1e19x1e19 4294967296x3 \
        1x1e300 0.001x0.001mm 201x1in A6 A0-landscape 64x64 97x53";
    const LENGTHS: &str = "1e-300 0.4 1 3 37 150 1cm 1e6 4294967296 1e19 1e308in";
    const SPACES: &str = "0 1 7 4294967295 18446744073709551615 0.0001% 5% 50% 1e9% \
        1e-300px 0.4px 1px 15px 1mm 1e19px 1e308in";
    let number = |rng: &mut Rng| rng.choice([0, 1, 2, 3, 7, 65_536, u32::MAX]).unwrap();
    match rng.u8(..21) {
        0..=3 => options.page(one_of(rng, SIZES)),
        4 => options
            .page(one_of(rng, SIZES))
            .fit(rng.choice([Fit::Contain, Fit::Cover, Fit::Stretch, Fit::Whole]).unwrap()),
        5 => options.fit(rng.choice([Fit::Contain, Fit::Cover, Fit::Whole]).unwrap()),
        6 => options.width(one_of(rng, LENGTHS)),
        7 => options.height(one_of(rng, LENGTHS)),
        8 | 9 => options.margin(one_of(rng, SPACES)),
        10 => options.gap(one_of(rng, SPACES)),
        11 => options.sharp(true),
        12 => options.auto_depth(true),
        13 => options.scale_xy(number(rng), number(rng)),
        14 => options.color_by(rng.choice([ColorBy::Level, ColorBy::Copy]).unwrap()),
        15 => options.invert(rng.bool()).background(Color::NONE),
        16 => options.animate(true),
        17 => options.crop(rng.u64(..2), 0, rng.u64(1..4), 1),
        18 | 19 => options.outline(true).grow(one_of(rng, "1e-300 0.001 0.1 0.4 1mm 1e308in")),
        _ => match rng.u8(..4) {
            0 => options.flat(true),
            1 => options.outline(true),
            2 => options.dpi(rng.choice([1, 300, u16::MAX]).unwrap()),
            _ => options.sheet(Sheet::Columns(number(rng))),
        },
    }
}

fn bitmap(rng: &mut Rng) -> Bitmap {
    let patterns = "sierpinski sierpinski carpet triangle cantor hilbert pascal-3 1/0/1";
    let (pattern, depth) = (one_of(rng, patterns), rng.choice([0, 1, 2, 3, 3, 14, 64]).unwrap());
    (0..=depth).rev().find_map(|depth| Bitmap::new(&pattern, depth).ok()).unwrap()
}

/// Whether the request was written to its end.
fn attempt(exporter: Exporter<'_>, format: Format, is_shallow: bool) -> bool {
    let _ = (exporter.size(), exporter.depth());
    let plan = match exporter.check(format) {
        Ok(plan) => plan,
        Err(error) => {
            assert!(matches!(error.kind(), ErrorKind::Invalid | ErrorKind::TooLarge), "{error}");
            assert!(error.hint().is_some(), "{error}");
            return false;
        }
    };
    let is_vector = pixels::is_vector(format);
    let area = u128::from(plan.width()) * u128::from(plan.height());
    if (is_vector && !is_shallow) || (!is_vector && area > 50_000) {
        cancel_in_encoder(&exporter, format);
        return false;
    }
    let file = pixels::bytes(&exporter, format);
    if is_vector && !format.is_binary() {
        let text = String::from_utf8(file).unwrap();
        assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
    } else if format.is_binary() && !is_vector {
        let (width, height) = pixels::decode(&file).dimensions();
        assert_eq!((width.into(), height.into()), (plan.width(), plan.height()));
    }
    true
}

#[test]
fn extreme_pages_are_written_or_refused() {
    let (mut written, mut failures) = (0, Vec::new());
    for mut rng in random::cases(4000) {
        let bitmaps: Vec<_> =
            (0..rng.choice([1, 1, 2, 5]).unwrap()).map(|_| bitmap(&mut rng)).collect();
        let options = match bitmaps.len() {
            1 => Options::new(),
            _ => Options::new()
                .sheet(rng.choice([Sheet::Row, Sheet::Column, Sheet::Columns(2)]).unwrap()),
        };
        let options = (0..rng.u8(1..5)).fold(options, |options, _| extreme(&mut rng, options));
        let exporter = match &bitmaps[..] {
            [bitmap] => Exporter::with_options(bitmap, &options),
            _ => Exporter::of_sheet(&bitmaps, &options),
        };
        let format = *rng.choice(Format::ALL).unwrap();
        let pictures: Vec<_> = bitmaps.iter().map(|b| (b.pattern().name(), b.depth())).collect();
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let is_shallow = bitmaps.iter().all(|bitmap| bitmap.depth() <= 3)
                && exporter.depth().is_ok_and(|depth| depth <= 3);
            attempt(exporter, format, is_shallow)
        }));
        match outcome {
            Ok(is_written) => written += u32::from(is_written),
            Err(_) => failures.push(format!("{pictures:?} {format} {options:?}")),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(written > 300, "{written}");
}

#[test]
fn a_sheet_of_nothing_is_refused() {
    let exporter = Exporter::of_sheet(&[], &Options::new().sheet(Sheet::Row));
    assert!(exporter.size().is_err());
    assert_eq!(exporter.check(Format::Png).unwrap_err().kind(), ErrorKind::Invalid);
}
