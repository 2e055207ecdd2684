//! Turned copies, sequences of masks, and whole pictures that are turned.

use std::collections::HashMap;

use fastrand::Rng;
use fractal_export::{Bitmap, Exporter, Format, Pattern};
use image::{RgbaImage, imageops};

use crate::support::oracle::{bitmap, options};
use crate::support::{pixels, random};

/// The ink of each cell, row by row.
type Block = Vec<Vec<u8>>;

/// The oracle turns whole blocks, one sign at a time.
fn turned(block: &Block, signs: &str) -> Block {
    signs.chars().fold(block.clone(), |block, sign| match sign {
        '~' => block.iter().map(|row| row.iter().rev().copied().collect()).collect(),
        _ => (0..block[0].len()).map(|x| block.iter().rev().map(|row| row[x]).collect()).collect(),
    })
}

fn side_by_side(blocks: Vec<Block>) -> Block {
    (0..blocks[0].len())
        .map(|y| blocks.iter().flat_map(|block| block[y].clone()).collect())
        .collect()
}

fn inks(bitmap: &Bitmap) -> Block {
    (0..bitmap.height()).map(|y| (0..bitmap.width()).map(|x| bitmap.ink(x, y)).collect()).collect()
}

/// A rule set with signs, and its picture at each depth up to 3.
fn turning_rules(rng: &mut Rng) -> (String, Vec<Block>) {
    let is_square = rng.bool();
    let mut size = |least: usize| {
        let columns = rng.usize(least..4);
        (columns, if is_square { columns } else { rng.usize(1..4) })
    };
    let ((columns, rows), (width, height)) = (size(2), size(1));
    let symbols = &['A', 'B', 'C'][..rng.usize(1..=3)];
    let signs: &[&str] = if is_square {
        &["", "+", "~", "++", "~+", "+~", "+++", "+~+"]
    } else {
        &["", "~", "++", "~++", "+~+"]
    };
    let (mut text, mut rules, mut blocks) = (Vec::new(), HashMap::new(), HashMap::new());
    for &symbol in symbols {
        let mut entry = || {
            if rng.u8(..4) == 0 {
                ('.', "")
            } else {
                (*rng.choice(symbols).unwrap(), *rng.choice(signs).unwrap())
            }
        };
        let rule: Vec<Vec<(char, &str)>> =
            (0..rows).map(|_| (0..columns).map(|_| entry()).collect()).collect();
        let row = |row: &Vec<(char, &str)>| {
            row.iter().map(|(symbol, signs)| format!("{symbol}{signs}")).collect::<String>()
        };
        text.push(format!("{symbol}->{}", rule.iter().map(row).collect::<Vec<_>>().join("/")));
        let mut motif: Block =
            (0..height).map(|_| (0..width).map(|_| rng.u8(..3)).collect()).collect();
        motif[0][0] = 1;
        let row = |row: &Vec<u8>| row.iter().map(u8::to_string).collect::<String>();
        text.push(format!("{symbol}={}", motif.iter().map(row).collect::<Vec<_>>().join("/")));
        rules.insert(symbol, rule);
        blocks.insert(symbol, motif);
    }
    let mut pictures = Vec::new();
    for _ in 0..4 {
        pictures.push(blocks[&'A'].clone());
        blocks.insert('.', blocks[&'A'].iter().map(|row| vec![0; row.len()]).collect());
        let row = |row: &Vec<(char, &str)>| {
            side_by_side(row.iter().map(|(symbol, signs)| turned(&blocks[symbol], signs)).collect())
        };
        blocks = rules
            .iter()
            .map(|(&symbol, rule)| (symbol, rule.iter().flat_map(row).collect()))
            .collect();
    }
    (text.join(";"), pictures)
}

#[test]
fn a_turned_copy_is_its_whole_block_turned() {
    for mut rng in random::cases(200) {
        let (text, pictures) = turning_rules(&mut rng);
        let pattern: Pattern = text.parse().unwrap();
        assert_eq!(pattern.to_string(), text);
        for (depth, expected) in (0..).zip(pictures) {
            assert!(inks(&Bitmap::new(&pattern, depth).unwrap()) == expected, "{text} {depth}");
        }
    }
}

