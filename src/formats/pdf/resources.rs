//! The forms and fonts that a content stream uses, and the names that it calls them by.

use std::collections::BTreeSet;

use pdf_writer::writers::Resources;
use pdf_writer::{Name, Ref};

/// The objects that a content stream refers to.
#[derive(Default)]
pub(super) struct Used {
    pub forms: BTreeSet<Ref>,
    pub fonts: BTreeSet<Ref>,
}

impl Used {
    /// Gives each object the name that the stream calls it by.
    pub fn list(&self, resources: &mut Resources<'_>) {
        if !self.fonts.is_empty() {
            let mut fonts = resources.fonts();
            for &font in &self.fonts {
                fonts.pair(Name(name(font).as_bytes()), font);
            }
        }
        let mut objects = resources.x_objects();
        for &form in &self.forms {
            objects.pair(Name(name(form).as_bytes()), form);
        }
    }
}

/// What a stream calls a form or a font.
pub(super) fn name(object: Ref) -> String {
    format!("F{}", object.get())
}
