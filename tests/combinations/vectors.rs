//! A vector file shows the picture of the PNG, as nearly as whole pixels allow.

use fractal_export::cli::args::Kind;
use fractal_export::{CellShape, Format};
use image::RgbaImage;
use resvg::usvg;

use super::pictures::{Leeway, Light};
use super::request::{Request, flag};
use super::runner::Trial;
use super::{Verdict, cutting, values};
use crate::support::pixels;

/// Of a finer drawing, so that a large picture that fails does not fill the memory.
const MOST_BYTES: usize = 1 << 29;

/// A program that draws the files of one format.
pub struct Renderer {
    pub format: Format,
    /// A file's page, in CSS pixels.
    pub page: fn(&[u8]) -> (f64, f64),
    /// The page, stretched over so many pixels.
    pub draw: fn(&[u8], (u32, u32)) -> RgbaImage,
    /// How finely it draws, tried in turn. Its smoothing is rough, and leaves seams where shapes
    /// meet inside a pixel. Both fade in a finer drawing, and a fault does not.
    pub zooms: &'static [u32],
}

pub const RESVG: Renderer = Renderer {
    format: Format::Svg,
    page: |file| {
        let tree = usvg::Tree::from_data(file, &Default::default(), &Default::default()).unwrap();
        (tree.size().width().into(), tree.size().height().into())
    },
    draw: |file, size| pixels::draw_svg(file, Some(size)),
    zooms: &[1, 4, 12],
};

/// A vector file, ready to be compared.
pub struct Drawing<'a> {
    pub file: Vec<u8>,
    pub renderer: &'a Renderer,
}

impl Drawing<'_> {
    pub fn page(&self) -> (f64, f64) {
        (self.renderer.page)(&self.file)
    }

    pub fn light(&self, (width, height): (u32, u32), zoom: u32) -> Light {
        Light::new(&(self.renderer.draw)(&self.file, (width * zoom, height * zoom)), zoom as usize)
    }

    /// A side of the figure is at most `elongation` times the other.
    fn shows(&self, png: &RgbaImage, elongation: f64, leeway: Leeway) -> Verdict {
        let (width, height) = self.page();
        // Where the longer side follows from the shorter, it multiplies that one's rounding.
        let elongation = elongation.max(width / height).max(height / width);
        let slack = 0.01 + leeway.reach as f64 * (1.0 + elongation);
        if (width - f64::from(png.width())).abs().max((height - f64::from(png.height())).abs())
            > slack
        {
            return Err(format!("the page is {width} by {height}, not {:?}", png.dimensions()));
        }

        let is_on_paper = self.renderer.format == Format::Eps;
        let shown = |light: Light| if is_on_paper { light.on_white() } else { light };
        let expected = shown(Light::new(png, 1));
        let at_zoom =
            |&zoom: &u32| shown(self.light(png.dimensions(), zoom)).resembles(&expected, leeway);
        let (first, finer) = self.renderer.zooms.split_first().unwrap();
        let fits = |&&zoom: &&u32| png.len() * (zoom * zoom) as usize <= MOST_BYTES;
        first_success([first].into_iter().chain(finer.iter().filter(fits)).map(at_zoom))
    }
}

/// Otherwise the last failure.
pub fn first_success(verdicts: impl Iterator<Item = Verdict>) -> Verdict {
    let mut last = Ok(());
    for verdict in verdicts {
        last = verdict;
        if last.is_ok() {
            break;
        }
    }
    last
}

pub fn check(trial: &mut Trial, renderer: &Renderer) -> Verdict {
    let format = renderer.format;
    let verdict = if trial.request.is_hairline() {
        cutting::check_hairlines(trial, renderer)
    } else {
        compare_with_png(trial, format, |request| {
            let drawing = Drawing { file: request.file(format)?, renderer };
            Some((drawing, request.taken_by(format)))
        })
    };
    verdict.map_err(|fault| format!("{format}: {fault}"))
}

/// `draw` gives a request's file, and the request whose PNG that should look like.
pub fn compare_with_png<'a>(
    trial: &mut Trial,
    format: Format,
    draw: impl Fn(&Request) -> Option<(Drawing<'a>, Request)>,
) -> Verdict {
    let request = trial.request.clone();
    let taken = request.taken_by(format);
    let has_rim = has_rounded_boxes(&taken);
    let mut compare = |request: &Request, is_enlarged: bool| {
        let (drawing, reference) = draw(request)?;
        // A raster may have no room on a page where a vector file does.
        let png = trial.png(&reference)?;
        trial.count_as_compared(format);
        // Two roundings may add up. Enlarged, one more pixel is at most a third of the first ones.
        let reach = reach(&reference, format) + usize::from(is_enlarged);
        let rim = if is_enlarged && has_rim { reach } else { 0 };
        Some(drawing.shows(&png[0].image, elongation(&reference), Leeway { reach, rim }))
    };
    let Some(Err(fault)) = compare(&request, false) else { return Ok(()) };

    // Rounding can tip a choice, such as whether a cell is wide enough for a grid, and it changes
    // the width of a thin gap or rule. That is gone at another size, and a fault is not. Only the
    // pixels that rounded boxes leave over along the page's edge are there at any size.
    let factors =
        if has_rim || taken.has("grid") || taken.has("line") { &[3, 5, 8][..] } else { &[] };
    let is_rounding =
        factors.iter().any(|&factor| compare(&enlarged(&request, factor), true) == Some(Ok(())));
    if is_rounding { Ok(()) } else { Err(fault) }
}

fn elongation(request: &Request) -> f64 {
    let shapes =
        request.bitmaps.iter().map(|bitmap| bitmap.width() as f64 / bitmap.height() as f64);
    shapes.map(|shape| shape.max(1.0 / shape)).fold(1.0, f64::max)
}

/// Whether a raster may have moved a picture's box to put it on whole pixels.
fn has_rounded_boxes(request: &Request) -> bool {
    let has_triangles =
        request.bitmaps.iter().any(|bitmap| bitmap.pattern().cell_shape() != CellShape::Square);
    let is_between_pixels = |margin: &str| margin.ends_with("mm") || margin.ends_with('%');
    let has_odd_margin = request.value("margin").is_some_and(is_between_pixels);
    let has_text = flag("font").prerequisites().any(|key| request.has(key));
    let is_fitted = request.has_kind(&[Kind::Side, Kind::Page, Kind::Sheet]);
    let has_stroke = request.has("outline") && request.has("line");
    has_stroke || has_triangles || has_odd_margin || has_text || is_fitted
}

/// How many pixels an edge may be from its place in the PNG.
fn reach(request: &Request, format: Format) -> usize {
    let has_panels = request.bitmaps.len() > 1 && !request.is_overlay();
    // In a vector file, a line reaches up to half a pixel into the next colour.
    let has_overlaps = request.has("line") && format != Format::Dxf;
    // Ghostscript fills every pixel that a shape touches.
    let spills = format == Format::Eps;
    if has_panels {
        // A raster makes all gaps equal, which moves a panel once more.
        2
    } else {
        usize::from(
            has_rounded_boxes(request) || !request.marks().is_empty() || has_overlaps || spills,
        )
    }
}

pub fn enlarged(request: &Request, factor: u32) -> Request {
    let is_sized = request.has_kind(&[Kind::Scale, Kind::Side, Kind::Page]);
    let mut request = if is_sized { request.clone() } else { request.with("scale", "4") };
    for (flag, texts) in &mut request.options {
        texts.iter_mut().for_each(|text| *text = values::enlarged(flag.kind(), text, factor));
    }
    request
}
