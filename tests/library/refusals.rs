//! What only a program can ask for. The command's tests cover the other refusals.

use fractal_export::{Bitmap, Color, ErrorKind, Exporter, Format, Length, MessagePart, Pattern};

#[test]
fn values_that_the_types_allow_are_checked_before_any_byte() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 2).unwrap();
    let plain = || Exporter::new(&bitmap);
    for (exporter, cause) in [
        (plain().scale(0), "scale of 0"),
        (plain().scale_xy(2, 0), "scale of 0"),
        (plain().width(Length::pixels(0)), "less than a pixel"),
        (plain().crop(0, 0, 0, 1), "no cells"),
        (plain().crop(u64::MAX, 0, 2, 1), "outside"),
        (plain().dpi(0), "dpi"),
        (plain().animate(true).delay(0), "delay"),
        (plain().title("a\0b"), "U+0000"),
    ] {
        let mut written = Vec::new();
        let error = exporter.write(Format::Png, &mut written).unwrap_err();
        assert!(error.to_string().contains(cause) && error.hint().is_some(), "{error}");
        assert_eq!((error.kind(), written.len()), (ErrorKind::Invalid, 0));
    }
}

#[test]
fn a_format_passes_over_the_options_that_mean_nothing_to_it() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 2).unwrap();
    let exporter = Exporter::new(&bitmap).foreground(Color::CURRENT).flat(true).animate(true);
    let unused = |formats: &[Format]| {
        exporter.unused_options(formats).into_iter().map(|(name, _)| name).collect::<Vec<_>>()
    };
    assert_eq!(unused(&[Format::Text]), ["fg", "flat", "animate"]);
    assert_eq!(unused(&[Format::Text, Format::Svg]), ["animate"]);
    assert_eq!(exporter.write(Format::Text, std::io::sink()).unwrap(), 90);
}

#[test]
fn a_programs_errors_name_methods_and_no_flag() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 13).unwrap();
    let plain = || Exporter::new(&bitmap);
    let errors = [
        plain().check(Format::Png),
        plain().check(Format::Svg),
        plain().check(Format::Gif),
        plain().crop(0, 0, 0, 0).check(Format::Png),
        plain().foreground(Color::NONE).check(Format::Png),
        plain().flat(true).outline(true).check(Format::Svg),
        plain().width(Length::pixels(9)).background(Color::NONE).check(Format::Jpeg),
        plain().width(Length::inches(f64::NAN)).check(Format::Svg),
    ];
    let unused = plain().dark_background(Color::NONE).unused_options(&[Format::Png]).remove(0).1;
    let errors = errors.into_iter().map(Result::unwrap_err).chain([unused]);
    let texts: Vec<_> = errors.map(|error| format!("{error}; {}", error.hint().unwrap())).collect();
    assert!(texts.iter().all(|text| !text.contains("--")), "{texts:#?}");
    assert!(texts[0].contains("allow_huge()") && texts[8].starts_with("dark_background() means"));
}

#[test]
fn a_hint_in_parts_has_only_the_ways_that_an_interface_offers() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 13).unwrap();
    let error = Exporter::new(&bitmap).check(Format::Png).unwrap_err();
    let hint_with = |offered: &[&str]| {
        let parts = error.message().hint_parts(|key| offered.contains(&key)).unwrap();
        let shown = parts.into_iter().map(|part| match part {
            MessagePart::Text(text) => text,
            MessagePart::Option { key, value } => format!("[{key}={}]", value.unwrap_or_default()),
            other => panic!("{other:?}"),
        });
        shown.collect::<String>()
    };
    assert_eq!(hint_with(&[]), "use a smaller depth");
    assert_eq!(
        hint_with(&["width", "allow-huge"]),
        "use a smaller depth, or a size such as [width=2000]; [allow-huge=] lifts the guard"
    );
}

#[test]
fn a_guard_can_be_told_from_a_hard_limit() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 13).unwrap();
    for (format, is_guard) in [(Format::Png, true), (Format::Gif, false)] {
        let error = Exporter::new(&bitmap).check(format).unwrap_err();
        assert_eq!((error.kind(), error.is_guard()), (ErrorKind::TooLarge, is_guard));
        assert_eq!(Exporter::new(&bitmap).allow_huge(true).check(format).is_ok(), is_guard);
    }
}

#[test]
fn an_error_has_its_source_and_becomes_an_io_error() {
    use std::{error::Error, io};
    let bitmap = Bitmap::new(&Pattern::carpet(), 2).unwrap();
    let full = Exporter::new(&bitmap).write(Format::Text, &mut [0; 9][..]).unwrap_err();
    let source = full.source().unwrap().downcast_ref::<io::Error>().unwrap();
    assert_eq!(source.kind(), io::ErrorKind::WriteZero);
    assert_eq!(io::Error::from(full).kind(), io::ErrorKind::WriteZero);
    let refused = io::Error::from(Exporter::new(&bitmap).scale(0).check(Format::Png).unwrap_err());
    assert_eq!(refused.kind(), io::ErrorKind::InvalidInput);
    assert!(refused.downcast::<fractal_export::Error>().unwrap().source().is_none());
}

#[test]
fn shares_come_under_the_guard_on_memory() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 9).unwrap();
    let error = Exporter::new(&bitmap).coverage().unwrap_err();
    assert_eq!(error.to_string(), "the shares of carpet at depth 9 would take over 1 GiB");
}

#[test]
fn a_buffer_that_cannot_be_had_is_an_error() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 19).unwrap();
    assert_eq!(
        Exporter::new(&bitmap).allow_huge(true).coverage().unwrap_err().kind(),
        ErrorKind::TooLarge
    );
}

fn square_mask(is_filled: impl Fn(usize, usize) -> bool) -> Pattern {
    let row = |y| {
        (0..64).map(|x| if is_filled(x, y) { '1' } else { '0' }).chain(['\n']).collect::<String>()
    };
    Pattern::from_mask(&(0..64).map(row).collect::<String>()).unwrap()
}

#[test]
fn a_mask_that_no_renderer_could_draw_is_refused_as_vectors() {
    let checks = square_mask(|x, y| (x + y) % 2 == 0);
    // So many cells that do not touch.
    let dots =
        |count| square_mask(move |x, y| x % 2 == 0 && y % 2 == 0 && 32 * (y / 2) + x / 2 < count);
    let scattered: Pattern = format!("{}:{checks}:{}", dots(170), dots(260)).parse().unwrap();
    for (pattern, depth, cause) in [
        (&checks, 3, "million shapes"),
        (&scattered, 3, "references"),
        (&checks, 4, "too intricate"),
    ] {
        let bitmap = Bitmap::new(pattern, depth).unwrap();
        let error = Exporter::new(&bitmap).allow_huge(depth == 4).check(Format::Svg).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn rectangles_that_merge_across_blocks_do_not_trip_the_guard() {
    let bitmap = Bitmap::new(&square_mask(|x, _| x % 2 == 0), 3).unwrap();
    let bytes = Exporter::new(&bitmap).outline(true).write(Format::Pdf, std::io::sink()).unwrap();
    assert!(bytes < 1_000_000, "{bytes}");
}

/// Programs rely on these bounds, so losing one must not compile.
const _: fn() = || {
    fn shareable<T: Send + Sync>() {}
    shareable::<(Exporter<'_>, Bitmap, Pattern, fractal_export::Error)>();
    shareable::<(fractal_export::Options, fractal_export::Prepared)>();
};
