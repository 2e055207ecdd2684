//! The requests of `combinations`, as poppler draws the PDF and Ghostscript the EPS.

use fractal_export::Format;
use fractal_export::cli::args::Kind;
use image::RgbaImage;

use crate::combinations::request::Request;
use crate::combinations::runner;
use crate::combinations::vectors::{self, Renderer};
use crate::support::folder::Folder;
use crate::support::pixels;

const POPPLER: Renderer = Renderer {
    format: Format::Pdf,
    page: |file| page_after(file, "/MediaBox ["),
    draw: |file, (width, height)| {
        // Without the crop, it may round a side up by a pixel.
        let size = format!("-scale-to-x {width} -scale-to-y {height} -W {width} -H {height}");
        printed(file, &format!("pdftocairo {size} -transp -png -singlefile file -"))
    },
    zooms: &[1, 4, 12],
};

const GHOSTSCRIPT: Renderer = Renderer {
    format: Format::Eps,
    page: eps_page,
    draw: |file, (width, height)| {
        let page = eps_page(file);
        let (across, down) = (96.0 * f64::from(width) / page.0, 96.0 * f64::from(height) / page.1);
        printed(
            file,
            &format!("gs -q -sDEVICE=png16m -g{width}x{height} -r{across}x{down} -o - file"),
        )
    },
    zooms: &[4, 16],
};

fn eps_page(file: &[u8]) -> (f64, f64) {
    page_after(file, "%%HiResBoundingBox:")
}

/// In CSS pixels, from the box in points that follows a keyword.
fn page_after(file: &[u8], keyword: &str) -> (f64, f64) {
    let text = String::from_utf8_lossy(file);
    let words = text.split_once(keyword).unwrap().1.split([' ', ']', '\n']);
    let mut sides = words.filter(|word| !word.is_empty()).skip(2);
    let mut side = || sides.next().unwrap().parse::<f64>().unwrap() / 0.75;
    (side(), side())
}

fn printed(file: &[u8], script: &str) -> RgbaImage {
    pixels::decode(&Folder::new().write("file", file).shell(script).succeeds())
}

/// EPS mixes a translucent colour with the background, and not with what lies beneath. Only a line
/// lies on anything else: on holes, a grid or another line.
fn has_translucent_line(request: &Request) -> bool {
    let options = request.options.iter();
    let colors = options.filter(|(flag, _)| flag.key == "fg" || flag.kind() == Kind::Palette);
    let mut colors = colors.flat_map(|(_, values)| values).flat_map(|value| value.split(','));
    request.has("line") && colors.any(|color| color.starts_with('#') && color.len() == 9)
}

#[test]
#[ignore = "needs poppler and Ghostscript"]
fn options_work_together_in_pdf_and_eps() {
    let tally = runner::run(&[
        ("PDF", |trial| vectors::check(trial, &POPPLER)),
        ("EPS", |trial| match has_translucent_line(&trial.request) {
            true => Ok(()),
            false => vectors::check(trial, &GHOSTSCRIPT),
        }),
    ]);
    tally.assert_compared(Format::Pdf, 0.6);
    tally.assert_compared(Format::Eps, 0.6);
}
