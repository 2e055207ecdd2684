//! Files that a cutter or a plotter follows. Such a machine traces every shape, keeps to true sizes
//! and ignores what hides a path.

use crate::error::{Message, key, words};
use crate::geometry::Length;
use crate::options::Options;
use crate::values::{Feature, Fit};

/// Whether it is a DXF, a hairline, or an SVG whose line has the width of a pen.
pub(crate) fn is_for_a_machine(options: &Options, features: &[Feature]) -> bool {
    let has_a_pen = options.line.is_some_and(Length::is_in_a_pens_unit);
    Feature::are_only_paths(features)
        || (options.is_hairline() && Feature::Vectors.is_among(features))
        || (has_a_pen && Feature::Pens.is_among(features))
}

/// A vector file only hides what is cut off to cover the page, and a machine follows it there.
pub(super) fn mistaken_fit(options: &Options, features: &[Feature]) -> Option<Message> {
    (options.fit == Some(Fit::Cover) && is_for_a_machine(options, features)).then(|| {
        let cover = key::FIT.with("cover");
        let cause =
            words!("with {}, a plotter or a cutter would follow the path off the page", cover);
        let contain = key::FIT.with("contain");
        let hint = words!("use {}, with {} for a part of the picture", contain, key::CROP);
        Message::new(cause, hint).for_option(key::FIT)
    })
}
