//! Labels, numbers, the grid and highlights.

use fractal_export::{Bitmap, Exporter, Format};
use image::{GenericImageView, RgbaImage};

use crate::support::likeness::{self, assert_alike};
use crate::support::oracle::{bitmap, options};
use crate::support::{pixels, random};

const RED: [u8; 4] = [255, 0, 0, 255];

/// Each is a pattern, its depths and its options.
pub const FIGURES: &[(&str, &[u32], &str)] = &[
    ("carpet", &[2], "grid numbers highlight=3,3,3,3"),
    (
        "carpet",
        &[0, 1, 2],
        "sheet=2 width=500 label=n|=|{depth} highlight=0,0,3,3;6,3,3,6 bg=ivory",
    ),
    ("sierpinski", &[1, 3], "sheet=row size=600x400 label=({letter}) color-by=copy margin=10px"),
    (
        "carpet",
        &[1; 6],
        "sheet=2 scale=180 gap=20px font-size=28 numbers label=({letter})|Sierpiński|@|0123456789",
    ),
    ("hilbert", &[1, 2, 3], "sheet=overlay line=4px width=480 label=Ω"),
    ("hilbert", &[3], "line=6px color-by=copy width=600 height=300 margin=2"),
    ("10/01", &[2], "line=12px width=200"),
    ("vicsek", &[2], "line=30px width=180 margin=10px fg=#0000ff80"),
    ("carpet", &[3], "size=500x300 fit=cover grid numbers label=x font-size=20 bg=navy fg=gold"),
    ("carpet", &[40], "crop=4052555153018976258,4052555153018976258,18,9 grid numbers width=800"),
];

