//! Triangles, pages and sheets in PDF, as poppler draws them.

use fractal_export::Format;
use image::RgbaImage;

use crate::support::canvas::Canvas;
use crate::support::folder::Folder;
use crate::support::triangles::{LOOKS, Triangles};
use crate::support::{pixels, random};

fn poppler(pdf: &[u8]) -> RgbaImage {
    let script = "pdftocairo -r 96 -png -singlefile a.pdf -";
    pixels::decode(&Folder::new().write("a.pdf", pdf).shell(script).succeeds())
}

#[test]
#[ignore = "needs poppler"]
fn poppler_draws_the_triangles() {
    for (index, mut rng) in random::cases(32).enumerate() {
        let whole = Triangles { look: LOOKS[index % 4], ..Triangles::new(rng.u32(..6)) };
        let triangles = if rng.bool() { whole } else { whole.cropped(&mut rng, 30) };
        let (bitmap, size) = (triangles.bitmap(), [400, 348]);
        let exporter = triangles.exporter(&bitmap, size).flat(index % 3 == 0);
        let image = poppler(&pixels::bytes(&exporter, Format::Pdf));
        triangles.canvas(size).assert_resembles(&image, &(triangles, index));
    }
}

#[test]
#[ignore = "needs poppler"]
fn poppler_finds_each_picture_in_its_place() {
    let height = 100.0 * 3f64.sqrt();
    let top = (200.0 - height) / 2.0;
    for (line, clip, panels) in [
        ("carpet 2", 0.0, vec![("carpet", 2, [110.0, 0.0, 200.0, 200.0])]),
        ("carpet 2 --fit cover -m 10px", 10.0, vec![("carpet", 2, [10.0, -100.0, 400.0, 400.0])]),
        (
            "sierpinski 1,3 --sheet row --gap 20px",
            0.0,
            vec![
                ("sierpinski", 1, [0.0, top, 200.0, height]),
                ("sierpinski", 3, [220.0, top, 200.0, height]),
            ],
        ),
        (
            "triangle 0,2 --sheet column --gap 20px --fit stretch",
            0.0,
            vec![
                ("triangle", 0, [0.0, 0.0, 420.0, 90.0]),
                ("triangle", 2, [0.0, 110.0, 420.0, 90.0]),
            ],
        ),
    ] {
        let mut canvas = Canvas::new([420, 200]);
        canvas.clip = [clip, clip, 420.0 - 2.0 * clip, 200.0 - 2.0 * clip];
        panels.into_iter().for_each(|(pattern, depth, place)| canvas.draw(pattern, depth, place));
        let pdf = Folder::new().run(&format!("{line} -f pdf --size 420x200")).succeeds();
        canvas.assert_resembles(&poppler(&pdf), &line);
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_poster_is_on_its_paper() {
    let folder = Folder::new();
    folder.run("hilbert 6 poster.pdf --size A2 --margin 20mm").succeeds();
    let information = folder.shell("pdfinfo poster.pdf").prints();
    assert!(information.contains("(A2)"), "{information}");
}
