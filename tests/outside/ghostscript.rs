//! EPS, as Ghostscript draws it.

use fractal_export::{Bitmap, Exporter, Format, Pattern};
use image::RgbaImage;

use crate::support::folder::Folder;
use crate::support::oracle::{Figure, Scene};
use crate::support::{pixels, random};

/// PostScript paints every pixel that a shape touches, so this draws larger and reads the centres.
fn ghostscript(eps: &[u8]) -> RgbaImage {
    const ZOOM: u32 = 5;
    let script = format!("gs -q -dEPSCrop -sDEVICE=png16m -r{} -o - a.eps", 96 * ZOOM);
    let large = pixels::decode(&Folder::new().write("a.eps", eps).shell(&script).succeeds());
    RgbaImage::from_fn(large.width() / ZOOM, large.height() / ZOOM, |x, y| {
        *large.get_pixel(ZOOM * x + ZOOM / 2, ZOOM * y + ZOOM / 2)
    })
}

#[test]
#[ignore = "needs Ghostscript"]
fn ghostscript_draws_the_right_cells() {
    let with_blocks = [Scene::new(Figure::Carpet, 6), Scene::new(Figure::Triangle, 7)];
    let others = random::cases(24).map(|mut rng| random::scene(&mut rng, 200));
    for (index, scene) in with_blocks.into_iter().chain(others).enumerate() {
        let bitmap = scene.bitmap();
        let eps = pixels::bytes(&scene.exporter(&bitmap).flat(index % 4 == 3), Format::Eps);
        pixels::assert_exact(&ghostscript(&eps), &scene);
    }
}

#[test]
#[ignore = "needs Ghostscript"]
fn ghostscript_draws_the_colours_and_pages_of_the_png() {
    for line in [
        "carpet 5 --color-by level --palette magma",
        "pascal-3 4 --bg ivory -m 3",
        "hilbert 5 --color-by copy --flat",
        "carpet 3 --fg #c0000064 --bg #00c8ff --invert -m 2",
        "carpet 0..2 --sheet 2 --gap 3",
        "carpet 2 --size 110x56 --fit cover -m 10px",
    ] {
        let folder = Folder::new();
        folder.run(&format!("{line} --scale 1 a.eps a.png")).succeeds();
        let (eps, png) =
            (ghostscript(&folder.read("a.eps")), pixels::decode(&folder.read("a.png")));
        assert_eq!(eps.dimensions(), png.dimensions(), "{line}");
        assert!(eps.iter().zip(png.iter()).all(|(a, b)| a.abs_diff(*b) <= 1), "{line}");
    }
}

#[test]
#[ignore = "needs Ghostscript"]
fn a_title_stays_in_its_comment() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 1).unwrap();
    let plain = Exporter::new(&bitmap);
    let title = "a) \\ é😀\nnot an operator\r%%EOF\n(".repeat(40);
    let eps = pixels::string(&plain.clone().title(title), Format::Eps);
    assert!(eps.contains(r"%%Title: (a\) \\ \303\251"), "{eps}");
    assert!(eps.is_ascii() && eps.lines().all(|line| line.len() <= 255));
    assert!(ghostscript(eps.as_bytes()) == ghostscript(&pixels::bytes(&plain, Format::Eps)));
}
