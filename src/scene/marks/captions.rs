//! What the names in braces stand for, in the text that goes with a picture.

use crate::pattern::CellShape;
use crate::scene::pictures::Picture;
use crate::values::Placeholder;

/// For a picture with this place in reading order.
pub(super) fn fact(name: &str, picture: &Picture, place: usize) -> Option<String> {
    let Picture { bitmap, window, .. } = picture;
    match name.to_ascii_lowercase().as_str() {
        "width" => Some(window.width.to_string()),
        "height" => Some(window.height.to_string()),
        "filled" => Some(filled(picture).to_string()),
        "letter" => Some(letters(place)),
        _ => Some(Placeholder::named(name)?.value(bitmap.pattern().name(), bitmap.depth())),
    }
}

/// As a reader counts: a smallest triangle is one, though it is two cells.
fn filled(picture: &Picture) -> u128 {
    let cells = picture.bitmap.filled_in(picture.window);
    match picture.shape.cell_shape {
        CellShape::Square => cells,
        CellShape::HalfTriangle => cells.div_ceil(2),
    }
}

/// a to z, and then aa, ab and so on.
fn letters(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'a' + (index % 26) as u8))
}