pub fn with_figure<T>(
    &(pattern, depths, line): &(&str, &[u32], &str),
    work: impl FnOnce(&Exporter<'_>) -> T,
) -> T {
    let bitmaps: Vec<Bitmap> = depths.iter().map(|&depth| bitmap(pattern, depth)).collect();
    match &bitmaps[..] {
        [one] => work(&Exporter::with_options(one, &options(line))),
        all => work(&Exporter::of_sheet(all, &options(line))),
    }
}

fn picture(pattern: &str, depth: u32, line: &str) -> RgbaImage {
    with_figure(&(pattern, &[depth], line), |exporter| pixels::picture(exporter, Format::Png))
}

fn svg(pattern: &str, depths: &[u32], line: &str) -> String {
    with_figure(&(pattern, depths, line), |exporter| pixels::string(exporter, Format::Svg))
}

fn labels(svg: &str) -> Vec<&str> {
    svg.split("aria-label=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn every_format_shows_the_same_figure() {
    for figure in FIGURES {
        with_figure(figure, |exporter| {
            let png = pixels::picture(exporter, Format::Png);
            assert!(*png == exporter.to_rgba().unwrap(), "{figure:?}");
            for format in [Format::Bmp, Format::Tiff, Format::WebP] {
                assert!(pixels::picture(exporter, format) == png, "{format} {figure:?}");
            }
            for format in [Format::Svg, Format::Gif, Format::Jpeg] {
                assert_alike(&pixels::picture(exporter, format), format, &png, figure);
            }
        });
    }
}

#[test]
fn a_picture_that_lacks_a_grid_line_or_its_label_is_not_alike() {
    let line = "scale=30 grid label=i font-size=12";
    let whole = picture("carpet", 2, line);
    let without_label = picture("carpet", 2, &format!("{line} label-color=white"));
    // The thin line after the first column gives way to the pixels beside it.
    let without_line = RgbaImage::from_fn(whole.width(), whole.height(), |x, y| {
        *whole.get_pixel(if x == 30 { 31 } else { x }, y)
    });

    for format in [Format::Svg, Format::Pdf, Format::Eps, Format::Gif, Format::Jpeg] {
        assert_alike(&whole, format, &whole, &line);
        for (lack, lacking) in [("label", &without_label), ("line", &without_line)] {
            assert!(likeness::difference(lacking, format, &whole).is_some(), "{format} {lack}");
            assert!(likeness::difference(&whole, format, lacking).is_some(), "{format} {lack}");
        }
    }
}

#[test]
fn text_leaves_the_cells_their_pixels() {
    for line in [
        "scale=7",
        "width=500 margin=2",
        "width=333 color-by=level bg=none",
        "width=300 margin=9px",
    ] {
        let (plain, labelled) =
            (picture("carpet", 3, line), picture("carpet", 3, &format!("{line} label=abc")));
        assert!(labelled.width() == plain.width() && labelled.height() > plain.height(), "{line}");
        let cells = plain.len() / 100 * 92;
        assert!(plain.as_raw()[..cells] == labelled.as_raw()[..cells], "{line}");
    }
    let (plain, numbered) =
        (picture("carpet", 2, "scale=40"), picture("carpet", 2, "scale=40 numbers"));
    assert!(
        numbered.view(numbered.width() - 360, numbered.height() - 360, 360, 360).to_image()
            == plain
    );
}

#[test]
fn a_page_with_both_sides_keeps_them() {
    for line in ["size=400x300", "width=400 height=300"] {
        assert_eq!(
            picture("carpet", 2, &format!("{line} label=a numbers")).dimensions(),
            (400, 300)
        );
    }
}

#[test]
fn the_default_scale_is_the_smallest_that_gives_600_pixels() {
    assert_eq!(picture("carpet", 2, "grid").dimensions(), (603, 603));
    assert_eq!(picture("hilbert", 3, "line=1px").dimensions(), (600, 600));
    assert_eq!(picture("carpet", 6, "highlight=0,0,1,1").dimensions(), (729, 729));
    let labelled = picture("carpet", 2, "label=a");
    assert!(labelled.width().is_multiple_of(9) && (600..612).contains(&labelled.height()));
}

#[test]
fn the_grid_lies_on_every_edge_and_is_heavier_between_blocks() {
    let (plain, ruled) =
        (picture("carpet", 2, "scale=40"), picture("carpet", 2, "scale=40 grid grid-color=red"));
    let row: Vec<bool> = (0..360).map(|x| ruled.get_pixel(x, 20).0 == RED).collect();
    let widths: Vec<usize> =
        row.chunk_by(|one, next| one == next).step_by(2).map(<[_]>::len).collect();
    assert_eq!(widths, [4, 1, 1, 3, 1, 1, 3, 1, 1, 4]);
    assert!((0..9).all(|edge| row[40 * edge]));
    assert!(
        ruled.pixels().zip(plain.pixels()).all(|(ruled, plain)| ruled == plain || ruled.0 == RED)
    );
}

#[test]
fn the_grid_leaves_out_blocks_under_four_pixels_and_those_of_the_triangle() {
    let lines = |pattern: &str, depth: u32, line: &str| {
        let image = picture(pattern, depth, &format!("{line} grid grid-color=red"));
        let rows = image.rows().map(|row| row.map(|pixel| pixel.0 == RED).collect::<Vec<_>>());
        let row = rows.min_by_key(|row| row.iter().filter(|&&is_red| is_red).count()).unwrap();
        row.chunk_by(|one, next| one == next).step_by(2).map(<[_]>::len).collect::<Vec<_>>()
    };
    assert_eq!(lines("carpet", 30, "width=729").len(), 82);
    assert_eq!(lines("triangle", 1, "scale=20"), [1; 12]);
    assert!(
        svg("carpet", &[6], "scale=8 grid").len()
            < svg("carpet", &[6], "scale=8").len() + 2 * 730 * 40
    );
}

#[test]
fn a_highlight_marks_the_same_part_of_every_depth_and_of_a_crop() {
    let framed = |image: &RgbaImage, left: u32| {
        let view = image.view(left, 0, 270, 270);
        let red: Vec<(u32, u32)> =
            view.pixels().filter(|(.., pixel)| pixel.0 == RED).map(|(x, y, _)| (x, y)).collect();
        (red[0], red[red.len() - 1])
    };
    let line = "highlight=3,6,3,2 highlight-color=red";
    let sheet = with_figure(&("carpet", &[0, 2], &format!("{line} scale=30 gap=0")), |sheet| {
        pixels::picture(sheet, Format::Png)
    });
    assert_eq!([framed(&sheet, 0), framed(&sheet, 270)], [((89, 179), (180, 240)); 2]);
    let cropped = picture("carpet", 3, &format!("{line} scale=30 crop=1,2,9,9"));
    assert_eq!(framed(&cropped, 0), ((59, 119), (150, 180)));
    assert_eq!(cropped.get_pixel(75, 135).0, [77, 0, 0, 255]);
}

#[test]
fn placeholders_are_those_of_each_picture() {
    let line = "label={letter}|{pattern}|{depth}|{width}x{height}|{filled}|{n}";
    assert_eq!(
        labels(&svg("triangle", &[0, 1], line)),
        ["a triangle 0 5x3 8 {n}", "b triangle 1 11x6 24 {n}"]
    );
    assert_eq!(
        labels(&svg("carpet", &[9], &format!("{line} crop=0,0,3,2"))),
        ["a carpet 9 3x2 5 {n}"]
    );
    assert_eq!(labels(&svg("hilbert", &[1, 2], "sheet=overlay line=1 label={depth}")), ["2"]);
    assert_eq!(labels(&svg("10/11", &[1; 28], "sheet=7 label={letter}"))[25..], ["z", "aa", "ab"]);
}

#[test]
fn each_frame_has_its_own_label() {
    let frames = |line: &str| {
        with_figure(&("11/11", &[2], line), |exporter| {
            pixels::frames(&pixels::bytes(exporter, Format::Gif), Format::Gif)
        })
    };
    let (counted, fixed) =
        (frames("animate width=100 label={depth}"), frames("animate width=100 label=1"));
    let is_same: Vec<bool> =
        counted.iter().zip(&fixed).map(|(one, other)| one.buffer() == other.buffer()).collect();
    assert_eq!(is_same, [false, true, false]);
}

#[test]
fn a_label_stays_text() {
    let label = r#"<trace/>"'&]]>(\)%%EOF"#;
    with_figure(&("carpet", &[1], &format!("flat label={label}")), |exporter| {
        let file = pixels::string(exporter, Format::Svg);
        assert!(!file.contains("<trace") && file.contains("&lt;trace/&gt;"));
        pixels::draw_svg(file.as_bytes(), None);
        assert_eq!(pixels::string(exporter, Format::Eps).matches("%%EOF").count(), 1);
    });
}

#[test]
fn text_takes_the_foreground_unless_that_would_not_show() {
    let has = |line: &str, color: [u8; 3]| {
        let image = picture("hilbert", 1, &format!("scale=20 label=█ {line}"));
        image.rows().skip(120).flatten().any(|pixel| pixel.0[..3] == color)
    };
    assert!(
        has("fg=navy", [0, 0, 128])
            && has("fg=yellow", [0, 0, 0])
            && has("bg=#111 color-by=copy", [255; 3])
    );
    assert!(has("label-color=lime", [0, 255, 0]));
    let file = svg("carpet", &[1], "label=a fg=currentColor bg=none dark-fg=#abcdef");
    let label = file.lines().find(|line| line.contains("aria-label")).unwrap();
    assert!(
        label.contains("currentColor") && label.contains("class=") && file.contains("#abcdef"),
        "{file}"
    );
}

#[test]
fn sharp_marks_have_no_shades() {
    let line = "label=abc numbers grid highlight=0,0,3,3 sharp";
    with_figure(&("carpet", &[2], line), |exporter| {
        let [pbm, png] = [Format::Pbm, Format::Png].map(|format| pixels::picture(exporter, format));
        let is_black_or_white =
            |pixel: &image::Rgba<u8>| matches!(pixel.0, [0, 0, 0, 255] | [255, 255, 255, 255]);
        let differing = pbm
            .pixels()
            .zip(png.pixels())
            .filter(|(one, other)| is_black_or_white(other) && one != other);
        assert!(
            pbm.dimensions() == png.dimensions() && differing.count() < pbm.pixels().len() / 50
        );
        assert!(png.rows().take(15).flatten().all(is_black_or_white));
    });
    let colors: std::collections::HashSet<_> =
        picture("carpet", 2, "label=abc sharp bg=none").pixels().map(|pixel| pixel[3]).collect();
    assert_eq!(colors.len(), 2);
    with_figure(&("carpet", &[2], "label=abc sharp bg=none"), |exporter| {
        assert!(exporter.check(Format::Gif).is_ok())
    });
}

#[test]
fn large_marked_pngs_match_a_format_without_bands() {
    for mut rng in random::cases(12) {
        let marks = [
            "grid",
            "numbers",
            "label=gy",
            "highlight=1,2,5,3;0,0,2,7",
            "line=3px",
            "color-by=copy",
            "margin=3",
        ];
        let mut line: Vec<String> =
            marks.iter().filter(|_| rng.u8(..3) > 0).map(|word| word.to_string()).collect();
        line.push(if rng.bool() {
            format!("scale={}", rng.u8(5..9))
        } else {
            format!("width={}", rng.u32(1200..2000))
        });
        let (pattern, depth) =
            rng.choice([("carpet", 5), ("hilbert", 6), ("thue-morse", 8)]).unwrap();
        with_figure(&(pattern, &[depth], &line.join(" ")), |exporter| {
            assert!(
                pixels::picture(exporter, Format::Png) == pixels::picture(exporter, Format::Bmp),
                "{pattern} {line:?}"
            );
        });
    }
}

#[test]
fn text_and_cutters_pass_marks_over_with_their_room() {
    for (format, extra) in [(Format::Text, ""), (Format::Dxf, ""), (Format::Svg, "outline")] {
        let file = |line: &str| {
            with_figure(&("carpet", &[2], &format!("{line} {extra}")), |exporter| {
                pixels::bytes(exporter, format)
            })
        };
        assert!(file("label=a numbers grid highlight=0,0,1,1") == file(""), "{format}");
    }
}

#[test]
fn text_has_the_characters_that_were_given() {
    let text = |pattern: &str, chars: &str| {
        pixels::string(&Exporter::new(&bitmap(pattern, 1)).chars(chars), Format::Text)
    };
    assert_eq!(text("carpet", ".#"), "###\n#.#\n###\n");
    assert_eq!(text("10/11", "⬜\u{fe0f}⬛"), "⬛⬜\u{fe0f}\n⬛⬛\n");
    assert_eq!(text("1->123/.45", "-ab"), "aba\n-ba\n");
    assert_eq!(text("2->22/2.", ".ab"), "bb\nb.\n");
    assert_eq!(text("pascal-3", " *"), bitmap("pascal-3", 1).to_string());
}

#[test]
fn the_frame_of_a_grid_covers_at_most_half_a_cell() {
    for format in [Format::Png, Format::Svg] {
        let image = with_figure(&("carpet", &[5], "scale=2 grid grid-color=red"), |exporter| {
            pixels::picture(exporter, format)
        });
        let is_ruled = |x: u32| image.get_pixel(x, 3).0 == RED;
        assert_eq!([0, 1, 484, 485].map(is_ruled), [true, false, false, true], "{format}");
        assert!((161..=162).all(is_ruled), "{format}");
    }
}

#[test]
fn a_label_counts_triangles_and_not_their_halves() {
    assert_eq!(labels(&svg("sierpinski", &[0, 1, 2], "label={filled}")), ["1", "3", "9"]);
}

#[test]
fn a_size_of_text_that_nobody_chose_is_not_refused() {
    with_figure(&("carpet", &[10], "numbers scale=40 allow-huge"), |exporter| {
        exporter.check(Format::Svg)
    })
    .unwrap();
}

#[test]
fn sharp_text_in_black_and_white_takes_one_bit() {
    with_figure(&("carpet", &[3], "sharp label=x"), |exporter| {
        let tiff = std::io::Cursor::new(pixels::bytes(exporter, Format::Tiff));
        let kind = tiff::decoder::Decoder::new(tiff).unwrap().colortype().unwrap();
        assert_eq!(kind, tiff::ColorType::Gray(1));
        const BITS_OF_A_PIXEL: usize = 28;
        assert_eq!(pixels::bytes(exporter, Format::Bmp)[BITS_OF_A_PIXEL], 1);
    });
}

#[test]
fn numbers_are_blamed_where_they_have_no_room_even_without_the_label() {
    let bitmap = bitmap("hilbert", 0);
    let exporter = Exporter::with_options(&bitmap, &options("width=20")).numbers(true).label("1");
    assert_eq!(exporter.check(Format::Png).unwrap_err().key(), Some("numbers"));
}
