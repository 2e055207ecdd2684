//! What a cutter or a plotter follows: the DXF's paths are those that the other formats show.

use std::fmt::Write;

use fractal_export::Format;

use super::Verdict;
use super::pictures::Leeway;
use super::request::Request;
use super::runner::Trial;
use super::vectors::{Drawing, RESVG, Renderer, compare_with_png, first_success};

const PIXELS_PER_MILLIMETRE: f64 = 96.0 / 25.4;

/// A line is stroked and an outline is filled, which gives the PNG.
pub fn check(trial: &mut Trial) -> Verdict {
    // No PNG has a grown outline. It is compared with the hairlines.
    let request = trial.request.without(&["grow"]);
    let Some(file) = request.file(Format::Dxf) else { return Ok(()) };
    // A DXF's outline has no width.
    let plain = request.without(if request.has("outline") { &["line"] } else { &[] });
    let drawing = as_svg(&file, &paint(&plain));
    compare_with_png(trial, Format::Dxf, &drawing, &plain.taken_by(Format::Dxf).in_black())
}

fn paint(request: &Request) -> String {
    match request.value("line") {
        Some(width) => stroke(width),
        None => r#"fill-rule="evenodd""#.into(),
    }
}

fn stroke(width: &str) -> String {
    format!(r#"fill="none" stroke="black" stroke-linecap="square" stroke-width="{width}""#)
}

/// Each format has its own width for a hairline, so only where there is ink is compared.
pub fn check_hairlines(trial: &mut Trial, renderer: &Renderer) -> Verdict {
    let request = trial.request.in_black();
    let Some((file, dxf)) = request.file(renderer.format).zip(request.file(Format::Dxf)) else {
        return Ok(());
    };
    trial.count_as_compared(renderer.format);
    same_hairlines(&Drawing { file, renderer }, &as_svg(&dxf, &stroke("0.25")))
}

fn same_hairlines(actual: &Drawing<'_>, expected: &Drawing<'_>) -> Verdict {
    let renderer = actual.renderer;
    let (page, (width, height)) = (actual.page(), expected.page());
    // Only a DXF has no edge for a hairline to keep clear of.
    let allowed = -0.01..0.2 * PIXELS_PER_MILLIMETRE + 0.01;
    if !allowed.contains(&(page.0 - width)) || !allowed.contains(&(page.1 - height)) {
        return Err(format!("the page is {page:?}, and the DXF's {width} by {height}"));
    }
    let size = (width.ceil() as u32, height.ceil() as u32);
    // Poppler and Ghostscript may round a hairline on the page's edge off the page.
    let leeway = Leeway { reach: 1, rim: usize::from(renderer.format != Format::Svg) };
    first_success(renderer.zooms.iter().map(|&zoom| {
        let [actual, expected] =
            [actual, expected].map(|drawing| drawing.light(size, zoom).inked());
        // Only the ink is matched, since the wider hairline may close a hole of one pixel.
        actual.lies_on(&expected, leeway).map_err(|fault| format!("{fault}, unlike the DXF"))?;
        expected.lies_on(&actual, leeway).map_err(|fault| format!("{fault} in the DXF alone"))
    }))
}

/// The polylines on white, with these attributes.
fn as_svg(dxf: &[u8], paint: &str) -> Drawing<'static> {
    let lines: Vec<&str> = str::from_utf8(dxf).unwrap().lines().collect();
    let pixels = |millimetres: &str| millimetres.parse::<f64>().unwrap() * PIXELS_PER_MILLIMETRE;
    let limits = lines.iter().position(|&line| line == "$LIMMAX").unwrap();
    let (width, height) = (pixels(lines[limits + 2]), pixels(lines[limits + 4]));

    let mut path = String::new();
    let mut entity = "";
    let mut is_closed = false;
    for &[code, value] in lines.as_chunks().0 {
        match (entity, code, value) {
            (_, "0", "SEQEND") if is_closed => path.push('Z'),
            (_, "0", _) => entity = value,
            ("POLYLINE", "70", _) => {
                is_closed = value == "1";
                path.push('M');
            }
            ("VERTEX", "10", _) => write!(path, " {:.4}", pixels(value)).unwrap(),
            ("VERTEX", "20", _) => write!(path, " {:.4}", height - pixels(value)).unwrap(),
            _ => {}
        }
    }
    let size = format!(r#"width="{width:.3}" height="{height:.3}""#);
    let content = format!(r#"<rect {size} fill="white"/><path {paint} d="{path}"/>"#);
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>{content}</svg>"#);
    Drawing { file: svg.into_bytes(), renderer: &RESVG }
}
