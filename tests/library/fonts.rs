//! Shaping, users' fonts, and what a PDF embeds of them.

use fractal_export::{ErrorKind, Exporter, Format, Length, Options};
use image::RgbaImage;

use super::marks::with_figure;
use crate::support::oracle::bitmap;
use crate::support::{fonts, pixels, random};

fn drawn(label: &str) -> RgbaImage {
    let bitmap = bitmap("carpet", 1);
    let exporter = Exporter::new(&bitmap).label(label).font_size(Length::pixels(30));
    pixels::picture(&exporter, Format::Png)
}

fn file(options: Options, format: Format) -> Result<Vec<u8>, fractal_export::Error> {
    Exporter::with_options(&bitmap("carpet", 1), &options).to_vec(format)
}

fn embeds_a_font(options: Options) -> bool {
    String::from_utf8_lossy(&file(options.label("Ag"), Format::Pdf).unwrap()).contains("/FontFile")
}

#[test]
fn a_decomposed_accent_gives_the_picture_of_the_composed_letter() {
    assert!(drawn("Sierpin\u{301}ski") == drawn("Sierpiński"));
    assert!(drawn("x\u{304}") != drawn("x"));
}

#[test]
fn invisible_characters_change_nothing() {
    for invisible in ['\u{ad}', '\u{200b}', '\u{200e}', '\u{2060}', '\u{fe0f}', '\u{feff}'] {
        assert!(drawn(&format!("A{invisible}VA")) == drawn("AVA"), "{invisible:?}");
    }
}

#[test]
fn hebrew_runs_from_the_right_and_its_digits_from_the_left() {
    const FORCE_LEFT_TO_RIGHT: char = '\u{202d}';
    assert!(drawn("אב 12") == drawn(&format!("{FORCE_LEFT_TO_RIGHT}12 בא")));
    assert!(drawn("אב") != drawn("בא"));
}

#[test]
fn arabic_letters_take_their_joined_forms() {
    assert!(drawn("بيت") == drawn("\u{fe91}\u{fef4}\u{fe96}"));
}

#[test]
fn latin_ligatures_stay_off() {
    const NON_JOINER: char = '\u{200c}';
    assert!(drawn("fill") == drawn(&format!("f{NON_JOINER}ill")));
}

#[test]
fn a_font_is_given_as_bytes() {
    let labelled = Options::new().label("Aé");
    let with = |font: &[u8]| file(labelled.clone().font(font), Format::Png).unwrap();
    assert!(with(dejavu::sans::regular()) == file(labelled.clone(), Format::Png).unwrap());
    assert!(with(dejavu::sans::regular()) != with(dejavu::sans::bold()));
}

#[test]
fn a_truncated_font_is_refused_unless_it_has_lost_only_names_and_hints() {
    let font = dejavu::sans::bold();
    let cut_at = |length| file(Options::new().label("Aé").font(&font[..length]), Format::Png);
    for length in [0, 100, font.len() / 3, fonts::table(font, b"maxp").start] {
        let error = cut_at(length).unwrap_err();
        assert_eq!((error.kind(), error.key()), (ErrorKind::Invalid, Some("font")), "{length}");
    }
    assert!(cut_at(fonts::table(font, b"name").start).unwrap() == cut_at(font.len()).unwrap());
}

#[test]
fn a_damaged_font_is_drawn_or_refused_with_a_way_out() {
    let font = dejavu::sans::bold();
    let tables = [
        b"GDEF", b"GPOS", b"GSUB", b"cmap", b"glyf", b"head", b"hhea", b"hmtx", b"loca", b"maxp",
        b"name", b"post",
    ];
    for mut rng in random::cases(120) {
        let mut damaged = font.to_vec();
        let table = fonts::table(font, rng.choice(tables).unwrap());
        for _ in 0..1 + table.len() / rng.usize(10..300) {
            damaged[rng.usize(table.clone())] = rng.u8(..);
        }
        let options =
            Options::new().label("AVé x\u{304} سلام").font(damaged).width(Length::pixels(300));
        for format in [Format::Png, Format::Pdf] {
            if let Err(error) = file(options.clone(), format) {
                assert!(error.kind() != ErrorKind::Io && error.hint().is_some(), "{error}");
            }
        }
    }
}

