//! Thousands of random requests, extreme ones included. Each gives the right picture or a refusal.

use fastrand::Rng;
use fractal_export::{Bitmap, Color, Error, ErrorKind, Exporter, Format, Length, Margin};

use crate::support::oracle::Scene;
use crate::support::progress::cancel_in_encoder;
use crate::support::{pixels, random};

#[track_caller]
fn assert_clean_refusal(error: &Error) {
    assert!(matches!(error.kind(), ErrorKind::Invalid | ErrorKind::TooLarge), "{error}");
    assert!(error.hint().is_some(), "{error}");
}

/// Options that leave a black picture's geometry alone.
fn harmless<'a>(rng: &mut Rng, exporter: Exporter<'a>) -> Exporter<'a> {
    match rng.u8(..8) {
        0 => exporter.background(Color::NONE),
        1 => exporter.title("<&>"),
        2 => exporter.dpi(rng.u16(..)),
        3 => exporter.flat(true),
        4 => exporter.dark_background(Color::NONE),
        5 => exporter.allow_huge(true),
        _ => exporter,
    }
}

#[test]
fn ordinary_requests_give_the_right_file_or_none() {
    let folder = tempfile::tempdir().unwrap();
    let mut written = 0;
    for mut rng in random::cases(3000) {
        let scene = random::scene(&mut rng, 30);
        let (bitmap, format) = (scene.bitmap(), *rng.choice(Format::ALL).unwrap());
        let (mut exporter, mut size) = (scene.exporter(&bitmap), scene.pixels());
        if rng.u8(..3) == 0 && format != Format::Svg {
            size = (rng.u32(1..80), rng.u32(1..80));
            exporter =
                exporter.exact(true).width(Length::pixels(size.0)).height(Length::pixels(size.1));
        }
        let exporter = (0..2).fold(exporter, |exporter, _| harmless(&mut rng, exporter));
        let path = folder.path().join("picture").with_extension(format.extension());
        if let Err(error) = exporter.save(&path) {
            assert_clean_refusal(&error);
        } else {
            assert_shows(&std::fs::read(&path).unwrap(), format, &scene, size);
            std::fs::remove_file(path).unwrap();
            written += 1;
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
    assert!(written > 2500, "{written}");
}

fn assert_shows(file: &[u8], format: Format, scene: &Scene, (width, height): (u32, u32)) {
    let shares = match format {
        // The tests that need outside programs read random scenes in these.
        Format::Pdf => return assert!(file.starts_with(b"%PDF-") && file.ends_with(b"%%EOF")),
        Format::Eps => return assert!(file.starts_with(b"%!PS") && file.ends_with(b"%%EOF\n")),
        Format::Dxf => return assert!(file.starts_with(b"0\nSECTION") && file.ends_with(b"EOF\n")),
        Format::Text => file
            .iter()
            .filter(|&&byte| byte != b'\n')
            .map(|&byte| f64::from(byte == b'*'))
            .collect(),
        Format::Svg => pixels::darkness(&pixels::draw_svg(file, None)),
        _ => pixels::darkness(&pixels::decode(file)),
    };
    let tolerance = if format == Format::Jpeg { 0.08 } else { 0.501 / 255.0 };
    pixels::assert_shares(&shares, &scene.shares(width, height), tolerance, &(format, scene));
}

fn extreme<'a>(rng: &mut Rng, exporter: Exporter<'a>, bitmap: &Bitmap) -> Exporter<'a> {
    let number = |rng: &mut Rng| {
        rng.choice([0, 1, 2, 7, 65_536, 1 << 31, u32::MAX.into(), 1 << 63, u64::MAX]).unwrap()
    };
    let length = |rng: &mut Rng| {
        let texts = [
            "1e-300",
            "0.4",
            "1",
            "3",
            "37",
            "0.001mm",
            "1cm",
            "201in",
            "1e6",
            "4294967296",
            "1e19",
            "1e308in",
        ];
        rng.choice(texts).unwrap().parse::<Length>().unwrap()
    };
    let color = |rng: &mut Rng| {
        rng.choice([Color::NONE, Color::CURRENT, Color::rgba(9, 9, 9, 1), Color::WHITE]).unwrap()
    };
    match rng.u8(..16) {
        0 => exporter.scale_xy(number(rng) as u32, number(rng) as u32),
        1 => exporter.margin(Margin::cells(number(rng))),
        2 => exporter.margin(rng.choice(["0.0001%", "5%", "1e9%"]).unwrap().parse().unwrap()),
        3 => exporter.crop(number(rng), number(rng), number(rng), number(rng)),
        4 => exporter.crop(bitmap.width() - 1, 0, 1, bitmap.height()),
        5 => exporter.crop(0, bitmap.height() - 1, bitmap.width(), 1),
        6 => exporter.width(length(rng)),
        7 => exporter.height(length(rng)),
        8 => exporter.width(length(rng)).height(length(rng)),
        9 => exporter.foreground(color(rng)).dark_foreground(color(rng)),
        10 => exporter.background(color(rng)).invert(true),
        11 => exporter.outline(true),
        12 => exporter.animate(true).delay(rng.choice([0, 1, 10, 500, u16::MAX]).unwrap()),
        13 => exporter.outline(true).grow(length(rng)),
        _ => harmless(rng, exporter),
    }
}

#[test]
fn extreme_requests_are_written_or_refused() {
    let (mut written, mut refused, mut stopped_midway) = (0, 0, 0);
    for mut rng in random::cases(6000) {
        let figure = random::figure(&mut rng);
        let depth = random::deepest(&figure, rng.choice([1, 64, 64, 1 << 25, u64::MAX]).unwrap());
        let (bitmap, format) =
            (Scene::new(figure, depth).bitmap(), *rng.choice(Format::ALL).unwrap());
        let exporter = (0..rng.u8(1..5))
            .fold(Exporter::new(&bitmap), |exporter, _| extreme(&mut rng, exporter, &bitmap));
        let plan = match exporter.check(format) {
            Ok(plan) => plan,
            Err(error) => {
                assert_clean_refusal(&error);
                refused += 1;
                continue;
            }
        };
        let is_vector = pixels::is_vector(format);
        let (pixels, cells) = (
            u128::from(plan.width()) * u128::from(plan.height()),
            bitmap.width().max(bitmap.height()),
        );
        if (is_vector && cells <= 64) || (!is_vector && pixels <= 100_000) {
            let file = pixels::bytes(&exporter, format);
            if format.is_binary() && !is_vector {
                let (width, height) = pixels::decode(&file).dimensions();
                assert_eq!(
                    (width.into(), height.into()),
                    (plan.width(), plan.height()),
                    "{exporter:?}"
                );
            }
            written += 1;
        } else {
            // Too large to wait for, but its encoder must start, and stop when it is told to.
            stopped_midway += u32::from(cancel_in_encoder(&exporter, format) < 1.0);
        }
    }
    assert!(
        written > 1000 && refused > 1000 && stopped_midway > 40,
        "{written} written, {refused} refused, {stopped_midway} stopped midway"
    );
}
