//! What a picture looks like where an option was left out.

use fractal_export::{Exporter, Format};
use image::RgbaImage;

use crate::support::oracle::{bitmap, options};
use crate::support::pixels::{darkness, picture, string};

fn draw(pattern: &str, depth: u32, line: &str, format: Format) -> RgbaImage {
    picture(&Exporter::with_options(&bitmap(pattern, depth), &options(line)), format)
}

fn svg(pattern: &str, depth: u32, line: &str) -> String {
    string(&Exporter::with_options(&bitmap(pattern, depth), &options(line)), Format::Svg)
}

#[test]
fn a_grid_is_faint_beneath_any_line_and_never_has_its_colour() {
    // The top left pixel lies on the grid's frame.
    let grey = |line: &str| {
        draw("hilbert", 2, &format!("line=2px grid {line}"), Format::Png).get_pixel(0, 0)[0]
    };
    for line in ["", "color-by=path", "grid-step=3", "fg=crimson"] {
        assert!((160..230).contains(&grey(line)), "{line}");
    }
    let like_the_grid = format!("fg=rgb({0},{0},{0})", grey(""));
    assert!(grey(&like_the_grid).abs_diff(grey("")) > 30);
    assert!(grey("bg=none fg=#777").abs_diff(0x77) > 30);
}

#[test]
fn a_title_has_its_placeholders_filled_however_it_is_set() {
    let carpet = bitmap("carpet", 2);
    let by_method = string(&Exporter::new(&carpet).title("{pattern} {depth} {k}"), Format::Svg);
    assert!(by_method.contains("<title>carpet 2 {k}</title>"));
    assert_eq!(by_method, svg("carpet", 2, "title={pattern}|{depth}|{k}"));
}

#[test]
fn a_colour_that_was_not_given_shows_against_the_one_that_was() {
    for (given, chosen) in [
        ("bg=black", "fg=white"),
        ("bg=#222", "fg=white"),
        ("bg=navy", "fg=white"),
        ("bg=#585858", "fg=white"),
        ("bg=#5c5c5c", "fg=black"),
        ("bg=rgb(0|0|0|/|90%)", "fg=black"),
        ("bg=none", "fg=black"),
        ("fg=white", "bg=black"),
        ("fg=ivory", "bg=black"),
        ("fg=gold", "bg=white"),
        ("fg=currentColor", "bg=white"),
        ("fg=white color-by=level", "bg=white"),
        ("palette=white color-by=copy", "bg=black"),
        ("palette=white", "bg=white"),
        ("dark-bg=#0d1117", "dark-fg=white"),
        ("dark-bg=#0d1117 fg=navy", "dark-fg=white"),
        ("dark-bg=#0d1117 fg=gold", "dark-fg=gold"),
        ("dark-bg=ivory bg=navy", "dark-fg=black"),
        ("dark-fg=#e6edf3", "dark-bg=black"),
        ("dark-fg=#e6edf3 bg=navy", "dark-bg=navy"),
        ("dark-fg=#e6edf3 bg=none", "dark-bg=none"),
    ] {
        let both = format!("{given} {chosen}");
        assert_eq!(svg("carpet", 1, given), svg("carpet", 1, &both), "{both}");
    }
    let image = draw("carpet", 1, "bg=navy", Format::Png);
    assert_eq!([image[(0, 0)].0, image[(1, 1)].0], [[255; 4], [0, 0, 128, 255]]);
}

#[test]
fn the_default_palette_passes_over_a_colour_that_is_lost_on_the_background() {
    let second_copy =
        |line: &str| draw("carpet", 1, &format!("color-by=copy {line}"), Format::Png)[(1, 0)].0;
    assert_eq!(second_copy("bg=white"), [0xe6, 0x9f, 0x00, 255]);
    assert_eq!(second_copy("bg=orange"), [0x00, 0x9e, 0x73, 255]);
    assert_eq!(second_copy("bg=orange palette=okabe-ito"), [0xe6, 0x9f, 0x00, 255]);
}

