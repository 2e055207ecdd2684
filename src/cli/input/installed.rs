//! The fonts that are installed on this machine. They are scanned only when one is asked for.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use fontdb::{Database, FaceInfo, Family, Source, Stretch, Style, Weight};

use super::has_extension;
use crate::error::phrase::{listed, quoted, suggestion};
use crate::error::{Error, Result, Words, key, words};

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

/// What may follow a family's name, folded, and the face that it asks for.
const STYLES: [(&str, Weight, bool); 3] = [
    ("bolditalic", Weight::BOLD, true),
    ("bold", Weight::BOLD, false),
    ("italic", Weight::NORMAL, true),
];

static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

/// Where a font is.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct FontLocation {
    pub path: PathBuf,
    /// Which font of a collection, from 0.
    pub face: u32,
}

/// The value as a family's name, unless it is or looks like a file in the folder.
pub(super) fn as_family<'a>(value: &'a Path, folder: &Path) -> Option<&'a str> {
    let name = value.to_str()?;
    let is_a_file = folder.join(value).metadata().is_ok_and(|found| !found.is_dir());
    let is_a_path = name.contains(['/', '\\']) || has_extension(name, &FONT_EXTENSIONS);
    (!is_a_file && !is_a_path).then_some(name)
}

/// The regular face of a family, or the face of this name.
pub(super) fn find(name: &str) -> Result<FontLocation> {
    let face = match GENERIC.iter().find(|(generic, ..)| folded(generic) == folded(name)) {
        Some((_, setting, usual)) => {
            usual.iter().copied().chain([INSTALLED.family_name(setting)]).find_map(named)
        }
        None => named(name),
    };
    match face.map(|face| (&face.source, face.index)) {
        Some((Source::File(path), face)) => Ok(FontLocation { path: path.clone(), face }),
        _ => Err(not_installed(name)),
    }
}

fn named(name: &str) -> Option<&'static FaceInfo> {
    let name = folded(name);
    let has_name = |face: &&FaceInfo| {
        let own = folded(&face.post_script_name);
        own == name || own.strip_suffix("regular") == Some(&name)
    };
    let regular = faces_of(&name).min_by_key(|face| irregularity(face));
    regular.or_else(|| INSTALLED.faces().find(has_name)).or_else(|| styled(&name))
}

/// For a family whose faces have other names than its own, as Latin Modern's do.
fn styled(name: &str) -> Option<&'static FaceInfo> {
    STYLES.into_iter().find_map(|(style, weight, is_slanted)| {
        let has_style =
            |face: &&FaceInfo| face.weight == weight && (face.style != Style::Normal) == is_slanted;
        faces_of(name.strip_suffix(style)?).filter(has_style).min_by_key(|face| irregularity(face))
    })
}

/// Takes a folded name.
fn faces_of(family: &str) -> impl Iterator<Item = &'static FaceInfo> {
    INSTALLED.faces().filter(move |face| face.families.iter().any(|(own, _)| folded(own) == family))
}

/// The name breaks a tie, so that the order of the files does not.
fn irregularity(face: &FaceInfo) -> impl Ord {
    (
        face.style != Style::Normal,
        face.stretch.to_number().abs_diff(Stretch::Normal.to_number()),
        face.weight.0.abs_diff(Weight::NORMAL.0),
        &face.post_script_name,
    )
}

/// Without letter case, spaces and hyphens.
fn folded(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn not_installed(name: &str) -> Error {
    let generic = GENERIC.iter().map(|(generic, ..)| *generic);
    let generic = generic.filter(|generic| folded(generic) != folded(name));
    let families = INSTALLED.faces().flat_map(|face| &face.families);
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
