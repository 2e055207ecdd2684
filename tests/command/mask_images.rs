use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};

use crate::support::folder::Folder;
use crate::support::oracle::{Figure, Scene};

const MASK: &str = "011/101";

fn drawn(filled: [u8; 4], empty: [u8; 4]) -> DynamicImage {
    let is_filled = |x: u32, y: u32| MASK.as_bytes()[(4 * y + x) as usize] == b'1';
    RgbaImage::from_fn(3, 2, |x, y| Rgba(if is_filled(x, y) { filled } else { empty })).into()
}

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn what_is_opaque_or_else_dark_is_filled() {
    let (folder, expected) = (Folder::new(), Scene::new(Figure::Mask(MASK.into()), 2).text());
    let navy_on_white = drawn([0, 0, 128, 255], [255; 4]);
    for (name, bytes) in [
        ("a.png", png(navy_on_white.to_luma8())),
        ("a.png", png(navy_on_white.to_luma16())),
        ("a.png", png(navy_on_white.to_rgb16())),
        ("a.PNG", png(navy_on_white)),
        ("a.png", png(drawn([255; 4], [0; 4]))),
        ("a.png", png(drawn([255, 0, 0, 90], [0; 4]))),
        ("a.png", folder.run(&format!("{MASK} 1 -f png")).succeeds()),
        ("a.png", folder.run(&format!("{MASK} 1 -f png --fg gold --bg none")).succeeds()),
        ("a.pbm", b"P1\r\n# drawn\r\n3 2\r\n011\r\n1 0 1".to_vec()),
        ("a.pbm", b"P1#a\n3#b\r2#c\n011101 more".to_vec()),
        ("a.pbm", b"P4 3 2\n\x60\xa0".to_vec()),
        // The bits that pad a row mean nothing, and nor does a second picture.
        ("a.pbm", b"P4\n# drawn\n3 2 \x7f\xbfP4 1 1 \x80".to_vec()),
    ] {
        assert_eq!(folder.write(name, bytes).run(&format!("{name} 2")).prints(), expected);
    }
}

#[test]
fn an_image_that_is_no_mask_is_refused_for_its_own_cause() {
    let folder = Folder::new();
    for (name, bytes, phrase) in [
        // Neither has its pixels, so the size is checked first.
        ("a.png", &png(RgbaImage::new(4097, 2))[..33], "4,097 by 2 pixels"),
        ("a.pbm", b"P4 30000 30000\n", "30,000 by 30,000 pixels"),
        ("a.pbm", b"P4 0 2\n", "0 by 2 pixels"),
        ("a.pbm", b"P1 3 2\n011", "pixels are incomplete"),
        ("a.pbm", b"P4 9 2\n\xff\x80\xff", "pixels are incomplete"),
        ("a.pbm", b"P1 3 2\n011 121", "neither 0 nor 1"),
        ("a.pbm", b"P1 3 x\n011", "width and height"),
        ("a.pbm", b"P4 3", "width and height"),
        ("a.pbm", b"P12 3 2\n011101", "P1 or P4"),
        ("a.png", &png(drawn([0; 4], [255; 4]))[..45], "cannot be decoded"),
        ("a.png", b"##\n#.", "neither a PNG nor a PBM"),
        ("a.png", &png(drawn([255; 4], [255; 4])), "no pixel is dark"),
        ("a.png", &folder.run("carpet 4 -f png").succeeds(), "81 by 81 pixels"),
    ] {
        folder.write(name, bytes).run(&format!("{name} 1")).exits(2, &[name, phrase]);
    }
}

#[test]
fn an_image_is_never_overwritten_by_its_own_picture() {
    let folder = Folder::new();
    for name in ["a.png", "a.pbm"] {
        folder.run(&format!("{MASK} 1 {name}")).succeeds();
        let before = folder.read(name);
        folder.run(&format!("{name} 2 {name}")).exits(2, &["destroy"]);
        assert_eq!(folder.read(name), before);
    }
}

#[test]
fn an_enlarged_mask_is_read_as_its_blocks_unless_they_are_tiny() {
    let folder = Folder::new();
    for scale in [4, 10] {
        folder.run(&format!("{MASK} 1 small.png -s {scale}")).succeeds();
        assert_eq!(folder.run("small.png 2").prints(), folder.run(&format!("{MASK} 2")).prints());
    }
    folder.run(&format!("{MASK} 1 tiny.png -s 3")).succeeds();
    let outcome = folder.run("tiny.png 1");
    outcome.exits(0, &["warning: tiny.png", "3 by 3", MASK]);
    assert_eq!(outcome.stdout(), folder.run(&format!("{MASK} 1 -s 3")).prints());
    for name in ["large.png", "large.pbm"] {
        folder.run(&format!("1100/1111 1 {name} -s 50")).succeeds();
        let blocks = folder.run("1100/1111 2").prints();
        assert_eq!(folder.run(&format!("{name} 2")).prints(), blocks);
    }
}

#[test]
fn of_two_dark_or_two_light_colours_the_darker_is_filled() {
    let (folder, expected) = (Folder::new(), Scene::new(Figure::Mask(MASK.into()), 2).text());
    for [filled, empty] in [[0x004000ff, 0x008000ff], [0xff, 0xff0000ff], [0xffa500ff, u32::MAX]] {
        folder.write("a.png", png(drawn(filled.to_be_bytes(), empty.to_be_bytes())));
        assert_eq!(folder.run("a.png 2").prints(), expected);
    }
}

#[test]
fn beside_a_transparent_pixel_white_is_empty_and_a_light_colour_is_filled() {
    for (light, expected) in [([255; 4], " **\n* *\n"), ([255, 255, 0, 255], " **\n***\n")] {
        let mut image = drawn([0, 0, 0, 255], light).into_rgba8();
        image[(0, 0)] = Rgba([0; 4]);
        assert_eq!(Folder::new().write("a.png", png(image)).run("a.png 1").prints(), expected);
    }
}
