//! The text under each picture.

use super::{Lettering, MarkedPicture};
use crate::bitmap::Bitmap;
use crate::error::{Error, Result, key, words};
use crate::geometry::{Point, Rect};
use crate::options::Options;
use crate::pattern::CellShape;
use crate::scene::PlacedText;
use crate::text::Typesetter;
use crate::values::Placeholder;

/// The placeholders that only a label has, since they differ between pictures.
pub(super) const OWN_PLACEHOLDERS: [&str; 4] = ["width", "height", "filled", "letter"];

pub(super) fn check(pictures: usize, options: &Options) -> Result<()> {
    let labels = options.labels.len();
    let panels = if options.is_overlay() { 1 } else { pictures };
    if labels <= panels {
        return Ok(());
    }
    let cause = match panels {
        1 => format!("there are {labels} labels for one panel"),
        _ => format!("there are {labels} labels for {panels} panels"),
    };
    let hint = match options.sheet {
        None if options.is_animated() => "give one, in which {depth} is each frame's depth".into(),
        None => {
            words!("give one, or put the pictures side by side with {}", key::SHEET.with("row"))
        }
        Some(_) => words!("give at most {panels}; a line break in a label starts a new line"),
    };
    Err(Error::invalid(cause, hint).for_option(key::LABEL))
}

/// The label of the picture at this index of a sheet.
pub(super) fn label_of(bitmap: &Bitmap, index: usize, options: &Options) -> Option<String> {
    let window = options.window(bitmap);
    let panel = if options.is_overlay() { 0 } else { index };
    let value = |name: &str| match name.to_ascii_lowercase().as_str() {
        "width" => Some(window.width.to_string()),
        "height" => Some(window.height.to_string()),
        "filled" => Some(filled(bitmap, window).to_string()),
        "letter" => Some(letters(panel)),
        _ => Some(Placeholder::named(name)?.value(bitmap.pattern().name(), bitmap.depth())),
    };
    Some(options.labels.iter().cycle().nth(panel)?.filled(value))
}

/// As a reader counts: a smallest triangle is one, though it is two cells.
fn filled(bitmap: &Bitmap, window: Rect) -> u128 {
    match bitmap.pattern().cell_shape() {
        CellShape::Square => bitmap.filled_in(window),
        CellShape::HalfTriangle => bitmap.filled_in(window).div_ceil(2),
    }
}

/// a to z, and then aa, ab and so on.
fn letters(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'a' + (index % 26) as u8))
}

impl MarkedPicture<'_> {
    pub(super) fn label(
        &self,
        font: &Typesetter,
        lettering: Lettering,
    ) -> Result<Option<PlacedText>> {
        let Some(label) = label_of(&self.bitmap, self.index, &self.scene.options) else {
            return Ok(None);
        };
        let layout = &self.scene.layout;
        let baseline = layout.page.snap(layout.bottom_of_row(self.index) + lettering.baseline);
        let origin = Point::new(self.place.visible.x.middle(), baseline);
        let copies = vec![font.set(&label, key::LABEL)?.placed(origin, lettering.size)];
        Ok(Some(PlacedText { words: Some(label), copies, color: self.scene.colors.text }))
    }
}