#[test]
fn a_relative_of_the_gasket_is_one_ink_in_few_blocks_with_levels_and_copies() {
    let colors = |line: &str| {
        let image = pixels::picture(
            &Exporter::with_options(&bitmap("1->1+./11~", 4), &options(line)),
            Format::Png,
        );
        image.pixels().collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(["", "color-by=level", "color-by=copy"].map(colors), [2, 5, 4]);
    assert!(pixels::bytes(&Exporter::new(&bitmap("1->1+./11~", 9)), Format::Svg).len() <= 64_000);
    assert_eq!(bitmap("1->1+./11~", 63).filled_cells(), 3_u128.pow(63));
    assert_eq!(
        bitmap("1->1+./11~", 1).pattern().dimension(),
        bitmap("gasket", 1).pattern().dimension()
    );
}

#[test]
fn each_step_of_a_sequence_uses_its_own_mask() {
    for mut rng in random::cases(100) {
        let mask = |_| {
            let (columns, rows) = (rng.usize(1..4), rng.usize(2..4));
            let mut mask: Block =
                (0..rows).map(|_| (0..columns).map(|_| rng.u8(..4).min(1)).collect()).collect();
            mask[0][0] = 1;
            mask
        };
        let masks: Vec<Block> = (0..3).map(mask).collect();
        let row = |row: &Vec<u8>| row.iter().map(u8::to_string).collect::<String>();
        let text = masks
            .iter()
            .map(|mask| mask.iter().map(row).collect::<Vec<_>>().join("/"))
            .collect::<Vec<_>>()
            .join(":");
        let pattern: Pattern = text.parse().unwrap();
        assert!(pattern.to_string() == text && !pattern.name().contains([':', '/']));
        let mut expected = vec![vec![1]];
        for depth in 0..5 {
            assert!(inks(&Bitmap::new(&pattern, depth).unwrap()) == expected, "{text} {depth}");
            let mask = &masks[2.min(depth as usize)];
            let of_cell = |&cell: &u8| {
                mask.iter().map(|row| row.iter().map(|ink| ink * cell).collect()).collect()
            };
            expected = expected
                .iter()
                .flat_map(|row| side_by_side(row.iter().map(of_cell).collect()))
                .collect();
        }
    }
}

#[test]
fn a_sequence_colours_the_holes_of_each_of_its_steps() {
    let picture = |pattern: &str, depth: u32, palette: &str| {
        pixels::picture(
            &Exporter::with_options(
                &bitmap(pattern, depth),
                &options(&format!("color-by=level palette={palette}")),
            ),
            Format::Png,
        )
    };
    let eight = picture("1111/1111:carpet", 3, "lime,red,blue");
    assert!(imageops::crop_imm(&eight, 27, 9, 9, 9).to_image() == picture("carpet", 2, "red,blue"));
    assert_eq!(picture("carpet:11/11", 2, "red").get_pixel(2, 2).0, [255, 0, 0, 255]);
    assert_eq!(bitmap("11:11:1/1", 1).pattern().deepest(), 65);
}

fn turned_image(image: &RgbaImage, flip: &str, rotate: &str) -> RgbaImage {
    let flipped = match flip {
        "flip=horizontal" => imageops::flip_horizontal(image),
        "flip=vertical" => imageops::flip_vertical(image),
        _ => image.clone(),
    };
    match rotate {
        "rotate=90" => imageops::rotate90(&flipped),
        "rotate=180" => imageops::rotate180(&flipped),
        "rotate=270" => imageops::rotate270(&flipped),
        _ => flipped,
    }
}

#[test]
fn a_turned_picture_is_the_picture_turned_and_a_colour_stays_with_its_copy() {
    let pictures = [
        ("triangle", 5, "color-by=level"),
        ("sierpinski", 3, "color-by=copy"),
        ("sierpinski", 7, ""),
        ("110/011:gasket", 3, "color-by=copy margin=2"),
        ("1->1+./11~", 5, "invert"),
    ];
    for (pattern, depth, line) in pictures {
        let bitmap = bitmap(pattern, depth);
        for (flip, rotate) in
            ["", "flip=horizontal", "flip=vertical"].into_iter().flat_map(|flip| {
                ["", "rotate=90", "rotate=180", "rotate=270"].map(|rotate| (flip, rotate))
            })
        {
            for (format, most) in [(Format::Png, 1), (Format::Svg, 100)] {
                let picture = |line: &str| {
                    pixels::picture(&Exporter::with_options(&bitmap, &options(line)), format)
                };
                let (expected, actual) = (
                    turned_image(&picture(line), flip, rotate),
                    picture(&format!("{line} {flip} {rotate}")),
                );
                assert_eq!(actual.dimensions(), expected.dimensions());
                let is_off = |(one, other): &(&u8, &u8)| {
                    one.abs_diff(**other) > if pattern == "sierpinski" { most } else { 0 }
                };
                let off = actual.iter().zip(expected.iter()).filter(is_off).count();
                assert!(
                    off <= usize::from(format == Format::Svg) * actual.len() / 200,
                    "{off}: {pattern} {format} {flip} {rotate}"
                );
            }
        }
    }
}

#[test]
fn a_sideways_triangle_has_no_seam_where_blocks_meet() {
    let bitmap = bitmap("sierpinski", 8);
    let exporter =
        Exporter::with_options(&bitmap, &options("rotate=90 crop=0,237,12,38 height=1001"));
    let [svg, png] = [Format::Svg, Format::Png]
        .map(|format| pixels::darkness(&pixels::picture(&exporter, format)));
    assert_eq!(svg.len(), png.len());
    assert!(png.contains(&1.0) && svg.iter().zip(png).all(|(&svg, png)| png < 1.0 || svg > 0.7));
}

#[test]
fn a_crop_counts_in_the_turned_picture_at_any_depth() {
    let text = |pattern: &str, depth: u32, line: &str| {
        pixels::string(
            &Exporter::with_options(&bitmap(pattern, depth), &options(line)),
            Format::Text,
        )
    };
    assert_eq!(text("triangle", 61, "rotate=90 crop=0,0,3,5"), "*  \n** \n* *\n** \n*  \n");
    assert_eq!(text("triangle", 61, "rotate=180 crop=0,0,5,3"), "*****\n * * \n  *  \n");
    assert_eq!(text("gasket", 63, "flip=vertical crop=0,0,2,2 scale=2x1"), "****\n**  \n");
}

#[test]
fn auto_gives_each_panel_of_a_sheet_its_own_depth() {
    let bitmaps = ["carpet", "gasket", "hilbert"].map(|name| bitmap(name, 0));
    let sheet = Exporter::of_sheet(&bitmaps, &options("width=900 gap=0")).auto_depth(true);
    let fitted =
        [("carpet", 5), ("gasket", 8), ("hilbert", 6)].map(|(name, depth)| bitmap(name, depth));
    assert!(
        sheet.to_rgba().unwrap()
            == Exporter::of_sheet(&fitted, &options("width=900 gap=0")).to_rgba().unwrap()
    );
}
