//! Rows and bands that are reused because of their identity. A wrong one gives a wrong row
//! silently.

use std::collections::HashSet;
use std::io::Cursor;

use fractal_export::{Exporter, Format, Length};

use crate::support::oracle::{Scene, bitmap, options};
use crate::support::painting::{Painting, light};
use crate::support::{blends, colors, pixels, random};

#[test]
fn every_row_of_a_large_picture_matches_the_oracle_at_any_scale() {
    for mut rng in random::cases(40) {
        let side = rng.choice([30, 250, 2500]).unwrap();
        let painting = random::painting(&mut rng, side);
        let painting = Painting { scene: Scene { margin: 0, ..painting.scene }, ..painting };
        let (bitmap, rows) = (painting.scene.bitmap(), painting.scene.cells().1 as u32);
        // Rows repeat most where a few cells are a whole number of pixels.
        let height = if rng.bool() {
            rng.u32(900..1600)
        } else {
            (rows * 1200_u32.div_ceil(rows) * 4).div_ceil(3)
        };
        let size = [rng.u32(700..1500), height];
        let [width, height] = size.map(Length::pixels);
        let exporter = painting.exporter(&bitmap).width(width).height(height);
        let image = pixels::picture(&exporter, Format::Png);
        for y in 0..size[1] {
            let x = rng.u32(..size[0]);
            let gap =
                colors::gap(light(image.get_pixel(x, y).0), blends::pixel(&painting, size, [x, y]));
            assert!(gap <= colors::SHADED, "{x},{y} of {size:?} is off by {gap} in {painting:?}");
        }
        assert!(*image == exporter.to_rgba().unwrap(), "{size:?} {painting:?}");
    }
}

#[test]
fn margins_sheets_and_sharp_pixels_are_the_same_with_and_without_bands() {
    for mut rng in random::cases(30) {
        let name = rng.choice(["carpet", "sierpinski", "triangle", "hilbert"]).unwrap();
        let bitmaps: Vec<_> = (0..rng.usize(1..4)).map(|_| bitmap(name, rng.u32(1..7))).collect();
        let exporter = match &bitmaps[..] {
            [one] => Exporter::new(one),
            all => Exporter::of_sheet(all, &Default::default()).set("sheet", "2").unwrap(),
        };
        let exporter = exporter.width(Length::pixels(rng.u32(1000..2000))).sharp(rng.u8(..4) == 0);
        let exporter = exporter.set("margin", rng.choice(["0", "3", "7px"]).unwrap()).unwrap();
        let exporter =
            if rng.bool() { exporter.set("color-by", "copy").unwrap() } else { exporter };
        let rows = exporter.to_rgba().unwrap();
        for format in [Format::Png, Format::Tiff] {
            assert!(*pixels::picture(&exporter, format) == rows, "{format} {exporter:?}");
        }
    }
}

#[test]
fn a_shaded_png_has_a_palette_of_the_fewest_bits() {
    let mut all_bits = HashSet::new();
    for (pattern, depth, width, options) in [
        ("carpet", 2, 3, [("fg", "navy"), ("bg", "white")]),
        ("carpet", 1, 1000, [("fg", "navy"), ("bg", "ivory")]),
        ("carpet", 5, 2160, [("fg", "black"), ("bg", "white")]),
        ("10/11", 3, 12, [("fg", "#fefefe"), ("bg", "white")]),
        ("carpet", 4, 800, [("color-by", "level"), ("bg", "white")]),
        ("carpet", 2, 100, [("color-by", "level"), ("fg", "#0008")]),
        ("carpet", 6, 800, [("color-by", "level"), ("bg", "white")]),
    ] {
        let bitmap = bitmap(pattern, depth);
        let exporter = Exporter::new(&bitmap).width(Length::pixels(width));
        let exporter =
            options.iter().fold(exporter, |so_far, (key, value)| so_far.set(key, value).unwrap());
        let file = pixels::bytes(&exporter, Format::Png);
        let colors = pixels::decode(&file).pixels().collect::<HashSet<_>>().len();
        let bits =
            png::Decoder::new(Cursor::new(file)).read_info().unwrap().info().bits_per_pixel();
        assert_eq!(
            Some(bits),
            [1, 2, 4, 8, 24].into_iter().find(|bits| colors <= 1 << bits),
            "{exporter:?}"
        );
        all_bits.insert(bits);
    }
    assert_eq!(all_bits.len(), 5);
}

#[test]
fn tiny_cells_that_are_painted_ahead_equal_those_of_a_format_with_one_pass() {
    for (pattern, depth, line) in [
        ("peano", 9, "width=601 color-by=copy"),
        ("hilbert", 14, "width=500 margin=7px"),
        ("hilbert", 14, "size=700x400 fg=navy highlight=0,0,4096,4096"),
        ("thue-morse", 20, "width=1 height=9000"),
    ] {
        let (bitmap, options) = (bitmap(pattern, depth), options(line));
        let exporter = Exporter::with_options(&bitmap, &options);
        let [bmp, png, webp] = [Format::Bmp, Format::Png, Format::WebP]
            .map(|format| pixels::decode(&pixels::bytes(&exporter, format)));
        assert!(png == bmp && webp == bmp, "{pattern} {line}");
    }
}
