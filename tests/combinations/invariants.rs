//! What an option must leave alone. All formats could agree on a picture that breaks these.

use fractal_export::cli::args::Kind;
use image::RgbaImage;

use super::Verdict;
use super::pictures::{each_frame, same_pixels};
use super::request::{Request, flag, flags};
use super::runner::Trial;

/// Different, so that they stay apart as inks, but all black to the eye.
const BLACKS: &str = "#000000,#010101,#020202";
const ALL_BUT_INVISIBLE: &str = "#ffffff01";

/// With black cells and empty holes, a coloured picture is the plain one.
pub fn colors_move_nothing(trial: &mut Trial) -> Verdict {
    let request = trial.request.without(&trial.request.marks());
    if !request.has("line") && !request.has("color-by") {
        return Ok(());
    }
    let plain = request.in_black();
    let colored = match request.value("color-by") {
        Some("level") => plain.with("color-by", "level").with("palette", "none"),
        Some(way) => plain.with("color-by", way).with("palette", BLACKS),
        None => plain.with("palette", BLACKS),
    };
    let Some((actual, expected)) = trial.png(&colored).zip(trial.png(&plain)) else {
        return Ok(());
    };
    // The blacks are 2 apart, and a shade is within 2 of the true blend.
    each_frame(&actual, &expected, |actual, expected| same_pixels(actual, expected, 4))
        .map_err(|fault| format!("colours move the figure: {fault} in {colored}"))
}

/// Under marks that cannot be seen, the cells keep their pixels.
pub fn marks_move_no_cell(trial: &mut Trial) -> Verdict {
    // A swatch and a patch have the colours of the cells, so they cannot be made faint.
    let has_patches = trial.request.has("line") || trial.request.has("grid-step");
    let request =
        trial.request.without(if has_patches { &["legend", "cell-label"] } else { &["legend"] });
    let marks = request.marks();
    let text: Vec<&str> = flag("font").prerequisites().collect();
    let request = with_faint_marks(&request.in_black(), &marks);
    // Otherwise marks enlarge the picture.
    let is_sized = request.has_kind(&[Kind::Scale, Kind::Side, Kind::Page]);
    let request = if is_sized { request } else { request.with("scale", "4") };

    let without_text = request.without(&text);
    if !without_text.marks().is_empty() {
        compare_with_unmarked(trial, &without_text, &marks, RgbaImage::clone)?;
    }
    if text.iter().any(|key| request.has(key)) {
        compare_with_unmarked(trial, &on_a_growing_page(&request), &marks, without_blank_lines)?;
    }
    Ok(())
}

fn compare_with_unmarked(
    trial: &mut Trial,
    marked: &Request,
    marks: &[&str],
    cells: impl Fn(&RgbaImage) -> RgbaImage,
) -> Verdict {
    let Some(actual) = trial.png(marked) else { return Ok(()) };
    let expected = trial.png(&marked.without(marks)).ok_or("it is refused only without marks")?;
    // Each of a tint, a grid and a frame may add 1.
    each_frame(&actual, &expected, |actual, expected| {
        same_pixels(&cells(actual), &cells(expected), 3)
    })
    .map_err(|fault| format!("marks move the cells: {fault} in {marked}"))
}

fn with_faint_marks(request: &Request, marks: &[&str]) -> Request {
    let colors = flags().filter(|flag| flag.kind() == Kind::Color);
    let of_marks = colors.filter(|flag| flag.prerequisites().any(|key| marks.contains(&key)));
    of_marks.fold(request.clone(), |request, flag| request.with(flag.key, ALL_BUT_INVISIBLE))
}

/// On a page of a given size, text takes its room from the picture.
fn on_a_growing_page(request: &Request) -> Request {
    let mut request = request
        .keeping(|flag| !matches!(flag.kind(), Kind::Side | Kind::Page) && flag.key != "fit");
    if !request.has("scale") {
        request = request.with("scale", "2");
    }
    if !request.has("line") {
        return request;
    }
    // A wide line reaches out of its box, and the room for text would show more of it.
    let request = request.with("margin", "10px");
    if request.is_overlay() { request } else { request.with("gap", "20px") }
}

/// Text adds blank rows and columns around each panel, and nothing else.
fn without_blank_lines(image: &RgbaImage) -> RgbaImage {
    let is_ink = |x: u32, y: u32| image[(x, y)][1] < 250;
    let (width, height) = image.dimensions();
    let columns: Vec<u32> = (0..width).filter(|&x| (0..height).any(|y| is_ink(x, y))).collect();
    let rows: Vec<u32> = (0..height).filter(|&y| (0..width).any(|x| is_ink(x, y))).collect();
    RgbaImage::from_fn(columns.len() as u32, rows.len() as u32, |x, y| {
        image[(columns[x as usize], rows[y as usize])]
    })
}
