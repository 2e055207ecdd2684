//! Files that a cutter or a plotter follows. Such a machine traces every shape, keeps to true sizes
//! and ignores what hides a path.

use crate::geometry::Length;
use crate::options::Options;
use crate::values::Feature;

/// Whether it is a DXF, a hairline, or an SVG whose line has the width of a pen.
pub(crate) fn is_for_a_machine(options: &Options, features: &[Feature]) -> bool {
    let has_a_pen = options.line.is_some_and(Length::is_in_a_pens_unit);
    Feature::are_only_paths(features)
        || (options.is_hairline() && Feature::Vectors.is_among(features))
        || (has_a_pen && Feature::Pens.is_among(features))
}
