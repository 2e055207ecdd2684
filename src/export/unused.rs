//! The options that have no effect in any of a picture's outputs, each with the reason.

use crate::bitmap::Bitmap;
use crate::error::key::{self, Key};
use crate::error::phrase::listed;
use crate::error::{Error, Words, words};
use crate::formats::Format;
use crate::options::{Options, OutlineKind};
use crate::request::{Unused, pass_over};
use crate::values::{ColorBy, Feature};

/// For outputs with these features, among which are `formats`.
pub(super) fn find(
    options: &Options,
    bitmaps: &[Bitmap],
    outputs: &[&[Feature]],
    formats: &[Format],
) -> Vec<(Key, Error)> {
    let mut passed_over = outputs.iter().map(|features| pass_over(options, features, bitmaps).1);
    let mut unused = passed_over.next().unwrap_or_default();
    for others in passed_over {
        unused.retain(|(key, _)| others.iter().any(|(other, _)| other == key));
    }

    let explain = |(key, idle)| (key, explained(key, idle, options, bitmaps, formats));
    unused.into_iter().map(explain).collect()
}

fn explained(
    key: Key,
    idle: Unused,
    options: &Options,
    bitmaps: &[Bitmap],
    formats: &[Format],
) -> Error {
    let widen = || words!("add {} to give the outline a width", key::LINE.with("1pt"));
    let (when, hint) = match idle {
        Unused::FormatLacks(Feature::Vectors)
            if key == key::OUTLINE
                && !options.zoom
                && formats.iter().any(|format| format.spec().has(Feature::Lines)) =>
        {
            let hairlines = listed(Format::having(&[Feature::Vectors]), "and");
            let hint = words!("{}; a hairline applies to {hairlines}", widen());
            (words!("to {}", listed(formats, "or")), hint)
        }
        Unused::FormatLacks(feature) => (
            if formats.is_empty() {
                "to this output".into()
            } else {
                words!("to {}", listed(formats, "or"))
            },
            words!("it applies to {}", listed(Format::having(&[feature]), "and")),
        ),
        Unused::With(OutlineKind::Hairline) => (words!("with {} alone", key::OUTLINE), widen()),
        Unused::With(OutlineKind::Any) => (
            words!("with {}", key::OUTLINE),
            words!("set its one colour with {}, or add {}", key::FG, key::FILL),
        ),
        Unused::Without(_) if key == key::FILL => (
            words!("without {}", key::OUTLINE),
            words!("add {} {}, or use {}", key::OUTLINE, key::LINE.with("1pt"), key::FG),
        ),
        Unused::Without(others) => {
            let others = Words::list(others.iter().copied(), "or");
            (words!("without {}", others.clone()), words!("add {}, or leave it out", others))
        }
        Unused::NothingToColor => {
            let has_holes = bitmaps.iter().all(|bitmap| bitmap.pattern().has_holes());
            let is_curve =
                bitmaps.iter().all(|bitmap| bitmap.pattern().route(bitmap.depth()).is_ok());
            let ways = [
                has_holes.then_some(ColorBy::Level),
                is_curve.then_some(ColorBy::Path),
                Some(ColorBy::Copy),
            ];
            let ways =
                Words::list(ways.into_iter().flatten().map(|way| key::COLOR_BY.with(way)), "or");
            let hint = words!("add {}, or set the one colour with {}", ways, key::FG);
            ("here: a pattern with one ink has nothing to colour".into(), hint)
        }
    };
    Error::invalid(words!("{} means nothing {}", key, when), hint).clashing(key)
}
