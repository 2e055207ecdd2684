//! Whether a picture shows what can be seen at its size, or every cell as it is.

use super::machine::is_for_a_machine;
use crate::error::key::{self, Key};
use crate::geometry::{CSS_DPI, Length};
use crate::options::Options;
use crate::values::Feature;

/// The resolution at which a vector file with a physical size is taken to be printed.
const PRINT_DPI: f64 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fineness {
    /// What can be seen on this screen.
    Visible(Screen),
    /// Every cell, because of this option.
    Exact(Key),
    /// Every cell, since a machine follows each.
    ForMachine,
}

/// What a picture is taken to be seen on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Screen {
    /// How many *dots*, the least that it shows, lie along a pixel of the page.
    pub dots_per_pixel: f64,
    /// Whether a shade can let an unknown background show through.
    pub has_translucency: bool,
}

impl Screen {
    pub const PIXELS: Self = Self { dots_per_pixel: 1.0, has_translucency: true };
}

impl Fineness {
    pub(super) fn new(options: &Options, features: &[Feature]) -> Self {
        let is_vector = Feature::Vectors.is_among(features);
        if is_for_a_machine(options, features) {
            Self::ForMachine
        } else if options.exact {
            Self::Exact(key::EXACT)
        } else if options.flat {
            Self::Exact(key::FLAT)
        } else if options.scale.is_some() && !options.is_sized() {
            Self::Exact(key::SCALE)
        } else {
            let is_printed = is_vector
                && options.asked_sides().any(|side| side.is_some_and(Length::is_physical));
            Self::Visible(Screen {
                dots_per_pixel: if is_printed { PRINT_DPI / CSS_DPI } else { 1.0 },
                has_translucency: Feature::Translucency.is_among(features),
            })
        }
    }
}
