//! Marks and lines in other people's renderers, and labels read back by Tesseract.

use fractal_export::Format;

use crate::library::marks::{FIGURES, with_figure};
use crate::support::folder::Folder;
use crate::support::likeness::assert_alike;
use crate::support::pixels;

/// For each vector format, a script that prints `a` with that extension as a PNG. Ghostscript
/// fills every pixel that a shape touches, so it draws finely and then shrinks the picture.
pub const RENDERERS: [(Format, &str); 3] = [
    (Format::Svg, "rsvg-convert a.svg"),
    (Format::Pdf, "pdftocairo -r 96 -png -singlefile a.pdf -"),
    (Format::Eps, "gs -q -dEPSCrop -sDEVICE=png16m -r768 -dDownScaleFactor=8 -o - a.eps"),
];

#[test]
#[ignore = "needs librsvg, poppler and Ghostscript"]
fn vector_files_show_the_figure_of_the_png() {
    for figure in FIGURES {
        with_figure(figure, |exporter| {
            for (format, script) in RENDERERS {
                let name = format!("a.{}", format.extension());
                let drawn = Folder::new()
                    .write(&name, pixels::bytes(exporter, format))
                    .shell(script)
                    .succeeds();
                assert_alike(
                    &pixels::decode(&drawn),
                    format,
                    &pixels::picture(exporter, Format::Png),
                    figure,
                );
            }
        });
    }
}

#[test]
#[ignore = "needs Tesseract, librsvg, poppler and Ghostscript"]
fn labels_are_read_back_from_every_format() {
    let folder = Folder::new();
    folder.run("10/00 3 a.png a.svg a.pdf a.eps --width 900 --label 'Stage {depth} has {width} columns\nand a second line'").succeeds();
    for script in RENDERERS.map(|(_, script)| script).into_iter().chain(["cat a.png"]) {
        let text = folder.shell(&format!("{script} | tesseract - - --psm 6 2>/dev/null")).prints();
        assert!(text.contains("Stage 3 has 8 columns\nand a second line"), "{script}: {text}");
    }
}

#[test]
#[ignore = "needs Tesseract and the Nanum fonts"]
fn korean_is_read_back_with_a_font_that_has_it() {
    let folder = Folder::new();
    let font = "/usr/share/fonts/truetype/nanum/NanumGothic.ttf";
    folder
        .run(&format!("10/00 3 a.png --width 1200 --label '별 찍기 문제' --font {font}"))
        .succeeds();
    let text = folder.shell("tesseract a.png - -l kor --psm 6 2>/dev/null").prints();
    assert!(text.replace(' ', "").contains("별찍기문제"), "{text}");
}
