//! An installed font by its name.

use std::collections::BTreeSet;
use std::path::Path;

use fontdb::Family;

use super::FontLocation;
use super::catalog::{CATALOG, CatalogEntry, DATABASE, family, folded};
use crate::cli::names::has_extension;
use crate::error::phrase::{listed, quoted, suggestion};
use crate::error::{Error, Result, Words, key, words};
use crate::text::FontStyle;

const FONT_EXTENSIONS: [&str; 8] = ["ttf", "otf", "ttc", "otc", "woff", "woff2", "pfb", "dfont"];

/// Each generic name, with the families that may stand for it, best first. The system's own
/// setting comes after these, since fontdb does not check that it is installed.
const GENERIC: [(&str, Family<'static>, &[&str]); 3] = [
    (
        "serif",
        Family::Serif,
        &["Times New Roman", "Liberation Serif", "Noto Serif", "DejaVu Serif"],
    ),
    ("sans-serif", Family::SansSerif, &["Arial", "Liberation Sans", "Noto Sans", "DejaVu Sans"]),
    (
        "monospace",
        Family::Monospace,
        &["Menlo", "Consolas", "Liberation Mono", "Noto Sans Mono", "DejaVu Sans Mono"],
    ),
];

/// What may follow any family's name, folded, and the face that it asks for.
const STYLES: [(&str, FontStyle); 4] = [
    ("bolditalic", FontStyle { weight: 700, is_slanted: true }),
    ("bold", FontStyle { weight: 700, is_slanted: false }),
    ("italic", FontStyle { is_slanted: true, ..FontStyle::REGULAR }),
    ("regular", FontStyle::REGULAR),
];

/// The value as a family's name, unless it is or looks like a file in the folder.
pub(in crate::cli::input) fn as_family<'a>(value: &'a Path, folder: &Path) -> Option<&'a str> {
    let name = value.to_str()?;
    let is_a_file = folder.join(value).metadata().is_ok_and(|found| !found.is_dir());
    let is_a_path = name.contains(['/', '\\']) || has_extension(name, &FONT_EXTENSIONS);
    (!is_a_file && !is_a_path).then_some(name)
}

/// The regular face of a family, or the face of this name.
pub(in crate::cli::input) fn find(name: &str) -> Result<FontLocation> {
    let named = |name: &str| regular_of_family(name).or_else(|| in_catalog(name));
    let face = match GENERIC.iter().find(|(generic, ..)| folded(generic) == folded(name)) {
        Some((_, setting, usual)) => (usual.iter().copied().find_map(regular_of_family))
            .or_else(|| named(DATABASE.family_name(setting))),
        None => named(name),
    };
    face.ok_or_else(|| not_installed(name))
}

fn regular_of_family(name: &str) -> Option<FontLocation> {
    let members = family(name);
    let regular = members.iter().min_by_key(|entry| entry.distance_from(FontStyle::REGULAR))?;
    Some(regular.location.clone())
}

fn in_catalog(name: &str) -> Option<FontLocation> {
    // `fc-list` writes this between a family and a style.
    let name = folded(&name.replace(":style=", " "));
    let most_regular = |has_name: &dyn Fn(&CatalogEntry) -> bool| {
        let entries = CATALOG.iter().filter(|entry| has_name(entry));
        entries.min_by_key(|entry| entry.distance_from(FontStyle::REGULAR))
    };
    let of_style = |(suffix, style): (&str, FontStyle)| {
        let family = name.strip_suffix(suffix)?;
        most_regular(&|entry| {
            entry.style == style && entry.families.iter().any(|own| own == family)
        })
    };
    most_regular(&|entry| entry.families.contains(&name))
        .or_else(|| most_regular(&|entry| entry.own_names.contains(&name)))
        .or_else(|| most_regular(&|entry| entry.own_names.contains(&format!("{name}regular"))))
        .or_else(|| STYLES.into_iter().find_map(of_style))
        .map(|entry| entry.location.clone())
}

fn not_installed(name: &str) -> Error {
    let generic = GENERIC.iter().map(|(generic, ..)| *generic);
    let generic = generic.filter(|generic| folded(generic) != folded(name));
    let families = DATABASE.faces().flat_map(|face| &face.families);
    let families: BTreeSet<String> = families.map(|(name, _)| name.clone()).collect();
    let in_lower_case: Vec<String> = families.iter().map(|name| name.to_lowercase()).collect();
    let near = completions(name, &families).or_else(|| {
        suggestion(name, in_lower_case.iter().map(String::as_str).chain(generic.clone()))
    });

    let cause = format!("the font {} is neither a file nor an installed family", quoted(name));
    let generic = listed(generic, "or");
    let way = words!("install it, or give {} a .ttf or .otf file, or {generic}", key::FONT);
    Error::failed(cause).with_hint(near.map_or(way, Words::from)).for_option(key::FONT)
}

/// Asks which is meant of the families that start with a name.
fn completions(name: &str, families: &BTreeSet<String>) -> Option<String> {
    const MOST: usize = 6;
    let start = folded(name);
    let mut longer: Vec<&String> =
        families.iter().filter(|family| folded(family).starts_with(&start)).collect();
    longer.sort_by_key(|family| family.len());
    let shortest = longer.iter().take(MOST).map(|family| format!("'{family}'"));
    (!start.is_empty() && !longer.is_empty())
        .then(|| format!("did you mean {}?", listed(shortest, "or")))
}