#[test]
fn a_ramp_has_a_colour_for_each_copy() {
    let image = draw("peano", 2, "color-by=copy palette=viridis bg=none", Format::Png);
    let inks = image.pixels().filter(|pixel| pixel[3] > 0).map(|pixel| pixel.0);
    assert_eq!(inks.collect::<std::collections::BTreeSet<_>>().len(), 9);
}

#[test]
fn a_vector_file_with_no_size_is_enlarged_unless_it_is_for_a_machine() {
    let width = |pattern, depth, line, format| {
        let bitmap = bitmap(pattern, depth);
        Exporter::with_options(&bitmap, &options(line)).check(format).unwrap().width()
    };
    for format in [Format::Svg, Format::Pdf, Format::Eps] {
        assert_eq!(width("carpet", 3, "", format), 27 * 23);
        assert_eq!(width("carpet", 3, "scale=1", format), 27);
        assert_eq!(width("carpet", 6, "", format), 729);
        assert_eq!(width("sierpinski", 3, "", format), 1024);
        assert_eq!(width("carpet", 3, "outline margin=1", format), 29);
    }
    assert_eq!(width("carpet", 3, "", Format::Dxf), 27);
    assert_eq!(width("carpet", 3, "", Format::Png), 27);
}

#[test]
fn a_named_paper_has_a_margin_unless_it_is_covered_or_cut() {
    let file = |line: &str, format| {
        Exporter::with_options(&bitmap("carpet", 2), &options(line)).to_vec(format).unwrap()
    };
    for (given, meant, format) in [
        ("size=A4", "size=210x297mm margin=10mm", Format::Pdf),
        ("size=letter-landscape", "size=11x8.5in margin=10mm", Format::Png),
        ("size=A4 line=0.4mm", "size=210x297mm line=0.4mm margin=10mm", Format::Svg),
        ("size=A4 margin=0", "size=210x297mm", Format::Pdf),
        ("size=A4 fit=cover", "size=210x297mm fit=cover", Format::Pdf),
        ("size=A4 outline", "size=210x297mm outline", Format::Svg),
        ("size=A4 line=0.4mm", "size=210x297mm line=0.4mm", Format::Dxf),
        ("size=720p", "size=1280x720", Format::Png),
    ] {
        assert!(file(given, format) == file(meant, format), "{given}");
    }
}

#[test]
fn a_hairline_lies_inside_its_page_and_the_part_keeps_its_size() {
    let number = |svg: &str, name: &str| -> f64 {
        let value = svg.split(&format!(" {name}=\"")).nth(1).unwrap();
        value[..value.find("mm").unwrap()].parse().unwrap()
    };
    for (line, width) in [
        ("width=100mm", 100.2),
        ("size=100x100mm", 100.2),
        ("width=100mm grow=0.2mm", 100.6),
        ("width=100mm margin=1mm", 100.0),
    ] {
        let file = svg("carpet", 3, &format!("outline {line}"));
        assert!((number(&file, "width") - width).abs() < 1e-6, "{line}: {file}");
    }
    let with_margin = draw("carpet", 3, "outline width=100.2mm margin=0.1mm", Format::Svg);
    assert!(draw("carpet", 3, "outline width=100mm", Format::Svg) == with_margin);
}

#[test]
fn a_plotters_svg_shows_its_paper_without_a_shape_for_it() {
    for (line, has_a_shape) in [
        ("line=0.4mm", false),
        ("line=0.4mm bg=white", true),
        ("line=0.4mm dark-bg=black", false),
        ("line=1pt", true),
    ] {
        assert_eq!(svg("hilbert", 1, line).contains("<rect"), has_a_shape, "{line}");
        assert_eq!(draw("hilbert", 1, line, Format::Svg)[(0, 0)].0, [255; 4], "{line}");
    }
}

#[test]
fn a_flat_picture_is_a_pixel_thick_in_a_vector_file_too() {
    let stages = [bitmap("cantor", 1), bitmap("cantor", 8)];
    for line in ["sheet=column width=300", "sheet=row width=80mm"] {
        let exporter = Exporter::of_sheet(&stages, &options(line));
        let ink = |format| darkness(&picture(&exporter, format)).iter().sum::<f64>();
        assert!((0.7..1.3).contains(&(ink(Format::Svg) / ink(Format::Png))), "{line}");
    }
}