#[test]
fn a_pdf_embeds_a_font_unless_it_is_flat() {
    assert!(embeds_a_font(Options::new()));
    assert!(!embeds_a_font(Options::new().flat(true)));
}

#[test]
fn a_pdf_embeds_only_a_font_that_allows_it() {
    const PERMISSIONS: usize = 8;
    for (flags, is_allowed) in [
        (0x0_u16, true),
        (0x2, false),
        (0x4, true),
        (0x6, true),
        (0x8, true),
        (0x100, false),
        (0x200, false),
    ] {
        let font = fonts::patched(dejavu::sans::bold(), b"OS/2", PERMISSIONS, &flags.to_be_bytes());
        assert_eq!(embeds_a_font(Options::new().font(font)), is_allowed, "{flags:#x}");
    }
}

#[test]
fn a_character_that_the_font_lacks_comes_from_the_built_in_one() {
    let in_serif = |label: &str| Options::new().label(label).font(dejavu::serif::regular());
    let png = |options: Options| file(options, Format::Png).unwrap();
    assert!(png(in_serif("אב")) == png(Options::new().label("אב")));
    assert!(png(in_serif("a אב")) != png(Options::new().label("a אב")));
    // The font has the comma, so it parts the letters.
    assert!(png(in_serif("אב,גד")) == png(in_serif("\u{202d}דג,בא")));

    let pdf = file(in_serif("a אב"), Format::Pdf).unwrap();
    assert_eq!(String::from_utf8_lossy(&pdf).matches("/FontFile").count(), 2);
}

#[test]
fn the_library_refuses_a_character_that_only_an_installed_font_could_have() {
    let labelled = Options::new().label("a한");
    for options in [labelled.clone(), labelled.font(dejavu::serif::regular())] {
        let error = file(options, Format::Png).unwrap_err();
        assert!(error.kind() == ErrorKind::Invalid && error.to_string().contains("U+D55C"));
    }
}

#[test]
fn a_glyph_that_repeats_takes_a_few_bytes() {
    let size = |glyphs: usize, format: Format| {
        let line = format!("sheet=10 width=2000 font-size=10 label={}", "@".repeat(glyphs));
        with_figure(&("carpet", &[1; 100], &line), |sheet| pixels::bytes(sheet, format).len())
    };
    for (format, most) in [(Format::Svg, 64), (Format::Eps, 24), (Format::Pdf, 2)] {
        let for_a_glyph = (size(11, format) - size(1, format)) / 1000;
        assert!(for_a_glyph <= most, "{format}: {for_a_glyph}");
    }
}

#[test]
fn glyphs_by_reference_look_as_those_of_a_flat_file() {
    let svg = |line: &str| {
        with_figure(&("carpet", &[1; 12], line), |sheet| pixels::string(sheet, Format::Svg))
    };
    let line = "sheet=3 width=900 numbers label=({letter})@Sierpiński";
    let [shared, flat] = [svg(line), svg(&format!("{line} flat"))];
    assert!(shared.contains("<use") && !flat.contains("<use"));
    assert!(!svg("sheet=3 width=900 label={letter}").contains("<use"));

    let darkness = |file: &str| pixels::darkness(&pixels::draw_svg(file.as_bytes(), None));
    pixels::assert_shares(&darkness(&shared), &darkness(&flat), 0.3, &line);
}

#[test]
fn each_copy_of_a_glyph_lies_where_a_renderer_draws_it() {
    const ADVANCE_IN_EMS: f64 = 1233.0 / 2048.0;
    let ink_of_columns = |image: &RgbaImage| {
        let ink = pixels::darkness(image);
        let width = image.width() as usize;
        Vec::from_iter((0..width).map(|x| ink[x..].iter().step_by(width).sum::<f64>()))
    };
    // Copies that lie whole pixels apart are rasterized together: here all, every other one, and none.
    for advance in [12.0, 12.5, 12.37] {
        let size = (advance / ADVANCE_IN_EMS).to_string().parse::<Length>().unwrap();
        let options = Options::new().scale(60).font(dejavu::sans_mono::regular()).font_size(size);
        let [png, svg] = [Format::Png, Format::Svg]
            .map(|format| file(options.clone().label("HHHHHHHH"), format).unwrap());
        let expected = ink_of_columns(&pixels::draw_svg(&svg, None));
        pixels::assert_shares(&ink_of_columns(&pixels::decode(&png)), &expected, 2.5, &advance);
    }
}
