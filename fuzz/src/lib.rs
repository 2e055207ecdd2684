//! What each fuzz target checks. None of them touches a file.

use std::{io::Read, path::Path};

use fractal_export::cli::args::{Flag, FlagValues};
use fractal_export::cli::deflate::{FINAL_BLOCK, Matcher, Piece, RunMatcher, ZLIB_HEADER};
use fractal_export::cli::{self, plan::Template};
use fractal_export::{Bitmap, CellShape, Color, ColorBy, Depths, Exporter, Format, Pattern};

pub fn depths(text: &str) {
    if let Ok(depths) = text.parse::<Depths>() {
        assert_eq!(depths.iter().take(100).count() as u64, depths.count().min(100));
        assert!(depths.iter().take(100).all(|depth| depth <= depths.deepest()));
    }
}

/// The value of an option, which the first byte picks.
pub fn values(bytes: &[u8]) {
    let [choice, rest @ ..] = bytes else { return };
    let Ok(text) = str::from_utf8(rest) else { return };

    let flag = Flag::all().nth(usize::from(*choice) % Flag::all().count()).expect("in the list");
    let mut settings = FlagValues::default();
    if flag.apply(&mut settings, &[text]).is_ok() {
        let bitmap = Bitmap::new(&Pattern::triangle(), 1).expect("a small depth");
        check_every_format(&Exporter::with_options(&bitmap, &settings.options));
    }
    if let Ok(color) = text.parse::<Color>() {
        assert_eq!(color.to_string().parse::<Color>().ok(), Some(color));
    }
}

pub fn templates(text: &str) {
    if let Ok(template) = Template::parse(Path::new(text)) {
        let differs = |pattern: &str, depth: u32| {
            template.fill("a", 1).as_os_str() != template.fill(pattern, depth).as_os_str()
        };
        assert_eq!(differs("b", 1), template.has_pattern());
        assert_eq!(differs("a", 2), template.has_depth());
    }

    let escaped = text.replace('{', "{{").replace('}', "}}");
    let template = Template::parse(Path::new(&escaped)).expect("only escaped braces");
    assert_eq!(template.fill("a", 1).as_os_str(), text);
}

pub fn masks(bytes: &[u8]) {
    let text = cli::input::decode(bytes).unwrap_or_default();
    let masks = [Pattern::from_mask(&text).ok(), cli::input::image::parse(bytes).ok()];
    for mask in masks.iter().flatten() {
        // The same cells, as a word and in each form of text.
        let word = mask.to_string();
        let spaced = |separator: &str| {
            let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(separator);
            word.split('/').map(row).collect::<Vec<_>>()
        };
        let json = format!("[[{}]]", spaced(", ").join("], ["));
        for form in [&word, &spaced("").join("\r\r\n"), &spaced(",").join("\n"), &json] {
            assert_eq!(Pattern::from_mask(form).ok().as_ref(), Some(mask), "{form}");
        }
    }

    // Text cannot show half a triangle.
    let has_squares = |pattern: &Pattern| pattern.cell_shape() == CellShape::Square;
    for pattern in masks.into_iter().chain([text.parse().ok().filter(has_squares)]).flatten() {
        let bitmap = Bitmap::new(&pattern, 1).expect("a small depth");
        let mut drawn = Vec::new();
        Exporter::new(&bitmap).write(Format::Text, &mut drawn).expect("a small picture");
        assert_eq!(
            drawn.iter().filter(|&&byte| byte == b'*').count() as u128,
            bitmap.filled_cells()
        );
        // The text of `carpet` is its mask, which has another name.
        let again = pattern.to_string().parse::<Pattern>().expect("its own text");
        assert_eq!(again.named(pattern.name()), pattern);
        assert!(Bitmap::new(&pattern, pattern.deepest() + 1).is_err());
    }
}

pub fn rules(text: &str) {
    let Ok(pattern) = Pattern::from_rules(text) else { return };
    assert_eq!(pattern.to_string().parse::<Pattern>().ok().as_ref(), Some(&pattern));
    assert!(Bitmap::new(&pattern, 64).is_err());
    let bitmap = Bitmap::new(&pattern, 2).expect("a small depth");
    if bitmap.width() * bitmap.height() <= 4096 {
        assert_eq!(bitmap.to_string().matches('*').count() as u128, bitmap.filled_cells());
        let by = [ColorBy::Symbol, ColorBy::Level, ColorBy::Copy][text.len() % 3];
        let exporter = Exporter::new(&bitmap).color_by(by);
        let shaded = exporter.clone().width(fractal_export::Length::pixels(5));
        for result in [exporter.to_vec(Format::Svg), exporter.to_rgba(), shaded.to_rgba()] {
            assert!(result.is_ok() || by == ColorBy::Level);
        }
    }
}

pub fn manifests(bytes: &[u8]) {
    let jobs =
        cli::input::decode(bytes).and_then(|text| cli::manifest::parse(&text, Path::new("m")));
    let bitmap = Bitmap::new(&Pattern::carpet(), 2).expect("a small depth");
    for job in jobs.iter().flatten() {
        check_every_format(&Exporter::with_options(&bitmap, &job.settings.options));
    }
}

/// Our encoder's stream, and its checksum, through another crate's decoder. The input gives a
/// stride and a period, then bytes with how often each repeats, so that it can hold long runs.
pub fn deflate(input: &[u8]) {
    let [stride, period, pairs @ ..] = input else { return };
    let repeat = |&[byte, times]: &[u8; 2]| {
        std::iter::repeat_n(byte, if times < 200 { 1 } else { usize::from(times - 199).pow(2) })
    };
    let rows: Vec<u8> = pairs.as_chunks().0.iter().flat_map(repeat).collect();
    if rows.is_empty() {
        return;
    }

    let periods = [(u64::from(*period), 1), (u64::from(*period) * 8, 128)];
    let plain = Piece::matched(&rows, &mut Matcher::new(periods.into_iter(), (*stride).into()));
    let pixel = [1, 3, 4][usize::from(period % 3)];
    let row_bytes = pixel * (1 + usize::from(stride / 2)) + usize::from(stride % 2);
    let shaded = Piece::shaded(&rows, &mut RunMatcher::new(pixel, row_bytes)).expect("memory");

    for piece in [plain, shaded] {
        let stream =
            [&ZLIB_HEADER[..], &piece.deflated, &FINAL_BLOCK, &piece.adler.to_be_bytes()].concat();
        let mut decoded = Vec::new();
        flate2::read::ZlibDecoder::new(&stream[..])
            .read_to_end(&mut decoded)
            .expect("a valid stream");
        assert!(decoded == rows);
    }
}

fn check_every_format(exporter: &Exporter<'_>) {
    for error in Format::ALL.iter().filter_map(|&format| exporter.check(format).err()) {
        assert!(error.hint().is_some(), "{error}");
    }
}
