//! The text under each picture.

use super::font::Font;
use super::lettering::Lettering;
use super::text::Text;
use super::{Mark, Marked, Shapes};
use crate::bitmap::Bitmap;
use crate::error::Result;
use crate::options::{Options, Placeholder};

/// The label of the picture at this index of a sheet.
pub(super) fn label_of(bitmap: &Bitmap, index: usize, options: &Options) -> Option<String> {
    let window = options.window(bitmap);
    let value = |name: &str| match name.to_ascii_lowercase().as_str() {
        "width" => Some(window.width.to_string()),
        "height" => Some(window.height.to_string()),
        "filled" => Some(bitmap.filled_in(window).to_string()),
        "letter" => Some(letters(if options.is_overlay() { 0 } else { index })),
        _ => Some(Placeholder::named(name)?.value(bitmap.pattern().name(), bitmap.depth())),
    };
    Some(options.label.as_ref()?.filled(value))
}

/// a to z, and then aa, ab and so on.
fn letters(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'a' + (index % 26) as u8))
}

impl Marked<'_> {
    pub(super) fn label(
        &self,
        index: usize,
        font: &mut Font<'_>,
        lettering: Lettering,
    ) -> Result<Option<Mark>> {
        let Some(label) = label_of(&self.bitmap, index, &self.scene.options) else {
            return Ok(None);
        };
        let across = self.place.visible[0];
        let baseline =
            self.scene.layout.whole(self.scene.layout.bottom_of_row(index) + lettering.baseline);
        let glyphs = Text::set(&label, font)?
            .placed([across.start + across.length / 2.0, baseline], lettering.size);
        Ok(Some(Mark {
            text: Some(label),
            ..Mark::new(self.scene.colors.text, Shapes::Glyphs(glyphs.collect()))
        }))
    }
}
