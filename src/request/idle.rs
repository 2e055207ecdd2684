//! Options that are set, but have no effect in a format or beside the other options.

use crate::bitmap::Bitmap;
use crate::error::key::{self, Key};
use crate::options::{Options, OutlineKind, ROWS, Usage};
use crate::values::Feature;

/// Why an option that is set has no effect.
#[derive(Clone, Copy)]
pub(crate) enum Unused {
    FormatLacks(Feature),
    With(OutlineKind),
    /// Any one of them would do.
    Without(&'static [Key]),
    NothingToColor,
}

/// The options that have an effect on these bitmaps in a format with these features,
/// and a list of the others.
pub(crate) fn pass_over(
    options: &Options,
    features: &[Feature],
    bitmaps: &[Bitmap],
) -> (Options, Vec<(Key, Unused)>) {
    let mut kept = options.clone();
    let mut unused = unset_where(&mut kept, |_, usage| {
        let lacking = usage.needs.filter(|&feature| !is_served(options, features, feature));
        lacking.map(Unused::FormatLacks)
    });

    // Where an animation cannot move, its last frame shows, with the label of that.
    if options.animate && !kept.animate && options.sheet.is_none() {
        kept.labels = Vec::from_iter(kept.labels.pop());
    }
    // A format that cannot fill draws the outline, and the options of an outline count there.
    kept.outline |= Feature::are_only_paths(features) && kept.line.is_none();
    unused.extend(unset_where(&mut kept, idle_beside_others));

    if has_nothing_to_color(&kept, bitmaps) {
        kept.palette = None;
        unused.push((key::PALETTE, Unused::NothingToColor));
    }
    (kept, unused)
}

fn has_nothing_to_color(options: &Options, bitmaps: &[Bitmap]) -> bool {
    // With `invert`, a palette is refused for another reason.
    options.palette.is_some()
        && options.color_by.is_none()
        && !options.invert
        && !options.is_overlay()
        && !bitmaps.iter().any(|bitmap| bitmap.pattern().has_several_inks())
}

/// Whether a format can serve the options that need a feature.
fn is_served(options: &Options, features: &[Feature], feature: Feature) -> bool {
    let has = |feature: Feature| feature.is_among(features);
    match feature {
        _ if has(feature) => true,
        // Any format with pixels uses the resolution to count those of a physical length.
        Feature::Dpi => options.is_physical() && has(Feature::Pixels),
        // Only a hairline needs vectors.
        Feature::Vectors => options.outline && options.line.is_some() && has(Feature::Lines),
        Feature::Characters => {
            let has_characters = options.cell_label.iter().any(|label| label.has_name("char"));
            has_characters && has(Feature::Marks) && !options.is_hairline()
        }
        _ => false,
    }
}

fn idle_beside_others(options: &Options, usage: &Usage) -> Option<Unused> {
    let is_filled = options.fill.is_some() && !options.is_hairline();
    let is_drawn = |outline: &OutlineKind| match outline {
        OutlineKind::Hairline => options.is_hairline(),
        OutlineKind::Any => options.outline && !options.is_overlay() && !is_filled,
    };
    let others = usage.idle_without;
    let is_alone = !others.is_empty() && !others.iter().any(|&other| options.has(other));
    let with_outline = usage.idle_with.filter(is_drawn).map(Unused::With);
    with_outline.or(is_alone.then_some(Unused::Without(others)))
}

/// Goes through the options in the table's order, so that one may lose its effect with an earlier.
fn unset_where(
    options: &mut Options,
    reason: impl Fn(&Options, &Usage) -> Option<Unused>,
) -> Vec<(Key, Unused)> {
    let mut unused = Vec::new();
    for row in ROWS {
        if (row.is_set)(options)
            && let Some(reason) = reason(options, &row.usage)
        {
            (row.unset)(options);
            unused.push((row.key, reason));
        }
    }
    unused
}
