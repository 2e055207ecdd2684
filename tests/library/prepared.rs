//! Options from text, and what a program learns before and after it writes.

use std::error::Error as _;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use fractal_export::{
    ColorBy, Exporter, Fit, Flip, Format, Length, Margin, Naming, Options, Palette, Rotation,
    Sheet, Size,
};

use crate::support::oracle::bitmap;
use crate::support::{pixels, random};

#[test]
fn set_gives_the_same_options_as_the_methods() {
    let by_text = [("Color_By", "level"), ("width", "80mm"), ("scale", "2x3"), ("sharp", "true")]
        .into_iter()
        .try_fold(Options::new(), |options, (key, value)| options.set(key, value));
    let by_method = Options::new().color_by(ColorBy::Level).width(Length::millimetres(80.0));
    assert_eq!(by_text.unwrap(), by_method.scale_xy(2, 3).sharp(true));
    assert_eq!(Options::new().invert(true).set("invert", "false").unwrap(), Options::new());
    let unknown = Options::new().set("widht", "3").unwrap_err();
    assert_eq!(unknown.hint().as_deref(), Some("did you mean 'width'?"));
}

#[test]
fn every_value_prints_as_text_that_parses_back() {
    fn check<T: FromStr<Err: Debug> + Display + PartialEq + Debug>(texts: &str) {
        for value in texts.split(' ').map(|text| text.parse::<T>().unwrap()) {
            assert_eq!(value.to_string().parse::<T>().unwrap(), value);
        }
    }
    check::<Length>("800 0.5mm 3in");
    check::<Margin>("0 4 2.5% 20px 1cm");
    check::<Size>("A4 letter-landscape 640x480 10pxx2in");
    check::<Fit>("contain cover stretch whole");
    check::<Sheet>("row column overlay 3");
    check::<Flip>("horizontal vertical");
    check::<Rotation>("90 180 270");
    check::<ColorBy>("symbol level copy path");
    check::<Palette>("viridis magma_r set2_r okabe-ito red red,#00000080");
}

#[test]
fn an_error_knows_its_option_and_names_it_as_its_reader_does() {
    assert_eq!(Options::new().set("background", "nvay").unwrap_err().key(), Some("bg"));
    let carpet = bitmap("carpet", 2);
    let error = Exporter::new(&carpet).crop(8, 8, 2, 2).check(Format::Png).unwrap_err();
    assert_eq!(error.key(), Some("crop"));
    for key in ["fg", "bg"] {
        let exporter = Exporter::new(&carpet).set(key, "currentColor").unwrap();
        assert_eq!(exporter.check(Format::Png).unwrap_err().key(), Some(key));
    }
    let both = Exporter::new(&carpet).invert(true).color_by(ColorBy::Copy);
    let error = both.check(Format::Png).unwrap_err();
    assert_eq!(error.to_string(), "invert() excludes color_by()");
    assert_eq!(error.message().text(Naming::Flags), "--invert excludes --color-by");
}

#[test]
fn a_prepared_picture_has_its_warnings_and_writes_the_same_bytes_each_time() {
    let carpet = bitmap("carpet", 2);
    let exporter = Exporter::new(&carpet).set("bg", "black").unwrap().set("fg", "black").unwrap();
    let prepared = exporter.prepare(Format::Svg).unwrap();
    let [warning] = &prepared.warnings()[..] else { panic!("one warning") };
    assert!(warning.to_string().ends_with("foreground() or background(), or leave one out"));
    for _ in 0..2 {
        let mut file = Vec::new();
        prepared.write(&mut file).unwrap();
        assert_eq!(file, pixels::bytes(&exporter, Format::Svg));
    }
    assert!(Exporter::new(&carpet).prepare(Format::Svg).unwrap().warnings().is_empty());
}

#[test]
fn the_reason_for_a_failed_write_shows_once_in_the_chain() {
    let carpet = bitmap("carpet", 2);
    let error = Exporter::new(&carpet).write(Format::Text, &mut [0; 4][..]).unwrap_err();
    let reason = error.source().unwrap().to_string();
    assert!(!error.to_string().contains(&reason), "{error}");
}

#[test]
fn a_pixmap_knows_its_size() {
    let triangle = bitmap("triangle", 2);
    let exporter = Exporter::new(&triangle).width(Length::pixels(50));
    let (pixmap, png) = (exporter.pixmap().unwrap(), pixels::picture(&exporter, Format::Png));
    assert_eq!((pixmap.width(), pixmap.height()), png.dimensions());
    assert_eq!(pixmap.rgba(), png.as_raw());
}

#[test]
fn a_cell_has_the_ink_of_the_oracle() {
    for mut rng in random::cases(100) {
        let figure = random::rule_set(&mut rng);
        let (rules, depth) = (figure.rules().unwrap(), rng.u32(..=figure.pattern().deepest()));
        let (bitmap, (width, height)) = (bitmap(&rules.text, depth), rules.size(depth));
        let (x, y) = (rng.u64(..width), rng.u64(..height));
        assert_eq!(usize::from(bitmap.ink(x, y)), rules.ink(depth, x, y), "{rules:?}");
        assert_eq!(bitmap.ink(width, y), 0);
    }
}

#[test]
fn a_prepared_raster_gives_the_pixels_of_its_file() {
    let bitmap = bitmap("carpet", 2);
    let exporter = Exporter::new(&bitmap).set("fg", "teal").unwrap().set("width", "40").unwrap();
    let pixmap = exporter.prepare(Format::Png).unwrap().pixmap().unwrap();
    assert!(*pixels::picture(&exporter, Format::Png) == *pixmap.rgba());
    assert!(exporter.prepare(Format::Svg).unwrap().pixmap().is_err());
}

#[test]
fn a_pattern_tells_whether_it_has_holes_and_several_inks() {
    let facts = ["carpet", "triangle", "hilbert", "pascal-3"].map(|name| {
        let pattern: fractal_export::Pattern = name.parse().unwrap();
        (pattern.has_holes(), pattern.has_several_inks())
    });
    assert_eq!(facts, [(true, false), (true, false), (false, false), (true, true)]);
}
