//! A vector file shows the picture of the PNG, as nearly as whole pixels allow.

use fractal_export::cli::args::Kind;
use fractal_export::{CellShape, Format};
use image::RgbaImage;
use resvg::usvg;

use super::pictures::{Leeway, Light};
use super::request::{Request, flag};
use super::runner::Trial;
use super::{Verdict, cutting};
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
    if trial.request.is_hairline() {
        return cutting::check_hairlines(trial, renderer);
    }
    let mut reference = trial.request.taken_by(renderer.format);
    let mut request = trial.request.clone();
    // Only a vector file would be enlarged.
    let is_sized = reference.has_kind(&[Kind::Scale, Kind::Side, Kind::Page]);
    if !is_sized && !reference.has("line") && reference.marks().is_empty() {
        reference = reference.with("scale", "1");
        request = request.with("scale", "1");
    }
    let Some(file) = request.file(renderer.format) else { return Ok(()) };
    compare_with_png(trial, renderer.format, &Drawing { file, renderer }, &reference)
}

/// The drawing stands for a file of this format, and must look like the reference's PNG.
pub fn compare_with_png(
    trial: &mut Trial,
    format: Format,
    drawing: &Drawing<'_>,
    reference: &Request,
) -> Verdict {
    // A raster may have no room on a page where a vector file does.
    let Some(png) = trial.png(reference) else { return Ok(()) };
    trial.count_as_compared(format);
    drawing.shows(&png[0].image, elongation(reference), leeway(reference, format))
}

fn elongation(request: &Request) -> f64 {
    let shapes =
        request.bitmaps.iter().map(|bitmap| bitmap.width() as f64 / bitmap.height() as f64);
    shapes.map(|shape| shape.max(1.0 / shape)).fold(1.0, f64::max)
}

/// Each thing that a raster puts on whole pixels may move an edge by one more.
fn leeway(request: &Request, format: Format) -> Leeway {
    let has_text = flag("font").prerequisites().any(|key| request.has(key));
    let has_stroke = request.has("outline") && request.has("line");
    let has_panels = request.bitmaps.len() > 1 && !request.is_overlay();
    // The box itself, the room for text or for half a stroke, and the gaps, which are made equal.
    let roundings = [has_rounded_boxes(request), has_text || has_stroke, has_panels];
    let rim = roundings.into_iter().filter(|&is_rounded| is_rounded).count();

    // In a vector file, a line reaches up to half a pixel into the next colour.
    let has_overlaps = request.has("line") && format != Format::Dxf;
    // Ghostscript fills every pixel that a shape touches.
    let spills = format == Format::Eps;
    let moves_inside = !request.marks().is_empty() || has_overlaps || spills;
    Leeway { reach: rim.max(moves_inside.into()), rim }
}

/// Whether a picture's box may be a fraction of a pixel wide, or start at one.
fn has_rounded_boxes(request: &Request) -> bool {
    let has_triangles =
        request.bitmaps.iter().any(|bitmap| bitmap.pattern().cell_shape() != CellShape::Square);
    let is_between_pixels = |margin: &str| margin.ends_with("mm") || margin.ends_with('%');
    let has_odd_margin = request.value("margin").is_some_and(is_between_pixels);
    has_triangles || has_odd_margin || request.has_kind(&[Kind::Side, Kind::Page, Kind::Sheet])
}
