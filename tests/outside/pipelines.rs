//! The programs that a picture passes through on its way into a page or a document.

use image::RgbaImage;

use super::browser::{PAGE, screenshot};
use crate::support::folder::Folder;
use crate::support::pixels;

/// Runs a script that can `require` the packages that `.ci/run` installs.
fn node(folder: &Folder, script: &str) -> String {
    folder.write("script.js", script).shell("node script.js").prints()
}

fn part(image: &RgbaImage, top: u32, like: &RgbaImage) -> RgbaImage {
    image::imageops::crop_imm(image, 0, top, like.width(), like.height()).to_image()
}

#[test]
#[ignore = "needs svgo and Chromium's headless shell"]
fn pictures_keep_their_own_blocks_and_still_shrink_after_svgo() {
    let folder = Folder::new();
    folder.run("carpet 6 a.svg a.png --scale 1").succeeds();
    folder.run("h-fractal 6 b.svg b.png --scale 1 --dark-fg red --dark-bg white").succeeds();
    folder.run("thue-morse 9 c.svg c.png --scale 1").succeeds();
    for version in ["svgo3", "svgo4"] {
        let script = format!(
            "for (const name of 'abc') console.log(
                require('{version}').optimize(require('fs').readFileSync(name + '.svg', 'utf8')).data)"
        );
        let files = node(&folder, &script);
        assert_eq!(files.matches("viewBox").count(), 3, "{version}");
        assert!(files.lines().all(|file| file.contains("<use")), "{version}");

        folder.write("a.html", format!("{PAGE}{files}"));
        let page = screenshot(&folder, "a.html", (729, 3 * 729), false);
        for (top, name) in [(0, "a.png"), (729, "b.png"), (2 * 729, "c.png")] {
            let png = pixels::decode(&folder.read(name));
            assert!(part(&page, top, &png) == png, "{name} after {version}");
        }
    }
}

#[test]
#[ignore = "needs DOMPurify and Chromium's headless shell"]
fn a_small_picture_is_whole_after_dompurify() {
    let folder = Folder::new();
    let purify = "console.log(require('fs').readFileSync(require.resolve('dompurify/purify.min.js'), 'utf8'))";
    folder.write("purify.js", node(&folder, purify));
    for picture in ["carpet 5", "carpet 5 --color-by level", "hilbert 6", "triangle 6"] {
        folder.run(&format!("{picture} a.svg a.png --scale 2")).succeeds();
        let svg = String::from_utf8(folder.read("a.svg")).unwrap();
        let script = format!("document.body.innerHTML = DOMPurify.sanitize({svg:?})");
        folder.write(
            "a.html",
            format!("{PAGE}<script src=purify.js></script><script>{script}</script>"),
        );
        let png = pixels::decode(&folder.read("a.png"));
        assert!(screenshot(&folder, "a.html", png.dimensions(), false) == png, "{picture}");
    }
}

#[test]
#[ignore = "needs ImageMagick"]
fn the_reader_of_imagemagick_strokes_no_shape() {
    let folder = Folder::new();
    folder.run("carpet 3 a.svg a.png --scale 12 --fg red").succeeds();
    folder.shell("convert-im6 msvg:a.svg drawn.png").succeeds();
    let [drawn, png] = ["drawn.png", "a.png"].map(|name| pixels::decode(&folder.read(name)));
    assert!(drawn.pixels().all(|pixel| pixel[0] == 255), "something is black");
    // It lets each shape spill into the next pixel, so this reads the middle of each cell.
    for (x, y) in (0..27).flat_map(|y| (0..27).map(move |x| (12 * x + 6, 12 * y + 6))) {
        assert_eq!(drawn[(x, y)], png[(x, y)], "{x},{y}");
    }
}

#[test]
#[ignore = "needs MuPDF"]
fn mupdf_shows_no_stitches_in_a_translucent_ink() {
    let folder = Folder::new();
    folder.run("carpet 5 a.svg a.pdf a.png --scale 3 --fg 'rgb(0 0 128 / 50%)'").succeeds();
    let png = pixels::decode(&folder.read("a.png"));
    for name in ["a.svg", "a.pdf"] {
        folder.shell(&format!("mutool draw -q -w 729 -h 729 -o drawn.png {name}")).exits(0, &[]);
        let drawn = pixels::decode(&folder.read("drawn.png"));
        pixels::assert_shares(&pixels::darkness(&drawn), &pixels::darkness(&png), 0.01, &name);
    }
}

#[test]
#[ignore = "needs PDFKit and poppler"]
fn pdfkit_reads_a_transparent_png() {
    const SCRIPT: &str = "
        const page = new (require('pdfkit'))({size: [216, 216], margin: 0});
        page.pipe(require('fs').createWriteStream('a.pdf'));
        page.image('a.png', 0, 0).end();";
    let folder = Folder::new();
    for colors in ["", "--color-by copy --palette red,blue", "--color-by copy"] {
        folder.run(&format!("carpet 3 a.png --scale 8 --bg none {colors}")).succeeds();
        folder.run(&format!("carpet 3 white.png --scale 8 {colors}")).succeeds();
        node(&folder, SCRIPT);
        let drawn = folder.shell("pdftocairo -r 72 -png -singlefile a.pdf -").succeeds();
        assert!(pixels::decode(&drawn) == pixels::decode(&folder.read("white.png")), "{colors}");
    }
}
