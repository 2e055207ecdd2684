//! The room that a thick outline takes around each picture.

use crate::error::{Error, SUBJECT, key, words};
use crate::geometry::{Ends, Insets};
use crate::options::Options;
use crate::values::Fit;

/// In pixels. A picture that covers the page is cut off in any case, and gets none.
pub(super) fn insets(options: &Options, is_raster: bool) -> Insets {
    let width = options.outline_width().filter(|_| options.fit != Some(Fit::Cover)).unwrap_or(0.0);
    if !is_raster {
        return Insets::uniform(width / 2.0);
    }
    // The cells stay on whole pixels, and an outline of an odd number lies half a pixel further on.
    let whole = width.ceil();
    Insets::splat(Ends::new((whole / 2.0).floor(), (whole / 2.0).ceil()))
}

/// The same with any growth, which text has to keep clear of too.
pub(super) fn insets_for_text(options: &Options, is_raster: bool) -> Insets {
    let growth = options.grow.map_or(0.0, |growth| growth.to_pixels(options.resolution()));
    let growth = if is_raster { growth.ceil() } else { growth };
    insets(options, is_raster).map(|ends| ends.map(|inset| inset + growth))
}

pub(super) fn too_wide() -> Error {
    let cause = words!("{} is so wide that the page has no room left for {}", key::LINE, SUBJECT);
    Error::invalid(cause, "use a thinner line or a larger size").for_option(key::LINE)
}
